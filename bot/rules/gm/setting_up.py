"""What the GM settles by a button as a fight is set up, which the whole table is told."""

from enum import Enum, auto

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition, Style
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.figures.joining import unclaimed
from bot.rules.gm.corrections import changed
from bot.rules.rolls.bennies import POOL, award, set_bennies, starting_bennies
from bot.rules.state.figure import FOES, Figure


class SetUpFact(Enum):
    EDITION = auto()
    LIVE = auto()
    SIMPLE = auto()
    POST = auto()
    MADE_A_FOE = auto()


class AdoptEdition(Move, frozen=True, tag="AdoptEdition"):
    gm_only = True
    edition: Edition

    def lapsed(self, view: View) -> bool:
        return view.table.settings.edition is self.edition

    def apply(self, play: Play) -> None:
        play.table.settings = changed(play.table.settings, {"edition": self.edition.value})
        play.note(SetUpFact.EDITION, edition=play.book.title)


class AdoptStyle(Move, frozen=True, tag="AdoptStyle"):
    gm_only = True
    style: Style

    def apply(self, play: Play) -> None:
        play.table.settings = changed(play.table.settings, {"style": self.style.value})
        play.note(SetUpFact[self.style.name], number=play.table.settings.remind_hours)


class MakeFoe(Move, frozen=True, tag="MakeFoe"):
    """Turn a name that was taken for a hero into an enemy Wild Card."""

    gm_only = True
    figure: int

    def lapsed(self, view: View) -> bool:
        return self._meant(view) is None

    def apply(self, play: Play) -> None:
        figure, table = self._meant(play), play.table
        if figure is None:
            raise Refusal("That figure is no longer an unclaimed hero.", Hint("gm screen"))
        figure.side = FOES
        set_bennies(play, figure, min(figure.bennies, starting_bennies(play, figure)))
        if figure.id in table.pool_counted:
            award(play, POOL, 0 if table.settings.hard_choices else -1)
            table.pool_counted = tuple(id for id in table.pool_counted if id != figure.id)
        play.note(SetUpFact.MADE_A_FOE, figure, number=figure.bennies)

    def _meant(self, view: View) -> Figure | None:
        figure = view.table.figure(self.figure)
        return figure if figure and unclaimed(figure) else None
