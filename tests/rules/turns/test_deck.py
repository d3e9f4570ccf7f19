import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.apply import apply
from bot.rules.basics.cards import DECK, JOKERS, is_low
from bot.rules.basics.chance import Fair
from bot.rules.basics.refusal import Refusal
from bot.rules.content.features import Bonus, Feature
from bot.rules.content.hooks import Hook
from bot.rules.content.packs import Pack
from bot.rules.figures.joining import MAX_CARD_GROUPS, AddFigures, Join, Recruit
from bot.rules.figures.start_and_end import BeginFight
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.turns.deck import DeckFact, Drew
from bot.rules.turns.initiative import BuyCard, Deal, EndTurn, Hold
from tests.rules.tabletop import ANA, GM, Tabletop


def fight(edition="explorer", **edges):
    top = Tabletop(edition)
    for name, edge in edges.items():
        top.hero(name, edges=edge)
    top.do(BeginFight())
    return top


def order(top):
    return [
        top.table.card_group(hand.card_group)[0].name
        for hand in top.table.fight.order()
        if hand.card
    ]


def card(top, name):
    return top.table.hand(top[name]).card


def test_the_deck_is_52_cards_and_two_jokers():
    assert len(set(DECK)) == 54
    assert len([each for each in DECK if each in JOKERS]) == 2


def test_equal_ranks_go_spades_hearts_diamonds_clubs_and_aces_are_high():
    top = fight(C="", D="", H="", S="", Ace="", Ten="")
    top.do(Deal(), cards="KC KD KH KS AC 10S")
    assert order(top) == ["Ace", "S", "H", "D", "C", "Ten"]


def test_worked_example_quick_and_hesitant():
    top = fight("swade", A="", B="Quick", C="Hesitant", D="Hesitant")
    top.do(Deal(), cards="9H  4S 5C 9S  KC 3D  2C JOKER")
    assert order(top) == ["D", "B", "A", "C"]
    assert card(top, "C") == "3D"

    top.do(Deal(), cards="9H 9S 2C 3C 4C 5C")
    assert top.told(DeckFact.RESHUFFLED)
    assert len(top.table.fight.drawn) == 6


@pytest.mark.parametrize(
    ("edges", "cards", "kept"),
    [
        ("Quick", "6C", "6C"),
        ("Quick", "5S 6C", "6C"),
        ("Level Headed", "4C JD", "JD"),
        ("Improved Level Headed", "4C QD 9S", "QD"),
        ("Level Headed, Improved Level Headed", "4C 5D 9S", "9S"),
        ("Level Headed, Quick", "2C 5D 3H 8S", "8S"),
        ("Level Headed, Quick", "2C 7D", "7D"),
        ("Hesitant", "AS 7D", "7D"),
    ],
)
def test_edges_choose_the_card(edges, cards, kept):
    top = fight(Ana=edges)
    top.do(Deal(), cards=cards)
    assert card(top, "Ana") == kept


def test_used_cards_stay_out_until_a_joker_is_drawn_even_a_discarded_one():
    top = fight(Ana="Level Headed")
    top.do(Deal(), cards="2C 3C")
    top.do(Deal(), cards="JOKER JOKER")
    assert len(top.table.fight.drawn) == 4
    top.do(Deal(), cards="4C 5C")
    assert top.table.fight.drawn == ["4C", "5C"]


def test_a_group_and_followers_share_one_card():
    top = fight(Ana="")
    top.do(AddFigures(Recruit("Orc", 3)))
    top.do(AddFigures(Recruit("Dog", 2, follows="Ana")))
    top.do(Deal(), cards="5C 9H")
    assert [card(top, name) for name in ("Dog 2", "Orc 1", "Orc 3")] == ["5C", "9H", "9H"]
    assert (top["Dog 1"].side, top["Dog 1"].player) == ("party", ANA.user)


def test_a_late_joiner_draws_at_once():
    top = fight(Ana="")
    top.do(Deal(), cards="5C")
    top.do(AddFigures(Recruit("Troll")), cards="KH")
    top.do(EndTurn())
    assert top.table.fight.turn == top["Troll"].card_group


@pytest.mark.parametrize(("edition", "cards"), [("explorer", "2C"), ("swade", "3C 2C")])
def test_only_adventure_edition_deals_to_a_fallen_hero_and_without_his_edges(edition, cards):
    top = fight(edition, Ana="Quick, Level Headed", Bo="")
    top.do(CorrectFigure("Ana", health="incapacitated"))
    top.do(Deal(), cards=cards)
    assert card(top, "Bo") == "2C"


@pytest.mark.parametrize(("edition", "gain"), [("explorer", 0), ("swade", 1)])
def test_jokers_wild_pays_the_jokers_side(edition, gain):
    top = fight(edition, Ana="", Bo="")
    top.do(AddFigures(Recruit("Chief", wild=True, bennies=0)))
    top.do(Deal(), cards="JOKER 2C 3C")
    assert [top[name].bennies for name in ("Ana", "Bo", "Chief")] == [gain, gain, 0]
    top.do(Deal(), cards="2C 3C JOKER")
    assert [top[name].bennies for name in ("Ana", "Bo", "Chief")] == [gain, gain, gain]
    assert top.table.pool == 2 + gain


def test_a_benny_buys_a_card_until_someone_acts():
    top = fight("swade", Ana="Quick", Bo="")
    top["Ana"].bennies = 3
    top.do(Deal(), cards="7C 9C")
    top.do(BuyCard("Ana"), cards="2C")
    assert card(top, "Ana") == "7C"
    top.do(BuyCard("Ana"), cards="KC")
    assert (top["Ana"].bennies, top.table.fight.turn) == (1, top["Ana"].card_group)

    top.do(Hold("Ana"))
    with pytest.raises(Refusal, match="before anyone acts"):
        top.do(BuyCard("Ana"))


def test_a_tactician_has_spare_cards():
    top = fight("swade", Ana="Master Tactician")
    top.do(Deal(), cards="7C 9C KD")
    assert top.table.fight.spare == {top["Ana"].id: ["9C", "KD"]}


@settings(max_examples=15)
@given(st.integers(), st.integers(1, MAX_CARD_GROUPS))
def test_the_deck_never_runs_dry_or_deals_a_card_twice(seed, heroes):
    edges = ("Quick", "Improved Level Headed, Quick", "Hesitant", "Master Tactician")
    table = fight("swade", **{f"H{n}": edges[n % 4] for n in range(heroes)}).table
    chance = Fair(seed)
    for stamp in range(2, 8):
        play = apply(table, Deal(), GM, chance, stamp)
        table = play.table
        held = [hand.card for hand in table.fight.hands]
        held += [each for spare in table.fight.spare.values() for each in spare]
        assert None not in held
        assert len(set(held)) == len(held)
        assert set(held) <= set(table.fight.drawn)
        quick = [e.card for e in play.events if isinstance(e, Drew) and "Quick" in e.edges]
        assert heroes > 12 or not any(map(is_low, quick))


def test_a_joker_that_a_latecomer_draws_sets_off_what_any_joker_does():
    top = fight("swade", Bo="")
    top.hero(edges="Power Surge", power_points=15, points_spent=12, benched=True)
    top.do(Deal(), cards="2S")
    top.do(Join(Recruit("Ana")), cards="JOKER", by=ANA)
    assert top["Ana"].points_spent == 2


def test_edges_that_would_draw_more_than_the_deck_draw_all_of_it():
    top = fight(Ana="Keen")
    top.table.packs = (Pack("Own", edge=(Feature("Keen", (Bonus(Hook.CARDS, 3),) * 20),)),)
    top.table = apply(top.table, Deal(), GM, Fair(1), 9).table
    assert card(top, "Ana") == DECK[-1]


def test_a_latecomer_is_refused_while_every_card_is_in_play():
    top = fight("swade", Ana="")
    top.do(Deal(), cards="2C")
    top.table.fight.spare, top.table.fight.drawn = {top["Ana"].id: list(DECK[1:])}, list(DECK)
    with pytest.raises(Refusal, match="Every card is in play"):
        top.do(AddFigures(Recruit("Orc")))
