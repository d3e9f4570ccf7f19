"""One Action Card for one side aboard a vehicle. Cards change hands only between rounds."""

from bot.rules.chases.parties import parties
from bot.rules.engine.play import Play
from bot.rules.state.chase import ChaseTerms
from bot.rules.state.fight import Hand
from bot.rules.state.figure import Figure


def round_begins(play: Play, figures: list[Figure]) -> None:
    if (chase := play.table.chase) is None:
        return
    _own_cards_again(play, chase)
    for party in parties(play, chase):
        if (vehicle := party.vehicle) is None or len(party.pieces) < 2:
            continue
        if vehicle.id not in chase.shared_cards:
            chase.shared_cards[vehicle.id] = play.table.new_id()
        boarding = vehicle.id in chase.joined.values()
        crew = [each for each in party.pieces[1:] if each.side == party.side]
        for figure in party.people[:1] if boarding else crew:
            chase.own_cards[figure.id] = figure.card_group
            figure.card_group = chase.shared_cards[vehicle.id]
    held = {hand.card_group: hand for hand in play.fight.hands}
    card_groups = dict.fromkeys(figure.card_group for figure in figures)
    play.fight.hands = [held.get(each) or Hand(each) for each in card_groups]


def part_company(play: Play, chase: ChaseTerms) -> None:
    """Give each figure its own card again. One that has had this round's turn gets no other."""
    hands = [(each, play.table.hand(each)) for each in play.table.present]
    _own_cards_again(play, chase)
    for figure, shared in hands:
        if shared and (shared.begun or shared.done) and play.table.hand(figure) is None:
            play.fight.hands.append(Hand(figure.card_group, done=True, left=shared.left))


def _own_cards_again(play: Play, chase: ChaseTerms) -> None:
    for figure in play.table.figures:
        figure.card_group = chase.own_cards.get(figure.id, figure.card_group)
    chase.own_cards = {}
