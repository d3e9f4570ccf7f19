import pytest

from bot.rules.actions.take_action import TakeAction
from bot.rules.attack.attack import Attack
from bot.rules.content.conditions import Condition
from bot.rules.damage.manual_conditions import SetCondition
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.shaken import Unshake
from bot.rules.figures.start_and_end import EndFight
from bot.rules.showdown.fighting import UnitFire, UnitMelee
from bot.rules.showdown.guards import Guarded
from bot.rules.showdown.intimidation import IntimidateUnit
from bot.rules.showdown.losses import UnitLosses
from bot.rules.showdown.marching import MoveUnit
from bot.rules.showdown.morale import UnitMorale
from bot.rules.showdown.prisoners import FreePrisoners, GuardPrisoners
from bot.rules.showdown.surrender import GiveQuarter, UnitSurrender
from bot.rules.state.turn import Action
from tests.rules.showdown.field import FAIL, MISS, PASS, Field, skirmish
from tests.rules.tabletop import ANA, BO

GIVE_UP = UnitSurrender("Militia", 9, 4)


def beaten(**options):
    field = skirmish(settings={"auto_morale": False}, **options)
    field.break_("Militia")
    return field


def captured(**options):
    field = beaten(**options)
    field.do(GIVE_UP)
    return field


def status(field, name="Militia"):
    return field.state(name)["status"]


def warnings(field):
    return [each.watch.lacking for each in field.told(Guarded) if each.watch.lacking]


@pytest.mark.parametrize(
    ("enemies", "friends", "outcome"),
    [(8, 4, "broken"), (9, 4, "prisoner"), (0, 0, "broken"), (1, 0, "prisoner"), (2, 1, "broken")],
)
def test_it_takes_more_than_twice_as_many_enemies(enemies, friends, outcome):
    field = skirmish()
    field.do(UnitMorale("Militia"), FAIL)
    field.do(UnitSurrender("Militia", enemies, friends))
    assert status(field) == outcome


def test_troops_shaken_by_damage_do_not_surrender():
    field = skirmish()
    field.do(DealDamage("Militia 1-8", "5"))
    field.refused(UnitSurrender("Militia", 20, 0), "failed morale roll")
    field.refused(IntimidateUnit("Redcoats", "Militia"), "failed morale roll")


def test_troops_who_have_recovered_do_not_surrender():
    field = beaten()
    field.end_turn(PASS)
    field.refused(GIVE_UP, "failed morale roll")


def test_prisoners_are_disarmed_and_move_on_their_captors_card_at_half_pace():
    field = captured()
    assert field.state("Militia")["standing"] == 8
    assert field["Militia 1"].card_group == field["Redcoat 1"].card_group
    assert len(field.table.fight.hands) == 1
    assert field["Militia 1"].sheet.weapons == ()
    field.refused(UnitFire("Militia", "Redcoats"), "Prisoners")
    field.refused(Attack("Redcoat 1", "Militia 1"), "Surrendered")
    field.refused(UnitMorale("Militia"), "Prisoners")
    field.refused(GIVE_UP, "already")
    field.refused(MoveUnit("Militia", 4), "halved")
    field.do(MoveUnit("Militia", 3))


def test_the_captors_are_whoever_last_attacked_unless_others_are_named():
    field = Field()
    for name in ("Redcoats", "Hessians", "Militia"):
        field.unit(name, 2)
    field.deal()
    field.do(UnitFire("Hessians", "Militia"), MISS * 2)
    field.break_("Militia")
    broken = field.table
    field.do(GIVE_UP)
    assert field["Militia 1"].card_group == field["Hessian 1"].card_group

    field.table = broken
    field.refused(UnitSurrender("Militia", 9, 4, "Militia"), "another unit")
    field.do(UnitSurrender("Militia", 9, 4, "Redcoats"))
    assert field["Militia 1"].card_group == field["Redcoat 1"].card_group


def test_with_no_captor_on_the_table_prisoners_are_unguarded():
    field = Field()
    field.unit("Militia", 3, leader="Sergeant")
    field.break_("Militia")
    field.do(GIVE_UP)
    assert status(field) == "prisoner"
    assert warnings(field) == [1]


@pytest.mark.parametrize(("prisoners", "guards"), [(1, 1), (6, 1), (7, 2), (12, 2), (13, 3)])
def test_one_guard_is_needed_for_each_six_prisoners_or_part(prisoners, guards):
    field = captured(militia=prisoners)
    assert field.state("Militia")["guards_needed"] == guards
    field.do(GuardPrisoners("Militia", guards))
    assert not warnings(field)
    field.do(GuardPrisoners("Militia", guards - 1))
    assert warnings(field) == [1]


def test_losses_that_leave_too_few_guards_are_flagged_once_and_change_nothing_else():
    field = captured(militia=7)
    field.do(UnitLosses("Redcoats", 2))
    assert not warnings(field)
    field.do(UnitLosses("Redcoats", 1))
    assert warnings(field) == [1]
    field.deal()
    assert not warnings(field)
    assert status(field) == "prisoner"


def test_guards_who_were_told_off_are_not_replaced_unasked():
    field = captured(militia=7)
    field.do(GuardPrisoners("Militia", by="Redcoat 1-2"))
    field.do(DealDamage("Redcoat 1", "20"))
    assert warnings(field) == [1]
    field.refused(GuardPrisoners("Militia", 2), "1 at most")
    field.refused(GuardPrisoners("Redcoats"), "Guards are for prisoners")


def test_prisoners_of_two_units_share_their_guards():
    field = Field()
    for name, count in (("Redcoats", 1), ("Militia", 3), ("Minutemen", 4)):
        field.unit(name, count)
    for name in ("Militia", "Minutemen"):
        field.break_(name)
        field.do(UnitSurrender(name, 1, 0, "Redcoats"))
    assert warnings(field) == [1]


def test_when_some_surrender_the_rest_fight_on():
    field = beaten()
    field.do(UnitSurrender("Militia", 9, 4, count=3))
    assert (field.state("Militia")["standing"], status(field)) == (5, "broken")
    part = field.state("Militia detachment")
    assert (part["standing"], part["status"]) == (3, "prisoner")
    field.do(UnitSurrender("Militia", 9, 4, count=1))
    assert status(field, "Militia detachment 2") == "prisoner"


def test_a_figure_steadied_by_a_benny_is_not_taken():
    field = beaten()
    field.table.pool = 1
    field.do(Unshake("Militia 1", benny=True))
    field.do(GIVE_UP)
    assert (field.state("Militia")["standing"], status(field)) == (1, "steady")


@pytest.mark.parametrize(("dice", "outcome"), [("5 1 4 2", "prisoner"), ("4 1 4 2", "broken")])
def test_intimidation_must_beat_their_spirit_and_takes_the_turn(dice, outcome):
    field = beaten()
    field.do(IntimidateUnit("Redcoats", "Militia"), dice)
    assert status(field) == outcome
    field.refused(UnitFire("Redcoats", "Militia"), "intimidating")


def lone_hero():
    field = Field()
    field.hero("Ana", "intimidation d8")
    field.unit("Militia", 7)
    field.deal()
    field.break_("Militia")
    return field


def test_a_hero_can_take_prisoners_and_then_moves_them():
    field = lone_hero()
    field.refused(IntimidateUnit("Ana", "Militia"), "not yours", by=BO)
    field.do(IntimidateUnit("Ana", "Militia"), "7 1 4 2", by=ANA)
    assert field["Militia 1"].card_group == field["Ana"].card_group
    assert warnings(field) == [1]
    field.do(MoveUnit("Militia", 3), by=ANA)


def test_a_test_of_wills_won_against_a_broken_figure_offers_its_surrender():
    field = lone_hero()
    field.do(TakeAction(Action("test"), target="Militia 2", trait="intimidation"), "5 1 3", by=ANA)
    (offer,) = field.play.offers
    field.do(offer.move)
    assert field.state("Militia detachment")["standing"] == 1
    assert field["Militia 2"].has(Condition.SURRENDERED)


@pytest.mark.parametrize(("button", "outcome"), [(0, "prisoner"), (1, "broken")])
def test_bloodthirsty_captors_get_the_choice_once(button, outcome):
    field = captured(bloodthirsty=True, player=ANA.user)
    assert status(field) == "broken"
    answer = field.play.offers[button].move
    field.refused(answer, "not yours", by=BO)
    field.do(answer, by=ANA)
    assert status(field) == outcome
    field.refused(answer, "not on offer")


def test_an_offer_of_surrender_lapses_when_they_rally():
    field = captured(bloodthirsty=True)
    field.end_turn(PASS)
    field.refused(GiveQuarter("Militia", True), "not on offer")


def test_freed_prisoners_draw_a_card_and_stay_unarmed_until_rearmed():
    field = captured()
    field.do(FreePrisoners("Militia"), cards="2C")
    assert status(field) == "steady"
    assert field["Militia 1"].card_group != field["Redcoat 1"].card_group
    field.refused(UnitFire("Militia", "Redcoats"), "lose their weapons")
    field.refused(FreePrisoners("Militia"), "is a prisoner")
    field.do(UnitMelee("Militia", "Redcoats", count=1), MISS)
    field.do(FreePrisoners("Militia", rearm=True))
    field.do(UnitFire("Militia", "Redcoats"), MISS * 7)


def test_a_player_gets_a_freed_unit_back():
    field = skirmish(player=ANA.user)
    field.break_("Redcoats")
    field.do(UnitSurrender("Redcoats", 9, 0))
    field.refused(FreePrisoners("Redcoats"), "do not command", by=ANA)
    field.do(FreePrisoners("Redcoats"), cards="2C")
    field.do(MoveUnit("Redcoats", 6), by=ANA)


def test_lifting_the_condition_frees_them():
    field = captured()
    field.do(SetCondition("Surrendered", "Militia", remove=True), cards="2C")
    assert status(field) == "steady"


def test_enemy_prisoners_do_not_join_the_party_when_the_fight_ends():
    field = captured(player=ANA.user)
    field.do(EndFight())
    assert [unit.name for unit in field.table.units] == ["Redcoats"]


@pytest.mark.parametrize("carried", [(), ("Club",)])
def test_prisoners_keep_their_claws(carried):
    def weapons():
        return tuple(each.name for each in field["Ghoul 1"].sheet.weapons)

    field = Field()
    field.unit("Redcoats", 4)
    arms = ", ".join(f"{name} (Str+d4)" for name in ("Claws", *carried))
    field.unit("Ghouls", 3, side="undead", weapon=arms)
    field.break_("Ghouls")
    field.do(UnitSurrender("Ghouls", 9, 0))
    assert weapons() == ("Claws",)
    field.do(FreePrisoners("Ghouls", rearm=True))
    assert weapons() == ("Claws", *carried)
