"""Figures leaving a table: benched, dismissed, or gone to another table."""

from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import acting_figures
from bot.rules.engine.play import Move, Play
from bot.rules.figures.joining import JoinFact
from bot.rules.figures.transfer import remember
from bot.rules.rolls.bennies import is_hero, set_bennies
from bot.rules.state.figure import Figure
from bot.rules.status.action_economy import unsettled_hit
from bot.rules.status.effects import remove
from bot.rules.status.links import let_go, other_in
from bot.rules.status.seats import unseat


def dismiss(play: Play, figures: list[Figure]) -> None:
    """Take figures off the table for good."""
    _cut_ties(play, figures)
    for figure in figures:
        if figure.chips and not (figure.sheet_id and is_hero(figure)):
            set_bennies(play, figure, 0)
        if figure.sheet_id:
            remember(play.table, figure)
    gone = {figure.id for figure in figures}
    play.table.figures = [figure for figure in play.table.figures if figure.id not in gone]


def _cut_ties(play: Play, figures: list[Figure]) -> None:
    """End what rests on figures that leave the fight: their holds, bonuses against them, cards."""
    gone = {figure.id for figure in figures}
    named = {other_in(effect) for figure in play.table.figures for effect in figure.effects}
    for figure in figures:
        unseat(play, figure)
        if figure.id in named:
            let_go(play, figure)
    for figure in play.table.figures:
        remove(figure, lambda effect: other_in(effect) in gone)
    if fight := play.table.fight:
        fight.spare = {holder: cards for holder, cards in fight.spare.items() if holder not in gone}


class Remove(Move, frozen=True, tag="Remove"):
    """Take figures out of play. A player's hero is benched with its state; any other is gone."""

    who: str

    def apply(self, play: Play) -> None:
        figures = acting_figures(play, self.who, vehicles=True)
        for figure in () if play.actor.gm else figures:
            if figure.player != play.actor.user and not _has_a_bench(figure):
                raise _not_yours(figure)
        for hidden in (False, True):
            if some := [figure for figure in figures if figure.hidden == hidden]:
                play.note(JoinFact.LEFT, group=some)
        take_out(play, figures)


def _not_yours(figure: Figure) -> Refusal:
    if figure.sheet.vehicle:
        return Refusal(f"Driving {figure.name} does not make it yours to remove.")
    return Refusal(f"{figure.name} is only lent to you, and is not yours to remove.")


def _has_a_bench(figure: Figure) -> bool:
    return figure.wild and figure.player is not None and not figure.dead


def take_out(play: Play, figures: list[Figure]) -> None:
    """Bench the players' heroes among them, and dismiss the rest."""
    for figure in figures:
        figure.benched = _has_a_bench(figure)
        if figure.benched and figure.waiting:
            raise unsettled_hit(figure)
    _cut_ties(play, figures)
    dismiss(play, [figure for figure in figures if not figure.benched])


class Depart(Move, frozen=True, tag="Depart"):
    """A hero leaves for another table. Only the log here tells of it."""

    private = True
    figure: int

    def apply(self, play: Play) -> None:
        leaving = [figure for figure in play.table.figures if figure.id == self.figure]
        play.note(JoinFact.LEFT, group=leaving)
        dismiss(play, leaving)
