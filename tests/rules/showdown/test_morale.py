import pytest

from bot.render.controls.offers import label_of
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.shaken import Unshake
from bot.rules.engine.events import Checked
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.showdown.fighting import UnitFire, UnitMelee
from bot.rules.showdown.losses import UnitLosses
from bot.rules.showdown.marching import MoveUnit
from bot.rules.showdown.morale import MoraleFact, Nerve, UnitMorale
from bot.rules.showdown.reactions import Unshook
from tests.rules.showdown.field import FAIL, KILL, MISS, PASS, RAISE, Field, skirmish
from tests.rules.tabletop import ANA


def lose(field, count, dice=""):
    """The dice must all be used, so giving none asserts that no morale was rolled."""
    field.do(UnitLosses("Militia", count), dice)


def status(field):
    return field.state("Militia")["status"]


def test_a_quarter_lost_in_one_round_calls_for_morale_and_one_fewer_does_not():
    field = skirmish(militia=12)
    lose(field, 2)
    lose(field, 1, FAIL)
    assert status(field) == "broken"


def test_losses_of_different_rounds_do_not_add_up():
    field = skirmish(militia=12)
    lose(field, 2)
    field.deal()
    lose(field, 2)
    assert status(field) == "steady"


def test_at_half_strength_any_loss_calls_for_morale_at_minus_two():
    field = skirmish(militia=12)
    field.do(UnitLosses("Militia", 4, morale=False))
    field.deal()
    lose(field, 1)
    field.deal()
    lose(field, 1, "5 5")
    assert field.told(Checked)[0].roll.total == 3
    assert status(field) == "broken"


def test_morale_is_rolled_once_a_round_at_most():
    field = skirmish()
    lose(field, 2, PASS)
    lose(field, 3)
    field.deal()
    lose(field, 1, FAIL)


def test_losses_from_any_cause_count():
    field = skirmish()
    field.do(DealDamage("Militia 1", "20"))
    field.do(UnitFire("Redcoats", "Militia"), KILL + MISS * 3 + FAIL)
    assert status(field) == "broken"


def test_a_unit_that_is_wiped_out_or_already_broken_does_not_roll():
    lose(skirmish(), 8)
    field = skirmish()
    field.break_("Militia")
    lose(field, 4)
    assert field.state("Militia")["standing"] == 4


def test_the_fearless_never_roll():
    field = skirmish(edges="Fearless")
    field.do(UnitLosses("Redcoats", 3))
    field.refused(UnitMorale("Redcoats"), "Fearless")


def test_the_gm_can_turn_the_triggers_off_and_roll_by_hand():
    field = skirmish(settings={"auto_morale": False})
    lose(field, 3)
    field.do(UnitMorale("Militia", mod=-1), PASS)
    assert status(field) == "broken"


def test_each_number_is_a_setting():
    numbers = {"morale_losses": 50, "morale_strength": 30, "morale_penalty": 1}
    field = skirmish(militia=10, settings=numbers)
    lose(field, 4)
    lose(field, 1, PASS)
    field.deal()
    lose(field, 1)
    lose(field, 1, "5 1")
    assert field.told(Checked)[0].roll.total == 4


def test_a_leader_with_command_adds_one_while_he_stands():
    field = skirmish(leader="Sergeant")
    field.do(UnitMorale("Redcoats"), FAIL)
    assert field.state("Redcoats")["status"] == "steady"
    field.do(CorrectFigure("Sergeant", health="incapacitated"))
    field.do(UnitMorale("Redcoats"), FAIL)
    assert field.state("Redcoats")["status"] == "broken"


def test_a_leader_without_command_adds_nothing():
    field = Field()
    field.hero("Ana")
    field.unit("Militia", 4, leader="Ana")
    field.do(UnitMorale("Militia"), FAIL)
    assert status(field) == "broken"


def test_a_failure_shakes_everyone_and_wounds_nobody():
    field = skirmish()
    field["Militia 1"].shaken = True
    field.do(UnitMorale("Militia"), FAIL)
    assert all(field[f"Militia {number}"].shaken for number in range(1, 9))
    assert not field.out()


@pytest.mark.parametrize("edition", ["explorer", "swade"])
def test_a_critical_failure_routs_the_unit_and_its_turn_passes(edition):
    field = skirmish(edition=edition)
    field.do(UnitMorale("Redcoats"), "1 1")
    assert [unit.name for unit in field.table.units] == ["Militia"]
    assert len(field.table.figures) == 8
    assert field.table.fight.turn == field["Militia 1"].card_group


def test_a_benny_for_morale_is_offered_in_the_units_name():
    field = skirmish()
    field.table.pool = 1
    field.do(UnitMorale("Militia"), FAIL)
    assert [retake.who.name for retake in field.play.retakes] == ["Militia"]


def test_retreat_starts_on_the_card_on_which_they_first_fail_to_recover():
    field = skirmish()
    field.do(UnitMorale("Militia"), FAIL)
    assert not field.state("Militia")["retreating"]
    field.end_turn(FAIL)
    assert field.state("Militia")["retreating"]
    assert field.told(MoraleFact.RETREATS)[0].values == {"inches": 3}


def test_broken_troops_can_only_fall_back_half_their_pace():
    field = skirmish()
    field.break_("Militia")
    field.end_turn(FAIL)
    field.refused(UnitFire("Militia", "Redcoats"), "Retreat")
    field.refused(UnitMelee("Militia", "Redcoats"), "Retreat")
    field.refused(MoveUnit("Militia", 4), "Retreat")
    field.refused(UnitMorale("Militia"), "one roll a round")
    field.refused(Unshake("Militia"), "recover together")
    field.do(MoveUnit("Militia", 3))


@pytest.mark.parametrize("edition", ["explorer", "swade"])
def test_recovery_takes_the_turn_unless_it_has_a_raise(edition):
    field = skirmish(edition=edition)
    field.break_("Militia")
    broken = field.table
    field.end_turn(PASS)
    assert status(field) == "steady"
    field.refused(UnitFire("Militia", "Redcoats"), "rallying")

    field.table = broken
    field.end_turn(RAISE)
    field.do(UnitFire("Militia", "Redcoats"), "2 " * 8)


def test_recovery_rolled_by_hand_is_not_rolled_again_on_the_card():
    field = skirmish()
    field.break_("Militia")
    field.do(UnitMorale("Militia"), FAIL)
    field.end_turn()
    assert status(field) == "broken"


def test_those_shaken_by_damage_are_not_broken_and_roll_singly_on_their_card():
    field = skirmish()
    field.do(DealDamage("Militia 1-3", "5"))
    assert status(field) == "steady"
    field.end_turn("3 4 6 2")
    (told,) = field.told(Unshook)
    assert (told.shaken, told.slow, told.ready) == (1, 1, 1)
    assert "Unshake" not in [label_of(offer) for offer in field.play.offers]
    field.do(UnitFire("Militia", "Redcoats"), MISS * 6)


def test_a_benny_steadies_one_figure():
    field = skirmish()
    field.table.pool = 1
    field.break_("Militia")
    field.do(Unshake("Militia 1", benny=True))
    assert status(field) == "broken"
    field.do(UnitFire("Militia", "Redcoats"), MISS)


def test_only_the_gm_settles_morale_without_a_roll():
    field = skirmish(player=ANA.user)
    field.break_("Redcoats")
    field.refused(UnitMorale("Redcoats", result=Nerve.STEADY), "Only the GM", by=ANA)
    field.do(UnitMorale("Redcoats", result=Nerve.STEADY))
    assert not field["Redcoat 1"].shaken


def test_losses_can_be_taken_back_and_then_no_longer_count():
    field = skirmish(militia=12)
    lose(field, 2)
    lose(field, -2)
    lose(field, 2)
    assert field.out() == ["Militia 11", "Militia 12"]
    field.refused(UnitLosses("Militia", 11), "Only 10")
    field.refused(UnitLosses("Militia", -3), "Only 2")
