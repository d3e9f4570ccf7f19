"""What may be done about a grenade before it bursts: cook it, throw it back, or cover it."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.attack.plan import AttackPlan, plan_latecomer
from bot.rules.attack.situation import Fuse
from bot.rules.attack.target_plan import Escape, TargetPlan
from bot.rules.attack.template_aiming import mark, victims_of
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Tag
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.field.squares import base
from bot.rules.rolls.opposed import best
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.figure import Figure
from bot.rules.status.action_economy import unfit

SNATCH = Mod("Live grenade", -4)
SNATCH_FROM_HOLD = Mod("Live grenade, from Hold", -2)


class GrenadeFact(Enum):
    COOKED = auto()
    UNDERCOOKED = auto()
    IN_HAND = auto()
    THROWN_BACK = auto()
    FUMBLED = auto()
    NOBODY_ABLE = auto()
    COVERS = auto()


class Burst(NamedTuple):
    """Whom a grenade catches, once all that can be done about it has been."""

    plan: AttackPlan
    holder: int | None = None
    """The figure in whose hand it goes off, who takes the raise die."""


def require_grenade(view: View, plan: AttackPlan) -> None:
    situation, weapon = plan.intent.situation, plan.wielded.weapon
    if not weapon.has(Tag.GRENADE):
        raise Refusal(f"That is for a grenade, not {weapon.name}.")
    if view.book.edition is not Edition.SWADE and (
        situation.cooked or situation.fuse is Fuse.COVERED
    ):
        raise Refusal(f"{view.book.title} has no rule for cooking or covering a grenade.")


def cook(play: Play, plan: AttackPlan) -> Burst:
    """Roll the thrower's Smarts. A success leaves nobody the time to evade or to answer."""
    figure = plan.attacker
    smarts = plan_trait(play, figure, "smarts", mishap=True)
    roll = check(play, figure, smarts, "Cooking", GrenadeFact.UNDERCOOKED, GrenadeFact.COOKED)
    if roll.critical:
        play.note(GrenadeFact.IN_HAND, figure)
        return Burst(replace(_on_its_thrower(play, plan), escape=Escape.NONE), figure.id)
    if not roll.successes:
        return Burst(plan)
    return Burst(replace(_with(plan, *map(_caught, plan.target_plans)), escape=Escape.NONE))


def answer(play: Play, plan: AttackPlan) -> Burst:
    """Have one of those whom it has landed among throw it back, or cover it."""
    able = [each for each in plan.target_plans if _would_answer(play, plan, each.target)]
    if not able or plan.escape is Escape.NONE:
        play.note(GrenadeFact.NOBODY_ABLE)
        return Burst(plan)
    if plan.intent.situation.fuse is Fuse.COVERED:
        return Burst(_covered(play, plan, able[0]))

    trait = play.book.nimbleness
    tries = [
        (plan_trait(play, each.target, trait, Hook.ACTION, mods=[_snatch(play, each.target)]), each)
        for each in able
    ]
    chosen = best(each for each, _ in tries)
    own = next(each for snatch, each in tries if snatch is chosen)
    verdicts = GrenadeFact.FUMBLED, GrenadeFact.THROWN_BACK
    if check(play, own.target, chosen, "Throwing it back", *verdicts).successes:
        return Burst(_on_its_thrower(play, plan, evades=True))
    others = (_caught(each) if each is own else each for each in plan.target_plans)
    return Burst(_with(plan, *others), own.target.id)


def _would_answer(view: View, plan: AttackPlan, figure: Figure) -> bool:
    """Someone hidden would be given away by it, and nobody throws it back at their own side."""
    back = plan.intent.situation.fuse is Fuse.THROWN_BACK
    if figure.hidden or figure.sheet.vehicle or (back and figure.side == plan.attacker.side):
        return False
    return not unfit(view, figure, free=True)


def _snatch(view: View, figure: Figure) -> Mod:
    hand = view.table.hand(figure)
    return SNATCH_FROM_HOLD if hand and hand.holding else SNATCH


def _covered(play: Play, plan: AttackPlan, own: TargetPlan) -> AttackPlan:
    figure = own.target
    play.note(GrenadeFact.COVERS, figure)
    doubled = replace(own.damage, dice=own.damage.dice * 2)
    body = Mod("Covered", -(play.stats(figure).toughness or 0))
    others = (
        replace(each, blow=replace(each.blow, stopped=(*each.blow.stopped, body)))
        for each in plan.target_plans
        if each is not own
    )
    return _with(plan, replace(own, dodge=None, damage=doubled), *others)


def _on_its_thrower(play: Play, plan: AttackPlan, *, evades: bool = False) -> AttackPlan:
    """The plan with its thrower caught, and on a map whoever else the blast finds there."""
    figure, field, near = plan.attacker, play.table.field, []
    if field and plan.area:
        area = replace(plan.area, origin=base(figure).centre)
        mark(play, figure, area)
        near = [each for each in victims_of(play, field, area) if each is not figure]
    own, *others = (plan_latecomer(play, plan, each) for each in (figure, *near))
    return replace(_with(plan, own if evades else _caught(own), *others), area=None, unseen=())


def _caught(target_plan: TargetPlan) -> TargetPlan:
    return replace(target_plan, dodge=None)


def _with(plan: AttackPlan, *target_plans: TargetPlan) -> AttackPlan:
    return replace(plan, target_plans=target_plans)
