"""/gm restore: replacing a server's data with an export.

A restore has two halves. The command checks the file, keeps it, and hands over a copy of what the
server now holds. The button on that message replaces the server, unless the copy is out of date.
In each half, a worker does whatever is slow, between two transactions.
"""

import secrets
import zlib
from dataclasses import replace

from msgspec import Struct, structs

from bot.render.hints import hint
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.service.commands.uploads import received
from bot.service.context import Context
from bot.service.data import export_file
from bot.service.data.copying import Copy, copy_of
from bot.service.data.export_file import LARGEST_FILE, TOO_LARGE
from bot.service.data.exporting import ALT, lacking, summary
from bot.service.data.forgetting import MINUTES_TO_CONFIRM, was_fighting
from bot.service.orders import Outcome, Request
from bot.service.reply import Button, File, Reply, whisper
from bot.service.telling.tracker import tracker
from bot.service.work.workers import Job
from bot.store import archive, pictures, replacing, restores, tables
from bot.store.archive import Rows
from bot.store.buttons import Life
from bot.store.exported import Archive
from bot.store.replacing import Encoded

_COPY = "wilddie-before-restore.json"
_WAIT = 60 * MINUTES_TO_CONFIRM


class Restore(Request, frozen=True, tag="Restore"):
    private = True
    size: int
    file: bytes | None

    async def run(self, context: Context) -> Outcome:
        context.require_server_gm()
        if self.size > LARGEST_FILE:
            raise Refusal(f"{TOO_LARGE}, so that file is not one.", Hint("gm export"))
        file = received(self.file)
        return Job(_checked, file, await archive.rows(context.tx, context.row, LARGEST_FILE))


def _checked(file: bytes, present: Rows) -> "OfferRestore":
    contents = export_file.read(file)
    users = replacing.encode(contents, 1, 1).users
    packed = zlib.compress(file, level=1)
    copy = copy_of(present)
    copy = copy._replace(contents=_without_logs(copy.contents))
    return OfferRestore(_without_logs(contents), packed, users, copy, present.fingerprint)


def _without_logs(contents: Archive) -> Archive:
    """Leave out what is slowest for the bot to take back from a worker, and of no use to it."""
    tables = tuple(structs.replace(each, log=()) for each in contents.tables)
    return structs.replace(contents, tables=tables)


class OfferRestore(Request, frozen=True, tag="OfferRestore"):
    """Keep a file that has been checked, and hand over the copy with the button that restores."""

    private = True
    contents: Archive
    packed: bytes
    users: set[int]
    copy: Copy
    fingerprint: str

    async def run(self, context: Context) -> Reply:
        contents, remarks = _Fit.of(context).applied_to(self.contents)
        await _require_own_channels(context, contents)
        token = secrets.token_hex(12)
        users = self.users | {context.caller.user}
        await restores.put(context.tx, context.row, token, context.now + _WAIT, self.packed, users)

        question = (
            f"**Replace all of this server's data with that file?** It holds {summary(contents)}."
        )
        press = ConfirmRestore(context.caller.user, token, len(contents.sheets), self.fingerprint)
        return _with_copy(
            " ".join((question, *remarks)), self.copy, _restore_button(context, press)
        )


def _restore_button(context: Context, press: "ConfirmRestore") -> Button:
    return context.button("Restore from that file", press, Life.ONCE)


def _with_copy(opening: str, copy: Copy, *buttons: Button) -> Reply:
    advice = (
        f"Nothing has changed yet. Save the file below first: it holds what is here now "
        f"({summary(copy.contents)}), though not undo, and restoring it takes this back. You have "
        f"{MINUTES_TO_CONFIRM} minutes."
    )
    lines = [opening, advice, *lacking("Not in that copy, and so lost for good", copy)]
    return whisper("\n".join(lines), *buttons, files=(File(_COPY, copy.data, ALT),))


class _Fit(Struct, frozen=True):
    """What decides which parts of a file this caller may restore on this server."""

    server: int | None
    gm_role: int | None
    manages_server: bool

    @classmethod
    def of(cls, context: Context) -> "_Fit":
        return cls(context.row.server, context.row.gm_role, context.caller.manages_server)

    def applied_to(self, contents: Archive) -> tuple[Archive, list[str]]:
        if contents.server != self.server:
            sheets = tuple(structs.replace(each, channel=None) for each in contents.sheets)
            moved = structs.replace(
                contents, server=self.server, gm_role=self.gm_role, tables=(), sheets=sheets
            )
            return moved, ["The file is another server's, so its channels' tables are left out."]
        if contents.gm_role != self.gm_role and not self.manages_server:
            kept = structs.replace(contents, gm_role=self.gm_role)
            return kept, ["The GM role stays as it is, since changing it takes Manage Server."]
        return contents, []


async def _require_own_channels(context: Context, contents: Archive) -> None:
    if await replacing.held_by_another(context.tx, contents):
        raise Refusal("That export names a channel of another server. Nothing was changed.")


class ConfirmRestore(Request, frozen=True, tag="ConfirmRestore"):
    private = True
    user: int
    token: str
    sheets: int
    """How many the file holds."""
    fingerprint: str | None
    """Of the server as it was copied. None restores whatever has been stored since."""

    async def run(self, context: Context) -> Outcome:
        context.require_server_gm()
        context.require_asker(self.user)
        packed = await self.waiting_file(context)
        if await self.is_overtaken(context):
            return await self.copy_again(context)
        sheet_id = await replacing.reserve_sheet_ids(context.tx, self.sheets)
        entry_id = await replacing.free_entry_id(context.tx)
        return Job(self._encoded, packed, _Fit.of(context), sheet_id, entry_id)

    async def waiting_file(self, context: Context) -> bytes:
        packed = await restores.get(context.tx, context.row, self.token, context.now)
        if packed is None:
            cause = "That restore has lapsed or was called off, so nothing was changed."
            raise Refusal(f"{cause} Send the file again with /gm restore.")
        return packed

    async def is_overtaken(self, context: Context) -> bool:
        return self.fingerprint not in (None, await archive.fingerprint(context.tx, context.row))

    async def copy_again(self, context: Context) -> Outcome:
        rows = await archive.rows(context.tx, context.row, LARGEST_FILE)
        restores.extend(context.tx, context.row, context.now + _WAIT)
        again = _restore_button(context, structs.replace(self, fingerprint=rows.fingerprint))
        # Without this button, a member who kept on rolling could hold off a restore for ever.
        anyway = context.button(
            "Replace anyway", structs.replace(self, fingerprint=None), Life.ONCE
        )
        return Job(_copied_again, rows, again, anyway)

    def _encoded(self, packed: bytes, fit: _Fit, sheet_id: int, entry_id: int) -> "ReplaceServer":
        contents, remarks = fit.applied_to(export_file.read(zlib.decompress(packed)))
        encoded = replacing.encode(contents, sheet_id, entry_id)
        encoded = encoded._replace(archive=_without_logs(contents))
        return ReplaceServer(self, encoded, tuple(remarks))


def _copied_again(rows: Rows, *buttons: Button) -> Reply:
    opening = (
        "**Something was stored after your copy was made, so here is a fresh one.** If the "
        "server will not keep still, Replace anyway restores, and loses whatever comes after "
        "this copy."
    )
    return replace(_with_copy(opening, copy_of(rows), *buttons), refused=True)


class ReplaceServer(Request, frozen=True, tag="ReplaceServer"):
    """Replace the server's data, in the same transaction that finds its copy still whole."""

    private = True
    press: ConfirmRestore
    encoded: Encoded
    remarks: tuple[str, ...]

    async def run(self, context: Context) -> Outcome:
        context.require_server_gm()
        tx, row, contents = context.tx, context.row, self.encoded.archive
        await self.press.waiting_file(context)
        if await self.press.is_overtaken(context):
            return await self.press.copy_again(context)
        await _require_own_channels(context, contents)
        if await replacing.ids_are_taken(tx, self.encoded):
            return await self.press.run(context)

        fighting = was_fighting(context)
        maps = await pictures.take_shown(tx, row.server)
        await replacing.put(tx, self.encoded)
        tx.scrub()
        after = replace(context, row=await tables.load(tx, *row.key, context.caller.parent))
        notice = ["The GM restored this server's data from a file."]
        after.log(notice, notice)

        fights = after.table.tracked
        afresh = f"Undo starts afresh, and {hint('fight show')} redraws another channel's tracker."
        told = whisper(" ".join((f"Restored {summary(contents)}.", *self.remarks, afresh)))
        drawn = tracker(after, fresh=fights) if fights or fighting else None
        return replace(told, tracker=drawn, stale_maps=maps)
