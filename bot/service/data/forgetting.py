"""Deleting a server's data, or a user's own. Each asks first, on a button that soon lapses."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.render.markup import mention
from bot.render.views.log import SOMEONE, without_name
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.props import hands
from bot.rules.state.table import Table
from bot.service.context import Context
from bot.service.orders import Outcome, Request
from bot.service.reply import Reply, whisper
from bot.service.telling.tracker import tracker
from bot.store import idle, journal, pictures, replacing, room, tables, user_data
from bot.store.buttons import Life
from bot.store.tables import Unreadable

MINUTES_TO_CONFIRM = 10
_CLEARED = "The table was cleared, since the only one who played here had their data deleted."
_FINAL = f"This cannot be undone. The button lapses in {MINUTES_TO_CONFIRM} minutes."


class Confirmed(Request, frozen=True):
    private = True
    user: int
    asked_at: float

    def require_open(self, context: Context, command: Hint) -> None:
        context.require_asker(self.user)
        if context.now > self.asked_at + 60 * MINUTES_TO_CONFIRM:
            raise Refusal("That button has lapsed, so nothing was deleted.", command)


class AskToForgetServer(Request, frozen=True, tag="AskToForgetServer"):
    private = True

    async def run(self, context: Context) -> Reply:
        context.require_server_gm()
        context.tx.insist()
        confirmed = ForgetServer(context.caller.user, context.now)
        return whisper(
            "**Delete all of this server's data?** That is every channel's table and log, and "
            "everyone's sheets, encounters, pictures and luck. `/gm export` gives you a copy "
            f"first. {_FINAL}",
            context.button("Delete this server's data", confirmed, Life.ONCE),
        )


class ForgetServer(Confirmed, frozen=True, tag="ForgetServer"):
    async def run(self, context: Context) -> Reply:
        context.require_server_gm()
        self.require_open(context, Hint("gm forget"))
        fighting = was_fighting(context)
        maps = await pictures.take_shown(context.tx, context.row.server)
        replacing.delete(context.tx, context.row)
        context.tx.scrub()

        row = await tables.load(context.tx, *context.row.key)
        row.last = context.row.last + 1
        ended = tracker(replace(context, row=row)) if fighting else None
        told = whisper("This server's data has been deleted.")
        return replace(told, tracker=ended, stale_maps=maps)


def was_fighting(context: Context) -> bool:
    """Whether the channel may have a tracker."""
    try:
        return context.table.tracked
    except Unreadable:
        return True


class AskToForgetUser(Request, frozen=True, tag="AskToForgetUser"):
    private = anywhere = True

    async def run(self, context: Context) -> Reply:
        context.tx.insist()
        confirmed = ForgetUser(context.caller.user, context.now)
        return whisper(
            "**Delete your own data, on every server?** That is your saved rolls, sheets, "
            "encounters, pictures and luck, and your name in the logs. Your figures stay at their "
            "tables with no player, and a table that you run is left with no GM. "
            f"`/sheet export` gives you a copy of a sheet first. {_FINAL}",
            context.button("Delete my data", confirmed, Life.ONCE),
        )


class ForgetUser(Confirmed, frozen=True, tag="ForgetUser"):
    anywhere = True

    async def run(self, context: Context) -> Outcome:
        self.require_open(context, Hint("forget"))
        return await ForgetAtNextTable().run(context)


class ForgetAtNextTable(Request, frozen=True, tag="ForgetAtNextTable"):
    """Forget the caller at one table, and let other commands in before going on to the next.

    What they own goes last. If the bot stops part of the way, `/forget` again does the rest.
    """

    private = anywhere = True
    begun: user_data.Place | None = None
    """A table that was too large to finish at once."""
    revision: int = -1
    entry: int = 0
    """The last snapshot, and the last entry of the log, that were done there."""

    async def run(self, context: Context) -> Outcome:
        tx, user = context.tx, context.caller.user
        if place := self.begun or await user_data.next_place(tx, user):
            return await self._at(context, place)
        if place := await user_data.next_kept(tx, user):
            await _hand_on(context, place)
            return ForgetAtNextTable
        user_data.delete(tx, user)
        tx.scrub()
        return whisper("Your data has been deleted.")

    async def _at(self, context: Context, place: user_data.Place) -> Outcome:
        tx, user = context.tx, context.caller.user
        await idle.wake(tx, place)
        release, unnamed = partial(_release, user), partial(_unnamed, user)
        reached, finished = await user_data.rewrite_table(tx, user, place, release, self.revision)
        if not finished:
            return partial(ForgetAtNextTable, place, reached, self.entry)
        if entry := await user_data.rewrite_log(tx, user, place, SOMEONE, unnamed, self.entry):
            return partial(ForgetAtNextTable, place, reached, entry)
        user_data.leave(tx, user, place)
        return ForgetAtNextTable


async def _hand_on(context: Context, place: user_data.Place) -> None:
    """Take a table off the caller's share of its server, and count it toward another player's.

    If nobody else has played there and the server has too many such tables, it is cleared, by a
    step that can be undone. Otherwise a member could be forgotten to get a new share, for ever.
    """
    tx = context.tx
    await idle.wake(tx, place)
    heir = await user_data.heir(tx, context.caller.user, place)
    tables.set_keeper(tx, place, heir)
    if heir or await room.unclaimed(tx, place[0]) <= room.UNCLAIMED_BYTES:
        return
    row = await tables.load(tx, *place)
    with suppress(Unreadable):
        tables.push(tx, row, Table(row.now.table().settings), None, None)
        note = (context.now, user_data.NOBODY, SOMEONE, _CLEARED, _CLEARED, row.now.revision)
        journal.write(tx, row, journal.Entry(*note))


def _release(user: int, table: Table) -> None:
    if fight := table.fight:
        own = {figure.id for figure in table.figures if user in (figure.player, figure.lent_to)}
        fight.queued = tuple(turn for turn in fight.queued if turn.figure not in own)
    for figure in table.figures:
        if figure.player == user:
            figure.player = figure.sheet_id = None
        if figure.lent_to == user:
            figure.lent_to = None
    for unit in table.units:
        if unit.player == user:
            unit.player = None
    hands.release(table, user)


def _unnamed(user: int, text: str, name: str | None) -> str:
    """Take a user's mentions out of a log entry's text, and their name if it is their own."""
    text = text.replace(mention(user), SOMEONE.lower())
    return text if name is None else without_name(text, name)
