"""A hero's live state on its way from one table to another, whose clock and ids differ."""

from msgspec.structs import replace

from bot.rules.basics.names import plain
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table

MAX_DEPARTED = 12
TRAVELS = (
    *("bennies", "chips", "conviction", "points_spent", "orders", "used_up"),
    *("down", "wounds", "fatigue", "injuries", "timers", "ordeals"),
)
"""The fields of a figure that go with a hero. A test holds that every other is meant to stay."""


def packed(figure: Figure, clock: int) -> Figure:
    """A copy of a figure that is free of its table's clock and ids.

    Times count back from 0, and blows get ids below 0, which no table gives out.
    """
    figure = _shifted(figure, -clock)
    figure.wounds = tuple(
        replace(each, blows=tuple(-abs(blow) for blow in each.blows), tried_by=(), cast_on_by=())
        for each in figure.wounds
    )
    figure.fatigue = tuple(replace(each, tried_by=()) for each in figure.fatigue)
    if figure.down:
        figure.down = replace(figure.down, tried_by=(), cast_on_by=())
    figure.injuries = tuple(
        replace(each, blow=each.blow and -abs(each.blow)) for each in figure.injuries
    )
    return figure


def arrived(was: Figure, new: Figure, clock: int) -> Figure:
    was = _shifted(was, clock)
    return replace(new, **{field: getattr(was, field) for field in TRAVELS})


def remember(table: Table, figure: Figure) -> None:
    """Keep a record of a character who leaves, to show what has changed if he comes back."""
    blank = Figure(figure.id, figure.name, figure.last_shown or figure.sheet, 0, figure.wild)
    record = replace(arrived(figure, blank, 0), sheet_id=figure.sheet_id)
    others = [each for each in table.departed if each.sheet_id != figure.sheet_id]
    table.departed = [*others, record][-MAX_DEPARTED:]


def last_visit(table: Table, sheet_id: int, name: str) -> Figure | None:
    """The record of this character; or of his namesake, since a sheet can be filed anew."""
    same = (each for each in table.departed if each.sheet_id == sheet_id)
    named = (each for each in table.departed if plain(each.name) == plain(name))
    return next(same, None) or next(named, None)


def _shifted(figure: Figure, by: int) -> Figure:
    down = figure.down
    if down:
        down = replace(down, at=down.at + by, wakes=None if down.wakes is None else down.wakes + by)
    return replace(
        figure,
        down=down,
        wounds=tuple(replace(each, at=each.at + by) for each in figure.wounds),
        fatigue=tuple(replace(each, at=each.at + by) for each in figure.fatigue),
        injuries=tuple(replace(each, at=each.at + by) for each in figure.injuries),
        ordeals=tuple(
            each if each.due is None else replace(each, due=each.due + by)
            for each in figure.ordeals
        ),
        timers={name: at + by for name, at in figure.timers.items()},
    )
