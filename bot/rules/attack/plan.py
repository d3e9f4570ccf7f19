"""One figure's attack, planned in full. The dice and the odds both start from here."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import cycle, islice

from msgspec.structs import replace

from bot.rules.attack.harm import plan_blow, plan_damage
from bot.rules.attack.intent import Edge, Intent, Maneuver
from bot.rules.attack.limits import must_go_wild, require_legal
from bot.rules.attack.to_hit import plan_to_hit
from bot.rules.attack.weapons import Arm, Use, says, take_up
from bot.rules.checks import plan_trait
from bot.rules.dice import DamagePlan, Fumble, Mod, TraitPlan, added
from bot.rules.figure import Figure
from bot.rules.hint import Hint
from bot.rules.hooks import Hook
from bot.rules.impact import defence_of
from bot.rules.play import Play
from bot.rules.refusal import Refusal
from bot.rules.steps import Blow


class Escape(Enum):
    """How those under a template may avoid it."""

    NONE = auto()
    EVASION = auto()
    OPPOSED = auto()


@dataclass(frozen=True)
class Mark:
    """One chance to hit one target."""

    target: Figure
    number: int
    mods: tuple[Mod, ...]
    """Those that count against this target and not against all."""
    damage: DamagePlan
    blow: Blow
    dodge: TraitPlan | None = None


@dataclass(frozen=True)
class AttackPlan:
    attacker: Figure
    arm: Arm
    intent: Intent
    roll: TraitPlan | None
    marks: tuple[Mark, ...]
    """With several dice there is one for each, the highest first. One die serves them all."""
    escape: Escape
    raises_count: bool
    ones_stray: bool
    """In a rage, a Fighting die that shows 1 hits somebody else."""
    doubles_once: bool

    def damage(self, mark: Mark, successes: int, *, first: bool) -> DamagePlan:
        doubled_by = mark.damage.doubled_by if first or not self.doubles_once else ""
        raised = self.raises_count and successes > 1
        return replace(mark.damage, raise_die=raised, doubled_by=doubled_by)


def plan_attack(
    play: Play, figure: Figure, targets: Sequence[Figure], intent: Intent
) -> AttackPlan:
    """Changes nothing. An illegal attack, or a number that it lacks, is refused before any roll."""
    arm, book = take_up(figure, intent), play.book
    if intent.shots is None and not (arm.melee or arm.template) and len(targets) <= arm.weapon.rof:
        intent = replace(intent, shots=len(targets))
    require_legal(play, figure, arm, targets, intent)
    if arm.melee and must_go_wild(play, figure, intent):
        intent = replace(intent, maneuver=Maneuver.WILD)

    dice = intent.shots or 1
    if intent.edge is Edge.FRENZY:
        dice += play.stats(figure).total(Hook.FRENZY_DICE)
    if not (arm.template or intent.edge is Edge.SWEEP):
        targets = _one_for_each_die(figure, targets, dice)

    rolls = [
        plan_to_hit(play, figure, arm, None if arm.template else target, intent, dice)
        for target in (() if arm.use is Use.LAID else targets)
    ]
    shared = _shared(rolls) if rolls else None
    escape = _escape(play, arm, intent)
    if shared and escape is Escape.OPPOSED and not intent.spell:
        shared = _against_any_total(shared)
    marks = []
    for place, target in enumerate(targets):
        blow = plan_blow(play, figure, arm, target, intent)
        defence_of(play, target, blow)
        own = tuple(mod for mod in rolls[place].mods if mod not in shared.mods) if shared else ()
        damage = plan_damage(play, figure, arm, target, intent)
        number = rolls[place].target if rolls else 0
        marks.append(Mark(target, number, own, damage, blow, _dodge(play, target, escape)))

    return AttackPlan(
        figure,
        arm,
        intent,
        shared,
        tuple(marks),
        escape,
        raises_count=book.blasts_gain_raise_die or not arm.template,
        ones_stray=arm.melee and play.stats(figure).has(Hook.ONES_STRAY),
        doubles_once=book.joker_doubles_once,
    )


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
    mods = tuple(mod for mod in rolls[0].mods if all(mod in roll.mods for roll in rolls))
    easiest = min(roll.target - added(roll.mods) for roll in rolls) + added(mods)
    return replace(rolls[0], mods=mods, target=easiest)


def _escape(play: Play, arm: Arm, intent: Intent) -> Escape:
    if arm.template is None:
        return Escape.NONE
    opposed = play.book.cones_are_opposed or says(arm.weapon, "opposed by agility")
    if opposed and not arm.template.bursts:
        return Escape.OPPOSED
    allowed = intent.situation.evasion or says(arm.weapon, r"\bevad|\bevasion")
    return Escape.EVASION if allowed else Escape.NONE


def _dodge(play: Play, target: Figure, escape: Escape) -> TraitPlan | None:
    if escape is Escape.NONE or not target.standing:
        return None
    if escape is Escape.OPPOSED:
        return _against_any_total(plan_trait(play, target, "agility"))
    return plan_trait(play, target, "agility", Hook.EVADE, mods=[Mod("Evasion", -2)])


def _against_any_total(plan: TraitPlan) -> TraitPlan:
    """In a cone's opposed roll even a 1 may win, so only the totals count for an Extra."""
    return replace(plan, fumble=Fumble.NEVER)
