"""The one path of every move: apply it, save it, and tell each audience."""

from bot.rules.apply import apply
from bot.rules.engine.play import Move, Play
from bot.rules.engine.tape import Tape, Throw
from bot.rules.engine.view import User
from bot.rules.mending.course import Made, Step
from bot.rules.mending.unknowable import would_change
from bot.service.context import Context
from bot.service.playing.kept_castings import file_castings
from bot.service.playing.replays import Replay, replay_of, written
from bot.service.reply import Reply
from bot.service.telling.map_buttons import illustrated
from bot.service.telling.polls import with_poll
from bot.service.telling.roll_buttons import with_controls
from bot.service.telling.told import Told
from bot.service.telling.tracker import remind_at, tracker_after
from bot.store import tables


def make(
    context: Context, move: Move, actor: User | None = None, tape: Tape | None = None
) -> Reply:
    """Make a move as the caller, or as `actor`."""
    row, before, actor = context.row, context.table, actor or context.actor
    play = apply(before, move, actor, context.chance, row.last + 1, tape)
    replay = None
    if play.rolls or play.retakes or play.table != before:
        step = Step(Made(move, actor, play.stamp, play.tape), before, play)
        replay = replay_of(step, row.now.revision)
        if remark := would_change(step):
            play.tell(remark)
    return with_poll(context, move, play.stamp, before, conclude(context, move, play, replay))


def conclude(context: Context, move: Move, play: Play, replay: Replay | None) -> Reply:
    """Log a move and tell it. With a replay, its table is saved as a step."""
    row, before = context.row, context.table
    told = Told(context, play, private=move.private)
    if replay:
        tables.push(context.tx, row, play.table, written(replay), remind_at(context, play.table))
        row.now.share(play.table)
        if move.saves_castings:
            file_castings(context, before)
    if play.table.settings != before.settings:
        tables.set_latest_settings(context.tx, row, play.table.settings)
    if replay or play.thrown:
        told.log(row.now.revision if replay else None)
    context.thrown += _credited(play, unseen=move.private or not told.public)

    messages = illustrated(context, before, play, with_controls(context, told, move, play))
    tracker = tracker_after(context, before) if replay else None
    return Reply(messages, tracker=tracker, unmapped=bool(before.field and not play.table.field))


def _credited(play: Play, *, unseen: bool) -> list[Throw]:
    """The move's dice, each credited to its thrower for `/luck`.

    Dice that no player's figure threw in the open are the GM's, from behind the screen.
    """
    gm = play.actor.user if play.actor.gm else None
    return [
        throw if throw.player and not unseen else Throw(gm, throw.sides, throw.face, screened=True)
        for throw in play.thrown
    ]
