"""Power Points: spent, bought and recharged. They go uncounted for a figure that has none given."""

from bot.rules.basics.clock import HOUR
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod
from bot.rules.engine import figure_lookup
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Move, Play
from bot.rules.recovery.rest import points_an_hour
from bot.rules.rolls.bennies import pay
from bot.rules.state.figure import Figure, Timer


class PointsChanged(Event, frozen=True):
    who: Who
    change: int
    left: int | None
    most: int | None
    items: tuple[Mod, ...] = ()
    """What a casting's price was made of."""
    drained: bool = False


def points_left(figure: Figure) -> int | None:
    most = figure.sheet.power_points
    return None if most is None else max(most - figure.points_spent, 0)


def can_afford(figure: Figure, cost: int) -> bool:
    left = points_left(figure)
    return left is None or left >= cost


def why_not_pay(figure: Figure, cost: int) -> str:
    if can_afford(figure, cost):
        return ""
    return f"Power Points: that costs {cost}, and {figure.name} has {points_left(figure)}."


def require_points(play: Play, figure: Figure, cost: int) -> None:
    if cause := why_not_pay(figure, cost):
        cure = Hint("power points", benny=True) if play.book.arcana.points_for_a_benny else None
        raise Refusal(cause, cure)


def change_points(
    play: Play, figure: Figure, change: int, items: tuple[Mod, ...] = (), *, drained: bool = False
) -> None:
    """Points that are `drained` are lost and not spent, and take their taker past a full store."""
    bound = sum(each.binds for each in play.table.powers if each.caster == figure.id)
    change = change if drained else min(change, max(figure.points_spent - bound, 0))
    if figure.sheet.power_points is not None:
        if figure.points_spent <= 0:
            figure.timers[Timer.RECHARGING] = play.table.clock
        figure.points_spent -= change
    left, most = points_left(figure), figure.sheet.power_points
    play.tell(PointsChanged(play.who(figure), change, left, most, items, drained))


def spend(play: Play, figure: Figure, cost: int, items: tuple[Mod, ...] = ()) -> None:
    if cost or items:
        change_points(play, figure, -cost, items)


def recharge(play: Play, figures: list[Figure]) -> None:
    now = play.table.clock
    for figure in figures:
        if figure.dead or figure.points_spent <= 0:
            figure.timers.pop(Timer.RECHARGING, None)
            continue
        since, ends = figure.timers.setdefault(Timer.RECHARGING, now), now
        if play.book.arcana.recharge_needs_rest:
            ends = min(
                (p.maintained_from for p in play.table.powers if p.caster == figure.id), default=now
            )
        if (hours := (min(ends, now) - since) // HOUR) > 0:
            figure.timers[Timer.RECHARGING] += hours * HOUR
            change_points(play, figure, hours * points_an_hour(play, figure))
        if ends < now:
            figure.timers[Timer.RECHARGING] = max(since, now)


class ChangePoints(Move, frozen=True, tag="ChangePoints"):
    """Change a figure's Power Points, or buy some with a Benny.

    With no change and no Benny, it only says how many are left.
    """

    who: figure_lookup.Ref | None = None
    change: int = 0
    benny: bool = False

    def apply(self, play: Play) -> None:
        if play.table.settings.no_power_points:
            raise Refusal("No Power Points: this table casts without them.")
        figure = figure_lookup.acting_figure(play, self.who)
        bought = play.book.arcana.points_for_a_benny
        if self.benny and not bought:
            raise Refusal("A Benny buys Power Points only in Adventure Edition.")
        if figure.sheet.power_points is None:
            raise Refusal(
                f"{figure.name} has no Power Points on record, and casts without counting them.",
                Hint("gm set", who=figure.name, power_points=10),
            )
        require_points(play, figure, -self.change)
        if self.benny:
            if figure.points_spent <= self.change:
                raise Refusal(f"{figure.name} has no Power Points to regain.")
            pay(play, figure)
        change_points(play, figure, self.change + bought * self.benny)
