"""Who moves together in a chase: a vehicle with all aboard, or those who share a card."""

from enum import Enum
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import together
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.crews import vehicle_of
from bot.rules.engine.events import Noted, Who
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.state.chase import ChaseTerms
from bot.rules.state.figure import Figure
from bot.rules.status.links import mount_of


class Party(NamedTuple):
    place: int
    people: list[Figure]
    """Those on their feet, with whoever leads first."""
    vehicle: Figure | None
    carried: list[Figure]
    """Its mounts, and the fallen who are aboard."""

    @property
    def leader(self) -> Figure | None:
        """Whoever rolls for it. A vehicle has none while nobody fit is at its controls."""
        first = self.people[0]
        return None if self.vehicle and self.vehicle.craft.driver != first.id else first

    @property
    def seems_unsteered(self) -> bool:
        """Whether those who see it see nobody fit at its controls."""
        leader = self.leader
        return leader is None or (leader.hidden and not self.hidden)

    @property
    def pieces(self) -> list[Figure]:
        return [*([self.vehicle] if self.vehicle else []), *self.people, *self.carried]

    @property
    def _in_front(self) -> Figure:
        return next((each for each in self.people if not each.hidden), self.people[0])

    @property
    def face(self) -> Figure:
        """What stands for it, which is in sight if any of its people is.

        A vehicle with only the hidden aboard must seem as empty as it looks.
        """
        person = self._in_front
        return self.vehicle if self.vehicle and self.vehicle.hidden == person.hidden else person

    @property
    def hidden(self) -> bool:
        return self.face.hidden

    @property
    def side(self) -> str:
        return self._in_front.side

    @property
    def known(self) -> list[Figure]:
        """Its people, without any whose presence would be news to those who see the party."""
        return [each for each in self.people if not each.hidden] or list(self.people)

    @property
    def rollers(self) -> list[Figure]:
        """Those who make its roll: a driver or a Wild Card alone, and Extras as a group."""
        leader = self.leader
        return [] if leader is None else [leader] if self.vehicle or leader.wild else self.known

    def holds(self, figure: Figure) -> bool:
        return any(each is figure for each in self.pieces)

    def who(self, view: View) -> Who:
        names = (who.name for who in view.roll_call(self.known))
        name = self.face.name if self.face is self.vehicle else together(names)
        return replace(view.who(self.face), name=name)


def the_chase(view: View) -> ChaseTerms:
    if (chase := view.table.chase) is None:
        raise Refusal("There is no chase here.", Hint("scene chase"))
    return chase


def parties(view: View, chase: ChaseTerms) -> list[Party]:
    """Every party that has someone on their feet, the hidden ones too."""
    table = view.table
    placed = [each for each in table.present if each.id in chase.places]
    mounts = {each.id: mount for each in placed if (mount := mount_of(view, each))}
    ridden = {mounts[each.id].id for each in placed if each.standing and each.id in mounts}
    groups: dict[tuple[int, ...], tuple[Figure | None, list[Figure]]] = {}
    for figure in placed:
        if vehicle := vehicle_of(table, figure):
            groups.setdefault((vehicle.id,), (vehicle, []))[1].append(figure)
        elif figure.fights_on and (figure.id in ridden or figure.id not in chase.mounts):
            mover = mounts.get(figure.id, figure)
            key = chase.own_cards.get(mover.id, mover.card_group), chase.places[figure.id]
            groups.setdefault(key, (None, []))[1].append(figure)

    found = []
    for vehicle, members in groups.values():
        driver = vehicle.craft.driver if vehicle else None
        people = [each for each in members if each.standing and each.id not in ridden]
        carried = [each for each in members if not each.standing or each.id in ridden]
        people.sort(key=lambda each: (each.id != driver, each.hidden, not each.wild))
        if people:
            found.append(Party(chase.places[people[0].id], people, vehicle, carried))
    return found


def party_with(view: View, figure: Figure | None) -> Party | None:
    everyone = parties(view, the_chase(view)) if figure else ()
    return next((each for each in everyone if figure and each.holds(figure)), None)


def party_of(view: View, figure: Figure) -> Party:
    if party := party_with(view, figure):
        return party
    if figure.sheet.vehicle and figure.standing:
        raise Refusal(f"{figure.name} has nobody aboard to run it.", Hint("vehicle board"))
    raise Refusal(f"{figure.name} has dropped out of the chase.")


def rivals(view: View, party: Party) -> list[Party]:
    """The parties of other sides, the nearest first. The hidden count for nothing."""
    others = (each for each in parties(view, the_chase(view)) if each.side != party.side)
    seen = (each for each in others if not each.hidden)
    return sorted(seen, key=lambda each: abs(each.place - party.place))


def tell_of(
    play: Play, fact: Enum, party: Party, other: Party | None = None, number: int = 0
) -> None:
    """Report a fact about a party, under the party's name."""
    play.tell(Noted(fact, party.who(play), other.who(play) if other else None, number))
