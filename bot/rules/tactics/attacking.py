"""Whom a figure, or a band of like Extras, goes for, and with what."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from heapq import nlargest
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.actions.take_action import TakeAction
from bot.rules.attack.attack import Attack
from bot.rules.attack.intent import Intent
from bot.rules.attack.memory import bearings_of, likely_bearings
from bot.rules.attack.weapons import Use, take_up
from bot.rules.basics.cards import speed
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.options.listing import Kind, listed
from bot.rules.state.figure import Figure, ids
from bot.rules.state.recollection import Bearing
from bot.rules.state.turn import EACH_FURTHER_ACTION, Action
from bot.rules.tactics import arms, on_a_map
from bot.rules.tactics.arms import Arm
from bot.rules.tactics.brief import Brief
from bot.rules.tactics.knowledge import Guard, guard_of
from bot.rules.tactics.worth import Swing, worth

_MOST_WEIGHED = 12
"""Foes that one band considers."""
_MOST_ARMS = 30
"""Weapons and powers that are weighed against every foe: the best against the first."""
_MOST_TRIED = 6
"""Ways to attack, each tried only if the rules refuse the one before."""
_A_POINT = 0.04
"""The worth that a Power Point must add."""
_EXPOSURE = 0.05
"""The worth that a Wild Attack must add, for each foe who may then strike back."""
_FINISHING = 0.25
"""How much more a Wild Card is worth hitting for each Wound that he has."""
_WORTH_HURRYING = 1.1
"""How many times the worth of one attack two must have."""
_A_WALK = 7
"""The inches from which the usual Pace brings a foe within reach."""
_LAST_RESORT = 0.001
"""What is left of a blow's worth if every foe is far away."""
_GANG = {True: 5, False: 2}
"""How many go for one Wild Card, and for one Extra."""


class Aim(NamedTuple):
    value: float
    arm: Arm
    targets: list[Figure]


def attacks(
    view: View, band: Sequence[Figure], foes: list[Figure], brief: Brief, spells: Sequence[Arm]
) -> Iterator[Move]:
    """Yield the band's attacks, the best first."""
    figure = band[0]
    mapped = view.table.field is not None and figure.at is not None
    foes = on_a_map.nearest_first(band, foes) if mapped else _shuffled(view, figure, foes)
    foes = foes[:_MOST_WEIGHED]
    every = [*arms.weapons(view, figure, sharp=brief.sharp), *spells]
    if len(band) > 1:
        every = [arm for arm in every if not arm.area] or every
    known = {} if mapped else likely_bearings(view, band, ranged=True)
    weighed = foes if brief.sharp or mapped or known else foes[:1]
    guards = {foe.id: guard_of(view, foe) for foe in weighed}
    if len(every) > _MOST_ARMS:
        every = nlargest(_MOST_ARMS, every, key=lambda arm: worth(arm.swing, guards[foes[0].id]))
    # A forecast has all in reach. At a table with no map, a gunman is not taken to have closed in.
    stands_off = brief.under_orders and not mapped and _has_a_gun_in_hand(figure)
    aims = []
    for arm in every:
        within = on_a_map.within(view, band, arm, foes) if mapped else _within(arm, foes, known)
        for open_foes, share in within:
            share *= _LAST_RESORT if stands_off and arm.swing.melee else 1
            if brief.sharp:
                aim = _sharp(view, band, arm, open_foes, guards)
            else:
                value = worth(arm.swing, guards[open_foes[0].id])
                aim = Aim(value, arm, open_foes[: len(band)])
            aims.append(aim._replace(value=aim.value * share))
    aims.sort(key=lambda aim: -aim.value)

    who = ids(band)
    if brief.sharp and aims and _strikes_twice(view, figure, aims, guards):
        for declaring in listed(view, figure, Kind.ACTION, Action.DECLARE.value):
            assert isinstance(declaring, TakeAction)
            yield replace(declaring, actions=2)
    for _, arm, targets in aims[:_MOST_TRIED]:
        move = replace(arm.move, who=who, target=ids(targets))
        if mapped:
            yield from on_a_map.made(view, band, arm._replace(move=move), targets)
        elif known:
            given = bearings_of(view, band) if arm.swing.melee else known
            yield replace(move, bearings={f.id: given[f.id] for f in targets if f.id in given})
        else:
            yield move
    if mapped:
        yield from on_a_map.closing_in(view, band, foes)


def _has_a_gun_in_hand(figure: Figure) -> bool:
    """Whether the weapon that it last used, or would draw first, is one that shoots."""
    with suppress(Refusal):
        return take_up(figure, Intent()).use is Use.SHOT
    return False


def _within(
    arm: Arm, foes: list[Figure], known: dict[int, Bearing]
) -> list[tuple[list[Figure], float]]:
    """With no map, keep a blow for those whom the table has not put far away."""
    if not (known and arm.swing.melee):
        return [(foes, 1)]
    far = {id for id, each in known.items() if each.band or (each.inches or 0) > _A_WALK}
    near = [foe for foe in foes if foe.id not in far]
    return [(near, 1) if near else (foes, _LAST_RESORT)]


def may_strike_twice(view: View, figure: Figure) -> bool:
    """Say whether a multi-action is weighed. Explorer's Edition has one attack with a weapon."""
    return figure.wild and view.book.edition is not Edition.EXPLORER


def _strikes_twice(view: View, figure: Figure, aims: list[Aim], guards: dict[int, Guard]) -> bool:
    """Say whether two attacks at a multi-action's penalty are worth more than the best one."""
    turn = figure.turn
    if not may_strike_twice(view, figure) or turn.actions or turn.binding or turn.declared > 1:
        return False
    for _, arm, (foe, *_) in aims:
        if arm.blows == 1 and not arm.area and arms.lasts_for_two(view, figure, arm):
            if figure.at is not None and not on_a_map.toe_to_toe(view, figure, arm, foe):
                return False
            hurried = _value(arm.swing.plus(EACH_FURTHER_ACTION), foe, guards)
            return 2 * hurried > _WORTH_HURRYING * aims[0].value
    return False


def _value(swing: Swing, foe: Figure, guards: dict[int, Guard]) -> float:
    return worth(swing, guards[foe.id]) * (1 + _FINISHING * len(foe.wounds))


def _shuffled(view: View, figure: Figure, foes: list[Figure]) -> list[Figure]:
    """Start from a foe picked by the figure's card, so that no die is drawn and none favoured."""
    hand = view.table.hand(figure)
    start = (speed(hand.card) if hand and hand.card else figure.id) % len(foes)
    return foes[start:] + foes[:start]


def _sharp(
    view: View, band: Sequence[Figure], arm: Arm, foes: list[Figure], guards: dict[int, Guard]
) -> Aim:
    def value(each: Arm, foe: Figure) -> float:
        return _value(each.swing, foe, guards)

    ranked = sorted(foes, key=lambda foe: -_menace(foe) * value(arm, foe))
    best, risk = ranked[0], 0.0
    if arm.swing.melee and isinstance(arm.move, Attack):
        wild, exposure = arms.gone_wild(arm), _EXPOSURE * _odds_against(view, band[0], foes)
        if value(wild, best) - value(arm, best) > exposure:
            arm, risk = wild, exposure

    if len(band) > 1:
        targets = ranked[: -(-len(band) // _GANG[best.wild])]
        return Aim(value(arm, best) * arm.blows - risk, arm, targets)
    if arm.area or not best.wild:
        targets = ranked[: arm.blows]
        # A further blow at an Extra who may have fallen already is worth less.
        spare = 0 if arm.area else (arm.blows - len(targets)) / 2
    else:
        targets, spare = [best], arm.blows - 1
    total = sum(value(arm, each) for each in targets) + spare * value(arm, best)
    if not arm.area and len(targets) < arm.blows:
        targets = [best]
    return Aim(total - _A_POINT * arm.points - risk, arm, targets)


def _menace(foe: Figure) -> float:
    """Return how much it matters to stop this foe, from what anyone can see."""
    return 1.5 if foe.wild else 1


def _odds_against(view: View, figure: Figure, foes: list[Figure]) -> float:
    """Return how many foes there are for each of the figure's side, a Wild Card counting double."""
    friends = sum(each.side == figure.side and each.standing for each in view.table.present)
    return sum((1 + foe.wild) / (1 + foe.shaken) for foe in foes) / max(friends, 1)
