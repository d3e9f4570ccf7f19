"""The one path of every move: apply it, save it, and tell each audience."""

from dataclasses import replace

import msgspec

from bot.render.retakes import labelled
from bot.rules.apply import apply
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.engine.figure_lookup import acting_figure, require_command
from bot.rules.engine.play import Move, Play, Tape, Throw
from bot.rules.engine.view import User
from bot.rules.gm.corrections import CorrectFigure
from bot.service.context import Context
from bot.service.messages import Told
from bot.service.orders import Request, encode
from bot.service.reply import Button, Reply
from bot.service.tracker import remind_at, tracker_after
from bot.store import tables
from bot.store.buttons import Life
from bot.store.tables import Snapshot


class Replay(Value, frozen=True):
    """What it takes to make a move again, with the same dice and one more Benny."""

    move: str
    actor: User
    base: int
    """The revision that it was made on."""
    tape: Tape
    soaks: tuple[tuple[str, int], ...] = ()
    """The key and the figure of each Soak that a Benny could still buy."""
    given: tuple[CorrectFigure, ...] = ()
    """Numbers that a Benny has called for since, which the base lacks."""


def make(
    context: Context,
    move: Move,
    actor: User | None = None,
    base: Snapshot | None = None,
    tape: Tape | None = None,
    given: tuple[CorrectFigure, ...] = (),
    carried: Replay | None = None,
) -> Reply:
    """Make a move as the caller, or as `actor`. With a `base`, in place of the last move.

    The base is first `given` any numbers. A `carried` replay stays open to a Benny after this move.
    """
    row, before = context.row, context.table
    actor, start = actor or context.actor, base or row.now
    table = base.table() if base else before
    for correction in given:
        table = apply(table, correction, User(0, gm=True), context.chance, row.last + 1).table
    play = apply(table, move, actor, context.chance, row.last + 1, tape)
    told = Told(context, play, private=move.private)

    is_step = play.table != before or bool(play.retakes)
    if is_step:
        soaks = tuple((each.key, each.who.id) for each in play.retakes if each.soak)
        replay = Replay(encode(move), actor, start.revision, play.tape, soaks, given)
        kept = msgspec.json.encode(carried or replay) if carried or play.retakes else None
        tables.push(context.tx, row, play.table, kept, remind_at(context, play.table))
        context.remember(play.table)
    if play.table.settings != before.settings:
        tables.set_latest_settings(context.tx, row, play.table.settings)
    if is_step or play.thrown:
        context.log(*told.for_the_log(), row.now.revision if is_step else None)
    context.thrown += _credited(play, unseen=move.private or not told.public)

    messages = told.messages(_retake_buttons(context, play))
    return Reply(messages, tracker=tracker_after(context, before) if is_step else None)


def _credited(play: Play, *, unseen: bool) -> list[Throw]:
    """The move's dice, each credited to its thrower for `/luck`.

    Dice that no player's figure threw in the open are the GM's, from behind the screen.
    """
    gm = play.actor.user if play.actor.gm else None
    return [
        throw if throw.player and not unseen else Throw(gm, throw.sides, throw.face, screened=True)
        for throw in play.thrown
    ]


def _retake_buttons(context: Context, play: Play) -> list[tuple[Button, bool]]:
    """The buttons that spend a Benny on this move, each with whether it names a hidden figure."""
    user = None if context.actor.gm else context.actor.user
    buttons = []
    for label, (key, who, *_) in labelled(play.retakes, user):
        order = TakeBack(key, who.id)
        button = context.button(label, order, Life.FLEETING, for_gm=who.player is None)
        buttons.append((button, who.hidden))
    return buttons


def _last_replay(context: Context) -> Replay | None:
    stored = context.row.now.replay
    return msgspec.json.decode(stored, type=Replay) if stored else None


def replay_given(context: Context, correction: CorrectFigure) -> Replay | None:
    """The last move's replay, with a number that spending a Benny on it turned out to need."""
    replay = _last_replay(context)
    return replay and msgspec.structs.replace(replay, given=(*replay.given, correction))


class TakeBack(Request, frozen=True, tag="TakeBack"):
    """Spend a Benny on one of the last move's rolls. Its other dice fall as they did."""

    key: str
    figure: int

    async def run(self, context: Context) -> Reply:
        replay = _last_replay(context)
        base = await tables.snapshot_at(context.tx, context.row, replay.base) if replay else None
        move = context.orders.decode(replay.move) if replay else None
        if replay is None or base is None or not isinstance(move, Move):
            raise Refusal("It is too late to spend a Benny on that roll.")
        if figure := context.table.figure(self.figure) or base.table().figure(self.figure):
            require_command(context.look(), figure)

        replay.tape.bennies[self.key] = replay.tape.bennies.get(self.key, 0) + 1
        reply = make(context, move, replay.actor, base, replay.tape, replay.given)
        first = reply.messages[0]
        heading = "-# Played again with a Benny. This result stands.\n"
        return replace(
            reply, messages=(replace(first, text=heading + first.text), *reply.messages[1:])
        )


class Soak(Request, frozen=True, tag="Soak"):
    """Answer a wait; or, for a figure that made none, Soak the last move's hit after the fact."""

    who: str | None = None
    take: bool = False

    async def run(self, context: Context) -> Reply:
        look, replay = context.look(), _last_replay(context)
        waited_on = any(each.waiting and look.actor.commands(each) for each in look.table.present)
        named = acting_figure(look, self.who) if self.who else None
        if replay and not self.take and not (named.waiting if named else waited_on):
            for key, id in replay.soaks:
                figure = context.table.figure(id)
                if figure and look.actor.commands(figure) and named in (None, figure):
                    return await TakeBack(key, id).run(context)
        return make(context, AnswerWait(self.who, benny=not self.take))
