"""Hiding figures or their numbers from the players, and showing them again."""

from enum import Enum, auto

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.crews import aboard, vehicle_of
from bot.rules.engine.figure_lookup import several
from bot.rules.engine.numbering import unveil
from bot.rules.engine.play import Move, Play
from bot.rules.state.figure import Figure


class ScreenFact(Enum):
    HIDDEN = auto()
    SHOWN = auto()
    NUMBERS_HIDDEN = auto()
    NUMBERS_SHOWN = auto()
    ALREADY_SEEN = auto()
    STILL_HIDDEN = auto()


class Conceal(Move, frozen=True, tag="Conceal"):
    """Hide or show figures, or only their numbers."""

    gm_only = True
    private = True
    who: str
    hidden: bool
    numbers: bool = False

    def apply(self, play: Play) -> None:
        figures = several(play, self.who, vehicles=True)
        if self.numbers:
            self._numbers(play, figures)
        elif self.hidden:
            _hide(play, figures)
        else:
            hidden = [figure for figure in figures if figure.hidden]
            _report(play, ScreenFact.ALREADY_SEEN, [each for each in figures if not each.hidden])
            carriers = {v.id: v for each in hidden if (v := vehicle_of(play.table, each))}
            hidden += [each for each in carriers.values() if each.hidden and each not in hidden]
            unveil(play, hidden)
            if hidden:
                play.note(ScreenFact.SHOWN, group=hidden)

    def _numbers(self, play: Play, figures: list[Figure]) -> None:
        for figure in figures:
            figure.numbers_shown = not self.hidden
        if not self.hidden:
            _report(play, ScreenFact.NUMBERS_SHOWN, [each for each in figures if not each.hidden])
            _report(play, ScreenFact.STILL_HIDDEN, [each for each in figures if each.hidden])
            return
        if not play.table.settings.hide_numbers:
            raise Refusal("Numbers are open at this table.", Hint("gm settings", hide_numbers=True))
        if ally := next((each for each in figures if not play.who(each).veiled), None):
            raise Refusal(f"Only an enemy's numbers can be hidden, and {ally.name} is none.")
        _report(play, ScreenFact.NUMBERS_HIDDEN, figures)


def _hide(play: Play, figures: list[Figure]) -> None:
    for figure in figures:
        if figure.player is not None:
            raise Refusal(f"{figure.name} has a player, who must be able to see that figure.")
        figure.hidden, figure.unmet = True, False
    for figure in figures:
        crew = aboard(play.table, figure) if figure.sheet.vehicle else []
        if seen := [each for each in crew if not each.hidden]:
            raise Refusal(f"{seen[0].name} is aboard {figure.name}. Hide them together.")
    _report(play, ScreenFact.HIDDEN, figures)


def _report(play: Play, fact: ScreenFact, figures: list[Figure]) -> None:
    if figures:
        play.note(fact, group=figures, for_gm=True)
