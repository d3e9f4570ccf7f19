"""Laying out a map that was made beforehand: read from a file, or kept by an encounter."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from bot.rules.basics.names import plain, stem
from bot.rules.basics.record import Value
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.movement.mapping import lay_field, the_field
from bot.rules.state.field import Field, Square
from bot.rules.state.figure import PARTY, Figure


class Station(Value, frozen=True):
    """Where a figure stood when its map was kept."""

    name: str
    at: Square
    hidden: bool = False
    party: bool = False


class Setting(Value, frozen=True):
    field: Field
    stations: tuple[Station, ...] = ()


def setting_of(view: View) -> Setting:
    """Return the table's map and places, with all that the party has seen and done forgotten."""
    field = replace(the_field(view), seen=b"", eyes=(), trails=(), area=None, at_traps=())
    stations = (
        Station(each.name, each.at, each.hidden and not each.unmet, each.side == PARTY)
        for each in view.table.pieces
        if each.at is not None
    )
    return Setting(field, tuple(stations))


class LaySetting(Move, frozen=True, tag="LaySetting"):
    gm_only = True
    setting: Setting

    def apply(self, play: Play) -> None:
        places = dict(_matched(play.table.pieces, self.setting.stations))
        lay_field(play, self.setting.field, places)


def _matched(figures: Sequence[Figure], kept: Sequence[Station]) -> Iterator[tuple[int, Square]]:
    """Give each figure the place of its namesake, or of one of its kind, or of any other hero."""
    likenesses: tuple[Callable[[str, bool, bool], object], ...] = (
        lambda name, hidden, party: (plain(name), hidden),
        lambda name, hidden, party: (plain(stem(name)[0]), hidden),
        lambda name, hidden, party: party or plain(stem(name)[0]),
    )
    waiting, free = list(figures), list(kept)
    for likeness in likenesses:
        offered: dict[object, list[Station]] = {}
        for station in free:
            key = likeness(station.name, station.hidden, station.party)
            offered.setdefault(key, []).append(station)
        unplaced = []
        for figure in waiting:
            if alike := offered.get(likeness(figure.name, figure.hidden, figure.side == PARTY)):
                yield figure.id, alike.pop(0).at
            else:
                unplaced.append(figure)
        waiting, free = unplaced, [station for each in offered.values() for station in each]
