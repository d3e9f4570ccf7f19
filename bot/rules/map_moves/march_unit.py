"""`/unit move`: a march on the map, or else inches that are only declared."""

import math
from collections.abc import Iterator, Sequence
from itertools import product, starmap

from msgspec.structs import replace

from bot.rules.attack.attack import Attack
from bot.rules.attack.reach import within_reach
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.field.measuring import distance
from bot.rules.map_moves.advancing import Advance
from bot.rules.map_moves.go import MAX_MOVERS, Go
from bot.rules.map_moves.ranks import with_leader
from bot.rules.map_moves.unit_moves import UnitOrder
from bot.rules.map_moves.walking import attempt_after_moving
from bot.rules.movement.mapping import the_field
from bot.rules.showdown.cells import chosen_cells
from bot.rules.showdown.fighting import UnitFire, UnitMelee
from bot.rules.showdown.marching import MoveUnit
from bot.rules.showdown.reactions import feel_losses
from bot.rules.showdown.troops import commanded, figures_called, free_hands, order, standing, who_of
from bot.rules.state.figure import Figure, ids
from bot.rules.state.unit import Unit
from bot.rules.status.halts import after_the_halts

CLOSE_RANKS = "close ranks"
_CLEAR_OF_MELEE = 2


def in_contact(view: View, unit: Unit, foes: Sequence[Figure]) -> bool:
    """Say whether any of a unit can reach one of these foes on the map."""
    return any(within_reach(view, each, foe) for each, foe in _facing(view, unit, foes))


def _gap(view: View, unit: Unit, foes: Sequence[Figure]) -> float:
    return min(starmap(distance, _facing(view, unit, foes)), default=math.inf)


def _facing(view: View, unit: Unit, foes: Sequence[Figure]) -> Iterator[tuple[Figure, Figure]]:
    own = (each for each in standing(view.table, unit) if each.at)
    return product(own, (each for each in foes if each.at and each.fights_on and not each.hidden))


def _charge(play: Play, unit: Unit, melee: UnitMelee, foes: Sequence[Figure]) -> bool:
    """Have each go up to a foe by his own way, unless they are too many. Say whether they did."""
    free_hands(play, unit)  # Or its leader would go alone.
    chargers = ids(with_leader(play, unit, standing(play.table, unit)))
    if len(chargers) > MAX_MOVERS:
        return False
    targets = ids(each for each in foes if each.fights_on and not each.hidden)
    attack = Attack(targets, weapon=melee.weapon_of(play, unit).name, situation="adjacent")
    Advance(attack, chargers, strikes=False).apply(play)
    return True


class MarchUnit(Move, frozen=True, tag="MarchUnit"):
    name: str
    to: str | None = None
    inches: float | None = None
    cells: str | None = None
    then: UnitFire | UnitMelee | None = None
    """The attack that ends the march. A unit that has met its foe already makes only that."""
    marched: bool = False
    """The march is made, and the attack has waited for the free attacks that it met."""

    def apply(self, play: Play) -> None:
        unit = commanded(play, self.name)
        if self.then is None:
            self._march(play, unit)
            return
        if self.marched:
            feel_losses(play, unit)
        else:
            self._close_on(play, unit, figures_called(play, self.then.target))
            if after_the_halts(play, standing(play.table, unit), replace(self, marched=True)):
                return
        attempt_after_moving(play, self.then, who_of(play.table, unit))

    def _close_on(self, play: Play, unit: Unit, foes: Sequence[Figure]) -> None:
        """March up to the foes, or to fire at them no nearer than leaves everyone out of melee."""
        if in_contact(play, unit, foes):
            return
        most, gap = self.inches, _gap(play, unit, foes)
        if isinstance(self.then, UnitFire) and most is not None:
            most = min(most, gap - _CLEAR_OF_MELEE)
        meets = most is not None and gap - 1 <= most
        if isinstance(self.then, UnitMelee) and meets and _charge(play, unit, self.then, foes):
            return
        if most is None or most >= 1:
            replace(self, inches=most)._march(play, unit)

    def _march(self, play: Play, unit: Unit) -> None:
        if self.to is None and self.inches is not None:
            MoveUnit(self.name, self.inches, self.cells).apply(play)
            return
        if self.to is None:
            example = (
                order("move", unit, to="C4") if play.table.field else order("move", unit, inches=3)
            )
            raise Refusal("Say how far with inches:, or on a map where to with to:.", example)

        the_field(play)
        chosen = chosen_cells(play.table, unit, self.cells) if self.cells else []
        figures = [each for cell in chosen for each in cell] or standing(play.table, unit)
        if self.inches is not None and not self.inches >= 1:
            raise Refusal('A move on the map is of 1" at least.')
        if plain(self.to) == plain(CLOSE_RANKS):
            UnitOrder(play, unit, figures, self.inches, run=False).close_ranks()
        else:
            Go(self.to, ids(figures), most=self.inches).apply(play)
