"""A hero's way between tables. His sheet names his home, and only the copy there is live.

Undo keeps its history at both tables. A snapshot that it brings back is first squared with the
homes: whoever lives elsewhere is taken out, and whoever has come since stays as he is.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.render.audience import Audience
from bot.render.events.changes import changes_line
from bot.render.figure_summary import state
from bot.render.markup import escape
from bot.render.story import story
from bot.rules.apply import apply
from bot.rules.basics.hint import Hint
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.figures.change_sheet import figure_of
from bot.rules.figures.changes import Noticed, changes
from bot.rules.figures.joining import Recruit
from bot.rules.figures.leaving import Depart
from bot.rules.figures.rewinding import Reconcile
from bot.rules.figures.transfer import last_visit, packed
from bot.rules.state.chips import Pot
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.reply import Reply
from bot.service.telling.messages import messages
from bot.service.telling.told import Told
from bot.store import sheets, snapshots, tables
from bot.store.buttons import Life
from bot.store.sheets import Filed
from bot.store.tables import Snapshot


class Consent(Value, frozen=True):
    """Who pressed Bring, and for which characters."""

    user: int
    sheets: tuple[int, ...]


class Seating(Request, frozen=True, kw_only=True):
    """A request that may take heroes from other tables, and so asks first."""

    consent: Consent | None = None

    def require_asker(self, context: Context) -> None:
        if self.consent:
            context.require_asker(self.consent.user)

    async def question(self, context: Context, characters: Sequence[Filed]) -> Reply | None:
        """The question to put before anything is written, unless it is needless or answered."""
        taken = {
            each.id: (each, found) for each in characters if (found := await _away(context, each))
        }
        if set(taken) <= set(self.consent.sheets if self.consent else ()):
            return None

        lines = [line for filed, found in taken.values() for line in _about(context, filed, *found)]
        lines.append("A hero sits at one table at a time, so this takes the hero from there.")
        names = [filed.sheet.name for filed, _ in taken.values()]
        label = f"Bring {names[0] if len(names) == 1 else f'{len(names)} heroes'} here"
        agreed = replace(self, consent=Consent(context.caller.user, tuple(taken)))
        context.tx.insist()
        button = context.button(label, agreed, Life.ONCE, primary=True)
        return Reply(messages(lines, private=True, buttons=[button]))


async def _away(context: Context, filed: Filed) -> tuple[Context, Figure] | None:
    """The other table that holds the character's figure, which must be free to leave."""
    if filed.channel in (None, context.row.channel):
        return None
    there = await context.at(filed.channel or 0)
    figure = figure_of(there.table, filed.id)
    if figure and (figure.queue or (there.table.tracked and not figure.benched)):
        what = "scene" if there.table.live_scene else "fight"
        raise Refusal(
            f"{figure.name} is in the middle of a {what} at another table. End that {what}, or "
            "take the hero out of it there.",
            Hint("fight remove", who=figure.name),
        )
    return (there, figure) if figure else None


def _about(context: Context, filed: Filed, there: Context, figure: Figure) -> list[str]:
    name, marks = filed.sheet.name, state(figure, there.table, known=True)
    lines = [f"**{escape(name)}** is at <#{filed.channel}>: {', '.join(marks) or 'unhurt'}."]
    if was := last_visit(context.table, filed.id, name):
        now = replace(figure, sheet=filed.sheet, wild=filed.wild)
        if found := changes(was, now, context.table):
            lines.append(changes_line(name, found, Noticed.RETURN))
    return lines


async def fetched(context: Context, recruit: Recruit, filed: Filed | None) -> Recruit:
    """The recruit with his live state, if he is a character. This table is now his home."""
    return replace(recruit, arriving=await fetch(context, filed)) if filed else recruit


async def fetch(context: Context, filed: Filed) -> Figure | None:
    """Make this table the character's home, and take any live state from the last one."""
    found = await _away(context, filed)
    sheets.set_home(context.tx, filed.id, context.row.channel)
    if found is None:
        return None

    # His leaving is no step there: that table's GM could not take it back, and keeps any redo.
    there, figure = found
    row, table = there.row, there.table
    play = apply(table, Depart(figure.id), there.actor, there.chance, row.now.revision)
    Told(there, play, private=False).log()
    snapshot = snapshots.rewrite(context.tx, row.key, row.now, play.table)
    tables.turn_to(context.tx, row, snapshot, None)
    return packed(figure, table.clock)


async def squared(context: Context, now: Table, snapshot: Snapshot) -> tuple[Snapshot, list[str]]:
    """The snapshot as it may come back into play, and what the GM must know of the difference."""
    then = snapshot.table()
    if now.pot and not then.pot:
        # The pot's seed outlives the step that made it, or an undo would buy new draws.
        then = replace(then, pot=Pot(now.pot.seed))
        was = snapshot
        snapshot = Snapshot.of(was.revision, then, was.replay, was.parts)
        snapshots.update(context.tx, context.row.key, snapshot, was)
    linked = {each.sheet_id for each in (*then.figures, *now.departed) if each.sheet_id}
    elsewhere = await sheets.living_elsewhere(context.tx, context.row.channel, linked)
    records = tuple(each for each in now.departed if each.sheet_id in elsewhere)
    stays = {(each.sheet_id, each.arrived_at) for each in then.figures}
    latecomers = tuple(
        packed(each, now.clock)
        for each in now.figures
        if each.sheet_id and snapshot.revision < each.arrived_at
        if (each.sheet_id, each.arrived_at) not in stays
    )
    strays = any(each.sheet_id in elsewhere for each in then.figures)
    if not (strays or latecomers or any(each not in then.departed for each in records)):
        return snapshot, []

    move = Reconcile(tuple(elsewhere), records, latecomers)
    play = apply(then, move, context.actor, context.chance, snapshot.revision)
    lines = story(play.events, Audience(gm=True))
    return snapshots.rewrite(context.tx, context.row.key, snapshot, play.table), lines
