import pytest

from bot.rules.attack.attack import Attack
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Style
from bot.rules.content.features import AttackEdge
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.engine.choice import Choice
from bot.rules.engine.view import User, View
from bot.rules.figures.absence import GiveOrders
from bot.rules.turns.initiative import EndTurn, Hold
from bot.rules.waits import Awaited, answers, waits
from tests.rules.tabletop import ANA, BO, Tabletop
from tests.rules.triggers.test_offers import both, brawl, offered

ORC_SHAKES_ANA = "6 3 2"
ANA_MISSES = "2 3"
ANA_SHAKES = "6 2 3 3"


def closing(edition="swade", edges="First Strike", who="Orc 1", **settings):
    top = brawl(edition, edges, **settings)
    top.do(Attack("Ana", who))
    return top


def strike_waits(top):
    return [wait for wait in waits(View(top.table, User(0))) if wait.kind is Awaited.STRIKE]


@both
def test_the_attack_waits_unrolled_and_goes_on_after_a_miss(edition):
    top = closing(edition)
    (offer,) = offered(top)
    assert offer.subject == "First Strike on Orc 1"
    assert not top.play.rolls
    top.do(offer.move, f"{ANA_MISSES} {ORC_SHAKES_ANA}", by=ANA)
    assert top["Ana"].shaken
    assert not strike_waits(top)


@both
def test_a_strike_that_shakes_stops_the_attack(edition):
    top = closing(edition)
    top.do(offered(top)[0].move, ANA_SHAKES, by=ANA)
    assert top["Orc 1"].shaken
    assert not top["Ana"].shaken
    assert not top.table.fight.halts


def test_letting_it_pass_keeps_the_use_and_is_its_owners_choice():
    top = closing()
    (let_pass,) = offered(top, Choice.LET_PASS)
    for move in (let_pass.move, offered(top)[0].move):
        with pytest.raises(Refusal):
            top.do(move, by=BO)
    top.do(let_pass.move, "2", by=ANA)
    with pytest.raises(Refusal, match="out of date"):
        top.do(let_pass.move, by=ANA)
    top.do(Attack("Ana", "Orc 2"))
    assert [offer.subject for offer in offered(top)] == ["First Strike on Orc 2"]


def test_only_the_attacker_is_held_up_and_only_the_bearer_is_waited_for():
    top = closing()
    (wait,) = strike_waits(top)
    assert wait.user == ANA.user
    kinds = [offer.kind for offer in answers(View(top.table, User(0)), wait)]
    assert kinds == [Choice.FREE_ATTACK, Choice.LET_PASS]
    with pytest.raises(Refusal, match="held up"):
        top.do(Attack("Ana", "Orc 1"))
    top.do(Attack("Orc 3", "Orc 2"), "2")


def test_a_foe_that_has_been_met_gives_no_opening():
    top = brawl("swade", "First Strike")
    top.do(Attack("Orc 2", "Ana"), ANA_MISSES)
    top.do(Attack("Ana", "Orc 2"), ORC_SHAKES_ANA)
    assert top["Ana"].shaken


def test_of_a_group_the_one_who_is_shaken_drops_out():
    top = closing(who="Orc 1-2")
    top.do(offered(top)[1].move, f"{ANA_SHAKES} {ORC_SHAKES_ANA}", by=ANA)
    assert top["Orc 2"].shaken
    assert top["Ana"].shaken


def test_improved_first_strike_holds_a_group_until_each_is_answered():
    top = closing(edges="Improved First Strike", who="Orc 1-2")
    first, second = offered(top)
    top.do(first.move, ANA_MISSES, by=ANA)
    assert strike_waits(top)
    top.do(second.move, f"{ANA_MISSES} 2 2", by=ANA)
    assert not top.table.fight.halts


def test_a_typed_first_strike_answers_it():
    top = closing(edges="Improved First Strike")
    typed = Attack("Orc 1", edge=AttackEdge.FIRST_STRIKE)
    top.do(typed, f"{ANA_MISSES} {ORC_SHAKES_ANA}", by=ANA)
    assert top["Ana"].shaken


def test_standing_orders_strike_unasked():
    top = brawl("swade", "First Strike")
    top.do(GiveOrders(strike=True), by=ANA)
    top.do(Attack("Ana", "Orc 1"), ANA_SHAKES)
    assert top["Orc 1"].shaken
    assert not offered(top)


def against_a_pikeman():
    top = Tabletop("swade")
    top.hero("Ana", "fighting d8", weapon="Sabre (Str+d6)", bennies=1)
    top.add("Pikeman", "fighting d8", weapon="Axe (Str+d6)", edges="First Strike")
    top.mid_fight(Ana="QS", Pikeman="9H")
    top.do(Attack("Pikeman"), by=ANA)
    return top


def test_a_hero_goes_on_once_the_wound_is_soaked():
    top = against_a_pikeman()
    top.do(offered(top)[0].move, "6 5 4")
    assert top["Ana"].waiting
    top.do(AnswerWait(), f"5 2 {ANA_SHAKES}", by=ANA)
    assert top["Pikeman"].shaken


def test_a_gm_who_ends_the_turn_lets_it_pass():
    top = closing()
    strike = offered(top)[0].move
    top.do(EndTurn(), ORC_SHAKES_ANA)
    assert top["Ana"].shaken
    assert strike.lapsed(View(top.table, ANA))


def test_a_player_cannot_escape_it_by_ending_the_turn():
    top = against_a_pikeman()
    top.do(EndTurn(), "6 3 2", by=ANA)
    assert top["Ana"].shaken
    assert not top.table.fight.halts


def test_a_simple_table_is_never_held_up():
    top = brawl("swade", "First Strike", style=Style.SIMPLE)
    top.do(Attack("Ana", "Orc 1"), ORC_SHAKES_ANA)
    assert top["Ana"].shaken


@both
def test_going_on_hold_is_no_way_out_of_it(edition):
    top = closing(edition)
    with pytest.raises(Refusal, match="held up by a free attack"):
        top.do(Hold("Orc 1"))
    assert strike_waits(top)
