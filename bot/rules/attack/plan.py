"""One figure's attack, planned in full. The dice and the odds both start from here."""

from collections.abc import Sequence
from itertools import cycle, islice

from msgspec import Struct
from msgspec.structs import replace

from bot.rules.attack.ammunition import require_shots, require_supply
from bot.rules.attack.bodies import with_body
from bot.rules.attack.firing import bullets_for, with_dice
from bot.rules.attack.intent import Intent, Maneuver
from bot.rules.attack.legality import must_go_wild, require_legal, technique_of
from bot.rules.attack.pursuit import armed_for_gap, pursued
from bot.rules.attack.surveying import armed_for, surveyed, surveyed_at
from bot.rules.attack.target_plan import (
    Escape,
    TargetPlan,
    against_any_total,
    escape_from,
    plan_suppressed,
    plan_target,
    with_bearing,
)
from bot.rules.attack.to_hit import plan_to_hit
from bot.rules.attack.weapons import Use, WeaponInUse, take_up
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import DamagePlan, Mod, TraitPlan, added
from bot.rules.content.features import AttackEdge
from bot.rules.content.hooks import Hook
from bot.rules.engine.view import View
from bot.rules.state.field import Area
from bot.rules.state.figure import Figure


class AttackPlan(Struct, frozen=True):
    attacker: Figure
    wielded: WeaponInUse
    intent: Intent
    roll: TraitPlan | None
    target_plans: tuple[TargetPlan, ...]
    """With several dice there is one for each, the highest first. One die serves them all."""
    escape: Escape
    raises_count: bool
    ones_stray: bool
    """In a rage, a Fighting die that shows 1 hits somebody else."""
    area: Area | None = None
    unseen: tuple[Figure, ...] = ()
    """Hidden figures whom the map says that it finds. They are planned for after the roll."""

    def damage(self, target_plan: TargetPlan, successes: int, *, first: bool) -> DamagePlan:
        """The damage of one hit. What counts once a round counts only for the `first`."""
        plan = replace(target_plan.damage, raise_die=self.raises_count and successes > 1)
        if first:
            return plan
        doubler = None if plan.doubler and plan.doubler.once else plan.doubler
        return replace(plan, mods=tuple(m for m in plan.mods if not m.once), doubler=doubler)

    def astray(self) -> "AttackPlan":
        """Return the attack as it falls on someone it was not meant for, with no called shot."""
        return replace(self, intent=replace(self.intent, called=None), roll=None)


def plan_attack(
    view: View, figure: Figure, targets: Sequence[Figure], intent: Intent
) -> AttackPlan:
    """Work out one figure's attack on these targets, changing nothing.

    An illegal attack, or a number that it lacks, is refused before any roll.
    """
    asked, field = intent, view.table.field if figure.at else None
    if field and asked.spot and take_up(figure, asked).template:
        intent = surveyed_at(view, field, figure, asked.spot.block, asked)
    else:
        if field and targets[0].at:
            asked = armed_for(view, field, figure, targets[0], asked)
        elif view.table.scene:
            asked = armed_for_gap(view, figure, targets[0], asked)
        intent = _toward(view, figure, targets[0], asked)
    stats = view.stats(figure)
    wielded = with_body(stats, take_up(figure, intent), intent)
    intent = with_dice(view, figure, wielded, intent, len(targets))
    if intent.situation.barrels:
        asked = replace(asked, situation=replace(asked.situation, barrels=True))
    require_legal(view, figure, wielded, targets, intent)
    bullets = 0 if wielded.melee else bullets_for(view, wielded, intent)
    if bullets and not intent.situation.anyway:
        require_shots(view.table, figure, wielded.weapon, bullets)
    if wielded.weapon.handling.supply and not (wielded.melee or intent.situation.anyway):
        require_supply(view.table, figure, wielded.weapon)
    if wielded.melee and must_go_wild(view, figure, intent):
        intent = replace(intent, maneuver=Maneuver.WILD)

    use = technique_of(view, figure, intent) if intent.edge else None
    dice = (intent.shots or 1) + (use.dice if use else 0)
    if wielded.template:
        escape = escape_from(view, wielded.template, wielded, intent)
        roll = _placing(view, figure, wielded, intent, dice, escape)
        # A template lands in one place, so the first target's range is that of all.
        target_plans = [
            plan_suppressed(view, figure, wielded, each, intent, asked)
            if escape is Escape.SUPPRESSION
            else plan_target(view, figure, wielded, each, intent, escape, roll, roll)
            for each in targets
        ]
    elif len(targets) == dice == 1:
        escape, roll = Escape.NONE, plan_to_hit(view, figure, wielded, targets[0], intent, dice)
        target_plans = [plan_target(view, figure, wielded, targets[0], intent, escape, roll, roll)]
    else:
        escape = Escape.NONE
        roll, target_plans = _at_several(view, figure, wielded, targets, intent, asked, dice)
    return AttackPlan(
        figure,
        wielded,
        intent,
        roll,
        tuple(target_plans),
        escape,
        raises_count=not wielded.template or view.book.blasts_gain_raise_die,
        ones_stray=wielded.melee and stats.has(Hook.ONES_STRAY),
    )


def _placing(
    view: View, figure: Figure, wielded: WeaponInUse, intent: Intent, dice: int, escape: Escape
) -> TraitPlan | None:
    """The roll that places a template. A mine needs none."""
    if wielded.use is Use.LAID:
        return None
    roll = plan_to_hit(view, figure, wielded, None, intent, dice)
    return against_any_total(roll) if escape is Escape.OPPOSED and not intent.spell else roll


def _at_several(
    view: View,
    figure: Figure,
    wielded: WeaponInUse,
    targets: Sequence[Figure],
    intent: Intent,
    asked: Intent,
    dice: int,
) -> tuple[TraitPlan, list[TargetPlan]]:
    """The one roll of a Sweep or of several dice, and what it needs against each target."""
    if intent.edge is not AttackEdge.SWEEP:
        targets = _one_for_each_die(figure, targets, dice)
    measured = intent.bearings or (figure.at and view.table.field) or view.table.scene
    aims = [
        replace(intent, situation=_toward(view, figure, target, asked).situation)
        if measured and target is not targets[0]
        else intent
        for target in targets
    ]
    rolls = [
        plan_to_hit(view, figure, wielded, target, aim, dice)
        for target, aim in zip(targets, aims, strict=True)
    ]
    shared = _shared(rolls)
    return shared, [
        plan_target(view, figure, wielded, target, aim, Escape.NONE, own, shared)
        for target, aim, own in zip(targets, aims, rolls, strict=True)
    ]


def plan_latecomer(view: View, plan: AttackPlan, target: Figure) -> TargetPlan:
    """Plan for one whom an attack that is already rolled turns out to find."""
    figure, wielded, own = plan.attacker, plan.wielded, plan.roll
    aim = plan.intent
    if plan.escape is Escape.SUPPRESSION:
        return plan_suppressed(view, figure, wielded, target, aim, aim)
    if own is None or aim.edge is not AttackEdge.SWEEP:
        return plan_target(view, figure, wielded, target, aim, plan.escape, own, own)
    aim = replace(aim, situation=replace(aim.situation, gang_up=0, cover=None))
    roll = plan_to_hit(view, figure, wielded, target, aim, 1)
    lost = (Mod(mod.cause, -mod.amount) for mod in own.mods if mod not in roll.mods)
    roll = roll.plus(*lost)
    return plan_target(view, figure, wielded, target, aim, plan.escape, roll, own)


def _toward(view: View, figure: Figure, target: Figure, intent: Intent) -> Intent:
    """The intent as it is for this target: what was typed, then chosen, then measured."""
    if intent.bearings:
        intent = with_bearing(figure, target, intent)
    field = view.table.field
    if field and figure.at and target.at:
        return surveyed(view, field, figure, target, intent)
    chase = view.table.scene and view.table.chase
    return pursued(view, chase, figure, target, intent) if chase else intent


def _one_for_each_die(figure: Figure, targets: Sequence[Figure], dice: int) -> list[Figure]:
    if len(targets) > dice:
        reach = "one target" if dice == 1 else f"{dice} targets"
        raise Refusal(
            f"This attack of {figure.name}'s has {reach} at most. More need Sweep, Frenzy, "
            "a rate of fire or a template.",
            Hint("attack", target="Orc 1-3", edge="sweep"),
        )
    return list(islice(cycle(targets), dice))


def _shared(rolls: list[TraitPlan]) -> TraitPlan:
    """One roll for all the targets, which succeeds if it would hit the easiest."""
    if len(rolls) == 1:
        return rolls[0]
    mods = tuple(mod for mod in rolls[0].mods if all(mod in roll.mods for roll in rolls))
    easiest = min(roll.target - added(roll.mods) for roll in rolls) + added(mods)
    return replace(rolls[0], mods=mods, target=easiest)
