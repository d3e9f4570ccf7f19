import pytest

from bot.rules import automatic
from bot.rules.apply import apply
from bot.rules.attack.events import Swung
from bot.rules.automatic import AutomaticFact, PlayTurn
from bot.rules.basics.cards import cards_called
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Style
from bot.rules.basics.sheet import Sheet
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.engine.missing import MissingNumber
from bot.rules.figures.start_and_end import BeginFight
from bot.rules.state.figure import StandingOrders
from bot.rules.tactics.brief import Tactic
from bot.rules.turns.initiative import BuyCard, Deal, EndTurn, Hold
from bot.rules.turns.prompts import TurnCame
from tests.rules.tabletop import ANA, BO, GM, NothingLeft, Tabletop

AUTOMATIC = StandingOrders(automatic=True)
SHOOTER = {"traits": "shooting d12", "weapon": "Bow (Range 12/24/48, 2d6)"}
WOUNDING_HIT = "5 5 5"
"""Fighting 5 against Parry 5, and 10 damage against Toughness 5, even without a Wild Attack."""


def table(*order, foes=AUTOMATIC, edition="explorer", **ana):
    top = Tabletop(edition)
    armed = {"traits": "fighting d6", "weapon": "Str+d6", "parry": 5, "toughness": 5}
    for name in order:
        if name == "Ana":
            top.hero(name, **(armed | ana))
        else:
            top.add(name, orders=foes, **armed)
    cards = (cards_called(name)[0] for name in ("AS", "KS", "QS", "JS"))
    top.mid_fight(**dict(zip(order, cards, strict=False)))
    return top


def up(top):
    return top.table.card_group(top.table.fight.turn)[0].name


def test_play_for_me_attacks_and_ends_the_turn_and_replays_from_its_tape():
    top = table("Orc", "Ana", foes=StandingOrders())
    before, move = top.table, PlayTurn(tactic=Tactic.PLAIN)
    top.do(move, "2")
    assert (len(top.told(Swung)), up(top), top.table.fight.handover) == (1, "Ana", None)
    assert apply(before, move, GM, NothingLeft(), 1, top.play.tape).table == top.table


def test_only_its_owner_or_the_gm_hands_a_turn_over():
    with pytest.raises(Refusal, match="Only they or the GM"):
        table("Ana", "Orc").do(PlayTurn(), by=BO)


def test_foes_play_as_their_cards_come_up_and_stop_at_the_end_of_the_round():
    top = table("Ana", "Orc", "Ogre")
    top.do(EndTurn(), "2 2", cards="2C AH KH", by=ANA)
    assert (top.table.fight.round, up(top)) == (2, "Orc")
    assert top.told(AutomaticFact.NEW_ROUND)
    assert [roll.who.name for roll in top.play.rolls] == ["Ogre"]

    top.do(PlayTurn(), "2 2", by=BO)
    assert up(top) == "Ana"


def test_it_stops_for_a_soak_and_then_finishes_the_turn():
    top = table("Orc", "Ana", foes=StandingOrders(), bennies=1)
    top.do(PlayTurn(tactic=Tactic.PLAIN), WOUNDING_HIT)
    assert (up(top), top["Ana"].bennies, top.told(TurnCame)) == ("Orc", 1, [])
    with pytest.raises(Refusal, match="waiting for a choice"):
        top.do(PlayTurn())

    top.do(AnswerWait(benny=False), by=ANA)
    assert (up(top), len(top["Ana"].wounds)) == ("Ana", 1)


@pytest.mark.parametrize(
    ("orders", "dice", "left", "waits"),
    [
        ({}, "", 1, True),
        ({"bennies": True}, "5 5", 0, False),
        ({"bennies": True, "keep_one": True}, "", 1, False),
    ],
)
def test_an_absent_heros_bennies_go_only_as_ordered(orders, dice, left, waits):
    away = StandingOrders(automatic=True, **orders)
    top = table("Orc", "Imp", "Ana", foes=StandingOrders(), bennies=1, orders=away)
    top.do(PlayTurn(tactic=Tactic.PLAIN), f"{WOUNDING_HIT} {dice}")
    assert (top["Ana"].bennies, bool(top["Ana"].waiting)) == (left, waits)


def test_a_hero_on_hold_gets_the_chance_to_go_first():
    top = table("Ana", "Orc")
    top.do(Hold(), by=ANA)
    assert top.told(AutomaticFact.HELD)
    assert up(top) == "Orc"


def test_a_missing_number_does_not_refuse_another_players_move():
    top = table("Ana", "Orc")
    top["Orc"].sheet, top["Orc"].quick = Sheet("Orc"), True
    top.do(EndTurn(), by=ANA)
    assert top.told(AutomaticFact.LACKS_A_NUMBER)
    with pytest.raises(MissingNumber):
        top.do(PlayTurn())


def test_it_stops_when_its_budget_is_spent_and_goes_on_when_asked(monkeypatch):
    top = table("Orc", "Ogre", "Ana")
    with monkeypatch.context() as patch:
        patch.setattr(automatic, "MOST_WORK", 60)
        top.do(PlayTurn(), "2")
    assert top.told(AutomaticFact.LONG)
    assert top.told(TurnCame)
    top.do(PlayTurn(), "2")
    assert up(top) == "Ana"


@pytest.mark.parametrize(
    ("edition", "bennies", "stops"),
    [("swade", 1, True), ("swade", 0, False), ("explorer", 1, False)],
)
def test_foes_who_go_first_leave_time_to_buy_a_card(edition, bennies, stops):
    top = table("Orc", "Ana", edition=edition, bennies=bennies)
    top.do(Deal(), "" if stops else "2", cards="KS 5C")
    assert up(top) == ("Orc" if stops else "Ana")


def test_a_card_that_is_bought_comes_before_an_automatic_foe():
    top = table("Orc", "Ana", edition="swade", bennies=2)
    top.do(Deal(), cards="KH 5C")
    top.do(BuyCard(), cards="6C", by=ANA)
    top.do(BuyCard(), cards="AH", by=ANA)
    assert (up(top), top.table.fight.acted) == ("Ana", False)


def test_an_absent_hero_goes_on_once_another_who_is_up_with_him_has_gone():
    top = Tabletop("swade", style=Style.POST)
    top.hero("Ana")
    top.hero("Bo", "fighting d6", BO.user, weapon="Str+d6", orders=AUTOMATIC)
    top.add("Orc", parry=9, toughness=5)
    top.hero("Cy", bennies=1)
    top.do(BeginFight())
    top.do(Deal(), cards="9S 8S 5S 2S")
    assert top.told(AutomaticFact.CARD_FOR_SALE)
    top.do(EndTurn(), "2 2  2 2", by=ANA)
    assert up(top) == "Orc"


def test_both_attacks_of_a_multi_action_are_made_before_the_turn_ends():
    top = table("Ana", "Orc", foes=StandingOrders(), edition="swade", **SHOOTER)
    top.do(PlayTurn(), "2 2  2 2", by=ANA)
    assert ([swing.only.total for swing in top.told(Swung)], up(top)) == ([0, 0], "Orc")


@pytest.mark.parametrize(
    ("arms", "leave", "bennies", "left"),
    [(SHOOTER, True, 2, 1), (SHOOTER, True, 1, 1), (SHOOTER, False, 2, 2), ({}, True, 2, 2)],
)
def test_a_missed_shot_takes_a_benny_with_leave_but_never_the_last(arms, leave, bennies, left):
    orders = StandingOrders(bennies=leave)
    top = table("Ana", "Orc", foes=StandingOrders(), bennies=bennies, orders=orders, **arms)
    top.do(PlayTurn(), "2 2 " * (1 + bennies - left), by=ANA)
    played = top.table
    assert top["Ana"].bennies == left
    top.mend(lambda made: made)
    assert top.table == played
