import pytest

from bot.rules.basics.cards import DECK
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.view import View
from bot.rules.figures.leaving import Remove
from bot.rules.props import hands
from bot.rules.props.cards import Draw, Handing, PartWith, RecallCards, SpareDeckFact
from bot.rules.props.counters import Count
from bot.rules.state.props import Counter, Holding
from bot.service.data.validate.table import check_table
from tests.rules.tabletop import ANA, BO, GM, Tabletop


@pytest.fixture
def top():
    top = Tabletop()
    top.hero()
    top.hero("Bo", player=BO.user)
    top.add("Orc")
    return top


def cards_of(top, user):
    return [card for _, cards in hands.own_hands(View(top.table, user)) for card in cards]


def test_a_draw_leaves_the_fights_deck_alone(top):
    top.mid_fight(Ana="AS", Orc="2C")
    before = top.table.fight.copy()
    top.do(Draw(2), cards="AS JOKER")
    assert top.table.fight == before
    assert top["Ana"].bennies == 0


def test_a_deck_that_runs_dry_is_shuffled_without_the_hands(top):
    top.do(Draw(2, keep=True), cards="2C 2D", by=ANA)
    top.do(Draw(50), cards=" ".join(DECK[2:52]))
    assert not top.told(SpareDeckFact.SHUFFLED)
    top.do(Draw(3), cards="3C 3D 3H")
    assert top.told(SpareDeckFact.SHUFFLED)
    assert set(top.table.deck.drawn) == {"2C", "2D", "3C", "3D", "3H"}
    with pytest.raises(Refusal, match="the deck has 52"):
        top.do(Draw(53))


def test_cards_are_played_given_and_discarded_only_from_ones_own_hand(top):
    top.do(Draw(4, who="Ana", keep=True), cards="AS 10H 5C JOKER")
    assert cards_of(top, GM) == []
    with pytest.raises(Refusal, match="no cards in that hand"):
        top.do(PartWith(Handing.PLAY, "AS"), by=BO)
    with pytest.raises(Refusal, match="AS is not in that hand"):
        top.do(PartWith(Handing.PLAY, "AS AS"), by=ANA)
    top.do(PartWith(Handing.GIVE, "a♠, red joker", to="Bo"), by=ANA)
    top.do(PartWith(Handing.DISCARD, "5c"), by=ANA)
    assert (cards_of(top, ANA), cards_of(top, BO)) == (["10H"], ["AS", "RED JOKER"])
    top.do(PartWith(Handing.PLAY, "all"), by=BO)
    assert cards_of(top, BO) == []
    top.do(RecallCards())
    assert cards_of(top, ANA) == []


def test_a_hand_has_a_limit(top):
    with pytest.raises(Refusal, match="limited to 20"):
        top.do(Draw(21, keep=True), cards=" ".join(DECK[:21]), by=ANA)


def test_a_hand_whose_figure_leaves_is_its_players_or_nobodys(top):
    top.do(Draw(who="Ana, Orc", keep=True), cards="AS 2C")
    top.do(Remove("Ana, Orc"))
    assert (cards_of(top, ANA), cards_of(top, GM)) == (["AS"], [])


def test_a_forgotten_user_is_in_no_hand(top):
    top.do(Draw(keep=True), cards="AS", by=ANA)
    top.do(Draw(keep=True), cards="2C")
    for user in (ANA, GM):
        hands.release(top.table, user.user)
    assert top.table.deck.hands == (Holding(top["Ana"].id, None, ("AS",)),)


def test_counters_are_changed_limited_and_removed(top):
    top.do(Count("Alarm", 2, goal=5))
    top.do(Count("alarm", -3), by=ANA)
    assert top.table.counters == (Counter("Alarm", -1, 5),)
    for number in range(11):
        top.do(Count(f"Clock {number}"))
    with pytest.raises(Refusal, match="keeps 12 counters"):
        top.do(Count("One more"))
    with pytest.raises(Refusal, match="within 999,999"):
        top.do(Count("Alarm", -999_999))
    top.do(Count("Alarm", remove=True))
    with pytest.raises(Refusal, match="no counter called"):
        top.do(Count("Alarm", 1, pressed=True))


def test_an_export_may_not_hold_one_card_in_two_hands(top):
    top.do(Draw(keep=True), cards="AS", by=ANA)
    check_table(top.table, 9)
    deck = top.table.deck
    top.table.deck = type(deck)(deck.drawn, deck.hands * 2)
    with pytest.raises(Refusal, match="same card"):
        check_table(top.table, 9)
