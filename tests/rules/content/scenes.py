"""For each hook, a few moves in which it should make a difference to Ana, who has it."""

from functools import cache

from msgspec.structs import replace

from bot.rules.actions.party_roll import AskParty, ClosePoll
from bot.rules.actions.take_action import TakeAction
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.apply import apply
from bot.rules.attack.attack import Attack
from bot.rules.attack.events import Swung
from bot.rules.attack.heading import Attacked
from bot.rules.basics.cards import RED_JOKER
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Die, Worn
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.chases.maneuvers import Maneuver
from bot.rules.chases.starting import BeginChase
from bot.rules.content.general_modifiers import EFFORTS, GADGET
from bot.rules.content.hooks import Hook
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.manual_conditions import SetCondition
from bot.rules.damage.manual_damage import DealDamage, Incapacitate
from bot.rules.damage.resolve import Struck
from bot.rules.damage.shaken import Unshake
from bot.rules.engine.events import Checked, Contested, Noted, Threw
from bot.rules.engine.tape import Tape
from bot.rules.figures.benny_awards import GiveBennies, ResetBennies
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.hazards.fear import Frightened
from bot.rules.map_moves.go import Go
from bot.rules.movement.running import ChangeGait, Gait, Ran
from bot.rules.powers.casting import CastPower
from bot.rules.powers.power_edges import DrainSoul, Repel
from bot.rules.powers.resisting import Resist
from bot.rules.recovery.altitude import Altitude
from bot.rules.recovery.healing_skill import Heal
from bot.rules.recovery.natural_healing import HealNaturally
from bot.rules.recovery.passing_time import PassTime
from bot.rules.showdown.report import report
from bot.rules.state.fight import Fight, Hand
from bot.rules.state.figure import Wound
from bot.rules.state.poll import Fear
from bot.rules.state.turn import Action
from bot.rules.state.unit import Unit
from bot.rules.turns.initiative import Deal
from bot.sheets import read_weapons
from tests.rules.attack.mapped import lay_out, paint
from tests.rules.tabletop import GM, Tabletop
from tests.rules.vehicles.garage import park

SKILLS = "fighting d8, shooting d8, athletics d8, notice d8, taunt d8, spellcasting d8, healing d8"
ARMS = "Sword (Str+d6), Maul (Str+d6, two hands), Uzi (12/24/48, 2d6, RoF 3), Colt (12/24/48, 2d6)"


class Steady:
    """Dice that all show one face, or as near to it as they can without acing."""

    def __init__(self, face, cards):
        self._face, self._cards = face, iter(cards.split())

    def face(self, sides):
        return min(self._face, sides - 1)

    def card(self, left):
        rank = next(self._cards, "9")
        return next((card for card in left if card.startswith(rank)), left[-3])


@cache
def cast(edition):
    top = Tabletop(edition)
    ana = top.hero("Ana", SKILLS, weapon=ARMS, power_points=10)
    top.add("Orc", SKILLS, weapon=ARMS, power_points=10)
    top.add("Bo", SKILLS, weapon=ARMS, side="party", card_group=ana.card_group)
    return top.table


class Stage(Tabletop):
    """Ana, her ally Bo and an Orc. It keeps the results of moves, without the names of causes."""

    def __init__(self, edition, listed, packs=(), ruled=()):
        super().__init__(edition)
        self.table = cast(edition).copy()
        self.table.packs, self.listed, self.results = packs, listed, []
        self.set(edges=(listed,))
        self._granted = dict.fromkeys(ruled, (self["Ana"].id,))

    def set(self, name="Ana", **fields):
        figure = self[name]
        for field, value in fields.items():
            if field in figure.__slots__:
                setattr(figure, field, value)
            else:
                figure.sheet = replace(figure.sheet, **{field: value})

    def make(self, move, face=3, cards="", **tape):
        self._stamp += 1
        tape = Tape(granted=dict(self._granted), **tape)
        try:
            self.play = apply(self.table, move, GM, Steady(face, cards), self._stamp, tape)
        except Refusal:
            self.results.append("refused")
            return
        self.table = self.play.table
        self.results += [
            [_result(event) for event in self.play.events],
            [(roll.total, roll.plan and roll.plan.wild_sides) for roll in self.play.rolls],
            [power.until for power in self.table.powers],
            [offer.kind for offer in self.play.offers],
            [self._state(figure) for figure in self.table.figures],
            self.table.fight and [hand.card for hand in self.table.fight.hands],
        ]

    def _state(self, figure):
        stats = self.stats(figure.name)
        marks = (figure.wounds, figure.fatigue, figure.down, figure.bennies, figure.points_spent)
        return (*marks, stats.conditions, stats.parry, stats.pace, figure.sheet.power_points)


def _result(event):
    match event:
        case Noted() | Threw():
            return event.fact, event.number, len(getattr(event, "group", ()))
        case Attacked():
            return event.rules
        case Ran():
            return event.face + event.die.bonus
        case Checked() | Swung():
            return event.roll.total, event.roll.successes
        case Contested():
            return event.margin
        case Struck():
            return event.blow.damage, event.impact
        case Frightened():
            return event.result
    return None


def scene(*moves, face=3, fight=None, also=None, ana=None, orc=None, bo=None):
    """Moves, or other scenes, after some fields are set. `also` is another feature of Ana's."""

    def play(stage):
        if also:
            stage.set(edges=(stage.listed, also))
        for name, fields in (("Ana", ana), ("Orc", orc), ("Bo", bo)):
            stage.set(name, **fields or {})
        if fight is not None:
            stage.mid_fight(**fight)
        for move in moves:
            if callable(move):
                move(stage)
            else:
                stage.make(move, face)

    return play


def attacks(weapon="Sword", face=5, fight=None, ana=None, orc=None, **options):
    orc = {"parry": 2, "toughness": 30} | (orc or {})
    return scene(Attack("Orc", "Ana", weapon, **options), face=face, fight=fight, ana=ana, orc=orc)


def attacked(weapon="Sword", face=5, ana=None, **options):
    ana = {"parry": 2, "toughness": 9} | (ana or {})
    return scene(Attack("Ana", "Orc", weapon, **options), face=face, ana=ana)


def does(what, target=None, who="Ana", trait=None, **options):
    return TakeAction(Action(what), who, target, trait, **options)


def rolls(trait, **options):
    return scene(RollTrait(trait, "Ana"), **options)


def rerolls(move):
    """The move, and then again with a Benny spent on its last roll."""

    def play(stage):
        stage.set(bennies=1)
        stage.set("Orc", parry=2, toughness=30)
        before = stage.table
        stage.make(move, 3)
        stage.results.append(len(stage.play.retakes))
        last, tape, stage.table = stage.play.rolls[-1], stage.play.tape, before
        stage.make(move, 4, bennies={last.key: 1}, faces=tape.faces)

    return play


def apart(stage):
    lay_out(stage, "Ana A1, Bo H1")


def wades(stage):
    paint(lay_out(stage, "Ana A1"), "difficult", "A1-J10")
    stage.mid_fight()
    stage.make(Go("F1", "Ana"))
    stage.results.append(stage["Ana"].at)


def deals(cards=""):
    def play(stage):
        groups = dict.fromkeys(figure.card_group for figure in stage.table.figures)
        stage.table.fight = Fight(hands=[Hand(group) for group in groups])
        stage.make(Deal(), cards=cards)

    return play


def numbers(stage):
    stats = stage.stats("Ana")
    stage.results += [stats.parry, stats.toughness, stats.pace]


def gained(stage):
    """Ana takes the feature in play."""
    stage.set(edges=())
    stage.make(CorrectFigure("Ana", numbers=Numbers(edges=(stage.listed,))))
    stage.results += [stage["Ana"].sheet.attributes, stage["Ana"].sheet.skills]


def faces_fear(stage):
    stage.make(AskParty(fear=Fear.TERROR, mod=-4, who="Ana"))
    stage.make(ClosePoll(stage.table.poll.id), 3)


def appears(stage):
    stage.set(side="foes", player=None, hidden=True)
    stage.mid_fight()
    stage.make(Attack("Bo", "Ana", "Sword"), 2)


def in_a_unit(stage):
    stage.table.units = [Unit(stage.table.new_id(), "Guards", stage["Ana"].card_group, 1)]
    stage.set(unit=stage.table.units[0].id)
    stage.results.append(report(stage.table, stage.table.units[0]))


def both_hands(first, second):
    return scene(
        Attack("Orc", "Ana", first),
        Attack("Orc", "Ana", second, situation="off hand"),
        face=2,
        fight={},
    )


def on_bo(move):
    """Ana leads Bo, who is Shaken."""
    return scene(move, face=4, bo={"shaken": True})


HURT = {"wounds": (Wound(),) * 2}
DRAINED = {"points_spent": 5}
CASTS = scene(CastPower("Light", who="Ana", mod=4), face=5)
TOUGH = {"toughness": 30}
HEAVY_MAIL = {"worn": (Worn("Mail", 3, min_strength=Die(10)),)}
MELEE, SHOT, FISTS = attacks(), attacks("Colt", situation="10 inches"), attacks("Unarmed")
SHAKES = attacks(orc={"toughness": 9, "wild": True})
STRUCK, SHOT_AT = attacked(), attacked("Colt")
MAGIC = attacked(kind="magic")
HEAD_SHOT = attacked(called="head", mod=4)
DARK = attacks(situation="dark")
FALLS = scene(Incapacitate("Ana"), face=2)
HEALED = scene(Heal("Ana", "Bo"), face=7, ana=HURT)
RESTS = scene(PassTime(days=5), face=5, ana=HURT)
DEPRIVED = scene(SetCondition("Deprived", "Ana"), PassTime(days=1), face=2)
STARVES = scene(PassTime(days=1, fed=False))
RUNS = scene(ChangeGait(Gait.RUN, "Ana"), face=9, fight={})
GIVES = scene(GiveBennies("Bo", giver="Ana"), ana={"bennies": 1})
WITHDRAWS = scene(does("withdraw", "Orc"), face=5, fight={})
TAUNTS = scene(does("test", "Orc", trait="taunt", mod=8), fight={})
TAUNTED = scene(does("test", "Ana", "Orc", "taunt", mod=-6))
INTIMIDATED = scene(does("test", "Ana", "Orc", "intimidation"))
TRIPPED = scene(
    does("test", "Ana", "Orc", "athletics"),
    face=7,
    ana={"attributes": {"agility": Die(4), "strength": Die(10)}},
)
GRAPPLES = scene(does("grapple", "Orc"))
SUPPORTS = scene(does("support", "Bo", trait="notice"))
BITTEN = scene(Attack("Ana", "Orc", "Sword"), face=3, ana={"parry": 2}, orc={"edges": ("Poison",)})
CAST_AT = scene(CastPower("Lower Trait", "Ana", "Orc", trait="fighting"), face=5)
BLAST = attacked("3d6", template="medium", situation="may evade")

SCENES = {
    Hook.TRAITS: [rolls("notice")],
    Hook.ACTION: [rolls("notice"), attacks(situation="running")],
    Hook.ATTACK: [MELEE, SHOT, FISTS, attacks("Maul")],
    Hook.IGNORE_PENALTIES: [rolls("driving"), rolls("notice", ana=HURT, fight={"Ana": "3H"})],
    Hook.UNSHAKE: [scene(Unshake("Ana"), ana={"shaken": True})],
    Hook.UNSTUN: [scene(SetCondition("Stunned", "Ana"), deals("A"))],
    Hook.SOAK: [scene(DealDamage("Ana", "2 wounds"), AnswerWait("Ana"), ana={"bennies": 1})],
    Hook.KNOCKOUT: [attacked(situation="the drop", ana={"toughness": 13})],
    Hook.RESIST_WILL: [TAUNTED],
    Hook.RESIST_TAUNT: [TAUNTED],
    Hook.RESIST_INTIMIDATION: [INTIMIDATED],
    Hook.RESIST_ATHLETICS: [TRIPPED],
    Hook.RESIST_POWER: [
        scene(CastPower("Puppet", "Ana", "Orc"), Resist("Ana"), face=5),
        scene(CastPower("Fear", "Ana", "Orc"), Resist("Ana"), face=5, also="Brave"),
    ],
    Hook.RESIST_FATIGUE: [STARVES],
    Hook.RESIST_SICKNESS: [BITTEN],
    Hook.SUPPORT: [SUPPORTS],
    Hook.SUPPORTED: [scene(does("support", "Ana", "Bo", "notice"))],
    Hook.TEST: [TAUNTS],
    Hook.FOOT_CHASE: [scene(BeginChase(), Maneuver(who="Ana"))],
    Hook.ACROBATICS: [rolls("athletics")],
    Hook.HEAL_POWER: [scene(CastPower("Healing", "Bo", "Ana"), bo=HURT | {"wild": True})],
    Hook.UNSKILLED_SMARTS: [rolls("repair")],
    Hook.EVADE: [BLAST],
    Hook.FEAR: [faces_fear],
    Hook.FEAR_TABLE: [faces_fear],
    Hook.FEARLESS: [faces_fear],
    Hook.NATURAL_HEALING: [RESTS],
    Hook.REROLL: [rerolls(RollTrait("notice", "Ana"))],
    Hook.DAMAGE_REROLL: [rerolls(Attack("Orc", "Ana", "Sword"))],
    Hook.DAMAGE: [MELEE, attacks(situation="the drop"), attacks(maneuver="wild")],
    Hook.MELEE_DAMAGE: [MELEE],
    Hook.CRUSHES: [attacks(ana={"size": 1})],
    Hook.GRAPPLE: [GRAPPLES],
    Hook.IGNORE_SCALE: [attacks(ana={"size": 8})],
    Hook.WILD_DIE: [scene(RollTrait("notice", "Ana"), face=9, ana={"skills": {"notice": Die(4)}})],
    Hook.RAISE_DIE: [attacks(face=7)],
    Hook.UNARMED_STEPS: [FISTS],
    Hook.NATURAL_WEAPON: [FISTS],
    Hook.CHI_DIE: [FISTS],
    Hook.SECOND_TRY: [attacks(face=1)],
    Hook.FOILS: [STRUCK],
    Hook.EXTRA_DIE: [attacks(orc={"size": 3})],
    Hook.DOUBLE_DAMAGE: [attacks(weapon, fight={"Ana": RED_JOKER}) for weapon in ("Sword", "Colt")],
    Hook.COMMAND: [on_bo(Unshake("Bo"))],
    Hook.COMMAND_RANGE: [scene(apart, on_bo(Unshake("Bo")), also="Command")],
    Hook.TROOP_SPIRIT: [on_bo(RollTrait("spirit", "Bo"))],
    Hook.TROOP_TOUGHNESS: [scene(DealDamage("Bo", "5"))],
    Hook.TROOP_DAMAGE: [scene(Attack("Orc", "Bo", "Sword"), face=7, orc=TOUGH)],
    Hook.LEADS_WILD_CARDS: [
        scene(Unshake("Bo"), also="Command", bo={"wild": True, "shaken": True})
    ],
    Hook.INSPIRE: [scene(does("inspire", aids="fighting"), face=7)],
    Hook.ATTACKED: [STRUCK],
    Hook.SHOT_AT: [SHOT_AT],
    Hook.DODGE: [SHOT_AT],
    Hook.GANGED_UP_ON: [attacked(situation="gang up 2")],
    Hook.CAST_AT: [CAST_AT],
    Hook.MAGIC_DAMAGE: [MAGIC],
    Hook.MAGIC_ARMOR: [MAGIC],
    Hook.DAMAGE_TAKEN: [STRUCK],
    Hook.NO_HARM: [STRUCK],
    Hook.HALF_DAMAGE: [STRUCK],
    Hook.HEAVY_ARMOR: [STRUCK],
    Hook.SWARM: [STRUCK],
    Hook.SOAKS_FOR_VEHICLE: [
        scene(
            lambda stage: park(stage, "Car", "Ana"),
            DealDamage("Car", "16"),
            AnswerWait("Car"),
            ana={"bennies": 1},
        )
    ],
    Hook.NO_WOUNDS: [attacked(ana={"toughness": 4})],
    Hook.WEAK_SPOT: [scene(Attack("Ana", "Orc", "Sword"), face=7, also="Ethereal")],
    Hook.PARRY: [numbers],
    Hook.TOUGHNESS: [numbers, STRUCK],
    Hook.SIZE: [numbers],
    Hook.PACE: [numbers],
    Hook.CHARISMA: [rolls("persuasion")],
    Hook.POWER_POINTS: [gained],
    Hook.RECHARGE: [
        scene(PassTime(minutes=1), PassTime(hours=1), ana={"power_points": 40, "points_spent": 40})
    ],
    Hook.POWER_SURGE: [scene(deals(RED_JOKER[0]), ana=DRAINED)],
    Hook.SOUL_DRAIN: [scene(DrainSoul("Ana"), ana=DRAINED)],
    Hook.REPELS: [scene(Repel("Orc", "Ana"))],
    Hook.POINTS_TO_SOAK: [
        scene(
            DealDamage("Ana", "2 wounds"),
            AnswerWait("Ana"),
            AnswerWait("Ana", points=True),
            ana={"bennies": 1, "power_points": 10},
        )
    ],
    Hook.RAISE_DISCOUNT: [CASTS],
    Hook.EACH_RAISE_DISCOUNT: [CASTS],
    Hook.LONG_POWERS: [CASTS],
    Hook.NEW_TRAPPING: [scene(CastPower("Fire Dart (bolt)", "Orc", "Ana", kind="cold"), face=5)],
    Hook.OPPOSED_PSIONICS: [scene(CastPower("Puppet", "Orc", "Ana", skill="psionics"), face=5)],
    Hook.EXTRA_EFFORT: [
        scene(
            CastPower("Bolt", "Orc", "Ana", modifiers=EFFORTS[0].name),
            ana={"skills": {"focus": Die(8)}},
        )
    ],
    Hook.GADGETS: [scene(CastPower("Bolt", "Orc", "Ana", modifiers=GADGET.name))],
    Hook.WITCHCRAFT: [scene(CastPower("Deflection", who="Ana"), Incapacitate("Ana"), face=5)],
    Hook.GEAR_STRENGTH: [rolls("agility", ana=HEAVY_MAIL)],
    Hook.WORN_STRENGTH: [rolls("agility", ana=HEAVY_MAIL)],
    Hook.RUN_DIE: [RUNS],
    Hook.RUNNING: [RUNS],
    Hook.NO_RUN: [RUNS],
    Hook.BENNIES: [scene(ResetBennies())],
    Hook.IGNORE_WOUNDS: [rolls("notice", ana=HURT)],
    Hook.HERO_WOUNDS: [scene(DealDamage("Ana", "4 wounds"))],
    Hook.EXTRA_WOUNDS: [scene(DealDamage("Ana", "1 wound"), ana={"wild": False})],
    Hook.UNSTOPPABLE: [scene(DealDamage("Ana", "3 wounds"))],
    Hook.HARDY: [scene(DealDamage("Ana", "shaken"), ana={"shaken": True})],
    Hook.RAGES: [scene(DealDamage("Ana", "shaken"))],
    Hook.NO_VITALS: [HEAD_SHOT],
    Hook.HARD_TO_KILL: [FALLS],
    Hook.HARDER_TO_KILL: [scene(Incapacitate("Ana"), PassTime(minutes=1), face=1)],
    Hook.NO_BLEEDING: [FALLS],
    Hook.CARDS: [deals("2 K Q")],
    Hook.QUICK: [deals("2 K Q")],
    Hook.HESITANT: [deals("K 2 Q")],
    Hook.SPARE_CARDS: [scene(deals(), does("tactician", "Orc"), orc={"side": "party"})],
    Hook.PROVOKE: [TAUNTS],
    Hook.RETORT: [TAUNTED],
    Hook.BOLSTER: [
        scene(SetCondition("Distracted", "Bo"), does("test", "Orc", trait="taunt", mod=4))
    ],
    Hook.FEINT: [
        scene(
            does("test", "Orc", trait="fighting"),
            face=7,
            orc={"attributes": {"agility": Die(10), "smarts": Die(4)}},
        )
    ],
    Hook.BRUTE: [TRIPPED],
    Hook.RABBLE_ROUSER: [scene(does("rabble-rouse", "Orc, Bo"))],
    Hook.WORK_THE_ROOM: [scene(does("work-the-room", "Orc, Bo"))],
    Hook.MULTI_ACTION: [attacks(situation="2 actions")],
    Hook.EXTRACTION: [WITHDRAWS, scene(does("withdraw", "Orc", mod=4), face=5, fight={})],
    Hook.FLIGHT: [wades],
    Hook.SURE_FOOTED: [wades],
    Hook.ROLLS_TO_EXTRACT: [WITHDRAWS],
    Hook.THROWN_RANGE: [
        attacks(situation="4 inches", ana={"weapons": read_weapons("Sword (Str+d6, 3/6/12)")})
    ],
    Hook.LEAP_PARRY: [attacks(fight={})],
    Hook.FREE_AIM: [SHOT],
    Hook.FREE_AIM_CANCELS: [attacks("Colt", situation="medium range")],
    Hook.RAPID_FIRE: [attacks("Uzi", shots=4)],
    Hook.DOUBLE_TAP: [attacks("Colt", situation="double tap")],
    Hook.NO_RECOIL: [attacks("Uzi", shots=2)],
    Hook.STEADY: [attacks("Colt", situation="unstable")],
    Hook.AMBIDEXTROUS: [attacks(situation="off hand")],
    Hook.IMPROVISES: [attacks(situation="improvised")],
    Hook.BLOW_WITH_EACH_HAND: [both_hands("Sword", "Unarmed")],
    Hook.SHOT_WITH_EACH_HAND: [both_hands("Colt", "Uzi")],
    Hook.TENTACLES: [attacked(called="arm", ana={"toughness": 4})],
    Hook.ARMED: [attacked(ana={"weapons": ()})],
    Hook.HEAVY_WEAPONS: [attacks(orc={"heavy_armor": True, "toughness": 5})],
    Hook.LOW_LIGHT: [DARK],
    Hook.INFRAVISION: [DARK],
    Hook.NO_WARMTH: [
        scene(Attack("Ana", "Orc", situation="dark"), orc={"edges": ("Infravision",)})
    ],
    Hook.SPLITS: [scene(Attack("Orc", "Ana", "Unarmed"), also="Swarm", ana=HURT)],
    Hook.GIVES_BENNIES: [GIVES],
    Hook.BENNIES_FOR_TROOPS: [GIVES],
    Hook.BENNIES_FOR_BEASTS: [GIVES],
    Hook.BENNIES_FOR_SIDEKICK: [scene(GIVES, bo={"wild": True})],
    Hook.NO_MEDICINE: [HEALED],
    Hook.REPAIRED: [HEALED],
    Hook.NO_NATURAL_HEALING: [RESTS, scene(HealNaturally("Ana"), face=7, ana=HURT)],
    Hook.FAST_HEALER: [scene(PassTime(days=3), face=5, ana=HURT)],
    Hook.SLOW_REGENERATION: [scene(PassTime(days=1), face=5, ana=HURT)],
    Hook.FAST_REGENERATION: [scene(PassTime(minutes=1), face=5, ana=HURT)],
    Hook.ACCLIMATED: [scene(Altitude("20000 feet", 4, who="Ana"))],
    Hook.CRAVES: [DEPRIVED],
    Hook.DEPENDS: [DEPRIVED],
    Hook.BLOODTHIRSTY: [in_a_unit],
    Hook.CAUSES_FEAR: [appears],
    Hook.POISON: [SHAKES],
    Hook.INFECTION: [SHAKES],
    Hook.PARALYSIS: [SHAKES],
    Hook.STUN: [SHAKES],
    Hook.PUSH: [scene(does("push", "Orc"), face=5)],
    Hook.WHIRLWIND: [scene(does("whirlwind", "Orc"))],
    Hook.STUDIES: [scene(does("jack-of-all-trades", trait="repair"))],
    Hook.RIGS: [scene(does("mcgyver"))],
    Hook.DRINKS: [scene(does("liquid-courage"))],
    Hook.STOMPS: [scene(does("stomp", "Orc"))],
    Hook.BURROWS: [scene(does("burrow", "Orc"))],
}
