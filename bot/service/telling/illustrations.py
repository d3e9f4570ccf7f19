"""The pictures that go with messages: gathered in a transaction, and drawn after it."""

from dataclasses import dataclass

from bot.render.battlemap.board import Board, board_of
from bot.render.battlemap.characters import characters
from bot.render.battlemap.describing import alt_text
from bot.render.chase_row import lineup as row
from bot.rules.movement.mapping import the_field
from bot.rules.state.field import Field
from bot.rules.state.table import Table
from bot.service.context import Context
from bot.service.reply import MAP_FILE, File, Illustration
from bot.store import pictures


@dataclass(frozen=True)
class Sketch:
    """All that a worker needs to draw a table's map for one viewer."""

    table: Table
    field: Field
    stored: dict[str, bytes]
    gm: bool = False
    whole: bool = False

    def board(self) -> Board:
        return board_of(self.table, self.field, gm=self.gm, whole=self.whole)

    def in_characters(self) -> File:
        """Return the file without its picture, which is quick."""
        return File(MAP_FILE, b"", as_text=characters(self.board()))

    def drawn(self) -> File:
        # Imported here so that only the workers load Pillow.
        from bot.render.battlemap.painting import picture

        board = self.board()
        return File(MAP_FILE, picture(board, self.stored), alt_text(board), characters(board))


@dataclass(frozen=True)
class RowSketch:
    """All that a worker needs to draw a chase for the players."""

    lineup: row.Lineup

    def in_characters(self) -> File:
        return File(MAP_FILE, b"", as_text=row.characters(self.lineup))

    def drawn(self) -> File:
        # Imported here so that only the workers load Pillow.
        from bot.render.chase_row.painting import picture

        lineup = self.lineup
        return File(MAP_FILE, picture(lineup), row.alt_text(lineup), row.characters(lineup))


Drawing = Sketch | RowSketch


def row_sketch(table: Table) -> RowSketch | None:
    """Return the sketch of a chase, unless a map has taken its place."""
    chase = None if table.field else table.chase
    return RowSketch(row.lineup_of(table, chase)) if chase else None


async def sketch_of(context: Context) -> Sketch:
    """Return the players' sketch of the table's map, or refuse if it has none."""
    table, field = context.table, the_field(context.look())
    keys = {field.layout.picture, *(each.sheet.portrait for each in table.pieces)} - {""}
    return Sketch(table, field, await pictures.get(context.tx, context.row.server, keys))


async def portrait_of(context: Context, illustration: Illustration) -> File | None:
    found = await pictures.get(context.tx, context.row.server, [illustration.portrait])
    alt = f"A portrait of {illustration.name}"
    return next((File("portrait.jpg", data, alt) for data in found.values()), None)
