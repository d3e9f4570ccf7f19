"""Catching fire, burning, and being put out."""

from enum import Enum, auto
from typing import NamedTuple

from bot.rules.attack.limits import finished
from bot.rules.damage import hurt
from bot.rules.dice import DamagePlan
from bot.rules.effects import condition, drop, put
from bot.rules.features import condition_named
from bot.rules.figure import Effect, Figure
from bot.rules.hooks import Hook
from bot.rules.play import Play
from bot.rules.resistance import resistance_of
from bot.rules.settings import Edition
from bot.rules.steps import Blow

BURNING = "Burning"
"""Its `amount` counts how often the fire has grown."""
IGNITES_ON = 6
_FLAMES = Blow(kinds=("fire",))


class Blaze(NamedTuple):
    """How an edition's fire burns and grows."""

    die: int
    more_dice: int
    more_damage: int
    most_growth: int
    dies_down: bool
    """It grows on a 6 and shrinks on a 1. Otherwise it grows as readily as it caught."""


BLAZES = {
    Edition.EXPLORER: Blaze(die=10, more_dice=0, more_damage=2, most_growth=99, dies_down=False),
    Edition.SWADE: Blaze(die=6, more_dice=1, more_damage=0, most_growth=2, dies_down=True),
}


class FireFact(Enum):
    CATCHES = auto()
    DOES_NOT_CATCH = auto()
    BURNS = auto()
    GROWS = auto()
    STEADY = auto()
    SHRINKS = auto()
    GOES_OUT = auto()
    QUENCHED = auto()


def ignite(play: Play, figure: Figure, tinder: str = "") -> None:
    """Roll for a figure that fire has hit to catch. `tinder` names a condition that helps it."""
    fireproof = resistance_of(figure.sheet).ignores(_FLAMES.kinds)
    if fireproof or figure.effect(BURNING) or finished(play, figure):
        return
    if condition_named(tinder, play.book.edition):
        put(figure, condition(tinder))
    (face,) = play.faces(figure, "catching fire", 6)
    catches = face >= _catches_on(play, figure)
    play.note(FireFact.CATCHES if catches else FireFact.DOES_NOT_CATCH, figure, number=face)
    if catches:
        put(figure, condition(BURNING))


def quench(play: Play, figure: Figure) -> None:
    if figure.effect(BURNING):
        drop(figure, BURNING)
        play.note(FireFact.QUENCHED, figure)


def burn(play: Play, figures: list[Figure]) -> None:
    """The fire's damage as a turn begins, then the die that says how it goes on."""
    blaze = BLAZES[play.book.edition]
    for figure in figures:
        fire = figure.effect(BURNING)
        if fire is None or finished(play, figure):
            continue
        play.note(FireFact.BURNS, figure)
        # A missing Toughness must not stop the turn from passing.
        if play.stats(figure).toughness is not None:
            growth = min(max(fire.amount, 0), blaze.most_growth)
            dice = (blaze.die,) * (1 + growth * blaze.more_dice)
            hurt(play, figure, DamagePlan(dice, growth * blaze.more_damage), _FLAMES)
        if not finished(play, figure):
            _spread(play, figure, fire.amount, blaze)


def _catches_on(play: Play, figure: Figure) -> int:
    return IGNITES_ON - max((m.amount for m in play.stats(figure).mods(Hook.FLAMMABLE)), default=0)


def _spread(play: Play, figure: Figure, growth: int, blaze: Blaze) -> None:
    (face,) = play.faces(figure, "fire spreading", 6)
    grows_on = IGNITES_ON if blaze.dies_down else _catches_on(play, figure)
    fact = FireFact.STEADY
    if face >= grows_on and growth < blaze.most_growth:
        fact, growth = FireFact.GROWS, growth + 1
    elif face == 1 and blaze.dies_down:
        fact, growth = FireFact.SHRINKS if growth else FireFact.GOES_OUT, growth - 1

    play.note(fact, figure, number=face)
    if growth < 0:
        drop(figure, BURNING)
    elif fact is not FireFact.STEADY:
        put(figure, Effect(BURNING, amount=growth))
