import pytest

from bot.rules.apply import apply
from bot.rules.basics.chance import Loaded
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Style
from bot.rules.basics.sheet import Die, Sheet
from bot.rules.content.packs import read_pack
from bot.rules.engine.audience import PLAYERS
from bot.rules.engine.choice import Choice
from bot.rules.engine.view import View
from bot.rules.figures.start_and_end import EndFight
from bot.rules.powers.shaking_off import ShakeOff
from bot.rules.recovery.passing_time import PassTime
from bot.rules.state.figure import StandingOrders
from bot.rules.turns.initiative import Deal, EndTurn
from bot.rules.waits import Awaited, answers, waits
from tests.rules.powers.coven import Coven
from tests.rules.tabletop import ANA, BO, GM, NothingLeft


def buttons(top):
    return [each.move for each in top.play.offers if each.kind is Choice.SHAKE_OFF]


def owed(top, viewer=GM):
    return [each for each in waits(View(top.table, viewer)) if each.kind is Awaited.SHAKE_OFF]


@pytest.mark.parametrize(
    ("raised", "roll", "left"),
    [(False, "3", -2), (False, "4", 0), (True, "3", -4), (True, "4", -2), (True, "6 2", 0)],
)
def test_a_foe_rolls_as_its_turn_ends_and_a_success_lifts_two_points(raised, roll, left):
    top = Coven().cast("Blind", "Orc", raised)
    top.on_to("Orc")
    top.deal(roll)
    assert top.to_hit("Orc", "Bo") == left


def test_lower_trait_comes_back_a_step_at_a_time_and_strong_makes_it_harder():
    top = Coven()
    top["Orc"].sheet.skills["fighting"] = Die(10)
    top.cast("Lower Trait", "Orc", raised=True, trait="fighting", modifiers="strong")
    assert top.spent == 4
    for roll, sides in (("5", 6), ("6 1", 8), ("6 1", 10)):
        top.on_to("Orc")
        top.deal(roll)
        assert top.stats("Orc").die("fighting") == Die(sides)


def test_shaking_one_thing_off_leaves_the_rest():
    top = Coven().cast("Sloth", "Orc").cast("Entangle", "Orc")
    top.on_to("Orc")
    top.deal("4")
    assert top.labels("Orc") == ["Entangled", "Vulnerable"]


def test_a_hero_rolls_on_a_button_that_works_once_and_that_play_waits_for():
    top = Coven().cast("Sloth", "Bo")
    top["Bo"].bennies = 1
    top.on_to("Orc")
    (button,), (wait,) = buttons(top), owed(top)
    assert wait.user == BO.user
    assert [each.move for each in answers(View(top.table, BO), wait)] == [button]
    with pytest.raises(Refusal):
        top.do(button, by=ANA)
    top.do(button, "2 3", by=BO)
    assert (top.stats("Bo").pace, owed(top)) == (3, [])
    assert [each.what for each in top.play.retakes] == ["Spirit"]
    assert button.lapsed(View(top.table, BO))
    with pytest.raises(Refusal, match="out of date"):
        top.do(button, by=BO)
    with pytest.raises(Refusal, match="at the end of each turn"):
        top.do(ShakeOff(), by=BO)


def test_a_wild_card_foe_can_spend_a_benny_on_it():
    top = Coven()
    top["Orc"].wild, top["Orc"].bennies = True, 1
    top.cast("Sloth", "Orc").on_to("Orc")
    before = top.table
    top.deal("2 3")
    tape, chance = top.play.tape, Loaded(NothingLeft())
    tape.bennies[top.play.retakes[0].key] = 1
    chance.fix_faces([5, 2])
    top.table = apply(before, EndTurn(), GM, chance, 9, tape).table
    assert (top["Orc"].bennies, top.stats("Orc").pace) == (0, 6)


def test_a_roll_that_nobody_presses_for_is_made_as_the_next_turn_starts():
    top = Coven().cast("Sloth", "Bo")
    top.on_to("Orc")
    top.deal()
    top.end_turn("4 2")
    assert top.stats("Bo").pace == 6


@pytest.mark.parametrize("simple", [False, True])
def test_standing_orders_and_a_simple_table_roll_for_a_hero(simple):
    top = Coven(style=Style.SIMPLE if simple else Style.LIVE).cast("Sloth", "Bo")
    top["Bo"].orders = StandingOrders(resist=not simple)
    top.on_to("Bo")
    top.end_turn("4 2")
    assert (top.stats("Bo").pace, buttons(top)) == (6, [])


def test_a_missing_trait_does_not_stop_the_turn_and_a_hidden_victim_is_not_waited_for():
    top = Coven().cast("Sloth", "Orc")
    top["Orc"].sheet = Sheet("Orc")
    top.on_to("Orc")
    top.deal()
    assert len(buttons(top)) == len(owed(top)) == 1
    top["Orc"].hidden = True
    assert owed(top, ANA) == []
    assert not any(PLAYERS.sees(who) for wait in owed(top) for who in wait.figures)


@pytest.mark.parametrize(("roll", "held"), [("3", True), ("4", True), ("6 2", False)])
def test_a_puppet_breaks_free_only_with_a_raise(roll, held):
    top = Coven().cast("Puppet", "Orc", then="3")
    top.on_to("Orc")
    top.do(buttons(top)[0], roll)
    assert (bool(top.labels("Orc")), bool(top.table.powers)) == (held, held)


def test_a_sleeper_rolls_only_when_given_cause_and_the_others_sleep_on():
    top = Coven()
    top.add("Imp", card_group=top["Orc"].card_group)
    top.cast("Slumber", "Orc, Imp", then="3 3", modifiers="area").on_to("Orc")
    top.deal()
    top.do(ShakeOff(who="Imp"), "4")
    assert (top.labels("Orc"), top.labels("Imp"), top.spent) == (["Slumber"], [], 4)
    assert top.table.powers[0].targets == (top["Orc"].id,)


@pytest.mark.parametrize(("roll", "held"), [("5", True), ("6 1", False)])
def test_telekinesis_is_opposed_again_as_the_victims_turn_starts(roll, held):
    top = Coven().cast("Telekinesis", "Orc", then="3")
    top.end_turn()
    top.end_turn(roll)
    assert bool(top.labels("Orc")) == held


def test_telekinesis_is_opposed_in_a_turn_that_an_early_deal_skips():
    top = Coven().cast("Telekinesis", "Orc", then="3")
    top.do(Deal(), "6 5", "AH KH QH")
    assert top.labels("Orc") == []


def test_explorers_entangle_takes_an_action_with_the_better_trait():
    top = Coven("explorer")
    top["Orc"].sheet.attributes["strength"] = Die(10)
    top.cast("Entangle", "Orc", raised=True, then="3").on_to("Orc")
    top.do(buttons(top)[0], "7")
    assert (top.labels("Orc"), len(top["Orc"].turn.actions)) == ([], 1)


def test_what_is_not_shaken_off_ends_with_the_fight_or_as_time_passes():
    top = Coven().cast("Blind", "Bo")
    top.do(EndFight())
    assert top.labels("Bo") == []
    top.cast("Blind", "Bo")
    top.do(PassTime(minutes=1))
    assert top.labels("Bo") == []


def test_a_settings_own_condition_is_shaken_off_with_no_code():
    top = Coven()
    top.table.packs = (
        read_pack(
            """name = "Mire"
            [[power]]
            name = "Quag"
            cost = 2
            condition = { success = ["distracted"] }
            shake_off = { trait = "strength" }"""
        ),
    )
    top.cast("Quag", "Orc")
    for roll, left in (("5", True), ("6 1", False)):
        top.on_to("Orc")
        top.deal(roll)
        assert ("Distracted" in top.labels("Orc")) == left
