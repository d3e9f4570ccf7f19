"""Conditions and modifiers: gaining them, losing them, and their running out."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.sheet import Die
from bot.rules.content.conditions import Condition
from bot.rules.engine.crews import vehicle_of
from bot.rules.engine.events import Event, Who
from bot.rules.engine.numbering import unveil
from bot.rules.engine.play import Play
from bot.rules.state.effect import (
    THROUGH_NEXT_TURN,
    UNTIL_REMOVED,
    ActiveCondition,
    Effect,
    Ends,
    Link,
    Modifier,
    Source,
    Span,
    Tie,
)
from bot.rules.state.figure import Figure

FLEETING = (Condition.DISTRACTED, Condition.VULNERABLE)


class EffectFact(Enum):
    ENDED = auto()
    SHAKEN = auto()
    HOLD_LOST = auto()
    REVEALED = auto()


class Gained(Event, frozen=True):
    who: Who
    effect: Effect
    dice: tuple[Die | None, Die | None] = (None, None)
    """The trait's die before and after, where the effect changes one."""


def condition(id: Condition, span: Span | None = None) -> ActiveCondition:
    """A condition for this long, or else for as long as the rules give it."""
    usual = THROUGH_NEXT_TURN if id in FLEETING else UNTIL_REMOVED
    return ActiveCondition(id, span=span or usual)


def add_effect(figure: Figure, effect: Effect) -> None:
    """Add an effect without telling. The same one twice does not stack: the new one stands."""
    for old in figure.effects:
        if old.key == effect.key and _outlasts(old, effect):
            effect = replace(effect, span=old.span)
    kept = (old for old in figure.effects if old.key != effect.key or _runs_beside(old, effect))
    figure.effects = (*kept, effect)


def _runs_beside(old: Effect, new: Effect) -> bool:
    """Whether a condition is timed by the clock and then by turns, so that either may end last."""
    return isinstance(new, ActiveCondition) and old.span.ends is Ends.CLOCK and new.span.by_turns


def _outlasts(old: Effect, new: Effect) -> bool:
    """Whether a condition that is gained again would otherwise end sooner than it was to."""
    alike = isinstance(new, ActiveCondition) and old.span.ends is new.span.ends is Ends.TURN_END
    return alike and old.span.when > new.span.when


def add_own_effect(play: Play, figure: Figure, effect: Effect) -> None:
    """Add what a figure's own choice leaves behind, if a fight's turns can end it.

    A choice made out of turn counts from the turn of this round that it stands for.
    """
    hand, span = play.table.hand(figure) if play.dealt else None, effect.span
    if hand and span.by_turns and not hand.begun and not hand.done:
        effect = replace(effect, span=Span(span.ends, span.when + 1))
    if play.table.fight:
        add_effect(figure, effect)


def gain(play: Play, figure: Figure, effect: Effect) -> None:
    """Add an effect, tell of it, and apply what it brings with it."""
    trait = effect.stepped if isinstance(effect, Modifier) else ""
    before = play.stats(figure).die(trait) if trait else None
    add_effect(figure, effect)
    after = play.stats(figure).die(trait) if trait else None
    play.tell(Gained(play.who(figure), effect, (before, after)))
    if is_condition(effect, Condition.STUNNED):
        add_effect(figure, condition(Condition.PRONE))
        lose_hold(play, figure)
    if is_condition(effect, Condition.STUNNED, Condition.PRONE):
        bring_down(play, figure)
    elif is_condition(effect, Condition.MOUNTED):
        drop(figure, Condition.PRONE)


def bring_down(play: Play, figure: Figure) -> None:
    """Part one who has gone prone from a mount or a rider. In a chase a mount keeps its rider."""
    if figure.has(Condition.MOUNTED) or not play.table.chase:
        unhorse(play, figure)


def unhorse(play: Play, figure: Figure) -> None:
    """Put a figure out of the saddle, and whoever rides it too."""
    riding = Link(Tie.RIDING, figure.id)
    riders = [
        each
        for each in play.table.present
        for effect in each.effects
        if isinstance(effect, ActiveCondition) and effect.link == riding
    ]
    for each in (figure, *riders):
        if each.has(Condition.MOUNTED):
            end(play, each, lambda effect: is_condition(effect, Condition.MOUNTED))


def is_condition(effect: Effect, *ids: Condition) -> bool:
    return isinstance(effect, ActiveCondition) and effect.id in ids


def just(meant: Effect) -> Callable[[Effect], bool]:
    """Return a test that is true of this one effect, for `remove` and `end`."""
    return lambda effect: effect == meant


def is_from(effect: Effect, source: Source) -> bool:
    return isinstance(effect, Modifier) and effect.source is source


def remove(figure: Figure, over: Callable[[Effect], object]) -> list[Effect]:
    """Take away some effects without telling, and give them back."""
    ended = list(filter(over, figure.effects))
    if ended:
        figure.effects = tuple(effect for effect in figure.effects if effect not in ended)
    return ended


def drop(figure: Figure, *ids: Condition) -> None:
    """Take away some conditions without telling."""
    if figure.effects:
        remove(figure, lambda effect: is_condition(effect, *ids))


def end(play: Play, figure: Figure, over: Callable[[Effect], object]) -> None:
    """End some effects, and tell of those that the table would otherwise go on counting."""
    ended = remove(figure, over)
    for label in dict.fromkeys(effect.label for effect in ended if _worth_telling(figure, effect)):
        play.note(EffectFact.ENDED, figure, effect=label)


def _worth_telling(figure: Figure, effect: Effect) -> bool:
    if isinstance(effect, ActiveCondition) and figure.has(effect.id):
        return False
    return not effect.span.by_turns or is_condition(effect, *FLEETING)


def turn_begins(play: Play, figure: Figure) -> None:
    def nearer(effect: Effect) -> Effect:
        span = effect.span
        counts = span.by_turns and span.when
        return replace(effect, span=Span(span.ends, span.when - 1)) if counts else effect

    figure.effects = tuple(map(nearer, figure.effects))
    end(play, figure, lambda effect: effect.span == Span(Ends.TURN_START))


def turn_ends(play: Play, figure: Figure) -> None:
    if figure.effects:
        end(play, figure, lambda effect: effect.span == Span(Ends.TURN_END))


def clock_moved(play: Play) -> None:
    """End the effects whose time is up. Between fights any passing time ends those by turns."""
    now, no_turns = play.table.clock, play.table.fight is None

    def over(effect: Effect) -> bool:
        span = effect.span
        return (span.ends is Ends.CLOCK and span.when <= now) or (no_turns and span.by_turns)

    for figure in play.table.figures:
        if figure.effects:
            end(play, figure, over)


def shake(play: Play, figure: Figure) -> None:
    """Make a figure Shaken by something other than damage, which never makes a Wound."""
    if figure.standing and not figure.sheet.vehicle:
        figure.shaken = True
        play.note(EffectFact.SHAKEN, figure)
        lose_hold(play, figure)


def lose_hold(play: Play, figure: Figure) -> None:
    """End the Hold, and this round's turn, of a card group that is left with nobody fit to act."""
    hand = play.table.hand(figure)
    if hand is None or not hand.holding:
        return
    card_group = play.table.card_group(figure.card_group)
    if not any(f.standing and not f.shaken and not f.has(Condition.STUNNED) for f in card_group):
        hand.holding, hand.done = False, True
        play.fight.leave(hand)
        if figure.standing:
            play.note(EffectFact.HOLD_LOST, figure)


def reveal(play: Play, figure: Figure) -> None:
    if figure.hidden:
        unveil(play, [figure])
        play.note(EffectFact.REVEALED, figure)
        if vehicle := vehicle_of(play.table, figure):
            reveal(play, vehicle)
