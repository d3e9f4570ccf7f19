"""Taking hold of a foe, crushing it, letting it go, and getting free."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.action_args import ActionArgs, Choices, usable
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, typed_mod
from bot.rules.basics.sheet import Damage
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.damage.action_damage import deal_action_damage
from bot.rules.engine.figure_lookup import only
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.opposed import best, contest
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.effect import ActiveCondition, Tie
from bot.rules.state.figure import Figure
from bot.rules.status.effects import (
    add_effect,
    condition,
    drop,
    end,
    gain,
    is_condition,
    just,
    remove,
    shake,
)
from bot.rules.status.links import linked, linked_to, other_end, ties_to

_GRAPPLES = (Condition.GRAPPLED, Condition.ENTANGLED, Condition.BOUND)
_WORST_FIRST = (Condition.BOUND, Condition.WHIRLWIND, Condition.GRAPPLED, Condition.ENTANGLED)
_BURDENS = {Condition.GRAPPLING: Condition.BOUND, Condition.WHIRLING: Condition.WHIRLWIND}
"""The condition of one who keeps a foe in each of these holds."""


class GrappleFact(Enum):
    STILL_HELD = auto()
    BREAKS_FREE = auto()
    TRAPPED = auto()
    STILL_WHIRLED = auto()
    LEAVES_WHIRLWIND = auto()
    LOOSENS = auto()
    RELEASES = auto()
    EXPOSED = auto()
    CRUSHES = auto()


def _wrestle(play: Play, figure: Figure, foe: Figure, args: ActionArgs, skill: str) -> int:
    plan = args.plan(play, figure, {skill: 0}, Hook.ATTACK, Hook.GRAPPLE, foe=foe)
    return contest(play, figure, plan, foe, plan_trait(play, foe, skill), "Grapple")


def seize(play: Play, figure: Figure, args: ActionArgs) -> None:
    """Explorer's grapple."""
    foe = args.standing_other(play, figure)
    result = _wrestle(play, figure, foe, args, "fighting")
    if result > 0:
        gain(play, foe, linked(Condition.GRAPPLED, Tie.HELD_BY, figure))
    if result > 1:
        shake(play, foe)


def entangle(play: Play, figure: Figure, args: ActionArgs) -> None:
    """Adventure Edition's grapple."""
    foe = args.standing_other(play, figure)
    if foe.has(Condition.BOUND):
        raise Refusal(f"{foe.name} is already Bound.")
    result = _wrestle(play, figure, foe, args, "athletics")
    if result > 1 or (result > 0 and foe.has(Condition.ENTANGLED)):
        remove(
            foe, lambda e: is_condition(e, Condition.ENTANGLED) and ties_to(e, figure, Tie.HELD_BY)
        )
        gain(play, foe, linked(Condition.BOUND, Tie.HELD_BY, figure))
        play.note(GrappleFact.EXPOSED, figure, foe)
    elif result > 0:
        gain(play, foe, linked(Condition.ENTANGLED, Tie.HELD_BY, figure))


def _struggle(
    play: Play, figure: Figure, foe: Figure, args: ActionArgs, choices: Choices, *hooks: Hook
) -> int:
    """An opposed roll in which the foe answers with its best of the same choices."""
    plan = args.plan(play, figure, choices, *hooks, foe=foe)
    resist = best(
        plan_trait(play, foe, trait, mods=[Mod(trait.title(), choices[trait])])
        for trait in usable(play, foe, choices)
    )
    return contest(play, figure, plan, foe, resist, args.what.value.title())


def hold_on(figure: Figure) -> ActiveCondition | None:
    """The hold that the figure must get out of first."""
    return next(filter(None, map(figure.condition, _WORST_FIRST)), None)


def escape(play: Play, figure: Figure, args: ActionArgs) -> None:
    hold = hold_on(figure)
    assert hold
    whirled = hold.id is Condition.WHIRLWIND
    choices = {"strength": 0} if whirled else play.book.struggle
    if holder := other_end(play, hold):
        result = _struggle(play, figure, holder, args, choices, Hook.ESCAPE)
    else:
        plan = args.plan(play, figure, choices, Hook.ESCAPE)
        result = check(play, figure, plan, "Escape").successes

    if result <= 0:
        fact = GrappleFact.STILL_WHIRLED if whirled else GrappleFact.STILL_HELD
        play.note(fact, figure, hold=hold.label)
        return
    drop(figure, hold.id)
    if hold.id is Condition.BOUND and result == 1:
        add_effect(figure, replace(hold, id=Condition.ENTANGLED))
        play.note(GrappleFact.LOOSENS, figure)
        return
    if hold.id is Condition.BOUND:
        drop(figure, Condition.ENTANGLED)
    fact = GrappleFact.LEAVES_WHIRLWIND if whirled else GrappleFact.BREAKS_FREE
    play.note(fact, figure, hold=hold.label)


def grappled_by(view: View, figure: Figure) -> list[Figure]:
    """Those whom the figure holds with its own hands."""
    return [
        foe
        for foe in linked_to(view, figure, Tie.HELD_BY)
        if any(is_condition(e, *_GRAPPLES) and ties_to(e, figure, Tie.HELD_BY) for e in foe.effects)
    ]


def _meant(play: Play, figure: Figure, args: ActionArgs, held: list[Figure]) -> list[Figure]:
    if args.target is None:
        return held
    foe = args.other(play, figure)
    if foe not in held:
        raise Refusal(f"{figure.name} is not holding {foe.name}.")
    return [foe]


def crush(play: Play, figure: Figure, args: ActionArgs) -> None:
    foe = only(_meant(play, figure, args, grappled_by(play, figure)))
    play.note(GrappleFact.CRUSHES, figure, foe)
    deal_action_damage(play, figure, foe, Damage(strength=True), typed_mod(args.mod or 0))


def crush_if_stronger(play: Play, figure: Figure, args: ActionArgs) -> None:
    foe = only(_meant(play, figure, args, grappled_by(play, figure)))
    result = _struggle(play, figure, foe, args, play.book.struggle)
    if result > 0:
        deal_action_damage(play, figure, foe, Damage(strength=True), raised=result > 1)


def release(play: Play, figure: Figure, args: ActionArgs) -> None:
    for foe in _meant(play, figure, args, linked_to(play, figure, Tie.HELD_BY)):
        remove(foe, lambda effect: ties_to(effect, figure, Tie.HELD_BY))
        play.note(GrappleFact.RELEASES, figure, foe)


def keep_holds_true(play: Play, figures: list[Figure]) -> None:
    """End holds in which either figure has fallen, and burden each holder while a hold lasts."""
    standing = {figure.id for figure in figures if not figure.down}
    holds: set[tuple[int, Condition]] = set()
    for figure in figures:
        for hold in figure.effects:
            if isinstance(hold, ActiveCondition) and hold.link and hold.link.kind is Tie.HELD_BY:
                if {figure.id, hold.link.other} <= standing:
                    holds.add((hold.link.other, hold.id))
                else:
                    end(play, figure, just(hold))

    for figure in figures if holds else [each for each in figures if each.effects]:
        for burden, held in _BURDENS.items():
            holding = (figure.id, held) in holds
            if holding and not figure.has(burden):
                add_effect(figure, condition(burden))
            elif not holding and figure.has(burden):
                drop(figure, burden)


def whirl(play: Play, figure: Figure, args: ActionArgs) -> None:
    """An air elemental's Whirlwind, which is a hold like any other."""
    foe = args.standing_other(play, figure)
    plan = args.plan(play, figure, {"strength": 0}, foe=foe)
    if contest(play, figure, plan, foe, plan_trait(play, foe, "strength"), "Whirlwind") > 0:
        add_effect(foe, linked(Condition.WHIRLWIND, Tie.HELD_BY, figure))
        penalty = play.rules.amount(Condition.WHIRLWIND, Hook.TRAITS)
        play.note(GrappleFact.TRAPPED, foe, figure, number=penalty)
