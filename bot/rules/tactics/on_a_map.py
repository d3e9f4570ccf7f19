"""What a map adds to the choice of an attack: who can be got at, and getting there."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.rules.attack.attack import Attack
from bot.rules.attack.pairing import can_get_at
from bot.rules.attack.reach import reach_with
from bot.rules.attack.weapons import UNARMED
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.field.measuring import distance
from bot.rules.map_moves.advancing import Advance
from bot.rules.movement.pace import left_to
from bot.rules.movement.running import Gait, why_not_move
from bot.rules.options.outlook import Outlook
from bot.rules.state.figure import Figure, ids
from bot.rules.tactics.arms import Arm

_MOST_ASKED = 3
"""Of a band, and of the foes that it heads for."""
_FRONT_RANK = 1
"""Inches beyond the nearest foe. Going for one farther back would mostly draw a free attack."""
_TOE_TO_TOE = 1.5
"""Inches within which a foe is a neighbour, at a side or a corner."""
_AFTER_A_WALK, _NEXT_TURN = 0.9, 0.2
"""What is left of a blow's worth if the foe is a walk away, or farther."""


def _gap(band: Sequence[Figure], foe: Figure) -> float:
    return min(distance(each, foe) for each in band)


def nearest_first(band: Sequence[Figure], foes: list[Figure]) -> list[Figure]:
    return sorted(foes, key=lambda foe: _gap(band, foe))


def within(
    view: View, band: Sequence[Figure], arm: Arm, foes: list[Figure]
) -> list[tuple[list[Figure], float]]:
    """Return the foes that an arm could be used on, with the share of its worth that is left."""
    now = [foe for foe in foes if _open(view, band, arm, foe)]
    found: list[tuple[list[Figure], float]] = [(now, 1)] if now else []
    if not arm.swing.melee or arm.area:
        return found
    gaps = {foe.id: _gap(band, foe) for foe in foes}
    # Only a long weapon goes on from here with foes in reach. If it could not also be carried to
    # the others, a fist that could would outrank it.
    if any(gaps[foe.id] < _TOE_TO_TOE for foe in now):
        return found
    front = min(gaps.values(), default=0) + _FRONT_RANK
    ahead = [foe for foe in foes if gaps[foe.id] <= front and foe not in now]
    walk = _walk(view, band[0], arm.move)
    if near := [foe for foe in ahead if gaps[foe.id] <= walk]:
        return [*found, (near, _AFTER_A_WALK)]
    return found or [(ahead[:_MOST_ASKED], _NEXT_TURN)]


def _walk(view: View, figure: Figure, move: Move) -> float:
    """Return the inches from which a figure can walk up and strike."""
    reach = reach_with(view, figure, move.intent(view)) if isinstance(move, Attack) else None
    return left_to(view, figure) + 1 + (reach or 0)


def _open(view: View, band: Sequence[Figure], arm: Arm, foe: Figure) -> bool:
    if isinstance(arm.move, Attack) and not arm.area:
        intent = arm.move.intent(view)
        nearest = sorted(band, key=lambda each: distance(each, foe))[:_MOST_ASKED]
        return any(can_get_at(view, each, foe, intent) for each in nearest)
    outlook = Outlook(view, replace(arm.move, target=(foe.id,)))
    caught = [each.target for plan in outlook.plans for each in plan.target_plans]
    spares_friends = all(each.side != band[0].side for each in caught)
    return not outlook.barred and spares_friends and len(caught) >= min(arm.blows, 1 + arm.area)


def toe_to_toe(view: View, figure: Figure, arm: Arm, foe: Figure) -> bool:
    """Say whether a blow needs no walk, and so has no range or cover that its worth leaves out."""
    return arm.swing.melee and _open(view, [figure], arm, foe)


def made(view: View, band: Sequence[Figure], arm: Arm, targets: list[Figure]) -> Iterator[Move]:
    """Yield the move that makes an attack: on the spot, or after going up to the targets."""
    move = arm.move
    if arm.area:
        yield replace(move, target=(targets[0].id,))
    elif isinstance(move, Attack) and arm.swing.melee:
        intent = move.intent(view)
        if all(any(can_get_at(view, each, foe, intent) for foe in targets) for each in band):
            yield move
        else:
            yield _advance(view, band, move, targets)
    else:
        yield move


def closing_in(view: View, band: Sequence[Figure], foes: list[Figure]) -> Iterator[Move]:
    """Yield the last resort of those who can get at nobody: heading for the nearest foes."""
    targets = foes[:_MOST_ASKED]
    fists = Attack(ids(targets), weapon=UNARMED.name)
    yield _advance(view, band, fists, targets)


def _advance(view: View, band: Sequence[Figure], attack: Attack, targets: list[Figure]) -> Advance:
    far = all(_gap(band, foe) > _walk(view, band[0], attack) for foe in targets)
    runs = far and not any(why_not_move(view, each, Gait.RUN) for each in band)
    return Advance.of(view, replace(attack, who=ids(band)), Gait.RUN if runs else None)
