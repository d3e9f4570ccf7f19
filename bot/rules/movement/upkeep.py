"""What keeps the map true after every move: newcomers, riders, fliers, the hidden and the fog."""

from collections import Counter
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.engine.numbering import unveil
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
from bot.rules.turns import deck


class SightFact(Enum):
    IN_SIGHT = auto()


def keep_field(play: Play, field: Field, before: Table) -> None:
    table, earlier = play.table, before.field
    if before.fight and not table.fight and field.bare:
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
            _tell_sightings(play, earlier, was, _meet(play))
            _deal_in(play, [f for f in present if f.id in was and was[f.id].unmet and not f.unmet])
    if before.fight and not table.fight and table.field:
        table.field = replace(table.field, trails=(), area=None)


def in_view(field: Field, figure: Figure) -> bool:
    """Say whether the fog is off a figure's place, whether or not the figure is hidden."""
    return in_the_open(field, replace(figure, hidden=False))


def _meet(play: Play) -> set[int]:
    """Make known each unmet foe that is in sight, and those on its card. Return their ids."""
    field, present = the_field(play), play.table.present
    known = {f.card_group for f in present if not f.hidden or (f.unmet and in_view(field, f))}
    met = [each for each in present if each.unmet and each.card_group in known]
    unveil(play, met)
    return {each.id for each in met}


def _deal_in(play: Play, met: list[Figure]) -> None:
    """Give a card to each group that has been met since the deal."""
    for figure in met if play.dealt else ():
        hand = play.table.hand(figure)
        if hand and not (hand.card or hand.holding or hand.surprised or hand.begun or hand.done):
            deck.deal_to(play, hand)


def _tell_sightings(play: Play, earlier: Field, was: dict[int, Figure], met: set[int]) -> None:
    """Name those whom the fog hid before this move, and no longer does."""
    field = the_field(play)
    looked = (field.eyes, field.opened) != (earlier.eyes, earlier.opened)

    def is_new(figure: Figure) -> bool:
        then = was.get(figure.id)
        if not (then and then.at and not then.hidden and figure.standing):
            return figure.id in met
        return (looked or then.at != figure.at) and not in_the_open(earlier, then)

    if found := [each for each in play.table.pieces if is_new(each) and in_the_open(field, each)]:
        play.note(SightFact.IN_SIGHT, group=found)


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
