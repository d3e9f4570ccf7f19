"""Giving a sheet to figures that were added by name alone."""

from enum import Enum, auto

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Sheet
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.rolls.bennies import award, set_bennies, starting_bennies
from bot.rules.state.figure import Figure
from bot.rules.status.links import let_go
from bot.rules.status.seats import unseat


class StarterFact(Enum):
    USED = auto()


def is_blank(figure: Figure) -> bool:
    """Whether it is nothing but a name: no sheet matched, and nobody has typed a number."""
    return figure.quick and figure.player is None and figure.sheet == Sheet(figure.sheet.name)


def _make_a_vehicle(play: Play, figure: Figure) -> None:
    """Take from a figure all that it had as a creature, its card included."""
    let_go(play, figure)
    unseat(play, figure)
    set_bennies(play, figure, 0)
    figure.wild, figure.shaken, figure.effects = False, False, ()
    figure.card_group, figure.unit, figure.fatigue = play.table.new_id(), None, ()


class FleshOut(Move, frozen=True, tag="FleshOut"):
    gm_only = private = True
    figures: tuple[int, ...]
    sheet: Sheet
    wild: bool = False
    """Whether they become Wild Cards."""

    def lapsed(self, view: View) -> bool:
        return not self._meant(view)

    def apply(self, play: Play) -> None:
        figures = self._meant(play)
        if not figures:
            raise Refusal("Those figures have numbers now, or have left.", Hint("gm screen"))
        for figure in figures:
            had = starting_bennies(play, figure)
            figure.sheet, figure.quick, figure.unwritten = self.sheet, False, False
            figure.wild |= self.wild
            if self.sheet.vehicle:
                _make_a_vehicle(play, figure)
                continue
            award(play, figure, max(starting_bennies(play, figure) - had, 0))
        play.note(StarterFact.USED, group=figures, for_gm=True, sheet=self.sheet.name)

    def _meant(self, view: View) -> list[Figure]:
        return [each for each in view.table.figures if each.id in self.figures and is_blank(each)]
