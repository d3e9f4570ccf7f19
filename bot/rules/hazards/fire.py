"""Catching fire, burning, and being put out."""

from enum import Enum, auto

from bot.rules.basics.roll_plans import DamagePlan
from bot.rules.content.book import Blaze
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.content.prose.defences import resistance_of
from bot.rules.damage.down import finished
from bot.rules.damage.resolve import deal_damage
from bot.rules.damage.toughness import hazard_wards
from bot.rules.engine.left_out import leave_out
from bot.rules.engine.play import Play
from bot.rules.state.damage_steps import Blow
from bot.rules.state.effect import ActiveCondition
from bot.rules.state.figure import Figure
from bot.rules.status.effects import add_effect, condition, drop

IGNITES_ON = 6
_FLAMES = Blow(kinds=("fire",))


class FireFact(Enum):
    CATCHES = auto()
    DOES_NOT_CATCH = auto()
    BURNS = auto()
    GROWS = auto()
    STEADY = auto()
    SHRINKS = auto()
    GOES_OUT = auto()
    QUENCHED = auto()


def ignite(play: Play, figure: Figure, tinder: bool | Condition = False) -> None:
    """Roll for a figure that fire has hit to catch. `tinder` may be a condition that helps it."""
    fireproof = resistance_of(figure.body).ignores(_FLAMES.kinds)
    safe = fireproof or hazard_wards(figure, _FLAMES.kinds)
    if safe or figure.has(Condition.BURNING) or finished(play, figure):
        return
    if isinstance(tinder, Condition):
        add_effect(figure, condition(tinder))
    (face,) = play.faces(figure, "catching fire", 6)
    catches = face >= _catches_on(play, figure)
    play.note(FireFact.CATCHES if catches else FireFact.DOES_NOT_CATCH, figure, number=face)
    if catches:
        add_effect(figure, condition(Condition.BURNING))


def quench(play: Play, figure: Figure) -> None:
    if figure.has(Condition.BURNING):
        drop(figure, Condition.BURNING)
        play.note(FireFact.QUENCHED, figure)


def burn(play: Play, figures: list[Figure]) -> None:
    """Deal each burning figure its fire damage, then roll for how the fire goes on."""
    blaze = play.book.blaze
    for figure in figures:
        fire = figure.condition(Condition.BURNING)
        if fire is None or finished(play, figure):
            continue
        play.note(FireFact.BURNS, figure)
        if play.stats(figure).toughness is None:
            leave_out(play, figure, "Fire damage", "toughness")
        else:
            growth = min(max(fire.level, 0), blaze.most_growth)
            dice = (blaze.die,) * (1 + growth * blaze.more_dice)
            deal_damage(play, figure, DamagePlan(dice, growth * blaze.more_damage), _FLAMES)
        if not finished(play, figure):
            _spread(play, figure, fire.level, blaze)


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
        drop(figure, Condition.BURNING)
    elif fact is not FireFact.STEADY:
        add_effect(figure, ActiveCondition(Condition.BURNING, level=growth))
