"""Conditions and named modifiers: gaining them, losing them, and their running out."""

from collections.abc import Callable
from enum import Enum, auto
from operator import attrgetter

from msgspec.structs import replace

from bot.rules.events import Event, Who
from bot.rules.figure import Effect, Ends, Figure
from bot.rules.hooks import Hook
from bot.rules.numbering import unveil
from bot.rules.play import Play
from bot.rules.refusal import Refusal

MAX_EFFECTS = 100
"""Of every kind together. Those that people add stop far short of it, at `marks.MAX_MARKS`."""
HOLDS = ("Grappled", "Entangled", "Bound", "Whirlwind")
"""Conditions in which `Effect.other` is the figure who holds this one."""
UNLOADED = "Unloaded"
_FLEETING = ("Distracted", "Vulnerable")


class EffectFact(Enum):
    ENDED = auto()
    SHAKEN = auto()
    HOLD_LOST = auto()
    REVEALED = auto()


class Gained(Event, frozen=True):
    who: Who
    effect: Effect


def this_turn(name: str, amount: int = 0, on: str = "") -> Effect:
    return Effect(name, Ends.TURN_END, 0, amount, on)


def until_next_turn(name: str, amount: int = 0, on: str = "") -> Effect:
    return Effect(name, Ends.TURN_START, 1, amount, on)


def through_next_turn(name: str, amount: int = 0, on: str = "") -> Effect:
    return Effect(name, Ends.TURN_END, 1, amount, on)


def condition(name: str, other: Figure | None = None) -> Effect:
    """A condition with the ending that the rules give it."""
    if name in _FLEETING:
        return through_next_turn(name)
    return Effect(name, other=other.id if other else None)


def put(figure: Figure, effect: Effect) -> None:
    """Add an effect without telling. The same one twice does not stack: the new one stands."""
    old = figure.effect(effect.name)
    if old and not effect.on and old.ends is effect.ends is Ends.TURN_END:
        effect = replace(effect, when=max(old.when, effect.when))
    identity = attrgetter("name", "on", "power", "weapon")
    kept = tuple(each for each in figure.effects if identity(each) != identity(effect))
    if len(kept) >= MAX_EFFECTS:
        raise Refusal(f"{figure.name} already has {MAX_EFFECTS} effects, which is the limit.")
    figure.effects = (*kept, effect)


def stance(play: Play, figure: Figure, effect: Effect) -> None:
    """What a figure's own choice leaves behind. Between fights no turn would ever end it.

    A choice made out of turn counts from the turn of this round that it stands for.
    """
    hand = play.table.hand(figure) if play.dealt else None
    if hand and by_turns(effect) and not hand.begun:
        if effect.when and not hand.done:
            effect = replace(effect, when=effect.when + 1)
        elif hand.done and not effect.when:
            effect = replace(effect, ends=Ends.TURN_START)
    if play.table.fight:
        put(figure, effect)


def gain(play: Play, figure: Figure, effect: Effect) -> None:
    put(figure, effect)
    play.tell(Gained(play.who(figure), effect))
    if effect.name == "Stunned":
        put(figure, condition("Prone"))
        lose_hold(play, figure)


def drop(figure: Figure, *names: str) -> None:
    figure.effects = tuple(effect for effect in figure.effects if effect.name not in names)


def end(play: Play, figure: Figure, over: Callable[[Effect], bool]) -> None:
    """End some effects, and tell of those that the table would otherwise go on counting."""
    ended = [effect for effect in figure.effects if over(effect)]
    figure.effects = tuple(effect for effect in figure.effects if effect not in ended)
    for name in dict.fromkeys(effect.name for effect in ended if _worth_telling(effect)):
        play.note(EffectFact.ENDED, figure, name=name)


def _worth_telling(effect: Effect) -> bool:
    return effect.ends in (Ends.NEVER, Ends.CLOCK) or effect.name in _FLEETING


def turn_begins(play: Play, figure: Figure) -> None:
    figure.effects = tuple(
        replace(each, when=each.when - 1) if by_turns(each) and each.when else each
        for each in figure.effects
    )
    end(play, figure, lambda effect: effect.ends is Ends.TURN_START and not effect.when)


def turn_ends(play: Play, figure: Figure) -> None:
    end(play, figure, lambda effect: effect.ends is Ends.TURN_END and not effect.when)


def by_turns(effect: Effect) -> bool:
    return effect.ends in (Ends.TURN_START, Ends.TURN_END)


def clock_moved(play: Play) -> None:
    """Between fights no turn comes to end an effect, so any passing time does."""
    now, no_turns = play.table.clock, play.table.fight is None

    def over(effect: Effect) -> bool:
        return (effect.ends is Ends.CLOCK and effect.when <= now) or (no_turns and by_turns(effect))

    for figure in play.table.figures:
        if figure.effects:
            end(play, figure, over)


def held_by(play: Play, holder: Figure, *names: str) -> list[Figure]:
    return [
        figure
        for figure in play.table.present
        if any(e.name in (names or HOLDS) and e.other == holder.id for e in figure.effects)
    ]


def let_go(play: Play, holder: Figure) -> None:
    """Free whoever this figure holds or carries."""
    for figure in held_by(play, holder, *HOLDS, "Mounted"):
        end(play, figure, lambda effect: effect.other == holder.id and not effect.on)


def shake(play: Play, figure: Figure) -> None:
    """Shaken by something other than damage, which never makes a Wound."""
    if figure.standing:
        figure.shaken = True
        play.note(EffectFact.SHAKEN, figure)
        lose_hold(play, figure)


def lose_hold(play: Play, figure: Figure) -> None:
    """A band that is left with nobody fit to act loses its Hold, and this round's turn."""
    hand = play.table.hand(figure)
    if hand is None or not hand.holding:
        return
    band = play.table.band(figure.band)
    if not any(f.standing and not f.shaken and not f.effect("Stunned") for f in band):
        hand.holding, hand.done = False, True
        if figure.standing:
            play.note(EffectFact.HOLD_LOST, figure)


def reveal(play: Play, figure: Figure) -> None:
    if figure.hidden:
        unveil(play, [figure])
        play.note(EffectFact.REVEALED, figure)


def uses_the_turn(play: Play, figure: Figure, rule: str) -> None:
    """Forbid further actions this turn, in the name of a rule."""
    stance(play, figure, this_turn(rule, 1, Hook.NO_ACTIONS))
