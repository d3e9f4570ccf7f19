"""Walking the party about a map between fights, by pressing and with no square named."""

from contextlib import suppress

from bot.rules.basics.hint import Hint
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import target
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.field.doors import thresholds
from bot.rules.field.fog import in_the_open
from bot.rules.field.measuring import adjacent, distance
from bot.rules.map_moves.go import COMPASS, MAX_MOVERS, Go, Heading
from bot.rules.map_moves.walking import Went
from bot.rules.movement.doors import door_moves
from bot.rules.movement.mapping import the_field
from bot.rules.state.field import Square
from bot.rules.state.figure import PARTY, Figure
from bot.rules.state.table import Table

_MOST_ASKED = 8
_TOGETHER = 3
"""Inches within which nobody needs to follow."""


class Whereabouts(Value, frozen=True):
    """Where the party stands, and which doors are open."""

    places: dict[int, Square]
    opened: tuple[int, ...]


def party_standing(table: Table) -> list[Figure]:
    return [f for f in table.present if f.side == PARTY and f.standing and not f.hidden]


def party_on_foot(table: Table) -> list[Figure]:
    return [each for each in party_standing(table) if each.at]


def at_ease_with_no_map(table: Table) -> bool:
    """Whether players' heroes are between fights, at a table that has no map and wants help."""
    if table.fight or table.field or table.settings.simple:
        return False
    return any(each.side == PARTY and each.run_by and not each.hidden for each in table.present)


def whereabouts(table: Table) -> Whereabouts | None:
    """Return None unless there is a party to explore a map, and no fight."""
    if table.fight or table.field is None or table.settings.simple:
        return None
    places = {each.id: each.at for each in party_on_foot(table) if each.at}
    return Whereabouts(places, table.field.opened) if places else None


def foes_in_sight(table: Table) -> set[int]:
    foes = (each for each in table.present if not each.in_party and each.fights_on)
    return {each.id for each in foes if table.field and in_the_open(table.field, each)}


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
            _follow(play, target(play, (self.to,)), own)
            return
        leader, *rest = sorted(own, key=self._behind)
        Go(self.to, (leader.id,)).apply(play)
        with suppress(Refusal):
            _follow(play, leader, rest)

    def _behind(self, figure: Figure) -> float:
        across, down = COMPASS.get(str(self.to), (0, 0))
        return -(figure.at.column * across + figure.at.row * down) if figure.at else 0


def _follow(play: Play, leader: Figure, figures: list[Figure]) -> None:
    field = the_field(play)
    behind = tuple(f.id for f in figures if not (leader.at and adjacent(field, f, leader)))
    if not behind:
        raise Refusal(f"That button is for those who are not yet with {leader.name}.")
    Go((leader.id,), behind, partly=True).apply(play)


def ways_to_explore(table: Table, leader: Figure | None = None) -> dict[str, Move]:
    """Return each by its label. They rest only on what the players know."""
    if table.field is None or (now := whereabouts(table)) is None:
        return {}
    ways = _doors_at_hand(table, [*filter(None, [leader]), *party_on_foot(table)])
    ways |= {name.title(): Explore(Heading(name), now) for name in COMPASS}
    if any(map(table.field.shows, thresholds(table.field))):
        ways["To a door"] = Explore(Heading.DOOR, now)
    if leader and any(distance(leader, each) > _TOGETHER for each in party_on_foot(table)):
        ways[f"Follow {leader.name}"] = Explore(leader.id, now)
    return ways


def _doors_at_hand(table: Table, party: list[Figure]) -> dict[str, Move]:
    """Return the opening of any shut door, for the first of the party who is beside one."""
    for figure in party[:_MOST_ASKED]:
        moves = door_moves(table, figure).items()
        if found := [(f"{label} ({figure.name})", use) for label, use in moves if use.opens]:
            return dict(found)
    return {}


def leader_in(play: Play) -> Figure | None:
    """Return the hero whom this move has followed, or else the one who last went ahead."""
    party = {each.id: each for each in party_on_foot(play.table)}
    walks = [event for event in play.events if isinstance(event, Went)]
    named = [who.id for w in walks[-1:] for who in (w.toward, w.strides[0].who) if who]
    trails = play.table.field.trails if play.table.field else ()
    return next((party[id] for id in (*named, *(t.figure for t in trails)) if id in party), None)
