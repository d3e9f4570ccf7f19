"""The question of whom a move is aimed at, and the likeliest answer to it."""

import math
from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter

from bot.rules.attack.memory import recollection
from bot.rules.attack.template_aiming import foreseen
from bot.rules.content.conditions import Condition
from bot.rules.engine.figure_lookup import visible
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.field.measuring import adjacent, cover, distance, in_sight, on_map
from bot.rules.options.question import TARGET, Answer, Question, changed
from bot.rules.state.field import Field
from bot.rules.state.figure import PARTY, Figure

NOBODY = "nobody"
_MOST_TRIED = 25
_STATE = attrgetter("shaken", "down", "wounds", "effects", "hidden")
_DIAGONAL = 1.5
"""A neighbour at a corner is as near as any other."""


def whom(
    view: View,
    figure: Figure,
    move: Move,
    suits: Callable[[Figure], object],
    *,
    friendly: bool = False,
    most: int = 1,
    optional: bool = False,
    open_to: Callable[[Figure], bool] | None = None,
    vehicles: bool = False,
) -> Question:
    """Ask for targets. None is presumed that is hidden, or on the wrong side for the move.

    On the map or in a chase the nearest come first, and one that is `open_to` the move is presumed.
    """
    field = on_map(view.table, figure)
    placed = foreseen(view, (each for each in visible(view) if each.at)) if field else ()
    far = {other.id: distance(figure, other) for other in placed}
    side = PARTY if figure.id in view.table.swayed else figure.side

    if field is None and (chase := view.table.chase):
        gaps = ((id, chase.gap(figure.id, id)) for id in chase.places)
        far = {id: gap * chase.increment for id, gap in gaps if gap is not None}

    def place(other: Figure) -> tuple[bool, ...]:
        wrong_side = (other.side == side) != friendly
        harmless = not (friendly or other.standing) or other.has(Condition.SURRENDERED)
        harmless |= bool(other.sheet.vehicle) and other.craft.driver is None
        return wrong_side, harmless, other.hidden, other is not figure

    known = (each for each in visible(view) if vehicles or not each.sheet.vehicle)
    pool = sorted(filter(suits, known), key=lambda o: (place(o), far.get(o.id, math.inf)))
    ids = {other.id for other in pool}
    chosen = [id for id in getattr(move, TARGET) or () if id in ids]
    if not (chosen or optional):
        likely = [other for other in pool if not any(place(other)[:3])]
        if field and not friendly:
            likely = _at_hand(field, figure, likely, far, open_to)
        elif far and open_to:
            likely = list(filter(open_to, likely[:_MOST_TRIED])) or likely
        chosen = [each.id for each in (likely[:1] if friendly else _quarry(view, figure, likely))]

    def settle(picked: Sequence[str]) -> Move:
        cleared = NOBODY in picked and bool(chosen)
        targets = () if cleared else tuple(int(id) for id in picked if id != NOBODY)[:most]
        return changed(move, target=targets or (None if optional else ()))

    answers = [Answer(NOBODY, "No figure")] * optional
    pool = _thinned(pool, chosen, most) if view.table.units and not far else pool
    inches = {id: 1 if n < _DIAGONAL else math.ceil(n) for id, n in far.items() if id != figure.id}
    answers += [Answer(str(o.id), o.name, o, inches=inches.get(o.id)) for o in pool]
    picked = tuple(map(str, chosen[:most])) or (NOBODY,) * optional
    return Question(TARGET, "Target", answers, picked, settle(picked), settle, most)


def _thinned(pool: list[Figure], chosen: Sequence[int], most: int) -> list[Figure]:
    """Of a unit's troops who are in the same state, keep only as many as can be picked."""
    kept: list[Figure] = []
    for figure in sorted(pool, key=lambda each: each.id not in chosen):
        if figure.unit is None or figure.wild or sum(_alike(figure, each) for each in kept) < most:
            kept.append(figure)
    ids = {each.id for each in kept}
    return [each for each in pool if each.id in ids]


def _alike(one: Figure, other: Figure) -> bool:
    return one.unit == other.unit and _STATE(one) == _STATE(other)


def _at_hand(
    field: Field,
    figure: Figure,
    foes: list[Figure],
    far: Mapping[int, float],
    open_to: Callable[[Figure], bool] | None,
) -> list[Figure]:
    """Those of the foes that the move can be made on from here, or else just the nearest."""
    near = [foe for foe in foes if foe.id in far][:_MOST_TRIED]
    if open_to:
        found = sorted(filter(open_to, near), key=lambda foe: _awkwardness(field, figure, foe))
        return found or near[:1] or foes
    close = [foe for foe in near if adjacent(field, figure, foe)]
    return close or [foe for foe in near if in_sight(field, figure, foe)] or near[:1] or foes


def _awkwardness(field: Field, figure: Figure, foe: Figure) -> float:
    """Rank the adjacent first, and among them one who is not round a corner."""
    if not adjacent(field, figure, foe):
        return math.inf
    level = cover(field, figure, foe)
    return -1 if level is None else level


def _quarry(view: View, figure: Figure, foes: list[Figure]) -> list[Figure]:
    """Those whom the figure last attacked, or else one who last attacked it, or else the first."""

    def aimed_at(attacker: Figure) -> tuple[int, ...]:
        last = recollection(view, attacker).last
        return last.targets if last else ()

    by_id = {foe.id: foe for foe in foes}
    earlier = [by_id[id] for id in aimed_at(figure) if id in by_id]
    return earlier or ([foe for foe in foes if figure.id in aimed_at(foe)] or foes)[:1]
