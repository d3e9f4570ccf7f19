"""What keeps the map true after every move: newcomers, riders, fliers, the hidden and the fog."""

from collections import Counter
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.engine.play import Play
from bot.rules.field.fog import eyes_of, in_the_open, looked_from, watched_by
from bot.rules.field.squares import base
from bot.rules.movement.mapping import clear_field, find_places, the_field
from bot.rules.movement.pace import flying_pace
from bot.rules.movement.placing import around, carrier_on_map, put
from bot.rules.state.field import Field, Square
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.rules.state.unit import MOST_ON_A_MAP


class SightFact(Enum):
    IN_SIGHT = auto()


def keep_field(play: Play, field: Field, before: Table) -> None:
    table, earlier = play.table, before.field
    if before.fight and not table.fight and _is_bare(field):
        clear_field(play)
        return
    was = {figure.id: figure for figure in before.pieces}
    present = table.pieces
    if table.units:
        _check_units(table)
    if joined := [each for each in present if each.at is None and each.id not in was]:
        find_places(play, field, joined)
        field = the_field(play)
    for figure in table.figures:
        if figure.benched:
            figure.at = None
        elif figure.aloft and (figure.down or not flying_pace(play, figure)):
            figure.aloft = False

    changed = [each for each in present if _state(each) != _state(was.get(each.id))]
    if changed or (before.fight and before.fight.halts):
        _make_room(play, field, present, changed)
    for figure in present:
        if figure.effects and (mount := carrier_on_map(play, figure)):
            figure.at, figure.aloft = mount.at, mount.aloft
    if field.fog:
        same = earlier is not None and _outlook(earlier) == _outlook(field)
        _lift_fog(play, field, earlier, changed if same else present)
        if earlier and earlier.fog and earlier.layout is field.layout and (changed or not same):
            _tell_sightings(play, earlier, was)
    if before.fight and not table.fight and table.field:
        table.field = replace(table.field, trails=(), area=None)


def _tell_sightings(play: Play, earlier: Field, was: dict[int, Figure]) -> None:
    """Name those whom the fog hid before this move, and no longer does."""
    field = the_field(play)
    looked = (field.eyes, field.opened) != (earlier.eyes, earlier.opened)
    found = [
        each
        for each in play.table.pieces
        if (then := was.get(each.id)) and then.at and not then.hidden and each.standing
        if (looked or then.at != each.at) and in_the_open(field, each)
        if not in_the_open(earlier, then)
    ]
    if found:
        play.note(SightFact.IN_SIGHT, group=found)


def _is_bare(field: Field) -> bool:
    """Say whether nobody has put anything on a field, which then ends with its fight."""
    layout = field.layout
    return not (layout.picture or layout.walls or layout.doors or field.marks)


def _outlook(field: Field) -> object:
    return field.opened, field.marks, field.seen, field.fog


def _state(figure: Figure | None) -> object:
    return figure and (figure.at, figure.hidden, figure.down is None, figure.effects)


def _check_units(table: Table) -> None:
    sizes = Counter(figure.unit for figure in table.figures)
    for unit in table.units:
        if sizes[unit.id] > MOST_ON_A_MAP:
            raise Refusal(
                f"On a map a unit has at most {MOST_ON_A_MAP} figures, and {unit.name} has "
                f"{sizes[unit.id]}. Make it several units, or play without the map."
            )


def _make_room(play: Play, field: Field, present: list[Figure], changed: list[Figure]) -> None:
    """Step aside whoever has come to share a square: the hidden, the risen and the unhorsed."""
    held = {id for halt in play.fight.halts for id in halt.figures} if play.table.fight else ()
    on_foot = [
        f for f in present if f.at is not None and f.standing and not carrier_on_map(play, f)
    ]
    ids = {figure.id for figure in changed}
    taken: set[Square] = set()
    for figure in sorted(on_foot, key=lambda each: (each.hidden, each.id in ids)):
        if figure.id not in held and not taken.isdisjoint(base(figure).squares):
            put(play, field, [figure], around(field, base(figure).first))
        taken.update(base(figure).squares)


def _lift_fog(play: Play, field: Field, earlier: Field | None, figures: list[Figure]) -> None:
    lookers = eyes_of(figures)
    field = watched_by(looked_from(field, lookers.values()), play.table.present)
    new = [t for t in field.trails if t.figure in lookers and not (earlier and t in earlier.trails)]
    play.table.field = looked_from(field, (square for trail in new for square in trail.squares))
