"""A figure's saved castings are copied to its stored sheet, and so outlast the table."""

from bot.rules.state.table import Table
from bot.service.context import Context
from bot.store import sheets


def file_castings(context: Context, before: Table) -> None:
    """Store those that have changed. The GM's own figures write to the GM's bestiary."""
    earlier = {figure.id: figure.sheet for figure in before.figures}
    entries = {}
    for figure in context.table.figures:
        sheet = figure.sheet
        if earlier.get(figure.id, sheet).castings == sheet.castings:
            continue
        if figure.sheet_id:
            sheets.set_castings(context.tx, figure.sheet_id, sheet)
        elif context.actor.gm and not (figure.quick or figure.player):
            entries[sheet.name] = sheet
    for sheet in entries.values():
        sheets.set_entry_castings(context.tx, context.row.server, context.caller.user, sheet)
