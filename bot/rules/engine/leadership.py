"""Whom a leader's Edges reach: allies in range on the map, and otherwise his unit and card."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from bot.rules.basics.roll_plans import Mod
from bot.rules.content.hooks import Hook
from bot.rules.content.ruleset import Ruleset, feature_names
from bot.rules.engine.view import View
from bot.rules.field.measuring import distance, on_map
from bot.rules.field.squares import WIDEST
from bot.rules.state.effect import Charm
from bot.rules.state.figure import Figure

COMMAND_RANGE = 5
_FOR_TROOPS = {Hook.COMMAND, Hook.TROOP_DAMAGE, Hook.TROOP_SPIRIT, Hook.TROOP_TOUGHNESS}


def command_range(view: View, leader: Figure) -> int:
    return COMMAND_RANGE + view.stats(leader).total(Hook.COMMAND_RANGE)


def in_command_range(view: View, leader: Figure, figure: Figure) -> bool:
    """Say whether the figure is near enough. Unless both are on the map, it is taken to be."""
    if not on_map(view.table, leader, figure):
        return True
    far = distance(leader, figure)
    return far <= COMMAND_RANGE or far <= command_range(view, leader)


def leads(view: View, leader: Figure, figure: Figure) -> bool:
    """Say whether an ally who still stands is a Wild Card on the figure's card, or leads its unit.

    On the map it is any ally in range. It is never one whom a bonus would give away.
    """
    table = view.table
    if leader.id == figure.id or not leader.standing or leader.benched:
        return False
    if leader.side != figure.side or (leader.hidden and not figure.hidden):
        return False
    if on_map(table, leader, figure):
        return in_command_range(view, leader, figure)
    if leader.wild and leader.card_group == figure.card_group:
        return True
    return any(unit.id == figure.unit and unit.leader == leader.id for unit in table.units)


def led(view: View, figure: Figure, hook: Hook) -> list[Mod]:
    """What the figure's leaders add to something. Two with the same Edge count once."""
    mods: dict[Mod, None] = {}
    for alike in _leaders(view).get(hook, ()):
        asked = _candidates(view, alike, figure) if len(alike) > 1 else alike
        near = (each for each in asked if leads(view, each, figure))
        stats = view.stats(leader) if (leader := next(near, None)) else None
        if stats and (not figure.wild or stats.has(Hook.LEADS_WILD_CARDS)):
            mods |= dict.fromkeys(stats.mods(hook))
    return list(mods)


def _candidates(view: View, alike: list[Figure], figure: Figure) -> Iterator[Figure]:
    """Pass over those who plainly do not lead the figure, which is quicker than asking `leads`."""
    at, far = figure.at, command_range(view, alike[0]) + WIDEST
    own = [unit.leader for unit in view.table.units if unit.id == figure.unit]
    same_card = alike[0].card_group == figure.card_group
    for each in alike if alike[0].side == figure.side else ():
        if each.down:
            continue
        if at and (there := each.at):
            if abs(there[0] - at[0]) < far and abs(there[1] - at[1]) < far:
                yield each
        elif (same_card and each.wild) or each.id in own:
            yield each


def _leaders(view: View) -> dict[str, list[list[Figure]]]:
    """Return those who have each hook for troops, in crowds whose members would give the same.

    It is worked out once in a move, unless figures come or go, so that a roll asks only them.
    """
    table = view.table
    figures, count, found = view.leaders or (None, 0, {})
    if figures is table.figures and count == len(table.figures):
        return found
    rules, lent = view.rules, table.powers or table.packs
    crowds: dict[Hashable, list[Figure]] = {}
    for sheet, crowd in groupby(table.figures, attrgetter("sheet")):
        able = _can_lead(rules, names := feature_names(sheet))
        for each in crowd if able or lent else ():
            if able or each.effects:
                # A charm may hold a borrowed sheet, which cannot be hashed.
                charmed = any(isinstance(effect, Charm) for effect in each.effects)
                key = names, each.card_group, each.side, each.id if charmed else each.effects
                crowds.setdefault(key, []).append(each)
    found = _by_hook(view, crowds.values())
    view.leaders = table.figures, len(table.figures), found
    return found


def _by_hook(view: View, crowds: Iterable[list[Figure]]) -> dict[str, list[list[Figure]]]:
    """List crowds under their hooks, joining those who differ in nothing that their troops feel."""
    found: dict[str, dict[Hashable, list[Figure]]] = defaultdict(dict)
    for alike in crowds:
        stats, first = view.stats(alike[0]), alike[0]
        for hook in stats.hooks & _FOR_TROOPS:
            reach = command_range(view, first), stats.has(Hook.LEADS_WILD_CARDS)
            key = first.card_group, first.side, reach, *stats.mods(hook)
            found[hook].setdefault(key, []).extend(alike)
    return {hook: list(joined.values()) for hook, joined in found.items()}


@lru_cache(maxsize=512)
def _can_lead(rules: Ruleset, names: tuple[str, ...]) -> bool:
    return any(bonus.on in _FOR_TROOPS for each in rules.innate(names, ()) for bonus in each.bonus)
