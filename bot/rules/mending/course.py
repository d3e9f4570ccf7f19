"""A run of moves made again with their recorded dice, as it was or with one of them changed."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from typing import NamedTuple, NoReturn

from msgspec.structs import replace

from bot.rules.apply import apply
from bot.rules.basics.cards import Card
from bot.rules.basics.chance import Chance
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Move, Play
from bot.rules.engine.tape import Tape
from bot.rules.engine.view import User
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.mending.consequences import consequences
from bot.rules.state.chips import Chip
from bot.rules.state.table import Table


class Made(NamedTuple):
    """A move with all that makes it come out the same again."""

    move: Move
    actor: User
    stamp: int
    tape: Tape
    serial: int | None = None
    """The last id given out before it. Its ids must not shift, since buttons hold them."""

    def with_benny(self, key: str) -> "Made":
        tape = deepcopy(self.tape)
        tape.bennies[key] = tape.bennies.get(key, 0) + 1
        return self._replace(tape=tape)

    def with_free_reroll(self, key: str) -> "Made":
        tape = deepcopy(self.tape)
        tape.free[key] = tape.bennies.get(key, 0)
        return self._replace(tape=tape)

    def with_chip(self, key: str, chip: Chip) -> "Made":
        tape = deepcopy(self.tape)
        tape.chips[key] = (chip, tape.bennies.get(key, 0) + (key in tape.free))
        return self._replace(tape=tape)

    def with_shield(self, key: str, henchman: int) -> "Made":
        tape = deepcopy(self.tape)
        tape.shields[key] = henchman
        return self._replace(tape=tape)


class Step(NamedTuple):
    made: Made
    before: Table
    play: Play


class InTheWay(Exception):
    """A later move would not come out as it did."""

    def __init__(self, step: Step) -> None:
        self.step = step


class _NoDice:
    """The chance of a move that may use only what it has recorded."""

    def face(self, sides: int) -> NoReturn:
        raise Refusal("That move would need new dice.")

    def card(self, left: Sequence[Card]) -> NoReturn:
        raise Refusal("That move would need new cards.")


def _step(table: Table, made: Made, chance: Chance) -> Step:
    start = table if made.serial is None else replace(table, serial=made.serial)
    return Step(made, start, apply(start, made.move, made.actor, chance, made.stamp, made.tape))


def retrace(table: Table, moves: Sequence[Made], chance: Chance | None = None) -> list[Step]:
    """Make the moves again. Without a `chance`, one that needs new dice is refused."""
    steps = []
    for made in moves:
        steps.append(_step(table, made, chance or _NoDice()))
        table = steps[-1].play.table
    return steps


def mend(
    course: Sequence[Step], place: int, altered: Made, chance: Chance, serial: int
) -> list[Step]:
    """Return the course with one move altered, or raise `InTheWay`.

    Only that move may throw new dice. Each later one must use the same dice and do the same.
    `serial` is the highest id that the table has given out.
    """
    course = [*course[:place], *map(_held_open, course[place:-1]), course[-1]]
    goes_on = course[place].made.tape.scene_goes_on
    altered = altered._replace(tape=replace(altered.tape, scene_goes_on=goes_on))
    steps, later = list(course[:place]), course[place + 1 :]
    try:
        steps.append(_altered(course[place].before, course[place], altered, chance, serial))
    except MissingNumber:
        # A number that the new course called for has been given since, so it is given first.
        given = [step for step in later if isinstance(step.made.move, CorrectFigure)]
        later = [step for step in later if not isinstance(step.made.move, CorrectFigure)]
        steps += _following(course[place].before, given)
        table = steps[-1].play.table if given else course[place].before
        steps.append(_altered(table, course[place], altered, chance, serial))

    steps += _following(steps[-1].play.table, later)
    steps[-1].play.table.serial = max(serial, *(step.play.table.serial for step in steps))
    return steps


def _held_open(step: Step) -> Step:
    """Keep a move from ending a scene that went on after it. The last move may end it instead."""
    if step.play.table.live_scene is None:
        return step
    tape = replace(step.made.tape, scene_goes_on=True)
    return step._replace(made=step.made._replace(tape=tape))


def preceded(
    course: Sequence[Step], made: Made, loose: Collection[int], chance: Chance, serial: int
) -> list[Step]:
    """Return the course with a move put before the first of those stamped `loose`.

    Those may come out otherwise. Any other must do the same, or `InTheWay` is raised.
    """
    place = next(at for at, step in enumerate(course) if step.made.stamp in loose)
    steps = [*course[:place], _step(course[place].before, made, chance)]
    for was in course[place:]:
        table = steps[-1].play.table
        if was.made.stamp not in loose:
            steps += _following(table, [was])
            continue
        try:
            steps.append(_altered(table, was, was.made, chance, serial))
        except Refusal:
            raise InTheWay(was) from None
        serial = max(serial, steps[-1].play.table.serial)
    steps[-1].play.table.serial = max(serial, *(step.play.table.serial for step in steps))
    return steps


def _altered(table: Table, was: Step, made: Made, chance: Chance, serial: int) -> Step:
    step = _step(table, made._replace(serial=was.before.serial), chance)
    if step.play.table.serial > was.play.table.serial < serial:
        # It has run into the ids of later moves, so it takes new ones.
        thrown, step = step.play.thrown, _step(table, made._replace(serial=serial), _NoDice())
        step.play.thrown = thrown
    return step


def _following(table: Table, later: Sequence[Step]) -> list[Step]:
    steps = []
    for was in later:
        try:
            step = _step(table, was.made._replace(serial=was.before.serial), _NoDice())
        except Refusal:
            raise InTheWay(was) from None
        if consequences(step.before, step.play) != consequences(was.before, was.play):
            raise InTheWay(was)
        steps.append(step)
        table = step.play.table
    return steps
