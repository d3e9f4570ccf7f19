"""Walking the party about a map between fights, by pressing and with no square named."""

from contextlib import suppress

from bot.rules.basics.hint import Hint
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Style
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.field.doors import thresholds
from bot.rules.field.measuring import distance
from bot.rules.going.go import COMPASS, MAX_MOVERS, Go, Heading
from bot.rules.going.walking import Went
from bot.rules.state.field import Square
from bot.rules.state.figure import PARTY, Figure
from bot.rules.state.table import Table

_TOGETHER = 3
"""Inches within which nobody needs to follow."""


class Whereabouts(Value, frozen=True):
    """Where the party stands, and which doors are open."""

    places: dict[int, Square]
    opened: tuple[int, ...]


def party_on_foot(table: Table) -> list[Figure]:
    return [f for f in table.present if f.side == PARTY and f.at and f.standing and not f.hidden]


def whereabouts(table: Table) -> Whereabouts | None:
    """Return None unless there is a party to explore a map, and no fight."""
    if table.fight or table.field is None or table.settings.style is Style.SIMPLE:
        return None
    places = {each.id: each.at for each in party_on_foot(table) if each.at}
    return Whereabouts(places, table.field.opened) if places else None


class Explore(Move, frozen=True, tag="Explore"):
    """Move the figures of whoever presses. The GM moves the whole party."""

    to: Heading | int
    """A way to go, or the figure to follow."""
    offered: Whereabouts

    def lapsed(self, view: View) -> bool:
        return whereabouts(view.table) != self.offered

    def apply(self, play: Play) -> None:
        own = list(filter(play.actor.commands, party_on_foot(play.table)))[:MAX_MOVERS]
        if not own:
            raise Refusal("You have nobody on the map who can walk.", Hint("fight join"))
        # Another player's step does not spoil the button, since several may press at once.
        if play.table.fight or any(self.offered.places.get(f.id, f.at) != f.at for f in own):
            raise Refusal("That button is out of date. Use the newest, or press Map.")
        if isinstance(self.to, int):
            others = tuple(each.id for each in own if each.id != self.to)
            if not others:
                raise Refusal(f"That button is for the others, to follow {own[0].name}.")
            Go((self.to,), others, partly=True).apply(play)
            return
        leader, *rest = sorted(own, key=self._behind)
        Go(self.to, (leader.id,)).apply(play)
        if rest:
            with suppress(Refusal):
                Go((leader.id,), tuple(each.id for each in rest), partly=True).apply(play)

    def _behind(self, figure: Figure) -> float:
        across, down = COMPASS.get(str(self.to), (0, 0))
        return -(figure.at.column * across + figure.at.row * down) if figure.at else 0


def ways_to_explore(table: Table, leader: Figure | None = None) -> dict[str, Explore]:
    """Return each by its label. They rest only on what the players know."""
    if table.field is None or (now := whereabouts(table)) is None:
        return {}
    ways = {name.title(): Explore(Heading(name), now) for name in COMPASS}
    if any(map(table.field.shows, thresholds(table.field))):
        ways["To a door"] = Explore(Heading.DOOR, now)
    if leader and any(distance(leader, each) > _TOGETHER for each in party_on_foot(table)):
        ways[f"Follow {leader.name}"] = Explore(leader.id, now)
    return ways


def leader_in(play: Play) -> Figure | None:
    """Return the hero whom this move has followed, or else the one who last went ahead."""
    party = {each.id: each for each in party_on_foot(play.table)}
    walks = [event for event in play.events if isinstance(event, Went)]
    named = [who.id for w in walks[-1:] for who in (w.toward, w.strides[0].who) if who]
    trails = play.table.field.trails if play.table.field else ()
    return next((party[id] for id in (*named, *(t.figure for t in trails)) if id in party), None)
