import pytest

from bot.rules.attack.again import Instant
from bot.rules.attack.attack import Attack
from bot.rules.automatic import PlayTurn
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Style
from bot.rules.content.conditions import Condition
from bot.rules.damage.shaken import Unshake
from bot.rules.engine.view import User, View
from bot.rules.figures.leaving import Remove
from bot.rules.figures.start_and_end import BeginFight
from bot.rules.state.effect import THROUGH_NEXT_TURN
from bot.rules.state.figure import PARTY, StandingOrders
from bot.rules.status.effects import condition, gain
from bot.rules.turns.initiative import ActFromHold, BuyCard, Deal, EndTurn, Hold
from bot.rules.turns.prompts import TurnCame
from bot.rules.waits import Awaited, waits
from tests.rules.tabletop import ANA, BO, GM, Tabletop

CY = User(4, "Cy")
CARDS = "KS QS 3S 9S"
"""Ana and Bo, then the Troll, then Cy."""


def party(edition, style=Style.POST):
    top = Tabletop(edition, style=style)
    for user in (ANA, BO, CY):
        top.hero(user.name, "fighting d6", user.user, weapon="Sabre (Str+d6)", parry=9)
    top.add("Troll", "fighting d6", weapon="Club (Str+d6)", parry=9, toughness=9)
    return top


@pytest.fixture(params=["explorer", "swade"])
def top(request):
    return party(request.param)


def deal(top, cards=CARDS, dice=""):
    top.do(BeginFight())
    top.do(Deal(), dice, cards)
    return top.table.fight.stamp


def misses(top):
    """The faces of a turn that the bot plays. In Adventure Edition it attacks twice."""
    return "2 2 2 2" if top.table.settings.edition.value == "swade" else "2 2"


def up(top):
    return [figure.name for figure in top.table.up]


def test_heroes_before_the_next_foe_are_up_together_and_end_in_any_order(top):
    stamp = deal(top)
    due = [wait.user for wait in waits(View(top.table, GM)) if wait.kind is Awaited.TURN]
    assert due == [ANA.user, BO.user]
    with pytest.raises(Refusal, match="The turn is with Ana"):
        top.do(EndTurn(stamp), by=CY)

    top.do(EndTurn(stamp), by=BO)
    assert up(top) == ["Ana"]
    with pytest.raises(Refusal, match="The turn is with Ana"):
        top.do(EndTurn(stamp), by=BO)
    top.do(EndTurn(stamp), by=ANA)
    assert up(top) == ["Troll"]
    top.do(EndTurn())
    assert up(top) == ["Cy"]


@pytest.mark.parametrize("style", [Style.LIVE, Style.SIMPLE])
def test_other_styles_go_card_by_card(style):
    top = party("swade", style)
    deal(top)
    assert up(top) == ["Ana"]


def test_a_hidden_card_between_them_changes_nothing_that_is_announced(top):
    plain = party(top.table.settings.edition.value)
    deal(plain)
    top.add("Lurker", hidden=True)
    deal(top, f"{CARDS} KH")
    assert top.told(TurnCame) == plain.told(TurnCame)
    top.do(EndTurn(), by=ANA)
    top.do(EndTurn(), by=BO)
    assert up(top) == ["Troll"]


def test_a_turn_that_a_foe_breaks_into_begins_only_once(top):
    top["Bo"].shaken, top["Bo"].orders = True, StandingOrders(unshake=True)
    top.do(BeginFight())
    top.do(Deal(), cards="KS QS 3S AS")
    top.do(Hold("Troll"), dice="2 2")
    assert up(top) == ["Ana", "Bo", "Cy"]
    top.do(ActFromHold("Troll"))
    assert up(top) == ["Troll"]
    top.do(EndTurn())
    assert up(top) == ["Ana", "Bo", "Cy"]
    assert top["Bo"].shaken


def test_one_heros_ending_leaves_what_lasts_through_anothers_turn():
    top = party("swade")
    deal(top)
    top.do(EndTurn(), by=ANA)
    top.do(EndTurn(), by=BO)
    gain(top.play, top["Bo"], condition(Condition.VULNERABLE, THROUGH_NEXT_TURN))
    top.do(EndTurn())
    top.do(EndTurn(), cards=CARDS.replace("S", "H"))
    top.do(EndTurn(), by=ANA)
    assert top["Bo"].has(Condition.VULNERABLE)
    top.do(EndTurn(), by=BO)
    assert not top["Bo"].has(Condition.VULNERABLE)


def test_hold_steps_out_and_acting_joins_again(top):
    stamp = deal(top)
    top.do(Hold(stamp=stamp), by=ANA)
    assert up(top) == ["Bo"]
    top.do(Attack("Troll"), "2 2", by=ANA)
    assert up(top) == ["Ana", "Bo"]
    top.do(EndTurn(stamp), by=ANA)
    top.do(Hold(stamp=stamp), by=BO)
    assert up(top) == ["Troll"]


def test_the_shared_unshake_button_rolls_only_for_the_presser(top):
    top["Ana"].shaken = top["Bo"].shaken = True
    stamp = deal(top)
    top.do(Unshake(stamp=stamp), "5 2", by=BO)
    assert (top["Ana"].shaken, top["Bo"].shaken) == (True, False)


def test_a_heros_own_buttons_lapse_with_that_heros_turn_alone(top):
    deal(top)
    ana, bo = (Instant.now(View(top.table, GM), (top[name].id,)) for name in ("Ana", "Bo"))
    top.do(EndTurn(), by=ANA)
    assert (ana.passed(top.play), bo.passed(top.play)) == (True, False)


def test_the_gm_presses_for_his_own_allies_and_must_name_a_hero(top):
    top.add("Squire", side=PARTY)
    stamp = deal(top, f"{CARDS} JS")
    top.do(EndTurn(stamp))
    assert up(top) == ["Ana", "Bo"]
    with pytest.raises(Refusal, match="Whose turn do you mean"):
        top.do(EndTurn(stamp))
    with pytest.raises(Refusal, match="not the turn of Cy"):
        top.do(EndTurn(who="Cy"))
    top.do(EndTurn(who="Bo"))
    assert up(top) == ["Ana"]


def test_the_others_stay_up_when_one_leaves_the_fight(top):
    deal(top)
    top.do(Remove("Ana"))
    assert up(top) == ["Bo"]
    top.do(Remove("Bo"))
    assert up(top) == ["Troll"]


def test_a_better_card_bought_with_a_benny_joins_those_who_are_up():
    top = party("swade")
    top["Cy"].bennies = 1
    deal(top)
    top.do(BuyCard(), cards="JS", by=CY)
    assert up(top) == ["Ana", "Bo", "Cy"]


def test_the_bot_plays_an_absent_hero_at_once_and_leaves_the_others_up(top):
    top["Bo"].orders = StandingOrders(automatic=True)
    deal(top, dice=misses(top))
    assert up(top) == ["Ana"]
    assert [who.name for who in top.told(TurnCame)[0].card_group] == ["Ana"]


def test_a_player_hands_over_only_their_own_turn(top):
    deal(top)
    top.do(PlayTurn(), misses(top), by=BO)
    assert up(top) == ["Ana"]
