"""The log: who did what at this table, for the players or with the GM's secrets."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.render.markup import counted
from bot.render.views.log import notes, quoted
from bot.service.context import Context
from bot.service.orders import GmRequest, Outcome, Request
from bot.service.reply import File, Reply, whisper
from bot.service.telling.messages import PAGE
from bot.store import journal
from bot.store.journal import Written

ENTRIES_A_PAGE = 10
LONGEST_FILE = 2_000_000
"""Characters, which at four bytes each still fit Discord's limit on a file."""
_PAST_THE_END = 2**63 - 1
_EMPTY = "Nothing has been written in this table's log yet."


class ReadLog(Request, frozen=True, tag="ReadLog"):
    """Show the log's page that ends just before an entry, or with `later` begins just after it."""

    private = True
    entry: int = _PAST_THE_END
    later: bool = False

    async def run(self, context: Context) -> Reply:
        kind, secrets = type(self), self.gm_only
        beside = partial(journal.beside, context.tx, context.row, secrets=secrets)
        page: dict[int, str] = {}
        for entry in await beside(self.entry, ENTRIES_A_PAGE, later=self.later):
            text = quoted(entry, PAGE, secrets=secrets)
            if len("\n".join((*page.values(), text))) > PAGE:
                break
            page[entry.id] = text
        if not page:
            return whisper(_EMPTY if self == kind() else "The log goes no further that way.")

        ways = {"Older": kind(min(page)), "Newer": kind(max(page), later=True)}
        buttons = [
            context.button(label, way)
            for label, way in ways.items()
            if await beside(way.entry, 1, later=way.later)
        ]
        scope = "This table's log, secrets included" if secrets else "What this table was told"
        heading = f"-# {scope}. The newest is last."
        buttons += [] if secrets else [context.button("As a file", SaveToldLog())]
        return whisper("\n".join((heading, *(page[id] for id in sorted(page)))), *buttons)


class ShowLog(ReadLog, frozen=True, tag="ShowLog"):
    """The same with the GM's secrets."""

    gm_only = True


class SaveLog(GmRequest, frozen=True, tag="SaveLog"):
    secrets: bool = False

    async def run(self, context: Context) -> Outcome:
        entries = await journal.latest(context.tx, context.row, LONGEST_FILE, secrets=self.secrets)
        if not entries:
            return whisper(_EMPTY)
        return partial(self._filed, entries, await journal.names(context.tx, context.row))

    def _filed(self, entries: Sequence[Written], names: Mapping[int, str]) -> Reply:
        name, scope = "log.md", "It holds only what the players were told, so you can share it."
        if self.secrets:
            name, scope = "log-with-secrets.md", "It holds your secrets, so keep it to yourself."
        file = File(name, notes(entries, names, secrets=self.secrets).encode(), "The table's log")
        text = f"This table's log: {counted(len(entries), 'entry', 'entries')}. {scope}"
        return whisper(text, files=(file,))


class SaveToldLog(Request, frozen=True, tag="SaveToldLog"):
    private = True

    async def run(self, context: Context) -> Outcome:
        return await SaveLog(secrets=False).run(context)
