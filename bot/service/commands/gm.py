"""The GM's own commands: the screen, corrections, undo and redo, and who is GM."""

from contextlib import suppress

from msgspec.structs import replace

from bot.render.audience import Audience
from bot.render.markup import escape, mention, shorten
from bot.render.views.log import REDID, UNDID, without_name
from bot.render.views.tracker import overview, title
from bot.rules.basics.refusal import Refusal
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.state.table import Table
from bot.rules.turns.prompts import choice_offers
from bot.service.commands.typed_numbers import Typed
from bot.service.context import Context
from bot.service.mending.undoing import set_right
from bot.service.orders import GmRequest, Request
from bot.service.playing.kept_castings import file_castings
from bot.service.playing.moves import make
from bot.service.playing.travel import squared
from bot.service.reply import Reply, whisper
from bot.service.telling.map_buttons import after_undo
from bot.service.telling.messages import messages
from bot.service.telling.offer_buttons import offer_buttons
from bot.service.telling.tracker import open_offers, remind_at, tracker_after
from bot.store import journal, tables
from bot.store.tables import UNDO_STEPS, Unreadable


class ShowScreen(GmRequest, frozen=True, tag="ShowScreen"):
    async def run(self, context: Context) -> Reply:
        table, look = context.table, context.look()
        covert = [o for each in table.pieces if each.hidden for o in choice_offers(look, each)]
        lines = [f"**{title(table)}**", *overview(table, Audience(gm=True))]
        return Reply(messages(lines, private=True, buttons=offer_buttons(context, covert)))


class SetFigure(GmRequest, frozen=True, tag="SetFigure"):
    correction: CorrectFigure
    typed: Typed = Typed()

    async def run(self, context: Context) -> Reply:
        return make(context, replace(self.correction, numbers=self.typed.read(context.table.rules)))


class Undo(GmRequest, frozen=True, tag="Undo"):
    redo: bool = False

    async def run(self, context: Context) -> Reply:
        tx, row = context.tx, context.row
        snapshot = await tables.neighbour(tx, row, later=self.redo)
        if snapshot is None and self.redo:
            raise Refusal("There is nothing to redo.")
        if snapshot is None:
            raise Refusal(f"There is nothing to undo. Undo reaches back up to {UNDO_STEPS} steps.")

        before = None
        with suppress(Unreadable):
            before = context.table
        snapshot, remarks = await squared(context, before or Table(), snapshot)
        step = snapshot if self.redo else row.now
        entry = await journal.mark(tx, row, step.revision, undone=not self.redo)
        tables.turn_to(tx, row, snapshot, remind_at(context, snapshot.table()))
        file_castings(context, before or Table())
        if before and before.settings != context.table.settings:
            tables.set_latest_settings(tx, row, context.table.settings)

        verb = "Redone" if self.redo else "Undone"
        public, full = (entry.public, entry.full) if entry else ("", "")
        notice = [REDID if self.redo else UNDID, *_quoted(public, 1)]
        # The entry is the GM's, so forgetting the step's maker would not find their name in it.
        logged = [notice[0], *_quoted(without_name(public, entry.name) if entry else "", 1)]
        # A step that the table never heard of is taken back as quietly as it was made.
        context.log(logged if public else [], logged, news="")
        own = messages([f"**{verb}.**", *_quoted(full, 6), *remarks], private=True)
        told = (
            messages(notice, buttons=offer_buttons(context, open_offers(context))) if public else ()
        )
        notices = Reply(own + told, tracker=tracker_after(context, before))
        notices = after_undo(before or Table(), context.table, notices)
        return notices.then(await set_right(context, step, before, undone=not self.redo))


def _quoted(text: str, most: int) -> list[str]:
    lines = [line for line in text.splitlines() if not line.startswith("-#") and "<@" not in line]
    shown = [line if len(line) < 250 else shorten(line.replace("*", ""), 250) for line in lines]
    return [f"> {line}" for line in shown[:most]]


class HandOver(GmRequest, frozen=True, tag="HandOver"):
    to: int
    name: str

    async def run(self, context: Context) -> Reply:
        tables.set_gm(context.tx, context.row, self.to)
        notice = f"{mention(self.to)} is now the GM of this table."
        context.log([notice], [notice])
        return whisper(f"{escape(self.name)} is now the GM of this table.")


class ChooseGmRole(Request, frozen=True, tag="ChooseGmRole"):
    private = True
    role: int | None = None
    name: str = ""

    async def run(self, context: Context) -> Reply:
        if not context.caller.manages_server:
            raise Refusal("Choosing the server's GM role takes Manage Server.")
        tables.set_gm_role(context.tx, context.row, self.role)
        if self.role is None:
            return whisper("This server now has no GM role.")
        return whisper(
            f"Members with the role {escape(self.name)} are now GMs at every table here."
        )
