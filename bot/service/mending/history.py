"""Finding a roll that is still open, and the course of play since it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import require_command
from bot.rules.engine.view import View
from bot.rules.mending.course import Made, Step, retrace
from bot.rules.state.figure import Figure
from bot.service.context import Context
from bot.service.playing.replays import Replay, read
from bot.store import replays, tables

OPEN_STEPS = 20
"""A roll can be mended until more moves than this have followed it."""
MOST_WORK = 8000
"""`Play.work` of the moves in one mend: 14 plain attacks at a table of 400 figures."""
MOST_WORK_ALONE = 20_000
"""Of a move that nothing has followed: some 400 rolls."""
_UNDO = Hint("gm undo")


class Course(NamedTuple):
    """The moves from a snapshot up to now, made again as they stand."""

    base: int
    steps: list[Step]
    place: int
    """Of the move to be mended."""

    @property
    def step(self) -> Step:
        return self.steps[self.place]


def has_lapsed(view: View, stamp: int, figures: Iterable[int]) -> bool:
    """Whether each of the figures has left, or has since made a roll of its own choosing."""
    return all(view.rolled_since(id, stamp) or not view.table.figure(id) for id in figures)


class History:
    """The moves that led to the table as it is, with each mended one in the place of its first."""

    def __init__(self, context: Context, stored: dict[int, bytes]) -> None:
        self._context = context
        self._runs: list[list[Replay]] = []
        """The moves of each step, in order. The newest step is first."""
        revision = context.row.now.revision
        while sum(map(len, self._runs)) <= OPEN_STEPS:
            last = read(stored.pop(revision, None), revision)
            if last is None:
                break
            self._runs.append([*last.earlier, last])
            revision = last.base

    @classmethod
    async def load(cls, context: Context) -> "History":
        return cls(context, await replays.latest(context.tx, context.row))

    def __iter__(self) -> Iterator[Replay]:
        """The moves that are recent enough to mend, the newest first."""
        moves = [replay for run in self._runs for replay in reversed(run)]
        return iter(moves[: OPEN_STEPS + 1])

    async def course(self, stamp: int) -> Course:
        """Make the move with this stamp again, and all that followed it."""
        if stamp not in (replay.stamp for replay in self):
            raise Refusal(
                "It is too late to mend that roll: it has been undone, or play has gone too far "
                f"past it. A roll stays open for {OPEN_STEPS} steps at most."
            )
        moves: list[Replay] = []
        for run in self._runs:
            moves[:0] = run
            if any(replay.stamp == stamp for replay in run):
                break
        work = sum(replay.work for replay in moves)
        if len(moves) == 1 and work > MOST_WORK_ALONE:
            raise Refusal("That command did too much for one of its rolls to be mended.", _UNDO)
        if len(moves) > 1 and work > MOST_WORK:
            raise Refusal("Too much has happened since that roll for it to be mended.", _UNDO)

        place = [replay.stamp for replay in moves].index(stamp)
        return Course(moves[0].base, await self._retraced(moves), place)

    async def _retraced(self, moves: list[Replay]) -> list[Step]:
        context, alone = self._context, len(moves) == 1
        lost = Refusal("It is too late to mend that roll, since the table has been changed.", _UNDO)
        base = await tables.snapshot_at(context.tx, context.row, moves[0].base)
        made = [
            Made(move, each.actor, each.stamp, each.tape, each.serial)
            for each in moves
            if (move := context.orders.decode_move(each.move))
        ]
        if base is None or len(made) < len(moves):
            raise lost
        # A move of an earlier release may come out otherwise now. That matters only to later ones.
        try:
            steps = retrace(base.table(), made, context.chance if alone else None)
        except Refusal:
            raise lost from None
        now = context.table
        if not alone and replace(steps[-1].play.table, serial=now.serial, pot=now.pot) != now:
            raise lost
        return steps


async def course_of(context: Context, stamp: int) -> Course:
    """Make the move with this stamp again, and all that followed it."""
    return await (await History.load(context)).course(stamp)


def require_open(context: Context, course: Course, id: int) -> Figure:
    """Refuse unless the caller may still mend this figure's roll."""
    figure = context.table.figure(id) or course.step.before.figure(id)
    if figure is None:
        raise Refusal("That figure has left the table.")
    require_command(context.look(), figure)
    if context.look().rolled_since(id, course.step.made.stamp):
        raise Refusal(f"{figure.name} has rolled again since, so that roll is closed.")
    return figure
