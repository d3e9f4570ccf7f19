"""The one path of every move: apply it, save it, and tell each audience."""

from dataclasses import replace

import msgspec

from bot.render.retakes import labelled
from bot.rules.apply import apply
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.answer_wait import Choose
from bot.rules.engine.figure_lookup import actor as figure_meant
from bot.rules.engine.figure_lookup import require_command
from bot.rules.engine.play import Move, Play, Tape, Throw
from bot.rules.engine.view import Actor
from bot.rules.gm.corrections import Correct
from bot.service.context import Visit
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
    actor: Actor
    base: int
    """The revision that it was made on."""
    tape: Tape
    soaks: tuple[tuple[str, int], ...] = ()
    """The key and the figure of each Soak that a Benny could still buy."""
    given: tuple[Correct, ...] = ()
    """Numbers that a Benny has called for since, which the base lacks."""


def make(
    visit: Visit,
    move: Move,
    actor: Actor | None = None,
    base: Snapshot | None = None,
    tape: Tape | None = None,
    given: tuple[Correct, ...] = (),
    carried: Replay | None = None,
) -> Reply:
    """Make a move as the caller, or as `actor`. With a `base`, in place of the last move.

    The base is first `given` any numbers. A `carried` replay stays open to a Benny after this move.
    """
    seat, before = visit.seat, visit.table
    actor, start = actor or visit.actor, base or seat.now
    table = base.table() if base else before
    for correction in given:
        table = apply(table, correction, Actor(0, gm=True), visit.chance, seat.last + 1).table
    play = apply(table, move, actor, visit.chance, seat.last + 1, tape)
    told = Told(visit, play, private=move.private)

    state = msgspec.json.encode(play.table)
    is_step = state != seat.now.state or bool(play.retakes)
    if is_step:
        soaks = tuple((each.key, each.who.id) for each in play.retakes if each.soak)
        replay = Replay(encode(move), actor, start.revision, play.tape, soaks, given)
        kept = msgspec.json.encode(carried or replay) if carried or play.retakes else None
        tables.push(visit.tx, seat, state, kept, remind_at(visit, play.table))
        visit.remember(play.table)
    if play.table.settings != before.settings:
        tables.set_latest_settings(visit.tx, seat, play.table.settings)
    if is_step or play.thrown:
        visit.log(*told.for_the_log(), seat.now.revision if is_step else None)
    visit.thrown += _credited(play, unseen=move.private or not told.public)

    messages = told.messages(_retake_buttons(visit, play))
    return Reply(messages, tracker=tracker_after(visit, before) if is_step else None)


def _credited(play: Play, *, unseen: bool) -> list[Throw]:
    """The move's dice, each credited to its thrower for `/luck`.

    Dice that no player's figure threw in the open are the GM's, from behind the screen.
    """
    gm = play.actor.user if play.actor.gm else None
    return [
        throw if throw.player and not unseen else Throw(gm, throw.sides, throw.face, screened=True)
        for throw in play.thrown
    ]


def _retake_buttons(visit: Visit, play: Play) -> list[tuple[Button, bool]]:
    """The buttons that spend a Benny on this move, each with whether it names a hidden figure."""
    user = None if visit.actor.gm else visit.actor.user
    buttons = []
    for label, (key, who, *_) in labelled(play.retakes, user):
        order = TakeBack(key, who.id)
        button = visit.button(label, order, Life.FLEETING, for_gm=who.player is None)
        buttons.append((button, who.hidden))
    return buttons


def _last_replay(visit: Visit) -> Replay | None:
    stored = visit.seat.now.replay
    return msgspec.json.decode(stored, type=Replay) if stored else None


def replay_given(visit: Visit, correction: Correct) -> Replay | None:
    """The last move's replay, with a number that spending a Benny on it turned out to need."""
    replay = _last_replay(visit)
    return replay and msgspec.structs.replace(replay, given=(*replay.given, correction))


class TakeBack(Request, frozen=True, tag="TakeBack"):
    """Spend a Benny on one of the last move's rolls. Its other dice fall as they did."""

    key: str
    figure: int

    async def run(self, visit: Visit) -> Reply:
        replay = _last_replay(visit)
        base = await tables.snapshot_at(visit.tx, visit.seat, replay.base) if replay else None
        move = visit.orders.decode(replay.move) if replay else None
        if replay is None or base is None or not isinstance(move, Move):
            raise Refusal("It is too late to spend a Benny on that roll.")
        if figure := visit.table.figure(self.figure) or base.table().figure(self.figure):
            require_command(visit.look(), figure)

        replay.tape.bennies[self.key] = replay.tape.bennies.get(self.key, 0) + 1
        reply = make(visit, move, replay.actor, base, replay.tape, replay.given)
        first = reply.messages[0]
        heading = "-# Played again with a Benny. This result stands.\n"
        return replace(
            reply, messages=(replace(first, text=heading + first.text), *reply.messages[1:])
        )


class Soak(Request, frozen=True, tag="Soak"):
    """Answer a wait; or, for a figure that made none, Soak the last move's hit after the fact."""

    who: str | None = None
    take: bool = False

    async def run(self, visit: Visit) -> Reply:
        look, replay = visit.look(), _last_replay(visit)
        waited_on = any(each.waiting and look.actor.commands(each) for each in look.table.present)
        named = figure_meant(look, self.who) if self.who else None
        if replay and not self.take and not (named.waiting if named else waited_on):
            for key, id in replay.soaks:
                figure = visit.table.figure(id)
                if figure and look.actor.commands(figure) and named in (None, figure):
                    return await TakeBack(key, id).run(visit)
        return make(visit, Choose(self.who, benny=not self.take))
