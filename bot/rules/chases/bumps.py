"""Bumps in a chase: a party is moved back, unless the other side chooses another direction."""

from collections.abc import Iterator
from enum import Enum, auto

from bot.rules.basics.refusal import Refusal
from bot.rules.chases.parties import Party, party_with, rivals, tell_of, the_chase
from bot.rules.chases.row import put
from bot.rules.content.conditions import Condition
from bot.rules.damage.resolve import Damaged, Struck
from bot.rules.damage.wounds import Wounded
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Event, Noted, Who
from bot.rules.engine.play import Move, Offer, Play
from bot.rules.engine.view import View
from bot.rules.state.chase import Bump, ChaseTerms
from bot.rules.state.figure import Figure
from bot.rules.state.vehicle import CRASH
from bot.rules.status.effects import EffectFact, Gained, is_condition
from bot.rules.status.links import mount_of


class BumpFact(Enum):
    BACK = auto()
    INSTEAD = auto()


def bump(play: Play, party: Party, most: int = 1) -> None:
    """Send a party back, which is what its foes nearly always want, and offer the other ways."""
    chase, origin = the_chase(play), party.place
    party = _carried_to(play, chase, party, origin - most)
    tell_of(play, BumpFact.BACK, party, number=party.place)
    if party.hidden:
        return
    chase.bumps[party.face.id] = Bump(origin, most, play.stamp)
    for_gm = not any(each.run_by for rival in rivals(play, party) for each in rival.known)
    for cards in (each for each in range(1 - most, most + 1) if each):
        way = f"{abs(cards)} " * (most > 1) + ("ahead" if cards > 0 else "back")
        label = f"Bump {party.who(play).name[:40]} {way} instead" + " (GM)" * for_gm
        move = TurnBump(party.face.id, play.stamp, cards)
        play.offers.append(Offer(Choice.IN_A_SCENE, move, None, True, for_gm, label))


def _carried_to(play: Play, chase: ChaseTerms, party: Party, place: int) -> Party:
    """Move a party, with any that boarding has joined to it."""
    own = {each.id for each in party.pieces}
    for pair in [pair for pair in chase.joined.items() if own.intersection(pair)]:
        for other in filter(None, (party_with(play, play.table.figure(id)) for id in pair)):
            put(play, chase, other, place)
    return put(play, chase, party, place)


class TurnBump(Move, frozen=True, tag="TurnBump"):
    """Send a party that has just been Bumped to another card."""

    figure: int
    stamp: int
    cards: int

    def lapsed(self, view: View) -> bool:
        chase = view.table.chase
        made = chase.bumps.get(self.figure) if chase else None
        return made is None or made.stamp != self.stamp

    def apply(self, play: Play) -> None:
        party = None if self.lapsed(play) else party_with(play, play.table.figure(self.figure))
        if party is None or party.hidden:
            raise Refusal("The chase has moved on since that Bump. The GM can still place anyone.")
        chase, foes = the_chase(play), (f for each in rivals(play, party) for f in each.people)
        if not (play.actor.gm or any(map(play.actor.commands, foes))):
            raise Refusal("The way that a Bump goes is the other side's choice.")
        party = _carried_to(play, chase, party, chase.bumps[self.figure].origin + self.cards)
        tell_of(play, BumpFact.INSTEAD, party, number=party.place)


def bump_the_harmed(play: Play, chase: ChaseTerms) -> None:
    """Bump each party that this move has shaken, once a turn at most for each attacker."""
    for figure, attacker in list(_harmed(play)):
        party = party_with(play, figure)
        if party is None or not _sways(play, party, figure):
            continue
        earlier = chase.bumped_by.get(party.face.id, ())
        if not earlier or (attacker and attacker not in earlier):
            chase.bumped_by[party.face.id] = (*earlier, attacker)
            bump(play, party)


def _harmed(play: Play) -> Iterator[tuple[Figure, int]]:
    attackers: dict[int, int] = {}
    for event in play.events:
        if isinstance(event, Damaged) and event.source:
            attackers[event.who.id] = event.source.id
        if (who := _reeling(play, event)) and (figure := play.table.figure(who.id)):
            yield figure, attackers.get(who.id, 0)


def _reeling(view: View, event: Event) -> Who | None:
    """Whom the event leaves Shaken, Stunned or Wounded; or the vehicle that it jolts."""
    match event:
        case Struck(who=who, impact=impact):
            if (figure := view.table.figure(who.id)) and figure.sheet.vehicle:
                jolted = (impact.shakes or impact.wounds) and CRASH not in event.blow.kinds
                return who if jolted else None
            return who if impact.shakes and not impact.wounds else None
        case Wounded() | Noted(fact=EffectFact.SHAKEN):
            return event.who
        case Gained() if is_condition(event.effect, Condition.STUNNED):
            return event.who
    return None


def _sways(view: View, party: Party, figure: Figure) -> bool:
    """Whether harm to this one moves the party. A group of Extras has no leader to harm."""
    if party.vehicle:
        return figure is party.vehicle
    leader, *others = party.rollers
    return not others and (figure is leader or figure is mount_of(view, leader))
