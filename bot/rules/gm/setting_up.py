"""The buttons that correct a fight's set-up, such as making a supposed hero a foe."""

from enum import Enum, auto

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition, Style
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.figures.joining import Join, JoinFact, Recruit, unclaimed
from bot.rules.figures.leaving import dismiss
from bot.rules.gm.configuring import configure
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
        configure(play.table, {"edition": self.edition.value})
        play.note(SetUpFact.EDITION, edition=play.book.title)


class AdoptStyle(Move, frozen=True, tag="AdoptStyle"):
    gm_only = True
    style: Style

    def apply(self, play: Play) -> None:
        configure(play.table, {"style": self.style.value})
        play.note(SetUpFact[self.style.name], number=play.table.settings.remind_hours)


class MakeFoe(Move, frozen=True, tag="MakeFoe"):
    """Turn a name that was taken for a hero into an enemy Wild Card."""

    gm_only = True
    figure: int

    def lapsed(self, view: View) -> bool:
        return self._meant(view) is None

    def apply(self, play: Play) -> None:
        figure = self._meant(play)
        if figure is None:
            raise Refusal("That figure is no longer an unclaimed hero.", Hint("gm screen"))
        figure.side = FOES
        set_bennies(play, figure, min(figure.bennies, starting_bennies(play, figure)))
        _uncount(play, figure)
        play.note(SetUpFact.MADE_A_FOE, figure, number=figure.bennies)

    def _meant(self, view: View) -> Figure | None:
        figure = view.table.figure(self.figure)
        return figure if figure and unclaimed(figure) else None


class ExchangeHero(Move, frozen=True, tag="ExchangeHero"):
    """A player gives up a hero who has not yet been played, and brings another."""

    figure: int
    recruit: Recruit

    def apply(self, play: Play) -> None:
        figure = play.table.figure(self.figure)
        if figure is None or figure.player != play.actor.user:
            raise Refusal("That hero is not yours to give up.")
        play.note(JoinFact.LEFT, group=[figure])
        _uncount(play, figure)
        dismiss(play, [figure])
        Join(self.recruit).apply(play)


def _uncount(play: Play, figure: Figure) -> None:
    """Take back the Benny that a hero brought to the GM's pool."""
    table = play.table
    if figure.id in table.pool_counted:
        award(play, POOL, 0 if table.settings.hard_choices else -1)
        table.pool_counted = tuple(id for id in table.pool_counted if id != figure.id)
