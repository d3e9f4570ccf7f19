"""Whether a figure is fit to act, and what acting at all brings with it."""

from collections.abc import Sequence

from bot.rules.effects import reveal
from bot.rules.figure import Figure
from bot.rules.hint import Hint
from bot.rules.hooks import Hook
from bot.rules.play import Play
from bot.rules.refusal import Refusal

_ACTED = "acted"


def unfit(play: Play, figure: Figure, *, physical: bool = True, free: bool = False) -> str:
    """Why the figure cannot act, or nothing. A `free` action needs no turn left to spend."""
    stats = play.stats(figure)
    if figure.down:
        return f"{figure.name} is {figure.down.health.value} and cannot act."
    if figure.waiting:
        return f"{figure.name} must first settle the hit that is waiting."
    if figure.shaken:
        return f"{figure.name} is Shaken and must recover before acting."
    spent = {effect.name for effect in figure.effects if effect.on == Hook.NO_ACTIONS}
    for feature in stats.features:
        stops = Hook.NO_ACTIONS in feature.numbers and not (free and feature.name in spent)
        if stops or (physical and Hook.NO_PHYSICAL_ACTIONS in feature.numbers):
            return f"{feature.name}: {figure.name} cannot take that action this turn."
    return ""


def fit_to_act(
    play: Play, figures: Sequence[Figure], *, physical: bool = True, free: bool = False
) -> list[Figure]:
    """Those of a group who can act. If none can, the first one's reason refuses the move."""
    fit = [each for each in figures if not unfit(play, each, physical=physical, free=free)]
    if not fit:
        first = figures[0]
        cure = Hint("soak") if first.waiting else Hint("unshake") if first.shaken else None
        raise Refusal(unfit(play, first, physical=physical, free=free), cure)
    return fit


def acts(play: Play, figure: Figure, what: str, *, free: bool = False) -> None:
    """Record an action of this round in `Figure.used`. Acting gives away a hidden figure."""
    reveal(play, figure)
    if play.dealt:
        play.fight.acted = True
        figure.used = (*figure.used[-48:], what, *([] if free else [_ACTED]))


def has_acted(figure: Figure) -> bool:
    """Whether it has spent an action this round, and not only taken free ones."""
    return _ACTED in figure.used
