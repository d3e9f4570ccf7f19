"""An attack on an area, once it is rolled: where it lands, and who gets clear."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules.attack import grenades
from bot.rules.attack.events import AttackFact, Drifted, Swung
from bot.rules.attack.hits import hit, latecomers
from bot.rules.attack.plan import AttackPlan
from bot.rules.attack.ranges import band_of
from bot.rules.attack.stray_blast import offer_landing
from bot.rules.attack.suppression import suppress
from bot.rules.attack.target_plan import Escape, TargetPlan
from bot.rules.attack.template_aiming import CLOCK_FACE, drifted, mark, victims_of
from bot.rules.attack.weapons import Use
from bot.rules.basics.roll_plans import TraitRoll, added, successes
from bot.rules.basics.sheet import Damage
from bot.rules.engine.events import Checked
from bot.rules.engine.play import Play
from bot.rules.hazards.fire import quench
from bot.rules.rolls.trait_rolls import check, roll_trait
from bot.rules.rolls.wards import warded
from bot.rules.state.field import Square


def cover_area(
    play: Play, plan: AttackPlan, roll: TraitRoll | None, in_group: bool, holder: int | None
) -> None:
    opposed = plan.escape is Escape.OPPOSED
    if roll:
        # A casting must succeed before anyone need get clear of it.
        lands = not roll.critical if opposed and not plan.intent.spell else roll.successes > 0
        placed = None if opposed and lands else lands
        play.tell(Swung(play.who(plan.attacker), roll, placed=placed, in_group=in_group))
        if not lands:
            _catch(play, plan, _drift(play, plan), None)
            return
    _catch(play, plan, [*plan.target_plans, *latecomers(play, plan, plan.unseen)], roll, holder)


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
        plan, holder = grenades.answer(play, replace(plan, target_plans=tuple(under)))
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
            hit(play, replace(plan, raises_count=True), target_plan, 2, first=first)
        elif level:
            hit(play, plan, target_plan, level, first=first)
            first = False


def keep_heads_down(play: Play, plan: AttackPlan, roll: TraitRoll, in_group: bool) -> None:
    lands = roll.successes > 0
    play.tell(Swung(play.who(plan.attacker), roll, placed=lands, in_group=in_group))
    if lands and plan.unseen:
        under = (*plan.target_plans, *latecomers(play, plan, plan.unseen))
        plan = replace(plan, target_plans=under)
    for place, target_plan in enumerate(suppress(play, plan, roll) if lands else ()):
        hit(play, plan, target_plan, 1, first=not place)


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


def _drift(play: Play, plan: AttackPlan) -> Sequence[TargetPlan]:
    """Roll where a missed blast goes, and plan for those whom it is known to land on."""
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
        return _drift_with_no_map(play, plan, drift)
    area = drifted(field, plan.area, drift.inches, hour)
    mark(play, plan.attacker, area)
    victims = victims_of(play, field, area)
    square = Square(*map(int, area.origin)).name
    play.tell(
        replace(
            drift, square=square, victims=tuple(map(play.who, sorted(victims, key=lambda f: f.id)))
        )
    )
    return latecomers(play, plan, victims)


def _drift_with_no_map(play: Play, plan: AttackPlan, drift: Drifted) -> Sequence[TargetPlan]:
    """One that goes nowhere catches those it was aimed at. Any other is left to the GM."""
    aimed = plan.target_plans
    if not drift.inches:
        play.tell(replace(drift, victims=tuple(play.who(each.target) for each in aimed)))
        return aimed
    if aimed:
        damage = aimed[0].damage
        code = Damage(damage.dice, damage.bonus + added(damage.mods))
        drift = replace(drift, damage=str(code), ap=aimed[0].blow.ap)
        offer_landing(play, plan.attacker, drift.damage, [p.target for p in aimed], aimed[0].blow)
    play.tell(drift)
    return []
