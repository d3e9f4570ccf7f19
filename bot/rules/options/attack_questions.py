"""What is left to say about an attack: its manner, its targets, and their range and cover."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.rules.attack import manners
from bot.rules.attack.attack import Attack
from bot.rules.attack.engagement import MAX_TARGETS
from bot.rules.attack.intent import Intent
from bot.rules.attack.legality import technique_of
from bot.rules.attack.manners import CIRCUMSTANCES, Manner, as_options, named
from bot.rules.attack.memory import likely_bearings
from bot.rules.attack.pairing import can_get_at
from bot.rules.attack.situation import BANDS, COVERS, NO_COVER
from bot.rules.attack.target_plan import has_range
from bot.rules.attack.weapons import WeaponInUse, take_up
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.templates import Template
from bot.rules.content.features import AttackEdge
from bot.rules.damage.down import finished
from bot.rules.engine.figure_lookup import acting_figures, ids_in
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.field.measuring import on_map
from bot.rules.options.map_questions import aimed
from bot.rules.options.question import Answer, Question, changed
from bot.rules.options.targets import whom
from bot.rules.powers.casting import CastPower
from bot.rules.state.figure import Figure
from bot.rules.state.recollection import IN_THE_OPEN, Bearing
from bot.rules.state.table import Light

PLAIN = Answer("plain", "Plain")
_NOTHING_SPECIAL = Answer("clear", "Nothing special")
_NO_COVER = Answer(NO_COVER, "No cover")
_MOST_ASKED = 8
"""Of a group, so many are asked whether they can get at a foe."""
_ADJACENT = Answer("adjacent", "Adjacent")


def _answer(manner: Manner) -> Answer:
    return Answer(manner.id, manner.name, None, manner.to_hit, manner.damage)


def _stacked(held: Sequence[Manner], added: Sequence[Manner]) -> list[Manner]:
    return list({manner.field: manner for manner in (*held, *added)}.values())


def _circumstances(move: Attack | CastPower) -> list[Manner]:
    return named((move.situation or "").split(", "), CIRCUMSTANCES)


def _wielded(figure: Figure, intent: Intent) -> WeaponInUse | None:
    with suppress(Refusal):
        return take_up(figure, intent)
    return None


def manner(view: View, figure: Figure, move: Attack) -> Question:
    # A weapon that is yet to be given is taken for a blade until it is.
    allowed = manners.open_manners(view, figure, move.weapon or "unarmed")
    held = named(manners.manners_of(move.intent(view)), allowed)

    def made(chosen: Sequence[Manner]) -> Move:
        return changed(move, **as_options([*chosen, *_circumstances(move)]))

    def settle(picked: Sequence[str]) -> Move:
        return made([] if PLAIN.id in picked else _stacked(held, named(picked, allowed)))

    chosen = tuple(each.id for each in held) or (PLAIN.id,)
    return Question("manner", "Manner", [PLAIN, *map(_answer, allowed)], chosen, made(held), settle)


def victims(
    view: View,
    figure: Figure,
    move: Move,
    most: int,
    *,
    area: Template | None = None,
    within: float = math.inf,
    selective: bool = False,
    open_to: Callable[[Figure], bool] | None = None,
    vehicles: bool = True,
) -> Question:
    def suits(other: Figure) -> bool:
        return (area is not None or other is not figure) and not finished(view, other)

    def ask(most: int, move: Move) -> Question:
        return whom(view, figure, move, suits, most=most, open_to=open_to, vehicles=vehicles)

    if area and (field := on_map(view.table, figure)):
        # A second name would make a list, whose victims the map does not look for.
        one = partial(ask, 1)
        return aimed(view, field, figure, move, area, one, within=within, selective=selective)
    return ask(MAX_TARGETS if area else most, move)


def attack_targets(view: View, figure: Figure, move: Attack) -> Question:
    intent, group = move.intent(view), acting_figures(view, move.who)
    wielded, use = _wielded(figure, intent), technique_of(view, figure, intent)
    most = len(group) if len(group) > 1 else (move.shots or 1) + (use.dice if use else 0)
    most = MAX_TARGETS if move.edge is AttackEdge.SWEEP else most

    def open_to(other: Figure) -> bool:
        with suppress(Refusal):
            return any(can_get_at(view, each, other, intent) for each in group[:_MOST_ASKED])
        return False

    area = wielded.template if wielded else None
    asked = victims(view, figure, move, most, area=area, open_to=open_to)
    fellows = {str(each.id) for each in group} if len(group) > 1 else set()
    return asked._replace(answers=[each for each in asked.answers if each.id not in fellows])


def attack_situation(view: View, figure: Figure, move: Attack) -> Question:
    intent = move.intent(view)
    wielded = _wielded(figure, intent)
    if wielded is None:
        return situation(view, move, ranged=True, melee=True)
    close = wielded.pistol_sized and not wielded.template
    return situation(
        view, move, ranged=has_range(wielded, intent), melee=wielded.melee, adjacent=close
    )


STEPS = (manner, attack_targets, attack_situation)
"""In this order, since the manner decides how many targets there can be."""


def situation(
    view: View, move: Attack | CastPower, *, ranged: bool, melee: bool, adjacent: bool = False
) -> Question:
    """Ask for the range and cover of the chosen targets, and for what holds just this once."""
    targets = list(ids_in(move.target))
    known = likely_bearings(view, acting_figures(view, move.who), ranged=ranged) | move.bearings
    bearings = move.bearings | {id: known[id] for id in targets if id in known}
    on_a_map = view.table.field is not None
    others = [*(manners.IN_MELEE if melee else manners.AT_RANGE), *manners.ANYWHERE]
    held = [each for each in _circumstances(move) if each in others]
    theirs = [each.id for each in _circumstances(move)]
    kept = [item for item in (move.situation or "").split(", ") if item and item not in theirs]

    def made(chosen: Sequence[Manner], placed: dict[int, Bearing]) -> Move:
        text = ", ".join([*kept, *(each.id for each in chosen)])
        return changed(move, situation=text or None, bearings=bearings | placed)

    def settle(picked: Sequence[str]) -> Move:
        placed = {id: _moved(bearings.get(id, IN_THE_OPEN), picked[0], on_a_map) for id in targets}
        cleared = _NOTHING_SPECIAL.id in picked
        return made([] if cleared else _stacked(held, named(picked, others)), placed)

    # Only what holds for every target is shown as chosen.
    each_own = [bearing_names(bearings.get(id, IN_THE_OPEN), ranged=ranged) for id in targets]
    common = [name for name in next(iter(each_own), []) if all(name in own for own in each_own)]
    ranges = zip(BANDS, view.book.ranges if ranged else (), strict=False)
    covers = zip(COVERS, view.book.cover, strict=False)
    gloom = dict(zip((light.value for light in Light), (0, *view.book.light), strict=True))
    answers = [
        _NOTHING_SPECIAL,
        *[_ADJACENT] * (ranged and adjacent),
        *(Answer(name.lower(), name, to_hit=amount) for name, amount in ranges),
        _NO_COVER,
        *(Answer(name.lower(), name, to_hit=amount) for name, amount in covers),
        *(_answer(each)._replace(to_hit=gloom.get(each.id, each.to_hit)) for each in others),
    ]
    answers += [Answer(name, name) for name in common if all(name != a.id for a in answers)]
    prompt = "Range, cover and more" if ranged else "Cover, gang up and more"
    prompt = "Overrule the map, and more" if on_a_map else prompt
    prompt = "Overrule the gap, cover and more" if ranged and view.table.chase else prompt
    chosen = (*common, *(each.id for each in held))
    return Question("situation", prompt, answers, chosen, made(held, {}), settle)


def bearing_names(bearing: Bearing, *, ranged: bool = True) -> list[str]:
    distance = [
        *[_ADJACENT.id] * bearing.adjacent,
        *([] if bearing.band is None else [BANDS[bearing.band].lower()]),
        *([] if bearing.inches is None else [f"{bearing.inches} inches"]),
    ]
    cover = (
        [NO_COVER] * bearing.exposed if bearing.cover is None else [COVERS[bearing.cover].lower()]
    )
    return distance * ranged + cover


def _moved(bearing: Bearing, answer: str, on_a_map: bool) -> Bearing:
    name = answer.capitalize()
    if name in BANDS:
        return Bearing(bearing.cover, BANDS.index(name), exposed=bearing.exposed)
    if name in COVERS or answer == _NO_COVER.id:
        cover = COVERS.index(name) if name in COVERS else None
        return replace(bearing, cover=cover, exposed=cover is None and on_a_map)
    if answer == _ADJACENT.id:
        return Bearing(bearing.cover, adjacent=True, exposed=bearing.exposed)
    return IN_THE_OPEN if answer == _NOTHING_SPECIAL.id else bearing
