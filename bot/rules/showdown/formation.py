"""Regrouping an Irregular unit's cells, and changing between Formed and Irregular."""

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.showdown.black_powder import hurried
from bot.rules.showdown.cells import (
    FULL_CELL,
    cells,
    even_sizes,
    form_cells,
    read_numbers,
    require_irregular,
)
from bot.rules.showdown.troops import (
    assign,
    commanded,
    duty_of,
    free_hands,
    order,
    require_idle,
    require_steady,
    standing,
    who_of,
)
from bot.rules.state.table import Table
from bot.rules.state.turn import Action
from bot.rules.state.unit import Formation, Unit


class Deployed(Event, frozen=True):
    who: Who
    formation: Formation
    cells: tuple[int, ...]
    changed: bool
    """From the other formation, and not only its cells."""


def _tell(play: Play, unit: Unit, formation: Formation, *, changed: bool) -> None:
    sizes = tuple(map(len, cells(play.table, unit)))
    play.tell(Deployed(who_of(play.table, unit), formation, sizes, changed))


def gains_by_regrouping(table: Table, unit: Unit) -> bool:
    sizes = list(map(len, cells(table, unit)))
    return sum(size >= FULL_CELL for size in sizes) < sum(sizes) // FULL_CELL


class Regroup(Move, frozen=True, tag="Regroup"):
    """Form an Irregular unit into new cells, which takes no action.

    A new cell cannot fire if any of it has fired or hurried this turn.
    """

    name: str
    sizes: str | None = None

    def lapsed(self, view: View) -> bool:
        named = (unit for unit in view.table.units if unit.name == self.name)
        return not any(gains_by_regrouping(view.table, unit) for unit in named)

    def apply(self, play: Play) -> None:
        unit = commanded(play, self.name)
        require_irregular(unit)
        require_steady(play, unit)
        up = standing(play.table, unit)
        example = order("regroup", unit, sizes=", ".join(map(str, even_sizes(len(up)))))
        sizes = read_numbers(self.sizes, example) if self.sizes else []
        if sizes and sum(sizes) != len(up):
            raise Refusal(f"The cells must add up to the {len(up)} who are standing.", example)
        if sizes and min(sizes) < min(FULL_CELL, len(up)):
            raise Refusal("Irregular: a cell has three figures or more.", example)

        up.sort(key=lambda figure: bool(duty_of(figure) or hurried(play, unit, [figure])))
        form_cells(unit, up, sizes)
        _tell(play, unit, Formation.IRREGULAR, changed=False)


class ChangeFormation(Move, frozen=True, tag="ChangeFormation"):
    name: str
    to: Formation | None = None

    def apply(self, play: Play) -> None:
        unit = commanded(play, self.name)
        if unit.formation is None:
            raise Refusal(f"Formations are for muzzle-loaders, and {unit.name} deployed in none.")
        if not play.table.settings.change_formation:
            cause = "Black powder: a unit stays as it deployed, unless the GM allows a change."
            raise Refusal(cause, Hint("gm settings", change_formation=True))
        if self.to is unit.formation:
            raise Refusal(f"That is already the formation of {unit.name}.", order("show", unit))
        up = standing(play.table, unit)
        free_hands(play, unit)
        require_idle(play, unit, up)

        assign(up, Action.REFORMING)
        (unit.formation,) = set(Formation) - {unit.formation}
        # Cells load as they go, so a unit is loaded whichever way it changes.
        unit.loaded, unit.cells = True, ()
        if unit.formation is Formation.IRREGULAR:
            form_cells(unit, up)
        _tell(play, unit, unit.formation, changed=True)
