"""The row of Chase Cards: laying it, moving parties along it, and how it looks."""

from collections.abc import Iterable

from bot.rules.basics.cards import DECK, Card
from bot.rules.basics.record import Value
from bot.rules.chases.parties import Party, parties
from bot.rules.content.conditions import Condition
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.state.chase import (
    FIRST_CARD,
    HIGHEST_CARD,
    LOWEST_CARD,
    USUAL_ROW,
    ChaseTerms,
    Stance,
)


def lay(play: Play, chase: ChaseTerms, places: Iterable[int]) -> None:
    """Add cards at either end until the row reaches these places. The deck is the chase's own."""
    wanted = [*places, FIRST_CARD, USUAL_ROW]
    outwards = (*range(FIRST_CARD, max(wanted) + 1), *range(FIRST_CARD - 1, min(wanted) - 1, -1))
    for number in (each for each in outwards if each not in chase.row):
        laid = list(chase.row.values())
        out = set(laid[len(laid) - len(laid) % len(DECK) :])
        chase.row[number] = play.card([card for card in DECK if card not in out])


def put(play: Play, chase: ChaseTerms, party: Party, place: int) -> Party:
    """Move a party to a card without telling, and give it back as it then is."""
    place = min(max(place, LOWEST_CARD), HIGHEST_CARD)
    lay(play, chase, [place])
    for piece in party.pieces:
        chase.places[piece.id] = place
        chase.bumps.pop(piece.id, None)
    return party._replace(place=place)


class Spot(Value, frozen=True):
    """A party as it is shown."""

    who: Who
    place: int
    side: str
    friendly: bool
    crew: tuple[Who, ...] = ()
    """Those aboard, if it is a vehicle."""
    mounted: bool = False
    wild: bool = False
    up: bool = False
    shaken: bool = False
    wounds: int = 0
    stance: Stance | None = None
    boarded: bool = False
    complication: bool = False
    unsteered: bool = False


class Row(Event, frozen=True):
    """How a chase stands."""

    cards: dict[int, Card]
    spots: tuple[Spot, ...]
    """From the hindmost to the foremost."""
    increment: int
    city: bool
    finish: int | None


def row_of(view: View, chase: ChaseTerms) -> Row:
    found = sorted(parties(view, chase), key=lambda each: each.place)
    spots = tuple(_spot(view, chase, party) for party in found)
    return Row(dict(chase.row), spots, chase.increment, chase.city, chase.finish)


def _spot(view: View, chase: ChaseTerms, party: Party) -> Spot:
    face, known, fight = party.face, party.known, view.table.fight
    single = face is party.vehicle or face.wild or len(known) == 1
    return Spot(
        party.who(view),
        party.place,
        party.side,
        friendly=any(each.in_party for each in known),
        crew=view.roll_call(known) if face is party.vehicle else (),
        mounted=party.vehicle is None and face.has(Condition.MOUNTED),
        wild=any(each.wild for each in known),
        up=fight is not None and any(each.card_group == fight.turn for each in known),
        shaken=single and face.shaken,
        wounds=len(face.wounds) * single,
        stance=chase.stance(face.id),
        boarded=face.id in chase.joined,
        complication=any(each.id in chase.due for each in known),
        unsteered=face is party.vehicle and party.seems_unsteered,
    )


def in_sight(view: View) -> list[tuple[int, int, bool]]:
    """Where the players see each party and whether it is steered, to tell what a move changed."""
    chase = view.table.chase
    everyone = parties(view, chase) if chase else ()
    return [
        (each.face.id, each.place, each.seems_unsteered) for each in everyone if not each.hidden
    ]
