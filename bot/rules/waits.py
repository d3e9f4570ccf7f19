"""Everything that play is waiting for, each with who must answer.

Pings, reminders and the tracker's buttons all read this one list.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from operator import attrgetter
from typing import NamedTuple

from bot.rules.actions.party_roll import poll_offers, waited_on
from bot.rules.engine.events import Who
from bot.rules.engine.play import Offer
from bot.rules.engine.view import View
from bot.rules.gm.lacks import figures_of, still_lacking
from bot.rules.gm.stalling import open_stalls
from bot.rules.powers.resisting import resist_offers
from bot.rules.powers.shaking_off import grasps, shake_off_offers
from bot.rules.scene_running.course import scene_offers, scene_waits_on
from bot.rules.showdown.surrender import plea_offers
from bot.rules.showdown.troops import still_up, who_are, who_of
from bot.rules.state.figure import Figure
from bot.rules.triggers.dispel_from_hold import chances_to_counter, counter_offers
from bot.rules.triggers.interrupts import open_to, strike_offers
from bot.rules.turns.card_groups import captors, on_automatic, seen
from bot.rules.turns.prompts import choice_offers, turn_offers

_QUEUE, _EFFECTS = attrgetter("queue"), attrgetter("effects")


class Awaited(Enum):
    DEAL = auto()
    TURN = auto()
    SHAKE_OFF = auto()
    """A free roll against a power that has already taken hold."""
    CHOICE = auto()
    """Soak or Take it, or else Benny or Accept."""
    ROLL = auto()
    """One that the GM has asked of the party."""
    PLEA = auto()
    """Captors' answer to a surrender."""
    STRIKE = auto()
    """A free attack that holds up a foe's move."""
    RESIST = auto()
    """A hero's roll against a power."""
    COUNTER = auto()
    """A Dispel from Hold, which holds up a foe's casting."""
    NUMBERS = auto()
    """Those that a move lacks."""
    SCENE = auto()
    """A figure's part in a scene that has no cards."""


_OFFERS_TO_ONE = {
    Awaited.CHOICE: choice_offers,
    Awaited.SHAKE_OFF: shake_off_offers,
    Awaited.STRIKE: strike_offers,
    Awaited.RESIST: resist_offers,
    Awaited.COUNTER: counter_offers,
}
"""For each kind of wait that is one figure's alone, what lists its buttons."""


class Wait(NamedTuple):
    kind: Awaited
    user: int | None
    """The player who must answer; None for the GM, who may also answer any other."""
    figures: tuple[Who, ...]
    """Those for whom they answer."""
    about: tuple[int, ...]
    """Tells it from other waits of its kind, and stays the same for as long as it lasts."""

    @property
    def key(self) -> tuple[object, ...]:
        return self.kind, self.user, self.about


def waits(view: View) -> list[Wait]:
    """The open waits that the viewer may know of."""
    table, fight = view.table, view.table.fight
    kinds = (
        (_turn, fight),
        (_choices, any(map(_QUEUE, table.figures))),
        (_shakes, any(map(_EFFECTS, table.figures))),
        (_rolls, table.poll),
        (_pleas, table.units),
        (_strikes, fight and fight.halts),
        (_resists, table.threats),
        (_counters, fight and fight.castings),
        (_numbers, fight and fight.stalls),
        (_parts, table.scene),
    )
    return [wait for kind, in_play in kinds if in_play for wait in kind(view)]


def answers(view: View, wait: Wait) -> list[Offer]:
    """The buttons that answer a wait. Those who wait on one turn or one roll share theirs."""
    table = view.table
    match wait.kind:
        case Awaited.DEAL | Awaited.TURN:
            in_scene = table.scene and table.scene.dealt
            return (scene_offers(view) if in_scene else []) + turn_offers(view)
        case Awaited.SCENE:
            return scene_offers(view)
        case Awaited.ROLL:
            return poll_offers(table.poll) if table.poll else []
        case Awaited.NUMBERS:
            return []
        case Awaited.PLEA:
            units = (unit for unit in table.units if (unit.id,) == wait.about)
            return [offer for unit in units for offer in plea_offers(view, unit)]
    figure = table.figure(wait.figures[0].id)
    return _OFFERS_TO_ONE[wait.kind](view, figure) if figure else []


def _for_each_user(
    view: View, kind: Awaited, figures: Sequence[Figure], *about: int
) -> Iterator[Wait]:
    by_user: dict[int | None, list[Figure]] = {}
    for figure in figures:
        by_user.setdefault(figure.run_by, []).append(figure)
    for user, own in by_user.items():
        yield Wait(kind, user, view.roll_call(own), about)


def _turn(view: View) -> Iterator[Wait]:
    fight = view.fight
    if fight.turn is None:
        yield Wait(Awaited.DEAL, None, (), (fight.round,))
        return
    for card_group in fight.up:
        # A turn whose figures have all fallen is still theirs to end.
        up = captors(seen(view, card_group))
        up = up or [each for each in view.table.card_group(card_group) if not each.hidden]
        # A hero's turn is the player's to end, even with a mount of the GM's on the same card.
        up = [figure for figure in up if figure.run_by] or up
        if up and on_automatic(up):
            # Its player is away, so a stop in automatic play is for the GM to see to.
            yield Wait(Awaited.TURN, None, view.roll_call(up), (fight.round, card_group))
        else:
            yield from _for_each_user(view, Awaited.TURN, up, fight.round, card_group)


def _choices(view: View) -> Iterator[Wait]:
    for figure in view.table.pieces:
        if figure.waiting and view.actor.sees(figure):
            yield Wait(Awaited.CHOICE, figure.run_by, (view.who(figure),), (figure.id,))


def _shakes(view: View) -> Iterator[Wait]:
    for figure in (each for each in view.table.figures if each.effects):
        owed = max((grasp.owed for _, grasp in grasps(figure)), default=0)
        if owed and figure.standing and view.actor.sees(figure) and not figure.benched:
            yield Wait(Awaited.SHAKE_OFF, figure.run_by, (view.who(figure),), (figure.id, owed))


def _rolls(view: View) -> Iterator[Wait]:
    poll = view.table.poll
    if poll and not poll.closed:
        asked = [figure for figure in waited_on(view.table, poll) if view.actor.sees(figure)]
        yield from _for_each_user(view, Awaited.ROLL, asked, poll.id)


def _parts(view: View) -> Iterator[Wait]:
    if scene := view.table.live_scene:
        yield from _for_each_user(view, Awaited.SCENE, scene_waits_on(view), scene.id, scene.round)


def _pleas(view: View) -> Iterator[Wait]:
    table = view.table
    for unit in table.units:
        if unit.plea and (takers := still_up(table, unit.plea.captors)):
            who = who_are(table, takers)
            if view.actor.sees(who) and view.actor.sees(who_of(table, unit)):
                yield Wait(Awaited.PLEA, who.player, (who,), (unit.id,))


def _strikes(view: View) -> Iterator[Wait]:
    for id, openings in open_to(view).items():
        if (figure := view.table.figure(id)) and view.actor.sees(figure):
            about = id, openings[-1].stamp
            yield Wait(Awaited.STRIKE, figure.run_by, (view.who(figure),), about)


def _resists(view: View) -> Iterator[Wait]:
    for id, cast in {each.roller: each.working.id for each in view.table.threats}.items():
        if (figure := view.table.figure(id)) and view.actor.sees(figure):
            yield Wait(Awaited.RESIST, figure.run_by, (view.who(figure),), (id, cast))


def _counters(view: View) -> Iterator[Wait]:
    for held, rival in chances_to_counter(view):
        yield Wait(Awaited.COUNTER, rival.run_by, (view.who(rival),), (rival.id, held.stamp))


def _numbers(view: View) -> Iterator[Wait]:
    if view.table.settings.simple:
        return
    lacks = (lack for stall in open_stalls(view.table) for lack in stall.lacks)
    for lack in {min(lack.figures): lack for lack in lacks if still_lacking(view, lack)}.values():
        shown = sorted(filter(view.actor.sees, figures_of(view, lack)), key=lambda each: each.id)
        yield from _for_each_user(view, Awaited.NUMBERS, shown, min(lack.figures))
