"""Keeping the channel true when a roll is undone or redone."""

from contextlib import suppress
from dataclasses import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.mending.adjustment import Mended
from bot.rules.state.table import Table
from bot.service.context import Context
from bot.service.mending.history import History
from bot.service.mending.retelling import retold, tally_edits
from bot.service.playing.replays import read
from bot.service.reply import Edit, Reply
from bot.service.telling.polls import poll_edits
from bot.service.telling.roll_buttons import move_tag, with_controls
from bot.service.telling.told import Told
from bot.store.tables import Snapshot


async def set_right(
    context: Context, step: Snapshot, before: Table | None, *, undone: bool
) -> Reply:
    """Mark what no longer stands, and tell again, with its buttons, a roll that is back."""
    before = before or Table()
    reply = Reply(edits=poll_edits(context, before, context.table))
    replay = read(step.replay, step.revision)
    if replay is None or not (replay.rollers or replay.soaks or replay.mended):
        return reply

    stamps = (*replay.with_it, replay.mended or replay.stamp)
    mark = "Undone by the GM" if undone else "Replaced by a redo"
    marks = [Edit(move_tag(each), mark=mark) for each in stamps if undone or replay.mended]
    if replay.mended or not undone:
        history = await History.load(context)
        for each in stamps:
            with suppress(Refusal):
                course = await history.course(each)
                move, play = course.step.made.move, retold(context, course, Mended(restored=True))
                told = with_controls(context, Told(context, play, private=move.private), move, play)
                reply = Reply(reply.messages + told, edits=tally_edits(context, before, course))
    return replace(reply, edits=(*marks, *reply.edits))
