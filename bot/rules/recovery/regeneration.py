"""Fast Regeneration. The slow kind is natural healing, made daily."""

from functools import partial

from bot.rules.basics.clock import ROUND
from bot.rules.content.hooks import Hook
from bot.rules.content.prose.defences import resistance_of
from bot.rules.damage.down import get_up
from bot.rules.damage.incapacitation import in_danger, stabilise
from bot.rules.damage.wounds import heal_wounds
from bot.rules.engine.play import Play
from bot.rules.recovery.natural_healing import NatureFact, has_vigor
from bot.rules.recovery.schedule import Due, Stretch, every
from bot.rules.recovery.treatment import MOST_HEALED, felled
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.figure import Figure, Timer, Wound

_RULE = "Fast Regeneration"


def _closes(figure: Figure, wound: Wound) -> bool:
    return not resistance_of(figure.body).stops_regeneration(wound.kinds)


def regenerates(play: Play, figure: Figure) -> bool:
    """Whether the figure has Fast Regeneration, and a hurt that its Weakness did not cause."""
    down = felled(figure)
    if not (down or figure.wounds) or not play.stats(figure).has(Hook.FAST_REGENERATION):
        return False
    if down:
        return not (down.blow and resistance_of(figure.body).stops_regeneration(down.blow.kinds))
    return any(_closes(figure, wound) for wound in figure.wounds)


def _regenerate(play: Play, figure: Figure) -> None:
    roll = check(play, figure, plan_trait(play, figure, "vigor"), _RULE)
    mended = min(roll.successes, MOST_HEALED)
    if mended and felled(figure):
        if in_danger(figure):
            stabilise(play, figure)
        get_up(play, figure)
        mended -= 1
    heal_wounds(play, figure, mended, partial(_closes, figure))


def round_begins(play: Play, figures: list[Figure]) -> None:
    for figure in figures:
        if figure.waiting or not regenerates(play, figure):
            continue
        if has_vigor(play, figure):
            _regenerate(play, figure)
        else:
            play.note(NatureFact.NO_VIGOR, figure, rule=_RULE, for_gm=True)


def fast_regeneration(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    """The next Fast Regeneration roll, which is due every round even when no cards are dealt."""
    if not (regenerates(play, figure) and has_vigor(play, figure)):
        return None
    roll = partial(_regenerate, play, figure)
    return every(play, figure, Timer.REGENERATION, ROUND, stretch.began, roll)
