"""Keeping an undo or a redo from bringing back a hero who is now at another table."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.engine.numbering import make_way, next_number
from bot.rules.engine.play import Move, Play
from bot.rules.figures.change_sheet import figure_of
from bot.rules.figures.joining import namesake
from bot.rules.figures.leaving import dismiss
from bot.rules.figures.transfer import arrived
from bot.rules.rolls.bennies import is_hero
from bot.rules.state.figure import Figure


class RewindFact(Enum):
    ELSEWHERE = auto()
    KEPT = auto()


class Reconcile(Move, frozen=True, tag="Square"):
    """Bring a snapshot into line with where its heroes now are, before an undo or a redo."""

    private = True
    elsewhere: tuple[int, ...]
    """The characters whose home is another table."""
    records: tuple[Figure, ...]
    """Those same ones, as they were when they left."""
    latecomers: tuple[Figure, ...]
    """Packed heroes who came from another table after the snapshot was taken."""

    def apply(self, play: Play) -> None:
        table = play.table
        gone = [figure for figure in table.figures if figure.sheet_id in self.elsewhere]
        for figure in gone:
            play.note(RewindFact.ELSEWHERE, figure)
        dismiss(play, gone)
        if table.fight and not table.card_group(table.fight.turn):
            # Passing the turn on could throw dice, which an undo must not.
            table.fight.step_down(table.fight.turn)

        settled = {figure.sheet_id for figure in (*self.records, *self.latecomers)}
        table.departed = [each for each in table.departed if each.sheet_id not in settled]
        table.departed += self.records
        for hero in self.latecomers:
            play.note(RewindFact.KEPT, _keep(play, hero))


def _keep(play: Play, hero: Figure) -> Figure:
    """Put the hero in the place of any older copy of him, or else on the bench."""
    table, same = play.table, namesake(play, hero.name)
    old = figure_of(table, hero.sheet_id or 0)
    if old is None and same and is_hero(same) and not (same.hidden or same.sheet_id):
        old = same if same.player in (None, hero.player) else None
    if old is None:
        id, name = table.new_id(), hero.name
        name = f"{name} {next_number(table.figures, name)}" if same and not same.hidden else name
        old = Figure(id, name, hero.sheet, id, hero.wild, hero.side, benched=True)
        table.figures.append(old)
        make_way(play, [old])

    kept = replace(
        arrived(hero, old, table.clock),
        sheet=hero.sheet,
        sheet_id=hero.sheet_id,
        player=hero.player,
        quick=False,
        arrived_at=hero.arrived_at,
        last_shown=hero.last_shown,
        queue=(),
    )
    table.figures[table.figures.index(old)] = kept
    return kept
