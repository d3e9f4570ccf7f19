"""A planned attack, rolled: to hit, then each hit's damage in turn, then what it leaves behind."""

import dataclasses
import math
from collections.abc import Sequence
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.attack import ammunition, grenades
from bot.rules.attack.beasts import land_from_leap, takes_the_turn
from bot.rules.attack.bodies import bare_handed
from bot.rules.attack.bystanders import endanger_bystanders, neighbours_hit
from bot.rules.attack.chi import after_chi, with_chi
from bot.rules.attack.disarming import rearm, strike_arm, strike_weapon
from bot.rules.attack.fanatics import FanaticFact, fanatic_for
from bot.rules.attack.firing import bullets_for, is_rapid
from bot.rules.attack.hands import means_of
from bot.rules.attack.intent import Called, Maneuver
from bot.rules.attack.placing import CLOCK_FACE, drifted, mark, victims_of
from bot.rules.attack.plan import AttackPlan, Escape, TargetPlan, plan_latecomer
from bot.rules.attack.suppression import suppress
from bot.rules.attack.to_hit import band_of
from bot.rules.attack.weapons import Use, mounted
from bot.rules.basics.roll_plans import Mod, TraitRoll, added, successes
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Damage, Tag
from bot.rules.content.conditions import Condition
from bot.rules.content.features import AttackEdge
from bot.rules.content.hooks import Hook
from bot.rules.damage.down import finished
from bot.rules.damage.resolve import deal_damage, require_affordable
from bot.rules.damage.toughness import is_unhurt_at
from bot.rules.engine.events import Checked, Event, Groups, Who
from bot.rules.engine.play import Play
from bot.rules.engine.stats import MissingNumber
from bot.rules.field.measuring import on_map
from bot.rules.hazards.fire import ignite, quench
from bot.rules.hazards.menaces import venoms_of
from bot.rules.movement.running import go_all_out, keep_footing, went_all_out
from bot.rules.rolls.trait_and_damage import check, roll_trait, use_up
from bot.rules.rolls.wards import warded
from bot.rules.state.effect import THROUGH_NEXT_TURN, UNTIL_NEXT_TURN
from bot.rules.state.field import Square
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action, Cost
from bot.rules.state.venom import Bane, Exposure, Venom
from bot.rules.status.action_economy import spend, use_feature
from bot.rules.status.effects import add_own_effect, condition, drop, gain

STUNNING_RAISE = -2


class AttackFact(Enum):
    STRAYS = auto()
    ALREADY_OUT = auto()
    NO_VITALS = auto()
    EVADES = auto()
    CAUGHT = auto()
    NO_AGILITY = auto()
    HEAD_COUNT = auto()
    SPARED = auto()
    IDLE = auto()
    NO_TARGET_LEFT = auto()
    TOO_FAR = auto()
    RANGE_UNKNOWN = auto()
    NO_NUMBERS = auto()
    STRAYS_INTO = auto()


class Compared(Event, frozen=True):
    """One total set against one target's number."""

    who: Who
    by: Who
    total: int
    mods: tuple[Mod, ...]
    """Those already in the total that the roll itself does not show."""
    number: int
    parried: bool
    successes: int


class Swung(Event, frozen=True):
    """A roll to hit. With several dice or targets, each `Compared` follows by itself."""

    who: Who
    roll: TraitRoll
    only: Compared | None = None
    placed: bool | None = None
    """Whether a template landed where it was meant to, if that was the question."""
    in_group: bool = False

    @property
    def subjects(self) -> Groups:
        return [(self.who,), *(self.only.subjects if self.only else ())]


class Drifted(Event, frozen=True):
    who: Who
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    times: int
    hour: int
    distance: int | None = None
    """To the target, if it was given."""
    square: str = ""
    """Where it lands on the map."""
    victims: tuple[Who, ...] = ()

    @property
    def rolled(self) -> int:
        return sum(self.faces) * self.times

    @property
    def inches(self) -> int:
        return self.rolled if self.distance is None else min(self.rolled, self.distance // 2)


def strike(play: Play, plan: AttackPlan, *, in_group: bool = False) -> TraitRoll | None:
    """Roll a planned attack, apply what follows, and give back the roll to hit, if it has one."""
    figure, intent = plan.attacker, plan.intent
    if intent.situation.cooked or intent.situation.fuse:
        grenades.require_grenade(play, plan)
    if figure.effects and not (intent.spell or bare_handed(plan.wielded.weapon)):
        rearm(play, figure, plan.wielded.weapon)
    if intent.edge is AttackEdge.CHARGE_IN and not went_all_out(figure):
        play.tell(go_all_out(play, figure))
    wild = intent.maneuver is Maneuver.WILD and not intent.free
    action = Action.CAST if intent.spell else Action.WILD_ATTACK if wild else Action.ATTACK
    cost = Cost.FREE if intent.free else Cost.ACTION
    if takes_the_turn(play, plan.wielded, intent):
        action, cost = Action.BREATH, Cost.TURN
    means = means_of(play, figure, plan.wielded, intent)
    spend(play, figure, action, cost, means=means, one_of=intent.situation.actions)
    if intent.edge:
        use_feature(play, figure, intent.edge.value)

    plan, holder = grenades.cook(play, plan) if intent.situation.cooked else (plan, None)
    roll = roll_trait(play, figure, plan.roll) if plan.roll and not holder else None
    roll = after_chi(play, plan, roll) if roll and not intent.spell else roll
    mark(play, figure, plan.area)
    if roll and plan.escape is Escape.SUPPRESSION:
        _keep_heads_down(play, plan, roll, in_group)
    elif roll is None or plan.wielded.template:
        _cover_area(play, plan, roll, in_group, holder)
    else:
        _aim_at_each(play, plan, roll, in_group)

    _use_supplies(play, plan)
    engaged = intent.situation.engaged and not (plan.wielded.melee or intent.situation.adjacent)
    if engaged and play.book.guns.shooting_out_of_melee_exposes:
        gain(play, figure, condition(Condition.VULNERABLE))
    if intent.maneuver is Maneuver.WILD:
        _lay_open(play, plan)
    if plan.wielded.melee and (figure.sheet.abilities or figure.sheet.edges):
        land_from_leap(play, figure)
    if intent.edge is AttackEdge.CHARGE_IN:
        keep_footing(play, figure, riding=mounted(figure, intent))
    return roll


def _aim_at_each(play: Play, plan: AttackPlan, roll: TraitRoll, in_group: bool) -> None:
    strays = roll.ones if plan.ones_stray else 0
    true = 0 if roll.critical else len(roll.dice) - strays
    attacker = play.who(plan.attacker)
    results = []
    for place, target_plan in enumerate(plan.target_plans):
        die = place % len(roll.dice)
        total = roll.totals[die] + added(target_plan.mods)
        level = successes(total, target_plan.number) if die < true else 0
        target, by_parry = play.who(target_plan.target), target_plan.parried
        results.append(
            Compared(target, attacker, total, target_plan.mods, target_plan.number, by_parry, level)
        )
        use_up(play, plan.attacker, target_plan.mods)

    only = results[0] if len(results) == 1 else None
    play.tell(Swung(attacker, roll, only, in_group=in_group))
    first = True
    for target_plan, result in zip(plan.target_plans, results, strict=True):
        if only is None:
            play.tell(result)
        if result.successes:
            _hit(play, plan, target_plan, result.successes, first=first)
            first = False
    for late in _latecomers(play, plan, plan.unseen):
        total = roll.total + added(late.mods)
        level = successes(total, late.number) if true else 0
        play.tell(
            Compared(play.who(late.target), attacker, total, late.mods, late.number, True, level)
        )
        if level:
            _hit(play, plan, late, level, first=False)
    if play.table.settings.bystanders:
        hits = sum(each.successes > 0 for each in results)
        _go_astray(play, plan, endanger_bystanders(play, plan, roll, hits))
    if strays or (roll.mishap and plan.wielded.melee and plan.attacker.has(Condition.BERSERK)):
        if on_map(play.table, plan.attacker):
            _go_astray(play, plan, neighbours_hit(play, plan, strays or 1))
        else:
            play.note(AttackFact.STRAYS, plan.attacker)


def _latecomers(play: Play, plan: AttackPlan, figures: Sequence[Figure]) -> list[TargetPlan]:
    """Plan for those whom the attack turns out to find. A number that one lacks stops nothing."""
    planned = []
    for figure in figures:
        try:
            planned.append(plan_latecomer(play, plan, figure))
        except MissingNumber:
            play.note(AttackFact.NO_NUMBERS, figure)
    if planned:
        require_affordable(sum(len(each.damage.dice) for each in planned))
    return planned


def _go_astray(play: Play, plan: AttackPlan, victims: Sequence[Figure]) -> None:
    for victim in victims:
        play.note(AttackFact.STRAYS_INTO, plan.attacker, victim)
        stray = dataclasses.replace(plan, intent=replace(plan.intent, called=None), roll=None)
        for each in _latecomers(play, stray, [victim]):
            _hit(play, stray, each, 1, first=False)


def _cover_area(
    play: Play, plan: AttackPlan, roll: TraitRoll | None, in_group: bool, holder: int | None
) -> None:
    opposed = plan.escape is Escape.OPPOSED
    if roll:
        # A casting must succeed before anyone need get clear of it.
        lands = not roll.critical if opposed and not plan.intent.spell else roll.successes > 0
        placed = None if opposed and lands else lands
        play.tell(Swung(play.who(plan.attacker), roll, placed=placed, in_group=in_group))
        if not lands:
            _catch(play, plan, _latecomers(play, plan, _drift(play, plan)), None)
            return
    _catch(play, plan, [*plan.target_plans, *_latecomers(play, plan, plan.unseen)], roll, holder)


def _catch(
    play: Play,
    plan: AttackPlan,
    under: Sequence[TargetPlan],
    roll: TraitRoll | None,
    holder: int | None = None,
) -> None:
    opposed = plan.escape is Escape.OPPOSED
    flat_footed = [p.target for p in under if p.target.standing and not p.dodge]
    flat_footed = [each for each in flat_footed if not each.sheet.vehicle]
    if plan.escape is Escape.EVASION and flat_footed:
        play.note(AttackFact.NO_AGILITY, group=flat_footed)
    if plan.intent.situation.fuse and not holder:
        plan, holder = grenades.answer(play, dataclasses.replace(plan, target_plans=tuple(under)))
        under = plan.target_plans
    first = True
    for target_plan in under:
        if "water" in target_plan.blow.kinds:
            quench(play, target_plan.target)
        own = warded(play, roll, target_plan.target) if roll and plan.intent.spell else roll
        if own and plan.intent.spell and not own.successes:
            continue
        level = (
            _oppose(play, target_plan, own) if own and opposed else _evade(play, target_plan, own)
        )
        if target_plan.target.id == holder:
            _hit(play, dataclasses.replace(plan, raises_count=True), target_plan, 2, first=first)
        elif level:
            _hit(play, plan, target_plan, level, first=first)
            first = False


def _keep_heads_down(play: Play, plan: AttackPlan, roll: TraitRoll, in_group: bool) -> None:
    lands = roll.successes > 0
    play.tell(Swung(play.who(plan.attacker), roll, placed=lands, in_group=in_group))
    if lands and plan.unseen:
        under = (*plan.target_plans, *_latecomers(play, plan, plan.unseen))
        plan = dataclasses.replace(plan, target_plans=under)
    for place, target_plan in enumerate(suppress(play, plan, roll) if lands else ()):
        _hit(play, plan, target_plan, 1, first=not place)


def _oppose(play: Play, target_plan: TargetPlan, roll: TraitRoll) -> int:
    """Roll a target's dodge against a cone, and return the attack's success and raises.

    A tie does not get the target clear.
    """
    if target_plan.dodge is None:
        return max(roll.successes, 1)
    dodge = roll_trait(play, target_plan.target, target_plan.dodge)
    level = max(successes(roll.total, dodge.total), dodge.critical)
    verdict = AttackFact.CAUGHT if level else AttackFact.EVADES
    play.tell(Checked(play.who(target_plan.target), dodge, "", verdict))
    return level


def _evade(play: Play, target_plan: TargetPlan, roll: TraitRoll | None) -> int:
    verdicts = (AttackFact.CAUGHT, AttackFact.EVADES)
    if (
        target_plan.dodge
        and check(play, target_plan.target, target_plan.dodge, "", *verdicts).successes
    ):
        return 0
    return roll.successes if roll else 1


def _drift(play: Play, plan: AttackPlan) -> list[Figure]:
    """Roll where a missed blast goes, and return those whom the map says that it lands on."""
    figure, wielded, field = plan.attacker, plan.wielded, play.table.field
    if not (wielded.template and wielded.template.bursts) or plan.intent.spell:
        return []
    sides = play.book.thrown_drift if wielded.use is Use.THROWN else play.book.fired_drift
    *faces, hour = play.faces(figure, "drift", *sides, CLOCK_FACE)
    times = band_of(play, figure, wielded, plan.intent) + 1
    distance = plan.intent.situation.inches
    if plan.area and distance is None:
        distance = math.ceil(math.dist(plan.area.origin, plan.area.toward))
    drift = Drifted(play.who(figure), sides, tuple(faces), times, hour, distance)
    if not (field and plan.area):
        play.tell(drift)
        return []
    area = drifted(field, plan.area, drift.inches, hour)
    mark(play, plan.attacker, area)
    victims = victims_of(play, field, area)
    square = Square(*map(int, area.origin)).name
    play.tell(
        replace(
            drift, square=square, victims=tuple(map(play.who, sorted(victims, key=lambda f: f.id)))
        )
    )
    return victims


def _hit(play: Play, plan: AttackPlan, target_plan: TargetPlan, level: int, *, first: bool) -> None:
    figure, target = plan.attacker, target_plan.target
    if finished(play, target):
        play.note(AttackFact.ALREADY_OUT, target)
        return
    meant = target
    if play.table.settings.fanatics and not plan.wielded.template:
        plan, target_plan = _shielded(play, plan, target_plan)
        target = target_plan.target
    if plan.wielded.weapon.has(Tag.STUNS):
        if not target.sheet.vehicle:
            target.exposures += (Exposure(Venom(Bane.STUN, STUNNING_RAISE * (level > 1))),)
        if plan.wielded.weapon.damage == Damage():
            return
    damage = with_chi(play, plan, plan.damage(target_plan, level, first=first))
    called = plan.intent.called_shot
    if first and called.damage and is_unhurt_at(play, target, called.location):
        play.note(AttackFact.NO_VITALS, target)
    blow, wielded = target_plan.blow, plan.wielded
    if venoms := venoms_of(play, figure, wielded.weapon, melee=wielded.melee):
        blow = replace(blow, venoms=venoms)
    disarms = plan.intent.called is Called.DISARM
    if disarms and play.book.edition is Edition.SWADE:
        strike_weapon(play, figure, target, damage)
        return
    deal_damage(play, target, damage, blow, figure, meant=meant)
    if disarms:
        strike_arm(play, target)
    use_up(play, figure, (*damage.mods, *filter(None, [damage.doubler])))

    tinder = plan.intent.situation.tinder
    if plan.wielded.weapon.has(Tag.SETS_ALIGHT) or tinder:
        ignite(play, target, tinder)
    elif "water" in target_plan.blow.kinds:
        quench(play, target)


def _shielded(play: Play, plan: AttackPlan, aimed: TargetPlan) -> tuple[AttackPlan, TargetPlan]:
    """The attack as it falls on a henchman who steps in, with no called shot; or else as it was."""
    henchman = fanatic_for(play, aimed.target)
    if henchman is None:
        return plan, aimed
    play.note(FanaticFact.STEPS_IN, henchman, aimed.target)
    plan = dataclasses.replace(plan, intent=replace(plan.intent, called=None), roll=None)
    return plan, plan_latecomer(play, plan, henchman)


def _use_supplies(play: Play, plan: AttackPlan) -> None:
    """Spend the Aim, the bullets and the powder."""
    figure, wielded = plan.attacker, plan.wielded
    if not plan.intent.free:
        drop(figure, Condition.AIM)
    if bullets := bullets_for(play, wielded, plan.intent):
        ammunition.fire(play, figure, wielded.weapon, bullets)
        if is_rapid(wielded, plan.intent):
            use_feature(play, figure, Hook.RAPID_FIRE.value)


def _lay_open(play: Play, plan: AttackPlan) -> None:
    span = THROUGH_NEXT_TURN if play.book.wild_attack_lasts else UNTIL_NEXT_TURN
    add_own_effect(play, plan.attacker, condition(Condition.WILD_ATTACK, span))
