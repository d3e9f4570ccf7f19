"""What one figure knows to be in its way, and who would strike it as it went by.

The hidden are left out, and for a player whatever is under fog, so that no route betrays them.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from bot.rules.attack.reach import longest_weapon, reach_of
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Sheet, once_a_sheet
from bot.rules.content.features import AttackEdge
from bot.rules.content.hooks import Hook
from bot.rules.engine.view import View
from bot.rules.field.fog import in_the_open
from bot.rules.field.measuring import in_sight
from bot.rules.field.paths import Walker
from bot.rules.field.squares import WIDEST, base, block_at, gaps, span
from bot.rules.movement.pace import flying_pace
from bot.rules.movement.placing import carrier_on_map
from bot.rules.state.field import Block, Field, Square
from bot.rules.state.figure import Figure
from bot.rules.status.halts import may_strike


class Stop(NamedTuple):
    square: Square
    aloft: bool


class Threat(NamedTuple):
    foe: Figure
    edge: AttackEdge | None
    """First Strike on entering its melee, or None on leaving it."""


def located(view: View, field: Field, figure: Figure) -> bool:
    """Say whether the caller may know where a figure stands."""
    return figure.at is not None and (view.actor.sees_through_fog or in_the_open(field, figure))


def grown(block: Block, before: int, after: int) -> Block:
    (left, top), (right, bottom) = block
    return Block(Square(left - before, top - before), Square(right + after, bottom + after))


def _around(figure: Figure, before: int, after: int) -> Sequence[Square]:
    return _squares_around(figure.at, span(figure), before, after)


@lru_cache(maxsize=2048)
def _squares_around(at: Square, wide: int, before: int, after: int) -> Sequence[Square]:
    """Each of a group looks at every other figure, and most of those have not moved."""
    return tuple(grown(block_at(at, wide), before, after).squares)


def _has_reach(figure: Figure) -> bool:
    return figure.size > 0 or _has_a_long_weapon(figure.body)


@once_a_sheet
def _has_a_long_weapon(sheet: Sheet) -> bool:
    return any(weapon.handling.reach for weapon in sheet.weapons)


def _first_strike_reach(view: View, foe: Figure) -> int:
    """Return the Reach at which a foe strikes first. Explorer's Edition waits until adjacent."""
    if view.book.edition is Edition.EXPLORER:
        return 0
    if not _has_reach(foe):
        return 0
    has_it = view.stats(foe).technique(AttackEdge.FIRST_STRIKE)
    return reach_of(view, foe, longest_weapon(view, foe)) if has_it else 0


def _along(view: View, side: str, squares: Sequence[Square]) -> list[Figure]:
    """Return those who might stand in the way of a walk over these squares, or strike at it."""
    (left, top), (right, bottom) = grown(Block.around(squares), WIDEST, WIDEST)
    return [
        each
        for each in view.table.pieces
        if (at := each.at) is not None
        if (left <= at[0] <= right and top <= at[1] <= bottom)
        or (each.side != side and _has_reach(each))
    ]


class Surroundings:
    def __init__(
        self, view: View, field: Field, figure: Figure, *, walking: Sequence[Square] = ()
    ) -> None:
        """One who is `walking` some squares minds only those near them, and fog hides none."""
        self.view, self.field, self.figure = view, field, figure
        self.body = body = carrier_on_map(view, figure) or figure
        """What moves: the figure, or its mount."""
        self.start = base(body).first
        self.wide = wide = span(body)
        self.flies = bool(flying_pace(view, figure))
        self.fogged = field.fog and not (view.actor.sees_through_fog or view.actor.overrules)
        placed = [
            each
            for each in (_along(view, figure.side, walking) if walking else view.table.pieces)
            if each.at is not None and each.standing and each is not body
            if not (each.effects and carrier_on_map(view, each) is body)
        ]
        sees_all = walking or view.actor.sees_through_fog
        self.others = others = [
            each
            for each in placed
            if (figure.hidden or not each.hidden) and (sees_all or in_the_open(field, each))
        ]
        solid = not view.stats(body).has(Hook.INTANGIBLE)
        self.obstacles = [each for each in placed if solid and each.side != figure.side]
        """The foes who really block it, known or not. Only walking may look at these."""
        self.foes = [each for each in others if each.side != figure.side]
        self.occupied = {s for each in others for s in _around(each, wide - 1, 0)}
        """Where its top left square cannot come to rest."""
        for held in view.table.fight.halts if view.table.fight and not walking else ():
            friend = next((each for each in others if each.id in held.figures), None)
            if friend and friend.side == figure.side and held.bound_for:
                self.occupied.update(_squares_around(held.bound_for, span(friend), wide - 1, 0))

        self._near: dict[Square, list[Figure]] = defaultdict(list)
        self._reach: dict[int, int] = {}
        if view.dealt and not figure.hidden and not view.table.settings.simple:
            for foe in self.foes:
                reach = self._reach[foe.id] = _first_strike_reach(view, foe)
                for square in _around(foe, wide + reach, 1 + reach):
                    self._near[square].append(foe)
        self._close: dict[Stop, tuple[list[Figure], list[Figure]]] = {}
        self._may_strike: dict[tuple[int, AttackEdge | None], bool] = {}

    @cached_property
    def obstacle_at(self) -> dict[Stop, Figure]:
        """The first of the `obstacles` that it would run into at each place."""
        return {
            Stop(square, foe.aloft): foe
            for foe in reversed(self.obstacles)
            for square in _around(foe, self.wide - 1, 0)
        }

    def walker(self, *, aloft: bool, detour: float = 0) -> Walker:
        """Describe it for a search, as willing to go `detour` inches to avoid each free attack."""
        stats = self.view.stats(self.body)
        foes = [] if stats.has(Hook.INTANGIBLE) else [f for f in self.foes if f.aloft == aloft]
        blocked = {s for foe in foes for s in _around(foe, self.wide - 1, 0)}

        def toll(here: Square, there: Square) -> float:
            if here not in self._near and there not in self._near:
                return 0
            return detour * len(list(self.threats(Stop(here, aloft), Stop(there, aloft))))

        slowed = not (self.flies or stats.has(Hook.SURE_FOOTED))
        barred = _Barred(blocked, self.field) if self.fogged else blocked
        return Walker(self.wide, slowed, barred, toll if detour and self._near else None)

    def threats(self, here: Stop, there: Stop) -> Iterator[Threat]:
        """Yield the free attacks that one step would draw: those before it, then those after."""
        (beside, before), (still, after) = self._foes_close(here), self._foes_close(there)
        left = [(foe, None) for foe in beside if all(foe is not each for each in still)]
        met = [(f, AttackEdge.FIRST_STRIKE) for f in after if all(f is not each for each in before)]
        for foe, edge in (*left, *met):
            if (foe.id, edge) not in self._may_strike:
                self._may_strike[foe.id, edge] = may_strike(self.view, foe, edge)
            if self._may_strike[foe.id, edge]:
                yield Threat(foe, edge)

    def threats_along(self, stops: Sequence[Stop]) -> list[Threat]:
        """Return the free attacks of a whole move, in which each foe has one of each kind."""
        every = (threat for step in pairwise(stops) for threat in self.threats(*step))
        return list({(each.foe.id, each.edge): each for each in every}.values())

    def _foes_close(self, stop: Stop) -> tuple[list[Figure], list[Figure]]:
        """Return the foes who are adjacent to a place, and those whose First Strike reaches it."""
        if stop not in self._close:
            block = block_at(stop.square, self.wide)
            reaching = [
                foe
                for foe in self._near.get(stop.square, ())
                if foe.aloft == stop.aloft and in_sight(self.field, block, foe)
            ]
            beside = [f for f in reaching if not self._reach[f.id] or max(gaps(block, base(f))) < 2]
            self._close[stop] = beside, reaching
        return self._close[stop]

    def stops(self, squares: Sequence[Square], *, aloft: bool) -> list[Stop]:
        """Give each square of a move its height. A flier climbs at once, and lands at the end."""
        start, *rest = squares
        was = self.body.aloft
        rest = rest or ([start] if aloft != was else [])
        between = [Stop(square, was or aloft) for square in rest[:-1]]
        return [Stop(start, was), *between, *(Stop(last, aloft) for last in rest[-1:])]


class _Barred:
    def __init__(self, blocked: set[Square], field: Field) -> None:
        self._blocked, self._field = blocked, field

    def __contains__(self, square: object) -> bool:
        return square in self._blocked or not self._field.shows(square)  # type: ignore[arg-type]
