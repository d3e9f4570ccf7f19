"""Helping an ally: Adventure Edition's Support, and Explorer's cooperative roll."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.action_args import ActionArgs
from bot.rules.basics.refusal import Refusal
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.rolls.trait_and_damage import check
from bot.rules.rolls.trait_names import trait_named
from bot.rules.state.effect import THIS_TURN, THROUGH_NEXT_TURN, Modifier, Source
from bot.rules.state.figure import Figure
from bot.rules.status.effects import add_effect

MOST_HELP = 4


class SupportFact(Enum):
    HELPED = auto()
    HELPED_TO_THE_LIMIT = auto()


def support(play: Play, figure: Figure, args: ActionArgs) -> None:
    rule, ally = play.book.help, args.standing_other(play, figure)
    example = args.example.plus(target=ally.name, trait="Notice")
    if args.trait is None:
        raise Refusal(f"Add trait: to say what {figure.name} helps with.", example)
    trait = trait_named(play, args.trait, [figure])
    aided = trait_named(play, args.aids, [ally]) if args.aids else None
    if rule.same_trait and aided not in (None, trait):
        raise Refusal("A cooperative roll uses the same trait as the roll that it helps.", example)
    if aided is None and (rule.same_trait or trait == "strength"):
        aided = trait

    plan = args.plan(play, figure, {trait: 0}, Hook.SUPPORT, mishap=True)
    plan = replace(plan, mods=(*plan.mods, *play.stats(ally).mods(Hook.SUPPORTED)))
    roll = check(play, figure, plan, rule.name)
    bonus = min(roll.successes, rule.most_from_one or roll.successes)
    if bonus := rule.on_a_critical if roll.critical else bonus:
        _lend(play, ally, rule.name, bonus, aided)


def _lend(play: Play, ally: Figure, name: str, bonus: int, aided: str | None) -> None:
    """Add to the help that the ally has for one trait, or for whatever action comes next."""
    on = aided or Hook.ACTION
    earlier = {effect.on: effect.amount for effect in ally.modifiers(Source.SUPPORT)}
    total = earlier.pop(on, 0) + bonus
    room = max(MOST_HELP - sum(earlier.values()), 0)
    capped = total > room and aided != "strength"
    total = room if capped else total

    hand = play.table.hand(ally)
    span = THIS_TURN if hand and hand.begun and not hand.done else THROUGH_NEXT_TURN
    add_effect(ally, Modifier(name, on, total, Source.SUPPORT, span=span, once=True))
    fact = SupportFact.HELPED_TO_THE_LIMIT if capped else SupportFact.HELPED
    play.note(fact, ally, number=total, aided=f"{aided.title()} roll" if aided else "action")
