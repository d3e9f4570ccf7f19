"""The GM's moves in a chase: starting one, and putting a party on a card."""

import re
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.action_args import ActionArgs
from bot.rules.actions.riding import mount
from bot.rules.attack.memory import forget_bearings
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import comma_parts
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Medium
from bot.rules.chases.parties import Party, parties, party_of, tell_of, the_chase
from bot.rules.chases.row import lay, put
from bot.rules.content.conditions import Condition
from bot.rules.engine.choice import Choice
from bot.rules.engine.crews import aboard
from bot.rules.engine.figure_lookup import several
from bot.rules.engine.play import Move, Offer, Play
from bot.rules.engine.view import View
from bot.rules.movement.mapping import EndMap
from bot.rules.scenes.kind import BeginScene, begin, clear_the_stage, titled
from bot.rules.state.chase import FIRST_CARD, HIGHEST_CARD, LOWEST_CARD, ChaseTerms
from bot.rules.state.figure import Figure
from bot.rules.state.scene import Scene
from bot.rules.state.turn import Action
from bot.rules.turns.rounds import new_round

KIND = "chase"
USUAL_LEAD, MOST_LEAD = 2, 20
ON_THE_GROUND, IN_THE_AIR, IN_SPACE = 5, 25, 50
MOST_PLACES = 30
_EXAMPLE = Hint("scene chase", places="Ana at 1, Thief at 4")
_PLACE = re.compile(r"(.*\S)\s*(?:\s(?:at|on)\s|[:=@])\s*(?:card\s*)?(-?[0-9]{1,3})", re.I)


class StartFact(Enum):
    BORROWED = auto()
    HOW_IT_ENDS = auto()
    LEFT_BEHIND = auto()
    PLACED = auto()
    MAP_IS_LAID = auto()


class BeginChase(BeginScene, frozen=True, tag="BeginChase"):
    fleeing: bool = False
    """Whether the party is ahead, and not behind."""
    lead: int = USUAL_LEAD
    places: str | None = None
    increment: int | None = None
    city: bool = False
    space: bool = False
    rounds: int = 0
    finish: int | None = None
    mod: int = 0
    name: str | None = None
    ends_map: bool = False
    riders: str | None = None

    def apply(self, play: Play) -> None:
        table = play.table
        clear_the_stage(play)
        if table.field and not self.ends_map:
            play.note(StartFact.MAP_IS_LAID)
            label, move = "Put the map away and start (GM)", replace(self, ends_map=True)
            play.offers.append(Offer(Choice.IN_A_SCENE, move, for_gm=True, subject=label))
            return
        if table.field:
            EndMap().apply(play)
        if not any(each.standing and not each.hidden for each in table.present):
            hint = Hint("fight add", name="Thief")
            raise Refusal("A chase needs someone to run it. Bring figures here first.", hint)

        for figure in several(play, self.riders) if self.riders else ():
            if not figure.standing:
                raise Refusal(f"{figure.name} is in no state to ride.")
            if not figure.has(Condition.MOUNTED):
                mount(play, figure, ActionArgs(Action.MOUNT))
        forget_bearings(play)
        increment = self.increment or (IN_SPACE if self.space else _usual_increment(play))
        chase = ChaseTerms({}, {}, increment, self.city, self.space, self.finish)
        scene = Scene(play.stamp, KIND, titled(self.name), terms=chase)
        scene.rounds, scene.mod, table.scene = self.rounds, self.mod, scene
        self._line_up(play, chase)
        table.scene = None

        if play.book.edition is Edition.EXPLORER:
            play.note(StartFact.BORROWED)
        play.note(StartFact.HOW_IT_ENDS)
        for vehicle in (each for each in table.vehicles if not each.hidden):
            # One with only the hidden aboard must seem as empty as it looks.
            if vehicle.standing and all(each.hidden for each in aboard(table, vehicle)):
                play.note(StartFact.LEFT_BEHIND, vehicle)
        mid_fight = play.dealt
        begin(play, scene, cards=True)
        if mid_fight:
            scene.round = 0
            new_round(play)

    def _line_up(self, play: Play, chase: ChaseTerms) -> None:
        def usual(figure: Figure) -> int:
            return FIRST_CARD + self.lead * (figure.in_party == self.fleeing)

        chase.places = {each.id: usual(each) for each in play.table.pieces if each.standing}
        for vehicle in (each for each in play.table.vehicles if each.standing):
            crew = aboard(play.table, vehicle)
            together = [vehicle.id, *(each.id for each in crew)]
            chase.places |= dict.fromkeys(together, usual(crew[0] if crew else vehicle))
        for party, place in _read_places(play, self.places or ""):
            chase.places |= {each.id: place for each in party.pieces}
        seen = (each.place for each in parties(play, chase) if not each.hidden)
        front = max(seen, default=FIRST_CARD)
        if self.finish is not None and self.finish <= front:
            raise Refusal(f"The finish has to be ahead of everyone, so past card {front}.")
        lay(play, chase, [*chase.places.values(), self.finish or FIRST_CARD])


def _usual_increment(view: View) -> int:
    craft = (each for each in view.table.vehicles if aboard(view.table, each) and not each.hidden)
    flying = any(each.sheet.vehicle and each.sheet.vehicle.medium is Medium.AIR for each in craft)
    return IN_THE_AIR if flying else ON_THE_GROUND


def _read_places(view: View, text: str) -> list[tuple[Party, int]]:
    """The parties and cards of a list such as “Ana, Bo at 1, Thief at 4”."""
    parts = comma_parts(text)
    if len(parts) > MOST_PLACES:
        raise Refusal(f"A list of places is limited to {MOST_PLACES} items.")
    placed: list[tuple[Party, int]] = []
    names: list[str] = []
    for part in parts:
        found = _PLACE.fullmatch(part[:100])
        names.append(found[1] if found else part)
        if found:
            place = _on_the_row(int(found[2]))
            placed += [(party, place) for party in _parties_named(view, ",".join(names))]
            names = []
    if names:
        raise Refusal(
            f"{quoted(names[-1])} has no card. Write the name, “at” and a number.", _EXAMPLE
        )
    return placed


def _on_the_row(place: int) -> int:
    if not LOWEST_CARD <= place <= HIGHEST_CARD:
        raise Refusal(f"The row's cards go from {LOWEST_CARD} to {HIGHEST_CARD}.")
    return place


def _parties_named(view: View, names: str) -> list[Party]:
    found: list[Party] = []
    for figure in several(view, names, vehicles=True):
        if not any(party.holds(figure) for party in found):
            found.append(party_of(view, figure))
    return found


class PlaceInChase(Move, frozen=True, tag="PlaceInChase"):
    gm_only = True
    who: str
    card: int

    def apply(self, play: Play) -> None:
        chase = the_chase(play)
        for party in _parties_named(play, self.who):
            party = put(play, chase, party, _on_the_row(self.card))
            tell_of(play, StartFact.PLACED, party, number=party.place)
