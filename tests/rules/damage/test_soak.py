import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.figures.absence import GiveOrders
from bot.rules.state.figure import Wound
from bot.rules.turns.prompts import Asked
from tests.rules.damage.victims import state
from tests.rules.tabletop import ANA, BO, Tabletop


@pytest.mark.parametrize(("dice", "after"), [("8 1 2", (1, False)), ("5 2", (2, True))])
def test_worked_example_soak(dice, after):
    top = Tabletop("swade")
    top.hero(traits="vigor d8", toughness=6, wounds=(Wound(),), bennies=1)
    top.do(DealDamage("Ana", "14"))
    top.do(AnswerWait(), dice, by=ANA)
    assert state(top) == after


def test_soaking_everything_ends_an_older_shaken():
    top = Tabletop()
    top.hero(toughness=6, shaken=True, bennies=1)
    top.do(DealDamage("Ana", "6"))
    top.do(AnswerWait(), "4 1", by=ANA)
    assert state(top) == (0, False)


def test_a_further_benny_rerolls_the_soak_and_the_best_stands():
    top = Tabletop()
    top.hero(toughness=6, bennies=2)
    top.do(DealDamage("Ana", "14"))
    top.do(AnswerWait(), "5 1", by=ANA)
    assert top["Ana"].waiting.left == 1
    top.do(AnswerWait(), "2 3", by=ANA)
    assert (state(top), top["Ana"].bennies, top["Ana"].waiting) == ((1, True), 0, None)


def test_elan_helps_a_soaks_reroll_and_not_its_first_roll():
    top = Tabletop("swade")
    top.hero(toughness=6, bennies=2, edges="Elan")
    top.do(DealDamage("Ana", "10"))
    top.do(AnswerWait(), "2 2", by=ANA)
    top.do(AnswerWait(), "2 2", by=ANA)
    assert state(top) == (0, False)


def test_a_critical_soak_is_final_in_adventure_edition():
    top = Tabletop("swade")
    top.hero(toughness=6, bennies=3)
    top.do(DealDamage("Ana", "14"))
    top.do(AnswerWait(), "5 1", by=ANA)
    top.do(AnswerWait(), "1 1", by=ANA)
    assert (state(top), top["Ana"].bennies) == ((2, True), 1)


def test_a_wait_holds_up_only_its_own_figure_and_later_hits_queue():
    top = Tabletop()
    top.hero("Ana", toughness=6, bennies=1)
    top.hero("Bo", toughness=6, player=BO.user)
    top.do(DealDamage("Ana", "10"))
    top.do(DealDamage("Ana, Bo", "6"))
    assert (state(top), state(top, "Bo")) == ((0, False), (0, True))

    # The first hit is Soaked, so the second finds her not Shaken and only Shakes her.
    top.do(AnswerWait(), "4 1", by=ANA)
    assert state(top) == (0, True)


def test_only_the_victims_player_or_the_gm_chooses():
    top = Tabletop()
    top.hero(toughness=6, bennies=1)
    with pytest.raises(Refusal, match="this table's players"):
        top.do(DealDamage("Ana", "10"), by=BO)
    top.hero("Bo", player=BO.user)
    top.do(DealDamage("Ana", "10"), by=BO)
    with pytest.raises(Refusal, match="not yours"):
        top.do(AnswerWait("Ana"), by=BO)
    top.do(AnswerWait("Ana", benny=False))
    assert (state(top), top["Ana"].bennies) == ((1, True), 1)


def test_the_prompt_gives_the_chance_of_soaking_everything():
    top = Tabletop()
    top.hero(traits="vigor d8", toughness=6, bennies=1)
    top.do(DealDamage("Ana", "10"))
    assert top.told(Asked)[0].chance == pytest.approx(1 - 3 / 8 * 3 / 6)


def test_standing_orders_soak_unasked_and_can_keep_a_benny():
    top = Tabletop()
    top.hero(toughness=6, bennies=2)
    top.do(GiveOrders(soak=True, keep_one=True), by=ANA)
    top.do(DealDamage("Ana", "10"), "4 1")
    top.do(DealDamage("Ana", "10"))
    assert (state(top), top["Ana"].bennies, top["Ana"].waiting) == ((1, True), 1, None)
