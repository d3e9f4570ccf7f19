"""Opening and shutting doors, which is free for a figure that stands beside one."""

from enum import Enum, auto

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, out_of_date
from bot.rules.content.hooks import Hook
from bot.rules.engine.figure_lookup import acting_figure
from bot.rules.engine.objections import Objection
from bot.rules.engine.play import Move, Play
from bot.rules.engine.stats import Stats
from bot.rules.engine.view import View
from bot.rules.field.doors import bearing, doors_beside, swung
from bot.rules.field.fog import in_the_open
from bot.rules.field.squares import base, span
from bot.rules.field.steps import steps_on
from bot.rules.movement.mapping import named_block, the_field
from bot.rules.movement.placing import around, put
from bot.rules.state.field import Field
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table

MOST_DOORS = 2
"""Of those beside a figure, only so many get a button."""


class DoorFact(Enum):
    OPENS = auto()
    SHUTS = auto()
    OPENED = auto()
    SHUT = auto()


class UseDoor(Move, frozen=True, tag="UseDoor"):
    who: tuple[int]
    door: int
    opens: bool

    def lapsed(self, view: View) -> bool:
        field, figure = view.table.field, view.table.figure(self.who[0])
        if field is None or figure is None or figure.at is None:
            return True
        as_it_is = (self.door in field.opened) == self.opens
        return as_it_is or self.door not in doors_beside(field, figure)

    def apply(self, play: Play) -> None:
        field, figure = the_field(play), acting_figure(play, self.who)
        if self.lapsed(play):
            raise out_of_date("The door or the figure has moved")
        if refusal := why_no_door(play.table, figure):
            raise refusal
        _swing(play, field, self.door, opens=self.opens)
        fact = DoorFact.OPENS if self.opens else DoorFact.SHUTS
        play.note(fact, figure, for_gm=not in_the_open(field, figure))


def why_no_door(table: Table, figure: Figure) -> Refusal | None:
    """Say what keeps a figure from a door. It is enough to be able either to walk or to act."""
    if figure.down:
        return Refusal(f"{figure.name} is {figure.down.health.value} and cannot move.")
    stats = Stats(figure, table)
    cause = stats.source(Hook.NO_ACTIONS) or stats.source(Hook.NO_PHYSICAL_ACTIONS)
    if cause and stats.has(Hook.NO_MOVE):
        return Refusal(f"{cause}: {figure.name} cannot open or shut a door.")
    return None


def door_moves(table: Table, figure: Figure) -> dict[str, UseDoor]:
    """Return by its label the move for each door that a figure could use."""
    if (field := table.field) is None or why_no_door(table, figure):
        return {}
    doors, moves = doors_beside(field, figure)[:MOST_DOORS], dict[str, UseDoor]()
    for door in doors:
        opens = door not in field.opened
        where = f" to the {bearing(field, door, base(figure).first)}" if len(doors) > 1 else ""
        label = f"{'Open' if opens else 'Shut'} door{where}"
        moves.setdefault(label, UseDoor((figure.id,), door, opens))
    return moves


class SwingDoor(Move, frozen=True, tag="SwingDoor"):
    """Open or shut the door beside a square. A player's hero must be beside it too."""

    at: str
    opens: bool

    def apply(self, play: Play) -> None:
        field, example = the_field(play), Hint("map mark", what="open", at="C4")
        block = named_block(field, self.at, example)
        if block.first != block.last:
            raise Refusal("Name one square beside the door.", example)
        doors = doors_beside(field, block)
        figure = None if play.actor.gm or play.actor.overrules else acting_figure(play, None)
        if figure:
            near = doors_beside(field, figure) if figure.at is not None else []
            doors = [door for door in doors if door in near]
        if not doors and figure:
            raise Objection(f"There is no door beside {block.name} that {figure.name} can reach.")
        if not doors:
            raise Refusal(f"There is no door beside {block.name}.")
        door = next((each for each in doors if (each in field.opened) != self.opens), None)
        if door is None:
            state = "open" if self.opens else "shut"
            raise Refusal(f"The door beside {block.name} is already {state}.")
        if figure:
            UseDoor((figure.id,), door, self.opens).apply(play)
            return
        _swing(play, field, door, opens=self.opens)
        fact = DoorFact.OPENED if self.opens else DoorFact.SHUT
        play.note(fact, for_gm=not field.shows(block.first), square=block.name)


def _swing(play: Play, field: Field, door: int, *, opens: bool) -> None:
    """Open or shut a door. One that shuts pushes aside whoever is in its way."""
    play.table.field = after = swung(field, door, opened=opens)
    was, now = steps_on(field), steps_on(after)
    for figure in () if opens else play.table.pieces:
        at, wide = figure.at, span(figure)
        if at is not None and was.fits(at, wide) and not now.fits(at, wide):
            put(play, after, [figure], around(after, at))
