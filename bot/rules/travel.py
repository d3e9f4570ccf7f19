"""A hero's live state on its way from one table to another, whose clock and ids differ."""

from msgspec.structs import replace

from bot.rules.figure import Figure


def packed(figure: Figure, clock: int) -> Figure:
    """Times count back from 0, and blows get ids below 0, which no table gives out."""
    figure = _shifted(figure, -clock)
    figure.wounds = tuple(
        replace(each, blows=tuple(-abs(blow) for blow in each.blows), tried_by=(), cast_on_by=())
        for each in figure.wounds
    )
    if figure.down:
        figure.down = replace(figure.down, tried_by=(), cast_on_by=())
    figure.injuries = tuple(
        replace(each, blow=each.blow and -abs(each.blow)) for each in figure.injuries
    )
    return figure


def arrived(was: Figure, new: Figure, clock: int) -> Figure:
    was = _shifted(was, clock)
    return replace(
        new,
        bennies=was.bennies,
        conviction=was.conviction,
        points_spent=was.points_spent,
        orders=was.orders,
        down=was.down,
        wounds=was.wounds,
        fatigue=was.fatigue,
        injuries=was.injuries,
        timers=was.timers,
    )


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
        timers={name: at + by for name, at in figure.timers.items()},
    )
