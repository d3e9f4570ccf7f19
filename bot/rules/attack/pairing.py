"""Sharing targets out among attackers on the map, each to one that it can get at."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle

from bot.rules.attack.intent import Intent
from bot.rules.attack.pursuit import armed_for_gap, pursued
from bot.rules.attack.reach import reach_of
from bot.rules.attack.surveying import armed_for, surveyed
from bot.rules.attack.weapons import take_up
from bot.rules.engine.objections import Objection
from bot.rules.engine.view import View
from bot.rules.field.measuring import adjacent, on_map
from bot.rules.state.figure import Figure


def can_get_at(view: View, figure: Figure, target: Figure, intent: Intent) -> bool:
    """Say whether the map, or a chase's gap, allows this attack on this target."""
    try:
        if field := on_map(view.table, figure, target):
            intent = armed_for(view, field, figure, target, intent)
            wielded = take_up(figure, intent)
            waived = intent.situation.adjacent or view.actor.overrules
            # The objection would say why not, and finding that out is slow among walls.
            if wielded.melee and not (wielded.template or waived):
                return adjacent(field, figure, target, reach_of(view, figure, wielded.weapon))
            surveyed(view, field, figure, target, intent)
        elif chase := view.table.chase:
            pursued(view, chase, figure, target, armed_for_gap(view, figure, target, intent))
    except Objection:
        return False
    return True


def first_open(
    view: View, figure: Figure, targets: Iterable[Figure], intent: Intent
) -> Figure | None:
    return next((each for each in targets if can_get_at(view, figure, each, intent)), None)


def by_nearness(figure: Figure, targets: Iterable[Figure]) -> list[Figure]:
    """Return the targets with the nearest first. One who is off the map is taken to be at hand."""
    return sorted(
        targets, key=lambda each: math.dist(figure.at, each.at) if figure.at and each.at else 0
    )


def pair_off(
    view: View, attackers: Sequence[Figure], targets: Sequence[Figure], intent: Intent
) -> dict[int, Figure]:
    """Return each attacker's target by its id, leaving out those who can get at none.

    Targets are dealt in the order named. One who cannot get at his takes the least beset.
    """
    pairs: dict[int, Figure] = {}
    beset: Counter[int] = Counter()
    for figure, dealt in zip(attackers, cycle(targets)):
        others = by_nearness(figure, (each for each in targets if each is not dealt))
        others.sort(key=lambda each: beset[each.id])
        if target := first_open(view, figure, [dealt, *others], intent):
            pairs[figure.id] = target
            beset[target.id] += 1
    return pairs
