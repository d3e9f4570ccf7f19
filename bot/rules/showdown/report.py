"""A unit as it stands: for the tracker, for /unit show and for a script."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.audience import who_is
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Move, Play
from bot.rules.engine.stats import Stats
from bot.rules.showdown.cells import cells
from bot.rules.showdown.guards import Watch, watch_over
from bot.rules.showdown.troops import (
    broken,
    known_units,
    led,
    named,
    pace,
    standing,
    typical,
    who_of,
)
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.rules.state.unit import Formation, Unit
from bot.rules.status.effects import is_condition


class Status(StrEnum):
    STEADY = "steady"
    BROKEN = "broken"
    PRISONER = "prisoner"


class Report(Event, frozen=True):
    who: Who
    stats: Stats
    """Of one figure, whom the others are like."""
    standing: int
    strength: int
    status: Status
    shaken: int
    """By anything but morale."""
    conditions: dict[str, int]
    retreating: bool
    pleading: bool
    formation: Formation | None
    loaded: bool
    cells: tuple[int, ...]
    pace: float
    disarmed: bool
    bloodthirsty: bool
    leader: Who | None
    led: bool
    """Whether the leader has Command."""
    watch: Watch | None


class Inspected(Event, frozen=True):
    """Units were asked after: all of them briefly, or one `in_full`."""

    reports: tuple[Report, ...]
    in_full: bool


def _labels(figure: Figure) -> Iterable[str]:
    """Its effects, but for those that the unit's own status tells."""
    own = (
        e
        for e in figure.all_effects
        if not is_condition(e, Condition.BROKEN, Condition.SURRENDERED)
    )
    return dict.fromkeys(effect.label for effect in own)


def report(table: Table, unit: Unit) -> Report:
    up, routed = standing(table, unit), broken(table, unit)
    stats = Stats(typical(table, unit), table)
    leader = table.figure(unit.leader)
    effects = (name for figure in up for name in _labels(figure))
    return Report(
        who=who_of(table, unit),
        stats=stats,
        standing=len(up),
        strength=unit.strength,
        status=Status.PRISONER if unit.captivity else Status.BROKEN if routed else Status.STEADY,
        shaken=sum(figure.shaken for figure in up) - len(routed),
        conditions=Counter(effects),
        retreating=unit.retreating,
        pleading=unit.plea is not None,
        formation=unit.formation,
        loaded=unit.loaded and not unit.arms,
        cells=tuple(map(len, cells(table, unit))),
        pace=pace(table, unit),
        disarmed=bool(unit.arms),
        bloodthirsty=stats.has(Hook.BLOODTHIRSTY),
        leader=who_is(table, leader) if leader and leader.standing else None,
        led=led(table, unit),
        watch=watch_over(table, unit),
    )


def unit_states(table: Table) -> list[dict[str, object]]:
    return [
        {
            "name": each.who.name,
            "standing": each.standing,
            "status": each.status.value,
            "loaded": each.loaded,
            "cells": list(each.cells),
            "strength": each.strength,
            "shaken": each.shaken,
            "formation": each.formation.value if each.formation else None,
            "retreating": each.retreating,
            "pace": each.pace,
            "guards": each.watch.guards if each.watch else None,
            "guards_needed": each.watch.needed if each.watch else None,
        }
        for each in (report(table, unit) for unit in table.units)
    ]


class ShowUnits(Move, frozen=True, tag="ShowUnits"):
    private = True
    name: str | None = None

    def apply(self, play: Play) -> None:
        units = [named(play, self.name)] if self.name else known_units(play)
        if not units:
            raise Refusal("There are no units here.", Hint("unit add", name="Redcoats", count=12))
        reports = tuple(report(play.table, unit) for unit in units)
        play.tell(Inspected(reports, in_full=len(units) == 1))
