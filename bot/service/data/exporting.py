"""/gm export: a server's data as one file, and the words for what that holds and lacks."""

from bot.render.markup import counted, mention
from bot.service.context import Context
from bot.service.data.copying import Copy, copy_of
from bot.service.data.export_file import LARGEST_FILE
from bot.service.orders import Outcome, Request
from bot.service.reply import File, Reply, whisper
from bot.service.work.workers import Job
from bot.store import archive, room
from bot.store.archive import Rows
from bot.store.exported import Archive

_NAMED_CHARACTERS = 900
"""Of a reply, so many may go to naming what its file lacks. The file itself lists it all."""
ALT = "This server's Wild Die data"


class Export(Request, frozen=True, tag="Export"):
    private = True

    async def run(self, context: Context) -> Outcome:
        context.require_server_gm()
        rows = await archive.rows(context.tx, context.row, LARGEST_FILE)
        return Job(_exported, rows, await room.holdings(context.tx, context.row.server))


def _exported(rows: Rows, holdings: list[room.Holding]) -> Reply:
    copy = copy_of(rows)
    text = (
        f"This server's data: {summary(copy.contents)}. It holds every table's secrets, so keep "
        "it from the players. `/gm restore` reads it back."
    )
    lines = [text, *lacking("Left out", copy), *_largest(holdings)]
    file = File("wilddie-export.json", copy.data, ALT)
    return whisper("\n".join(lines), files=(file,))


def summary(contents: Archive) -> str:
    tables, sheets = counted(len(contents.tables), "table"), counted(len(contents.sheets), "sheet")
    return f"{tables}, {sheets} and {counted(len(contents.encounters), 'encounter')}"


def _largest(holdings: list[room.Holding]) -> list[str]:
    """Name what takes the most room, once the server holds as much as one table may."""
    total = sum(each.size for each in holdings)
    if total <= room.TABLE_BYTES:
        return []
    named = "; ".join(
        f"the table in <#{channel}> ({room.mib(size)})"
        if channel
        else f"the sheets of {mention(user or 0)} ({room.mib(size)})"
        for user, channel, size in holdings[:3]
    )
    held = f"{room.mib(total)} of its {room.mib(room.SERVER_BYTES)}"
    return [f"The server holds {held}. Largest: {named}."]


def lacking(heading: str, copy: Copy) -> list[str]:
    named: list[str] = []
    for phrase in copy.left_out:
        if sum(map(len, named)) + len(phrase) > _NAMED_CHARACTERS:
            more = len(copy.left_out) - len(named)
            named.append(f"and {more:,} more, which the file lists under `left_out`")
            break
        named.append(phrase)
    return [f"**{heading}:** {'; '.join(named)}."] if named else []
