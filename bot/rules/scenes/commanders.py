"""A Mass Battle's commanders: who they are, their opposed roll, and the losses and morale."""

from enum import Enum, auto

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, TraitPlan, typed_mod
from bot.rules.engine.figure_lookup import require_command
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.opposed import contest
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.scenes.armies import Force, forces, losses, outcome_of, terms_of
from bot.rules.scenes.finding import RoundButton, scene_in_play
from bot.rules.scenes.kind import Attempt, can_take_part, in_this_edition
from bot.rules.scenes.stand_ins import someone
from bot.rules.state.figure import PARTY, Figure
from bot.rules.state.scene import Entry, Role, Scene

USUAL_COMMANDER = "d6"
BATTLE_SKILLS = ("battle", "knowledge (battle)")


class BattleFact(Enum):
    MADE_UP = auto()
    ARMIES = auto()
    LOSSES = auto()
    GIVES_WAY = auto()
    FIGHTS_ON = auto()
    RETREAT = auto()
    ROUT = auto()
    DESTROYED = auto()
    AMMUNITION = auto()
    LASTED = auto()


def battle_skill(view: View, figure: Figure | None) -> str:
    """Battle or Knowledge (Battle): whichever the sheet has, or else the edition's."""
    had = (name for name in BATTLE_SKILLS if figure and name in figure.sheet.skills)
    return next(had, in_this_edition(view, "battle"))


def _ablest(view: View, *, foes: bool) -> Figure | None:
    """Whoever of a side is on their feet, in sight, and the best at Battle."""
    side = (each for each in view.table.present if each.in_party != foes)
    able = filter(can_take_part, side)
    dice = ((view.stats(each).die(battle_skill(view, each)), each) for each in able)
    ranked = [(die.rank if die else -1, each) for die, each in dice]
    return max(ranked, key=lambda pair: pair[0])[1] if ranked else None


def commander_of(view: View, scene: Scene, *, foes: bool) -> Figure | None:
    """The one who was put in command, or after a fall the ablest who is left."""
    terms = terms_of(scene)
    figure = view.table.figure((terms.foes if foes else terms.party).commander)
    fit = figure and can_take_part(figure) and not figure.benched
    return figure if fit else _ablest(view, foes=foes)


def appoint(play: Play, scene: Scene, named: str | None, *, foes: bool) -> Figure:
    ablest = _ablest(play, foes=foes)
    if not named and ablest and battle_skill(play, ablest) in ablest.sheet.skills:
        return ablest
    title, skill = "Enemy commander" if foes else "Commander", battle_skill(play, None)
    figure = someone(play, scene, named or USUAL_COMMANDER, title, [skill], wild=True)
    if figure.id in scene.stand_ins and not foes:
        # It is no hero, so the GM's pool gets no Benny for it.
        figure.side = PARTY
        play.table.pool_counted += (figure.id,)
    if figure.in_party == foes:
        raise Refusal(f"{figure.name} is on the wrong side to command that army.")
    if not named:
        play.note(BattleFact.MADE_UP, figure, die=USUAL_COMMANDER)
    return figure


def command_mods(own: Force, other: Force) -> list[Mod]:
    lead = (own.tokens + own.round.broken) - (other.tokens + other.round.broken)
    return [
        Mod("Force Tokens", max(lead, 0)),
        Mod("Position and plan", own.army.mod),
        Mod("Heroes", own.round.support),
        Mod("Battle Effect", own.round.hindered),
    ]


def clash(play: Play, scene: Scene, attempt: Attempt | None = None) -> None:
    """Roll the commanders' Battle, take the losses, and roll morale for each army that had any."""
    leaders = [commander_of(play, scene, foes=foes) for foes in (False, True)]
    ours, theirs = leaders
    if ours is None or theirs is None:
        raise Refusal("An army has nobody left to command it.", Hint("fight add", name="Captain"))
    edition = play.book.edition
    before = forces(edition, scene)

    def plan(leader: Figure, own: Force, other: Force) -> TraitPlan:
        typed = attempt.mod if attempt and attempt.figure is leader else 0
        mods = [*command_mods(own, other), typed_mod(typed)]
        return plan_trait(play, leader, battle_skill(play, leader), mods=mods)

    plans = plan(ours, *before), plan(theirs, *before[::-1])
    play.acting |= {ours.id, theirs.id}
    lost = losses(edition, contest(play, ours, plans[0], theirs, plans[1], "Battle", even=True))
    play.note(BattleFact.LOSSES, party=lost[0], foes=lost[1])
    for leader, foes in ((ours, False), (theirs, True)):
        scene.entries += (
            Entry(leader.id, scene.round, role=Role.COMMAND, foes=foes, lost=lost[foes]),
        )

    after = forces(edition, scene)
    for leader, foes in ((ours, False), (theirs, True)):
        if (lost[foes] or after[foes].round.broken) and all(force.tokens for force in after):
            _roll_morale(play, scene, leader, after[foes], foes=foes)
    if outcome_of(*forces(edition, scene)) is None:
        scene.next_round()


def _roll_morale(play: Play, scene: Scene, leader: Figure, force: Force, *, foes: bool) -> None:
    mods = [
        Mod("Tokens lost", -force.lost),
        Mod("Morale", force.army.morale),
        Mod("Battle Effect", force.round.dismayed),
    ]
    plan = plan_trait(play, leader, "spirit", mods=mods, mishap=True)
    roll = check(play, leader, plan, "Morale", BattleFact.GIVES_WAY, BattleFact.FIGHTS_ON)
    entry = Entry(
        leader.id, scene.round, roll.successes, roll.critical, role=Role.MORALE, foes=foes
    )
    scene.entries += (entry,)


class Clash(RoundButton, frozen=True, tag="Clash"):
    """The button for the commanders' roll, which ends the round."""

    def apply(self, play: Play) -> None:
        scene = scene_in_play(play, self.scene, self.round)
        if ours := commander_of(play, scene, foes=False):
            require_command(play, ours)
        clash(play, scene)


def is_in_command(view: View, scene: Scene, figure: Figure) -> bool:
    return figure is commander_of(view, scene, foes=not figure.in_party)
