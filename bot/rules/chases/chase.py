"""The chase as a kind of scene: keeping its row true after each move, and knowing its end."""

from collections.abc import Sequence

from bot.rules.attack.memory import forget_bearings
from bot.rules.basics.cards import DECK
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.chases import complications
from bot.rules.chases.bumps import TurnBump, bump_the_harmed
from bot.rules.chases.complications import FaceComplication
from bot.rules.chases.maneuvers import Maneuver, What, why_not
from bot.rules.chases.parties import Party, parties, party_of, the_chase
from bot.rules.chases.row import in_sight, row_of
from bot.rules.chases.sharing import part_company
from bot.rules.chases.starting import KIND, BeginChase, PlaceInChase
from bot.rules.engine.crews import driven_by, vehicle_of
from bot.rules.engine.events import Event
from bot.rules.engine.figure_lookup import acting_figures
from bot.rules.engine.play import Move, Offer, Play
from bot.rules.engine.view import View
from bot.rules.scenes.kind import Attempt, Kind, Standing, button
from bot.rules.state.chase import (
    FIRST_CARD,
    HIGHEST_CARD,
    LOWEST_CARD,
    MOST_INCREMENT,
    ChaseTerms,
)
from bot.rules.state.figure import FATIGUE_LIMIT, PARTY, Figure, ids
from bot.rules.state.scene import Outcome, Scene
from bot.rules.state.table import Table
from bot.rules.status.links import mount_of
from bot.rules.vehicles.boarding import BoardVehicle
from bot.rules.vehicles.driving import RamWithVehicle

MOST_OFFERED = 3


def _terms(scene: Scene) -> ChaseTerms:
    assert isinstance(scene.terms, ChaseTerms)
    return scene.terms


class Chase(Kind):
    id = KIND
    title = "Chase"
    moves = (BeginChase, FaceComplication, Maneuver, PlaceInChase, TurnBump)
    supported = False

    def roll(self, play: Play, scene: Scene, attempt: Attempt) -> None:
        """Roll the Complication that is due, or else Change Position."""
        if attempt.trait:
            cause = "In a chase the skill follows from how a party travels, so leave out trait:."
            raise Refusal(cause, Hint("scene maneuver", what="change position"))
        party = party_of(play, attempt.figure)
        if attempt.figure.id in _terms(scene).due:
            complications.answer(play, party, attempt.mod)
        elif not any(each.id in play.acting for each in party.rollers):
            Maneuver(who=(attempt.figure.id,), mod=attempt.mod).apply(play)

    def recast(self, view: View, move: Move) -> Move:
        if not isinstance(move, RamWithVehicle):
            return move
        named = acting_figures(view, move.who, vehicles=True)
        if not any(each.sheet.vehicle or driven_by(view.table, each) for each in named):
            return move
        return Maneuver(What.RAM, move.who, move.target, mod=move.mod)

    def follow(self, play: Play, scene: Scene, before: Table) -> None:
        chase = _terms(scene)
        if scene.outcome or play.table.fight is None:
            return
        if play.table.field:
            cause = "A chase has its row of cards in place of a map. End it first."
            raise Refusal(cause, Hint("scene end"))
        _keep_places(play, chase, before)
        bump_the_harmed(play, chase)
        complications.forget_the_void(play, chase)
        chase.joined = {
            one: other for one, other in chase.joined.items() if _held(play, one, other)
        }

    def close(self, play: Play, scene: Scene) -> None:
        chase = _terms(scene)
        for figure in play.table.figures:
            figure.benched &= figure.id not in chase.fled
        part_company(play, chase)
        forget_bearings(play)
        chase.due = ()

    def is_news(self, view: View, scene: Scene, was: Scene, before: Table) -> bool:
        earlier = in_sight(View(before, view.actor))
        return (scene.round, scene.outcome, in_sight(view)) != (was.round, was.outcome, earlier)

    def standing(self, view: View, scene: Scene) -> Standing:
        return Standing(0, _outcome(view, scene, _terms(scene)))

    def report(self, view: View, scene: Scene) -> Sequence[Event]:
        return () if scene.outcome else [row_of(view, _terms(scene))]

    def offers(self, view: View, scene: Scene) -> list[Offer]:
        """For each party that is up, its Complication, a free Change Position, or a new driver."""
        chase, fight, offers = _terms(scene), view.fight, []
        for party in parties(view, chase):
            leader = party.leader
            if party.face is party.vehicle and party.seems_unsteered:
                first = next((each for each in party.known if each.card_group == fight.turn), None)
                if first and not first.hidden:
                    seat = BoardVehicle((party.face.id,), (first.id,), drive=True)
                    offers.append(button(view, "Take the controls", seat, first))
                continue
            if leader is None or leader.hidden or leader.card_group != fight.turn:
                continue
            if leader.id in chase.due:
                face = FaceComplication((leader.id,), fight.stamp)
                offers.append(button(view, "Complication", face, leader))
            elif not why_not(view, party, What.CHANGE_POSITION):
                move = Maneuver(who=(leader.id,), stamp=fight.stamp)
                offers.append(button(view, "Change Position", move, leader))
        return offers[:MOST_OFFERED]

    def check(self, scene: Scene) -> bool:
        chase = scene.terms
        if not (isinstance(chase, ChaseTerms) and scene.dealt and FIRST_CARD in chase.row):
            return False
        low, high = min(chase.row), max(chase.row)
        return (
            LOWEST_CARD <= low <= high <= HIGHEST_CARD
            and len(chase.row) == high - low + 1
            and set(chase.row.values()) <= set(DECK)
            and {*chase.places.values(), chase.finish or FIRST_CARD} <= chase.row.keys()
            and 1 <= chase.increment <= MOST_INCREMENT
            and all(0 <= levels <= FATIGUE_LIMIT for levels in chase.winded.values())
        )


def _held(view: View, boarded: int, boarder: int) -> bool:
    both = [view.table.figure(id) for id in (boarded, boarder)]
    able = all(each and each.standing and not each.benched for each in both)
    inside = both[1] is not None and vehicle_of(view.table, both[1]) is both[0]
    return able and not inside and the_chase(view).gap(boarded, boarder) == 0


def _keep_places(play: Play, chase: ChaseTerms, before: Table) -> None:
    """Give newcomers a card, and keep riders and crews with whatever carries them."""
    table, places = play.table, chase.places
    here = {each.id for each in table.figures}
    for id in places.keys() - here:
        del places[id]
    chase.fled = ids(each for each in table.figures if each.benched and each.id in chase.fled)
    for figure in (each for each in table.pieces if each.id not in places and each.standing):
        places[figure.id] = _joining_at(table, chase, figure)
    for figure in table.present:
        mount = mount_of(play, figure)
        if (carrier := vehicle_of(table, figure) or mount) and carrier.id in places:
            places[figure.id] = places[carrier.id]
        if mount and mount.id not in chase.mounts:
            chase.mounts += (mount.id,)
    for figure in (each for each in before.present if each.id not in chase.wrecked):
        had = vehicle_of(before, figure)
        if had and (vehicle := table.figure(had.id)) and not vehicle.standing:
            chase.wrecked += (figure.id,)


def _joining_at(table: Table, chase: ChaseTerms, figure: Figure) -> int:
    """The card of those who share its Action Card, or else its side's hindmost, or anyone's."""
    placed = [each for each in table.present if each.id in chase.places and each.standing]
    seen = [each for each in placed if not each.hidden]
    fellows = [each for each in placed if each.card_group == figure.card_group]
    near = fellows or [each for each in seen if each.side == figure.side] or seen
    return min((chase.places[each.id] for each in near), default=FIRST_CARD)


def _outcome(view: View, scene: Scene, chase: ChaseTerms) -> Outcome | None:
    """A side wins by reaching the finish, by getting away, or by being the last that can go on.

    If some of a side got away and the rest were stopped, nobody has won.
    """
    table = view.table
    running = [each for each in parties(view, chase) if not each.hidden]
    if any(each.vehicle for each in running):
        running = [each for each in running if not _stranded(chase, each)]
    sides = {figure.side for each in running for figure in each.known}
    creatures = (each for each in table.figures if not (each.hidden or each.sheet.vehicle))
    entered = [each for each in creatures if each.id in chase.places]
    escaped = {each.side for each in entered if each.id in chase.fled} - sides
    winners = {p.side for p in running if chase.finish is not None and p.place >= chase.finish}

    # A hero who may yet Soak, or stay in control, is not stopped.
    undecided = any(each.waiting and not each.hidden for each in table.pieces)
    out = {each.side for each in entered} - sides
    if not winners and out and len(sides) < 2 and not undecided:
        left = (each for each in entered if each.id not in (*chase.fled, *chase.mounts))
        if any(each.side in escaped for each in left):
            return Outcome.ENDED
        winners = escaped or sides or {""}
    if winners:
        against = PARTY in {each.side for each in entered}
        return Outcome.WON if PARTY in winners else Outcome.LOST if against else Outcome.ENDED
    return Outcome.ENDED if scene.out_of_time else None


def _stranded(chase: ChaseTerms, party: Party) -> bool:
    return party.vehicle is None and all(each.id in chase.wrecked for each in party.known)
