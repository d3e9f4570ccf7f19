"""Complications: the roll that a Club forces as a party's turn starts, on its card's terms."""

from enum import Enum, auto
from typing import NamedTuple

from bot.rules.actions.task_clubs import has_complication
from bot.rules.basics.cards import JOKERS, Card
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, typed_mod
from bot.rules.chases.bumps import bump
from bot.rules.chases.parties import Party, parties, party_of, party_with, tell_of, the_chase
from bot.rules.chases.steering import mishap, plan_for, roll_for
from bot.rules.engine.crews import driver_of, seems_driverless
from bot.rules.engine.figure_lookup import acting_figure
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.state.chase import ChaseTerms
from bot.rules.state.figure import Figure
from bot.rules.vehicles.control import ControlFact

IN_THE_CITY = -2


class Peril(NamedTuple):
    suit: str
    mod: int
    bumps: int
    """The cards by which a failure Bumps. With none, it counts as a critical failure."""


PERILS = {
    "S": Peril("Spades", 0, 0),
    "H": Peril("Hearts", 0, 1),
    "D": Peril("Diamonds", -2, 1),
    "C": Peril("Clubs", -2, 0),
}
ON_A_JOKER = Peril("Joker", 2, 2)


class ComplicationFact(Enum):
    RISKS_A_BUMP = auto()
    RISKS_A_MISHAP = auto()
    FAILED = auto()
    CLEARED = auto()
    NOBODY_STEERS = auto()


def peril_of(card: Card, *, city: bool) -> Peril:
    if card in JOKERS:
        return ON_A_JOKER
    peril = PERILS[card[-1]]
    return peril._replace(mod=min(peril.mod, IN_THE_CITY)) if city else peril


def turn_begins(play: Play, card_group: list[Figure]) -> None:
    """End the stances that last until this turn, and bring on any Complication."""
    if (chase := play.table.chase) is None:
        return
    chase.bumped_by = {}
    up = {each.id for each in card_group}
    for party in (each for each in parties(play, chase) if each.people[0].id in up):
        for piece in party.pieces:
            if (stand := chase.stands.get(piece.id)) and stand.round < play.fight.round:
                del chase.stands[piece.id]
        if has_complication(play, party.people[0]):
            _falls_due(play, chase, party)


def _falls_due(play: Play, chase: ChaseTerms, party: Party) -> None:
    leader, vehicle = party.leader, party.vehicle
    driver = driver_of(play.table, vehicle) if vehicle else None
    if vehicle and seems_driverless(play.table, vehicle):
        play.note(ControlFact.UNSEEN_DRIVER, driver, vehicle)
        return
    if leader is None:
        if driver:
            tell_of(play, ComplicationFact.NOBODY_STEERS, party)
            mishap(play, party)
        return
    unasked = leader.run_by is None or leader.hidden or play.table.orders_of(leader).control
    # A figure that lacks the skill gets the button, whose press then asks for it.
    if unasked and _has_the_skill(play, party):
        face_it(play, party)
    elif not leader.hidden:
        chase.due += (leader.id,)
        peril = peril_of(chase.row[party.place], city=chase.city)
        fact = ComplicationFact.RISKS_A_BUMP if peril.bumps else ComplicationFact.RISKS_A_MISHAP
        play.note(fact, leader, number=peril.mod, suit=peril.suit)


def turn_ends(play: Play, card_group: list[Figure]) -> None:
    """Roll for anyone who has left a Complication unrolled, so that it holds nobody up."""
    chase = play.table.chase
    for figure in (each for each in card_group if chase and each.id in chase.due):
        party = party_with(play, figure)
        if party and party.leader is figure and _has_the_skill(play, party):
            face_it(play, party)
        _settled(the_chase(play), figure)


def _has_the_skill(view: View, party: Party) -> bool:
    try:
        plan_for(view, party)
    except MissingNumber:
        return False
    return True


def face_it(play: Play, party: Party, mod: int = 0) -> None:
    chase = the_chase(play)
    peril = peril_of(chase.row[party.place], city=chase.city)
    cause = "City streets" if peril.mod != peril_of(chase.row[party.place], city=False).mod else ""
    plan = plan_for(play, party, mods=[Mod(cause or peril.suit, peril.mod), typed_mod(mod)])
    _settled(chase, party.rollers[0])
    verdicts = ComplicationFact.FAILED, ComplicationFact.CLEARED
    roll = roll_for(play, party, plan, f"Complication ({peril.suit})", *verdicts)
    if not roll.successes and peril.bumps:
        bump(play, party, peril.bumps)
    if roll.critical or not (roll.successes or peril.bumps):
        mishap(play, party)


def answer(play: Play, party: Party, mod: int = 0) -> None:
    """Face a Complication as the party's own move, whose roll can then be adjusted."""
    play.acting.add(party.rollers[0].id)
    face_it(play, party, mod)


def _settled(chase: ChaseTerms, figure: Figure) -> None:
    chase.due = tuple(id for id in chase.due if id != figure.id)


def forget_the_void(view: View, chase: ChaseTerms) -> None:
    """Drop a Complication whose roller no longer leads, or has since been given another card."""
    for figure in map(view.table.figure, chase.due):
        party = party_with(view, figure)
        if figure and not (party and party.leader is figure and has_complication(view, figure)):
            _settled(chase, figure)
    chase.due = tuple(id for id in chase.due if view.table.figure(id))


class FaceComplication(Move, frozen=True, tag="FaceComplication"):
    who: tuple[int, ...]
    stamp: int | None = None

    def lapsed(self, view: View) -> bool:
        chase = view.table.chase
        return chase is None or view.turn_over(self.stamp) or self.who[0] not in chase.due

    def apply(self, play: Play) -> None:
        if self.lapsed(play):
            raise Refusal("That Complication has been settled.")
        answer(play, party_of(play, acting_figure(play, self.who)))
