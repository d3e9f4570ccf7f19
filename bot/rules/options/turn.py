"""Who can act on the card that is up, and which options lie behind each button of the turn."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from enum import Enum
from itertools import islice
from typing import Any

from msgspec.structs import replace

from bot.rules.attack.attack import Attack
from bot.rules.attack.engagement import MAX_ATTACKERS
from bot.rules.attack.intent import Intent
from bot.rules.attack.memory import recollection
from bot.rules.attack.pairing import can_get_at
from bot.rules.attack.template_aiming import foreseen
from bot.rules.attack.weapons import take_up
from bot.rules.basics.refusal import Refusal
from bot.rules.chases.parties import parties
from bot.rules.content.conditions import Condition
from bot.rules.engine.crews import driven_by
from bot.rules.engine.figure_lookup import visible
from bot.rules.engine.view import View
from bot.rules.field.measuring import adjacent, distance, on_map
from bot.rules.movement.pace import pace_of
from bot.rules.options.listing import Kind, Option, options
from bot.rules.options.questions import lacks_targets, questions, unanswered
from bot.rules.powers.repertoire import is_caster
from bot.rules.state.figure import Figure, ids, unhidden_if_any
from bot.rules.status.action_economy import unfit

USUAL_POWER = "Bolt"
MOST_ASKED = 4
"""Of a group, only so many figures in different states have their options listed."""


class Topic(Enum):
    """A button of the turn that opens a panel. The value is its label."""

    ATTACK = "Attack"
    CAST = "Cast"
    MANEUVER = "Maneuver"
    MOVE = "Move"
    MORE = "More"


_KINDS = {
    Topic.ATTACK: Kind.ATTACK,
    Topic.CAST: Kind.POWER,
    Topic.MANEUVER: Kind.MANEUVER,
    Topic.MOVE: Kind.MOVEMENT,
}


def on_the_card(view: View) -> list[Figure]:
    """Those whose turn it is, Wild Cards first. A unit's troops take orders of their own."""
    figures = [
        figure
        for figure in view.table.up
        if figure.standing and figure.unit is None and not figure.has(Condition.SURRENDERED)
    ]
    return sorted(figures, key=lambda figure: (figure.hidden, not figure.wild))


def may_use(view: View, topic: Topic, figure: Figure) -> bool:
    if topic is Topic.MANEUVER:
        return any(users_of(view, topic, [figure]))
    if topic is Topic.MOVE and view.table.chase:
        # The maneuvers are its movement, but it may need to get up, or to change seats.
        passenger = figure.has(Condition.ABOARD) and not driven_by(view.table, figure)
        return passenger or figure.has(Condition.PRONE)
    if topic is Topic.CAST:
        return is_caster(figure) and not unfit(view, figure, physical=False)
    return topic is not Topic.ATTACK or not unfit(view, figure)


def users_of(view: View, topic: Topic, figures: Iterable[Figure]) -> Iterator[Figure]:
    """Yield those of the figures who may use a button."""
    if topic is not Topic.MANEUVER:
        return (each for each in figures if may_use(view, topic, each))
    chase = view.table.chase
    leaders = {each.leader.id for each in parties(view, chase) if each.leader} if chase else ()
    return (each for each in figures if each.id in leaders)


def likeliest_actors(view: View, topic: Topic, figures: Sequence[Figure]) -> list[Figure]:
    """The first of these who has yet to act, with the other Extras who are armed alike."""
    figures = unhidden_if_any(figures)
    figures = list(users_of(view, topic, figures)) or figures
    first, *others = [each for each in figures if each.turn.has_action_left] or figures
    if first.wild or topic in (Topic.CAST, Topic.MANEUVER):
        return [first]
    alike = [each for each in others if each.body.weapons == first.body.weapons]
    return [first, *alike][:MAX_ATTACKERS]


def offered(view: View, topic: Topic, figures: Sequence[Figure]) -> list[Option]:
    """The options under one button. A weapon or a power stays, with the reason that stops it."""
    # A borrowed shape holds a sheet, so states can be compared but not hashed.
    states = [(each.shaken, each.effects, each.turn) for each in figures]
    unlike = (each for place, each in enumerate(figures) if states.index(states[place]) == place)
    found: dict[str, Option] = {}
    for figure in islice(unlike, MOST_ASKED):
        for option in options(view, figure, _KINDS.get(topic)):
            if option.key not in found or (found[option.key].why_not and not option.why_not):
                found[option.key] = option

    listed = [each for each in found.values() if _belongs(view, topic, each, figures[0])]
    if topic is Topic.ATTACK and figures[0].quick and not figures[0].body.weapons:
        move = Attack((), (figures[0].id,))
        listed.insert(0, listed[0]._replace(id="", name="Own weapon", move=move))
    if topic is Topic.MORE:
        listed.sort(key=lambda option: option.kind is Kind.POWER)
    if topic is Topic.MANEUVER:
        listed.sort(key=lambda option: bool(option.why_not))
    everyone: dict[str, Any] = {"who": ids(figures)}
    return [
        each._replace(move=replace(each.move, **everyone)) if each.for_groups else each
        for each in listed
    ]


def _belongs(view: View, topic: Topic, option: Option, figure: Figure) -> bool:
    if topic is not Topic.MORE:
        return option.kind is _KINDS[topic] and not (topic is Topic.MOVE and option.why_not)
    if option.kind is Kind.POWER:
        # A Cast button would tell the table that this figure is a caster.
        return view.who(figure).veiled and not option.why_not
    apart = option.kind in _KINDS.values()
    return not (apart or option.why_not or lacks_targets(view, figure, option.move))


def likeliest_option(view: View, figure: Figure, listed: Sequence[Option]) -> Option:
    weapon = None
    if listed[0].kind is Kind.ATTACK:
        last = recollection(view, figure).last
        weapon = last.weapon if last else _for_a_distant_foe(view, figure, listed)
    elif listed[0].kind is Kind.POWER:
        cast = recollection(view, figure).cast
        weapon = cast.name if cast else None if figure.sheet.powers else USUAL_POWER
    ranked = sorted(
        listed,
        key=lambda each: (bool(each.why_not), each.name != weapon, each.name != _default(figure)),
    )
    if listed[0].kind is Kind.ATTACK:
        return _for_a_foe_at_hand(view, figure, ranked)
    if listed[0].kind is not Kind.POWER:
        return ranked[0]
    useful = (each for each in ranked if not lacks_targets(view, figure, each.move))
    if view.table.fight is None:
        useful = (each for each in useful if not unanswered(questions(view, each.move)[1]))
    return next(useful, ranked[0])


def _nearest_foe(view: View, figure: Figure) -> Figure | None:
    if not on_map(view.table, figure):
        return None
    foes = (f for f in visible(view) if f.at and f.fights_on and f.side != figure.side)
    known = foreseen(view, (each for each in foes if not each.hidden))
    return min(known, key=lambda each: distance(figure, each), default=None)


def _for_a_foe_at_hand(view: View, figure: Figure, ranked: Sequence[Option]) -> Option:
    """Return the first of the weapons, passing over any that a foe has come too close for."""
    foe, field = _nearest_foe(view, figure), on_map(view.table, figure)
    if foe and field and adjacent(field, figure, foe):
        for option in ranked:
            if isinstance(option.move, Attack) and not option.why_not:
                with suppress(Refusal):
                    if can_get_at(view, figure, foe, option.move.intent(view)):
                        return option
    return ranked[0]


def _for_a_distant_foe(view: View, figure: Figure, listed: Sequence[Option]) -> str | None:
    """Name a weapon that can shoot the nearest foe on the map, if he is too far to walk to."""
    foe = _nearest_foe(view, figure)
    if foe is None or distance(figure, foe) <= pace_of(view, figure) + 1:
        return None
    usual = _default(figure)
    for option in sorted(listed, key=lambda each: each.name != usual):
        if isinstance(option.move, Attack) and not option.why_not:
            with suppress(Refusal):
                intent = option.move.intent(view)
                wielded = take_up(figure, intent)
                shoots = not (wielded.melee or wielded.template)
                if shoots and can_get_at(view, figure, foe, intent):
                    return option.name
    return None


def _default(figure: Figure) -> str | None:
    try:
        return take_up(figure, Intent()).weapon.name
    except Refusal:
        return None
