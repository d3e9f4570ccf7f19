"""/gm export and /gm restore: a server's data as one file, and back again."""

from dataclasses import replace
from functools import partial

from msgspec import structs

from bot.render.markup import counted
from bot.rules.hint import Hint
from bot.rules.refusal import Refusal
from bot.service import export_file
from bot.service.board import tracker
from bot.service.export_file import LARGEST_FILE, TOO_LARGE
from bot.service.forgetting import was_fighting
from bot.service.reply import File, Message, Reply
from bot.service.request import Outcome, Request
from bot.service.visit import Visit
from bot.store import archive, tables
from bot.store.archive import Archive, Rows

LOG_CHARACTERS = 4_000_000
"""Of all the server's logs together, the newest so many are exported."""
_AFTER_RESTORING = (
    "Undo starts afresh, and `/fight show` redraws another channel's tracker. "
    "To take this back, restore the file below, which holds what was replaced."
)


class Export(Request, frozen=True):
    private = True

    async def run(self, visit: Visit) -> Outcome:
        visit.require_server_gm()
        return partial(_exported, await _stored(visit))


async def _stored(visit: Visit) -> Rows:
    if await archive.size(visit.tx, visit.seat) > LARGEST_FILE:
        raise export_file.too_much()
    return await archive.rows(visit.tx, visit.seat, LOG_CHARACTERS)


def _exported(rows: Rows) -> Reply:
    contents, file, remarks = _filed(rows, "wilddie-export.json")
    text = (
        f"This server's data: {_summary(contents)}. It holds every table's secrets, so keep it "
        "from the players. `/gm restore` reads it back."
    )
    return Reply((Message(" ".join((text, *remarks)), private=True, files=(file,)),))


def _filed(rows: Rows, name: str) -> tuple[Archive, File, list[str]]:
    contents, damaged = rows.archive()
    data, shortened = export_file.write(contents)
    remarks = ["The logs' oldest entries are left out, to fit."] * shortened
    if damaged:
        remarks.append(
            f"Left out as damaged: {counted(damaged, 'table or sheet', 'tables or sheets')}."
        )
    return contents, File(name, data, "This server's Wild Die data"), remarks


def _summary(contents: Archive) -> str:
    tables, sheets = counted(len(contents.tables), "table"), counted(len(contents.sheets), "sheet")
    return f"{tables}, {sheets} and {counted(len(contents.encounters), 'encounter')}"


class Restore(Request, frozen=True):
    private = True
    size: int
    file: bytes | None

    async def run(self, visit: Visit) -> Outcome:
        visit.require_server_gm()
        if self.size > LARGEST_FILE:
            raise Refusal(f"{TOO_LARGE}, so that file is not one.", Hint("gm export"))
        if self.file is None:
            raise Refusal("Discord would not hand over that file. Attach it again.")
        return partial(_checked, self.file, await _stored(visit))


def _checked(file: bytes, present: Rows) -> "ReplaceServer":
    """All that is slow or can fail is done here, before anything is changed."""
    contents = export_file.read(file)
    _, copy, remarks = _filed(present, "wilddie-before-restore.json")
    return ReplaceServer(contents, copy, tuple(remarks))


class ReplaceServer(Request, frozen=True):
    """The second half of a restore, once its file has been read and checked."""

    private = True
    contents: Archive
    replaced: File
    remarks: tuple[str, ...]
    """On the copy of what is replaced."""

    async def run(self, visit: Visit) -> Reply:
        visit.require_server_gm()
        tx, seat = visit.tx, visit.seat
        contents, remarks = _fitted(visit, self.contents)
        if await archive.held_by_another(tx, contents):
            raise Refusal("That export names a channel of another server. Nothing was changed.")

        fighting = was_fighting(visit)
        await archive.put(tx, contents)
        after = replace(visit, seat=await tables.load(tx, *seat.key, visit.caller.parent))
        notice = ["The GM restored this server's data from a file."]
        after.log(notice, notice)

        fights = after.table.fight is not None
        lines = (f"Restored {_summary(contents)}.", *remarks, _AFTER_RESTORING, *self.remarks)
        return Reply(
            (Message(" ".join(lines), private=True, files=(self.replaced,)),),
            tracker=tracker(after, fresh=fights) if fights or fighting else None,
        )


def _fitted(visit: Visit, contents: Archive) -> tuple[Archive, list[str]]:
    """The archive without what is not this server's, or not this caller's to change."""
    seat = visit.seat
    if contents.server != seat.server:
        sheets = tuple(structs.replace(each, channel=None) for each in contents.sheets)
        moved = structs.replace(
            contents, server=seat.server, gm_role=seat.gm_role, tables=(), sheets=sheets
        )
        return moved, ["The file is another server's, so its channels' tables are left out."]
    if contents.gm_role != seat.gm_role and not visit.caller.manages_server:
        kept = structs.replace(contents, gm_role=seat.gm_role)
        return kept, ["The GM role is as it was, since changing it takes Manage Server."]
    return contents, []
