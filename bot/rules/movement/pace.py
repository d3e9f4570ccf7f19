"""How far a figure may still go this turn."""

import math
import re

from msgspec.structs import replace

from bot.rules.basics.sheet import Medium
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action
from bot.rules.status.action_economy import fit_to_act, spend
from bot.rules.status.links import carrier_of

_PRINTED = re.compile(
    r"(?:pace|fl(?:y|ies|ight))\D{0,12}(\d{1,3})|(\d{1,3})\s*[\"”″]", re.IGNORECASE
)


def legs_of(view: View, figure: Figure) -> Figure:
    """Return the figure whose Pace carries this one: its mount, its vehicle, or itself."""
    return carrier_of(view, figure) or figure


def flying_pace(view: View, figure: Figure) -> int:
    """Return the Pace at which it flies, or 0. An ability with no number flies at its own Pace."""
    legs = legs_of(view, figure)
    stats = view.stats(legs)
    if built := legs.sheet.vehicle:
        return stats.pace if built.medium is Medium.AIR else 0
    if stats.has(Hook.FLYING_PACE):
        return stats.pace
    if not stats.has(Hook.FLIGHT):
        return 0
    for ability in legs.body.abilities:
        row = view.rules.feature_named(ability.name)
        flight = row is not None and any(bonus.on == Hook.FLIGHT for bonus in row.bonus)
        if flight and (found := _PRINTED.search(f"{ability.name} {ability.text}")):
            return max(int(found[1] or found[2]) - stats.wound_penalty, 1)
    return stats.pace


def pace_of(view: View, figure: Figure) -> int:
    """Return the better of its Paces, on the ground and in the air."""
    return max(view.stats(legs_of(view, figure)).pace, flying_pace(view, figure))


def allowance(view: View, figure: Figure) -> float:
    """Return the inches of its whole turn, with any run. Only a dealt round has a limit."""
    if not view.dealt:
        return math.inf
    halved = (figure.shaken and not view.book.shaken_may_run) or figure.has(Condition.SURRENDERED)
    if figure.unit is not None and _held_back(view, figure):
        return pace_of(view, figure) / 2
    return (pace_of(view, figure) + figure.turn.further) / (2 if halved else 1)


def _held_back(view: View, figure: Figure) -> bool:
    """Say whether one of a unit is kept to half Pace, by being broken or by firing a musket."""
    muskets = any(unit.id == figure.unit and unit.formation for unit in view.table.units)
    return figure.has(Condition.BROKEN) or bool(muskets and figure.turn.times(Action.FIRING))


def left_to(view: View, figure: Figure) -> float:
    """Return the inches that it may still go. A mount may have spent some under another's hand."""
    moved = max(figure.turn.moved, legs_of(view, figure).turn.moved)
    return max(allowance(view, figure) - moved, 0)


def use_pace(view: View, figure: Figure, inches: float) -> None:
    if view.dealt and inches:
        figure.turn = replace(figure.turn, moved=figure.turn.moved + inches)


def pay_to_move(play: Play, figure: Figure) -> None:
    """Spend an action on this turn's movement, for a figure whom a power has made so slow."""
    slowed = figure.effects and play.stats(figure).has(Hook.MOVE_IS_ACTION)
    if slowed and not figure.turn.doing(Action.MOVE):
        fit_to_act(play, [figure])
        spend(play, figure, Action.MOVE)
