"""The next move of whoever is up: recover, then act."""

from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec.structs import replace

from bot.rules.actions.grappling import hold_on
from bot.rules.attack.ammunition import is_dry
from bot.rules.attack.engagement import MAX_ATTACKERS
from bot.rules.content.conditions import Condition
from bot.rules.content.power_rules import PowerRule, Remedy
from bot.rules.damage.shaken import held_back
from bot.rules.engine.play import Move
from bot.rules.engine.view import View, owner
from bot.rules.movement.running import Gait
from bot.rules.options.listing import Kind, listed
from bot.rules.options.question import changed
from bot.rules.powers.casting import CastPower
from bot.rules.showdown.fighting import UnitMelee
from bot.rules.showdown.morale import UnitMorale
from bot.rules.state.figure import Figure, ids
from bot.rules.state.turn import Action
from bot.rules.tactics import arms
from bot.rules.tactics.attacking import attacks
from bot.rules.tactics.brief import Brief
from bot.rules.tactics.knowledge import known_foes
from bot.rules.tactics.volleys import as_orders, has_had_its_order, volleys

_BADLY_HURT = 2
"""The Wounds at which healing a friend comes before attacking."""

_MOST_LOOKS = 2000
"""On a map each of a band looks at every figure, so a band is smaller in a crowd."""


def up_now(view: View) -> list[Figure]:
    """Return those who take this turn. One who is hidden stays so, and does nothing."""
    group = view.table.card_group(view.fight.turn)
    return [each for each in group if each.fights_on and not (each.hidden or each.sheet.vehicle)]


def next_moves(view: View, brief: Brief) -> Iterator[tuple[Figure, Move]]:
    """Yield what those who are up could do next, the best first, each with who would do it.

    The first that the rules accept is made, and then this is asked again. When nothing new is
    left, the turn is over.
    """
    up = up_now(view)
    yield from _recoveries(view, up, brief)
    ready = (each for each in up if not each.shaken and each.turn.has_action_left)
    melees: list[tuple[Figure, Iterator[Move]]] = []
    for band in _bands(view, [each for each in ready if not has_had_its_order(view, each)]):
        own_eyes = View(view.table, owner(band[0])) if view.table.field else view
        for move in (deeds := _deeds(own_eyes, band, brief)):
            if isinstance(move, UnitMelee):
                # It spends the whole unit's turn, so it waits until every band has gone up.
                melees.append((band[0], chain([move], deeds)))
                break
            yield band[0], move
    yield from ((figure, move) for figure, moves in melees for move in moves)


def _recoveries(view: View, up: list[Figure], brief: Brief) -> Iterator[tuple[Figure, Move]]:
    for unit in view.table.units:
        if broken := [each for each in up if each.unit == unit.id and each.has(Condition.BROKEN)]:
            yield broken[0], UnitMorale(unit.name)
    held = list(filter(held_back, up))
    rolls = [(each, move) for each in held for move in listed(view, each, Kind.RECOVERY, "unshake")]
    for first, move in rolls[:1]:
        yield first, _by(move, [each for each, _ in rolls if each.run_by == first.run_by])
    for figure in held:
        if brief.may_splurge(figure) and not figure.turn.acted:
            yield from ((figure, move) for move in listed(view, figure, Kind.RECOVERY, "benny"))
    for figure in up:
        if figure.effects and figure.has(Condition.PRONE) and not figure.shaken:
            rising = listed(view, figure, Kind.MOVEMENT, Gait.STAND.value)
            yield from ((figure, move) for move in rising)


def _by(move: Move, figures: Sequence[Figure]) -> Move:
    return changed(move, who=ids(figures))


def _bands(view: View, figures: list[Figure]) -> list[list[Figure]]:
    """Put Extras who are armed and placed alike together, so that they attack as one.

    Those who have yet to move come first, since a crowd's turn takes several replies.
    """
    crowd = len(view.table.figures) if view.table.field else 1
    most = min(MAX_ATTACKERS, _MOST_LOOKS // crowd)
    bands: list[list[Figure]] = []
    for figure in figures:
        others = () if _acts_alone(figure) else reversed(bands)
        band = next((each for each in others if _alike(each[0], figure)), None)
        if band and len(band) < most:
            band.append(figure)
        else:
            bands.append([figure])
    return sorted(bands, key=lambda band: bool(band[0].turn.moved))


def _acts_alone(figure: Figure) -> bool:
    return figure.wild or bool(figure.sheet.powers)


def _alike(one: Figure, other: Figure) -> bool:
    def state(figure: Figure) -> tuple[object, ...]:
        held = bool(figure.effects and hold_on(figure))
        placed = figure.at is not None, bool(figure.turn.moved), figure.unit
        return figure.side, figure.run_by, figure.body.weapons, figure.empty_guns, held, placed

    return not _acts_alone(one) and state(one) == state(other)


def _deeds(view: View, band: Sequence[Figure], brief: Brief) -> Iterator[Move]:
    figure = band[0]
    if figure.effects and hold_on(figure):
        yield from _action(view, band, Action.ESCAPE)
    spells: list[arms.Arm] = []
    if brief.may_cast(figure):
        for move, rule, cost in arms.powers(view, figure):
            yield from _cures(view, figure, move, rule)
            spells += arms.spells(view, figure, move, rule, cost)
    if figure.loads and _best_is_empty(figure):
        yield from _action(view, band, Action.RELOAD)
    if foes := known_foes(view, figure):
        moves = attacks(view, band, foes, brief, spells)
        if figure.unit:
            moves = chain(volleys(view, band, foes), as_orders(view, band, foes, moves))
        yield from moves


def _best_is_empty(figure: Figure) -> bool:
    """Whether it has an empty gun, and no other weapon to turn to."""
    weapons = (each for each in figure.body.weapons if not arms.expendable(each))
    return all(is_dry(figure, each) for each in weapons)


def _action(view: View, band: Sequence[Figure], action: Action) -> list[Move]:
    return [_by(move, band) for move in listed(view, band[0], Kind.ACTION, action.value)]


def _cures(view: View, figure: Figure, move: CastPower, rule: PowerRule) -> Iterator[Move]:
    if rule.heal and rule.heal.mends is Remedy.WOUNDS:
        friends = (each for each in view.table.present if each.side == figure.side)
        hurt = [f for f in friends if len(f.wounds) >= _BADLY_HURT and not (f.dead or f.hidden)]
        for friend in sorted(hurt, key=lambda each: -len(each.wounds))[:2]:
            yield replace(move, target=(friend.id,))
