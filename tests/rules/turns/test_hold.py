import pytest

from bot.rules.actions.take_action import TakeAction
from bot.rules.attack.attack import Attack
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Contested
from bot.rules.engine.play import Redirected
from bot.rules.engine.view import View
from bot.rules.figures.start_and_end import BeginFight
from bot.rules.movement.running import ChangeGait, Gait
from bot.rules.state.turn import Action
from bot.rules.turns.hold import HoldFact
from bot.rules.turns.initiative import ActFromHold, Deal, EndTurn, Hold
from bot.rules.turns.prompts import turn_offers
from tests.rules.tabletop import ANA, BO, GM, Tabletop

SKILLED = "fighting d6, athletics d6"
MISS = "2 2"
LOSES, WINS = "2 2  5", "5 2  2"


@pytest.fixture(params=["explorer", "swade"])
def top(request):
    """Ana, then a Troll, then Bo."""
    top = Tabletop(request.param)
    top.hero("Ana", SKILLED, weapon="Sabre (Str+d6)", parry=9, bennies=1)
    top.hero("Bo", SKILLED, player=BO.user, parry=9)
    top.add("Troll", SKILLED, weapon="Club (Str+d6)", parry=9)
    top.do(BeginFight())
    top.do(Deal(), cards="KS 4C 9H")
    return top


def order(top):
    """The tracker's order, with a tick for each turn that is over and an arrow for now."""
    fight = top.table.fight
    return " ".join(
        "✓" * hand.done
        + "▶" * (hand.card_group == fight.turn)
        + top.table.card_group(hand.card_group)[0].name
        for hand in fight.order()
    )


def holding(top, name="Ana"):
    return top.table.hand(top[name]).holding


def offered(top):
    return {offer.kind: offer.move for offer in turn_offers(View(top.table, GM))}


def test_the_loser_of_an_interrupt_stands_straight_under_the_winner(top):
    top.do(Hold(), by=ANA)
    assert order(top) == "Ana ▶Troll Bo"
    top.do(ActFromHold(interrupt=True), LOSES, by=ANA)
    assert order(top) == "▶Troll Ana Bo"
    top.do(EndTurn())
    top.do(EndTurn(), by=ANA)
    assert order(top) == "✓Troll ✓Ana ▶Bo"


def test_a_holder_with_no_card_takes_a_place_and_a_tick(top):
    top.do(Hold(), by=ANA)
    top.do(Deal(), cards="8S JH")
    top.do(ActFromHold(interrupt=True), LOSES, by=ANA)
    assert order(top) == "▶Troll Ana Bo"
    top.do(EndTurn())
    top.do(EndTurn(), by=ANA)
    assert order(top) == "✓Troll ✓Ana ▶Bo"


def test_one_who_is_interrupted_comes_next(top):
    top.do(EndTurn(), by=ANA)
    top.do(Hold("Troll"))
    top.do(ActFromHold("Troll", interrupt=True), "5  2 2")
    assert order(top) == "✓Ana ▶Troll Bo"


def test_the_loser_of_an_interrupt_cannot_hold_to_try_again(top):
    top.do(Hold(), by=ANA)
    top.do(ActFromHold(interrupt=True), LOSES, by=ANA)
    with pytest.raises(Refusal, match="goes after this turn"):
        top.do(Hold(), by=ANA)


@pytest.mark.parametrize(
    ("move", "dice"),
    [(Attack("Troll"), MISS), (TakeAction(Action.DEFEND), ""), (ChangeGait(Gait.RUN), "3")],
)
def test_any_action_uses_up_the_hold(top, move, dice):
    top.do(Hold(), by=ANA)
    top.do(move, dice, by=ANA)
    assert top.told(HoldFact.USED)
    assert (order(top), holding(top)) == ("▶Ana Troll Bo", False)
    top.do(EndTurn(), by=ANA)
    assert order(top) == "✓Ana ▶Troll Bo"
    top.do(Deal(), cards="AS 2C 3C")
    assert top.table.hand(top["Ana"]).card == "AS"


def test_a_free_attack_or_a_soak_leaves_the_hold(top):
    top.do(Hold(), by=ANA)
    top.do(Attack("Troll", situation="free"), MISS, by=ANA)
    top.do(DealDamage("Ana", "9"))
    top.do(AnswerWait(), "4 1", by=ANA)
    assert (order(top), holding(top)) == ("Ana ▶Troll Bo", True)


def test_hold_after_acting_is_refused_and_not_offered(top):
    button = offered(top)[Choice.HOLD]
    assert not button.lapsed(View(top.table, ANA))
    top.do(Attack("Troll"), MISS, by=ANA)
    assert Choice.HOLD not in offered(top)
    assert button.lapsed(View(top.table, ANA))
    for move, by in ((Hold(), ANA), (button, ANA), (button, GM)):
        with pytest.raises(Refusal, match="already acted"):
            top.do(move, by=by)


def test_the_gm_may_type_a_hold_after_acting_and_it_stays_held(top):
    top.do(Attack("Troll"), MISS, by=ANA)
    top.do(Hold("Ana"))
    assert top.told(HoldFact.ALLOWED_AFTER_ACTING)
    top.do(EndTurn())
    assert holding(top)


def test_a_foe_who_has_acted_cannot_be_interrupted(top):
    top.do(Hold(), by=ANA)
    button = offered(top)[Choice.INTERRUPT]
    top.do(Attack("Bo"), "2")
    assert Choice.INTERRUPT not in offered(top)
    assert button.lapsed(View(top.table, ANA))
    with pytest.raises(Redirected) as refused:
        top.do(ActFromHold(interrupt=True), by=ANA)
    top.do(refused.value.instead[0].move, by=ANA)
    assert order(top) == "▶Ana Troll Bo"


def test_the_gm_may_type_a_late_interrupt(top):
    top.do(Hold(), by=ANA)
    top.do(Attack("Bo"), "2")
    top.do(ActFromHold("Ana", interrupt=True), WINS)
    assert top.told(HoldFact.ALLOWED_LATE)
    assert order(top) == "▶Ana Troll Bo"


def test_those_of_a_group_who_have_not_acted_can_be_interrupted(top):
    top.add("Whelp", SKILLED, card_group=top["Troll"].card_group)
    top.do(Hold(), by=ANA)
    top.do(Attack("Bo", "Troll"), "2")
    events = top.do(ActFromHold(interrupt=True), WINS, by=ANA)
    assert events[0].other.name == "Whelp"


def test_buttons_lapse_with_their_turn_or_their_choice(top):
    buttons = list(offered(top).values())
    top.do(DealDamage("Ana", "9"))
    buttons += [offer.move for offer in top.play.offers]
    assert [move.lapsed(View(top.table, GM)) for move in buttons] == [False] * 4
    top.do(AnswerWait(benny=False), by=ANA)
    top.do(EndTurn())
    assert [move.lapsed(View(top.table, GM)) for move in buttons] == [True] * 4
    assert not EndTurn().lapsed(View(top.table, GM))


def test_a_group_interrupts_by_the_roll_of_one_who_still_stands():
    top = Tabletop()
    top.hero()
    top.add("Orc 2", card_group=top.add("Orc 1").card_group)
    top.do(BeginFight())
    top.do(Deal(), cards="2S KS")
    top.do(Hold())
    top.do(DealDamage("Orc 1", "1 wound"))
    top.do(ActFromHold(interrupt=True), "3  2 2")
    assert top.told(Contested)[0].who.name == "Orc 2"
