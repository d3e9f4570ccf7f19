import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.fatigue import ChangeFatigue
from bot.rules.damage.manual_conditions import SetCondition, SetEffect
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.shaken import Unshake
from bot.rules.figures.leaving import Remove
from bot.rules.figures.start_and_end import BeginFight, EndFight
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.rolls.conviction import SpendConviction
from bot.rules.state.turn import Action
from bot.rules.status.effects import EffectFact
from bot.rules.turns.initiative import ActFromHold, Deal, EndTurn, Hold, Surprise
from bot.rules.turns.prompts import TurnCame
from tests.rules.tabletop import ANA, BO, Tabletop


def dealt(edition="explorer", cards="KS 9H 4C", **ana):
    """Ana, then Bo, then an Orc."""
    top = Tabletop(edition)
    top.hero("Ana", **ana)
    top.hero("Bo", player=BO.user)
    top.add("Orc")
    top.do(BeginFight())
    if cards:
        top.do(Deal(), cards=cards)
    return top


def up(top):
    return top.table.card_group(top.table.fight.turn)[0].name


def test_next_follows_the_cards_and_then_deals_by_itself():
    top = dealt()
    top.do(EndTurn(), by=ANA)
    assert up(top) == "Bo"
    top.do(EndTurn())
    top.do(EndTurn(), cards="2C 3C AS")
    assert (top.table.fight.round, up(top), top.table.clock) == (2, "Orc", 6)


def test_a_player_cannot_end_anothers_turn():
    with pytest.raises(Refusal, match="with Ana"):
        dealt().do(EndTurn(), by=BO)


def test_the_fallen_are_passed_over():
    top = dealt(cards="KS 4C 9H")
    top.do(DealDamage("Orc", "9"))
    top.do(EndTurn())
    assert up(top) == "Bo"


def test_removing_whoever_is_up_passes_the_turn():
    top = dealt()
    top.do(Remove("Ana"))
    assert up(top) == "Bo"
    assert top["Ana"].benched


def test_a_hold_is_kept_across_rounds_and_draws_no_card():
    top = dealt()
    top.do(Hold(), by=ANA)
    top.do(Deal(), cards="QS 3C")
    hand = top.table.hand(top["Ana"])
    assert (hand.holding, hand.card, up(top)) == (True, None, "Bo")

    top.do(ActFromHold(), by=ANA)
    assert up(top) == "Ana"
    top.do(EndTurn(), by=ANA)
    assert up(top) == "Bo"


@pytest.mark.parametrize(
    ("dice", "order"),
    [("5 1  4 1", ["Ana", "Bo"]), ("3 1  3 1", ["Ana", "Bo"]), ("3 1  4 1", ["Bo", "Ana"])],
)
def test_an_interrupter_who_loses_acts_straight_after(dice, order):
    top = dealt()
    top.do(Hold(), by=ANA)
    top.do(ActFromHold(interrupt=True), dice, by=ANA)
    first = up(top)
    top.do(EndTurn())
    assert [first, up(top)] == order
    top.do(EndTurn())
    assert up(top) == "Orc"


def test_a_joker_interrupts_with_no_roll_and_adds_two():
    top = dealt(cards="JOKER 9H 4C")
    top.do(Hold(), by=ANA)
    top.do(ActFromHold(interrupt=True), by=ANA)
    top.do(SetCondition("shaken", "Ana"))
    top.do(Unshake(), "2 1", by=ANA)
    assert not top["Ana"].shaken


def test_a_holder_who_is_shaken_loses_the_hold_and_the_turn():
    top = dealt()
    top.do(Hold(), by=ANA)
    top.do(DealDamage("Ana", "5"))
    with pytest.raises(Refusal, match="no turn left"):
        top.do(ActFromHold(), by=ANA)


def test_a_holder_who_soaks_it_all_keeps_the_hold():
    top = dealt(bennies=1)
    top.do(Hold(), by=ANA)
    top.do(DealDamage("Ana", "9"))
    top.do(AnswerWait(), "4 1", by=ANA)
    assert top.table.hand(top["Ana"]).holding


def test_only_adventure_edition_forbids_the_shaken_to_hold():
    dealt(shaken=True).do(Hold(), by=ANA)
    with pytest.raises(Refusal, match="cannot Hold"):
        dealt("swade", shaken=True).do(Hold(), by=ANA)


@pytest.mark.parametrize(("edition", "loses_turn"), [("swade", False), ("explorer", True)])
def test_worked_example_unshaking(edition, loses_turn):
    top = dealt(edition, edges="Combat Reflexes")
    top.do(DealDamage("Ana", "9"))
    top.do(Unshake(), "4 2", by=ANA)
    assert top.play.events[0].roll.total == 5
    assert not top["Ana"].shaken
    assert bool(top["Ana"].turn.doing(Action.RECOVER)) is loses_turn


def test_unshaking_is_rolled_once_a_round_but_a_benny_always_works():
    top = dealt(shaken=True, bennies=1)
    top.do(Unshake(), "3 2", by=ANA)
    with pytest.raises(Refusal, match="this round"):
        top.do(Unshake(), by=ANA)
    top.do(Unshake(benny=True), by=ANA)
    assert (top["Ana"].shaken, top["Ana"].bennies) == (False, 0)


def test_a_group_unshakes_at_one_press_with_its_leaders_command():
    top = Tabletop()
    chief = top.add("Chief", edges="Command", wild=True)
    for number in (1, 2, 3):
        top.add(f"Orc {number}", card_group=chief.card_group, shaken=number > 1)
    top.mid_fight()
    top.do(Unshake(), "3 2")
    assert [top[f"Orc {number}"].shaken for number in (1, 2, 3)] == [False, False, True]


def test_a_condition_lasts_through_the_first_turn_to_begin_after_it():
    top = dealt("swade")
    top.do(SetCondition("distracted", "Ana, Bo"))
    top.do(EndTurn())
    top.do(EndTurn())
    assert top["Ana"].has(Condition.DISTRACTED)
    assert not top["Bo"].has(Condition.DISTRACTED)
    top.do(EndTurn(), cards="AS 3C 2C")
    assert top["Ana"].has(Condition.DISTRACTED)
    top.do(EndTurn())
    assert not top["Ana"].has(Condition.DISTRACTED)


@pytest.mark.parametrize(
    ("dice", "later"), [("6 1 1", ["Prone", "Vulnerable"]), ("6 4 1", ["Prone"])]
)
def test_recovering_from_stunned_leaves_one_vulnerable_unless_with_a_raise(dice, later):
    top = dealt("swade")
    top.do(SetCondition("stunned", "Bo"))
    top.do(EndTurn(), dice)
    assert top.stats("Bo").conditions == ["Prone", "Distracted", "Vulnerable"]
    top.do(EndTurn())
    assert top.stats("Bo").conditions == later


def test_a_condition_that_has_rounds_to_run_is_not_cut_short_by_a_fleeting_one():
    top = dealt("swade")
    top.do(SetCondition("distracted", "Bo", rounds=2))
    top.do(SetCondition("distracted", "Bo"))
    top.do(Deal(), cards="AS 3C 2C")
    assert (top.stats("Bo").conditions, top.told(EffectFact.ENDED)) == (["Distracted"], [])
    top.do(Deal(), cards="AH 3H 2H")
    assert (top.stats("Bo").conditions, len(top.told(EffectFact.ENDED))) == ([], 1)


def test_an_effect_runs_out_after_its_rounds():
    top = dealt(parry=5)
    top.do(SetEffect("Shield", "Ana", 2, "parry", rounds=2))
    top.do(Deal(), cards="AS 3C 2C")
    assert top.stats("Ana").parry == 7
    top.do(Deal(), cards="AH 3H 2H")
    assert top.stats("Ana").parry == 5


def test_the_third_level_of_fatigue_incapacitates_with_no_roll():
    top = dealt()
    top.do(ChangeFatigue("Ana", 3))
    assert "Incapacitated" in top.stats("Ana").conditions
    top.do(ChangeFatigue("Ana", -1))
    assert (top["Ana"].standing, top.stats("Ana").fatigue_penalty) == (True, 2)


def test_the_surprised_get_no_card_in_round_one_and_ambushers_hold():
    top = dealt(cards="", traits="notice d6")
    top.do(Surprise(), "4 1  3 5")
    top.do(Deal(), cards="5C KS")
    hands = [top.table.hand(top[name]) for name in ("Ana", "Bo", "Orc")]
    assert [(hand.card, hand.holding) for hand in hands] == [
        ("5C", False),
        (None, False),
        ("KS", True),
    ]
    top.do(EndTurn(), cards="2C 3C")
    assert up(top) == "Bo"


def test_a_hidden_figures_turn_passes_unannounced():
    top = dealt(cards="")
    top["Orc"].hidden = True
    top.do(Deal(), cards="KS 4C 9H")
    assert [who.name for who in top.told(TurnCame)[0].following] == ["Bo"]
    top.do(EndTurn(), by=ANA)
    assert up(top) == "Bo"


def test_conviction_adds_a_die_until_the_next_turn_starts():
    top = dealt("swade", conviction=1, shaken=True)
    top.do(SpendConviction(), by=ANA)
    top.do(Unshake(), "1 2 2", by=ANA)
    assert not top["Ana"].shaken
    top.do(Deal(), cards="AS 3C 2C")
    assert not top["Ana"].has(Condition.CONVICTION)


def test_the_party_and_its_wounds_outlast_the_fight():
    top = dealt()
    top.do(DealDamage("Ana", "9"))
    top.do(SetCondition("prone", "Ana"))
    top.do(EndFight())
    assert [figure.name for figure in top.table.figures] == ["Ana", "Bo"]
    assert (len(top["Ana"].wounds), top.stats("Ana").conditions) == (1, [])


def test_the_gm_who_clears_shaken_gives_back_the_turn_spent_recovering():
    top = dealt(shaken=True)
    top.do(Unshake(), "4 1", by=ANA)
    assert top["Ana"].turn.spent_on is Action.RECOVER
    top.do(CorrectFigure("Ana", shaken=False))
    assert top["Ana"].turn.spent_on is None
