"""What each step keeps of its moves, so that they can be made again."""

import msgspec

from bot.rules.basics.record import Value
from bot.rules.engine.tape import Tape
from bot.rules.engine.view import User
from bot.rules.mending.course import Step
from bot.service.orders import encode

LARGEST_WITHOUT_ROLLS = 64_000
"""In bytes. A larger move, which brings many sheets, is not kept, and so closes earlier rolls."""


class Replay(Value, frozen=True):
    """A move as it was made, with its dice."""

    move: str
    actor: User
    base: int
    """The revision that it was made on, or that the first of `earlier` was."""
    tape: Tape
    soaks: tuple[tuple[str, int], ...] = ()
    """The key and the figure of each Soak that a Benny could still buy."""
    stamp: int = 0
    """Absent in format 1, where it is the step's revision."""
    serial: int | None = None
    rollers: tuple[int, ...] = ()
    work: int = 0
    earlier: tuple["Replay", ...] = ()
    """In the step of a mend, the moves that were made again before this one."""
    mended: int = 0
    """In the step of a mend, the stamp of the move that was changed."""
    with_it: tuple[int, ...] = ()
    """The stamps of earlier moves that the same mend changed."""
    chippers: tuple[int, ...] = ()
    """The figures with a roll on which a chip could still be played."""


def replay_of(step: Step, base: int) -> Replay:
    made, play = step.made, step.play
    return Replay(
        encode(made.move),
        made.actor,
        base,
        made.tape,
        soaks=tuple((each.key, each.who.id) for each in play.retakes if each.soak),
        stamp=made.stamp,
        serial=step.before.serial,
        rollers=tuple(dict.fromkeys(roll.who.id for roll in play.rolls)),
        work=play.work,
        chippers=tuple({each.who.id: None for each in play.retakes if each.chips}),
    )


def written(replay: Replay) -> bytes | None:
    if len(replay.move) > LARGEST_WITHOUT_ROLLS and not (replay.rollers or replay.mended):
        return None
    return msgspec.json.encode(replay)


def read(stored: bytes | None, revision: int) -> Replay | None:
    try:
        replay = msgspec.json.decode(stored or b"", type=Replay)
    except msgspec.DecodeError:
        return None
    return replay if replay.stamp else msgspec.structs.replace(replay, stamp=revision)
