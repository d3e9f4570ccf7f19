import pytest

from bot.rules.attack.attack import Attack
from bot.rules.basics.sheet import Die
from bot.rules.figures.joining import Recruit
from bot.rules.figures.leaving import Remove
from bot.rules.figures.start_and_end import EndFight
from bot.rules.showdown.add_unit import MAX_TROOPS, AddUnit, RemoveUnit
from bot.rules.showdown.fighting import UnitFire
from bot.rules.showdown.losses import UnitLosses
from bot.rules.showdown.marching import MoveUnit
from bot.rules.showdown.report import unit_states
from bot.rules.state.unit import MAX_UNITS
from tests.rules.showdown.field import MISS, Field, skirmish
from tests.rules.tabletop import ANA, BO


def weapons(figure):
    return [f"{weapon.name} {weapon.damage}" for weapon in figure.sheet.weapons]


def test_with_no_numbers_a_unit_is_ordinary_troops_loaded_and_on_one_card():
    field = skirmish("formed", redcoats=12)
    stats = field.stats("Redcoat 12")
    assert (stats.pace, stats.parry, stats.toughness) == (6, 5, 5)
    assert {stats.die(trait) for trait in ("spirit", "vigor", "fighting", "shooting")} == {Die(6)}
    assert weapons(field["Redcoat 1"])[0] == "Musket 2d8"
    assert field.state("Redcoats")["loaded"]
    assert len(field.table.fight.hands) == 2


def test_typed_numbers_are_laid_over_ordinary_troops():
    field = skirmish(traits="vigor d8", armor=1, weapon="Sabre (Str+d6)")
    assert (field.stats("Redcoat 1").toughness, field.stats("Redcoat 1").parry) == (7, 5)
    assert weapons(field["Redcoat 1"]) == ["Sabre Str+d6"]


def test_a_unit_with_a_formation_and_no_gun_is_issued_muskets():
    field = skirmish("formed", weapon="Sabre (Str+d6)")
    assert weapons(field["Redcoat 1"]) == ["Sabre Str+d6", "Musket 2d8"]


@pytest.mark.parametrize(
    ("count", "cells"), [(2, [2]), (3, [3]), (5, [5]), (6, [3, 3]), (11, [4, 4, 3])]
)
def test_irregulars_deploy_in_as_many_full_cells_as_they_can(count, cells):
    assert skirmish("irregular", count).state("Redcoats")["cells"] == cells


def test_a_new_leader_joins_on_the_units_card_with_command():
    field = skirmish(leader="Sergeant")
    sergeant = field["Sergeant"]
    assert sergeant.wild
    assert sergeant.card_group == field["Redcoat 1"].card_group
    assert "Command" in sergeant.sheet.edges
    assert field.state("Redcoats")["standing"] == 4


def test_a_leader_reloads_his_own_musket_under_the_core_rules():
    field = skirmish("formed", leader="Sergeant")
    shot = Attack("Militia 1", "Sergeant", "Musket")
    field.do(shot, "2 2")
    field.refused(shot, "Musket is empty")
    field.do(UnitFire("Redcoats", "Militia"), MISS * 4)


def test_a_leader_who_is_here_keeps_his_card_and_gives_his_side():
    field = Field()
    field.hero("Ana")
    field.unit("Scouts", 3, leader="ana")
    assert field["Scout 1"].side == "party"
    assert field["Scout 1"].card_group != field["Ana"].card_group


@pytest.mark.parametrize("name", ["Redcoats", "redcoat", "REDC"])
def test_a_unit_answers_to_its_plural_its_singular_and_its_beginning(name):
    field = skirmish()
    field.do(UnitLosses(name, 1, morale=False))
    assert field.out() == ["Redcoat 4"]


def test_a_misspelt_unit_gets_a_suggestion_but_never_a_hidden_one():
    field = skirmish(hidden=True)
    field.refused(MoveUnit("Radcoats", 3), "Did you mean Redcoats")
    assert "Redcoats" not in field.refused(MoveUnit("Radcoats", 3), "no unit", by=ANA).cause


def test_only_its_player_and_the_gm_command_a_unit():
    field = skirmish(player=ANA.user)
    field.refused(UnitFire("Redcoats", "Militia"), "do not command", by=BO)
    field.refused(UnitFire("Militia", "Redcoats"), "do not command", by=ANA)
    field.refused(UnitLosses("Militia", 1), "GM", by=ANA)
    field.do(UnitFire("Redcoats", "Militia"), MISS * 4, by=ANA)


def test_units_have_limits_and_names_of_their_own():
    field = Field()
    field.refused(AddUnit(Recruit("Horde", MAX_TROOPS + 1)), f"1 to {MAX_TROOPS}")
    for number in range(MAX_UNITS):
        field.unit(f"Company {number}", 2)
    field.refused(AddUnit(Recruit("company 3", 2)), "already a unit")
    field.refused(AddUnit(Recruit("Reserve", 2)), f"limited to {MAX_UNITS} units")


@pytest.mark.parametrize("move", [RemoveUnit("Militia"), Remove("Militia 1-8")])
def test_a_unit_goes_with_its_figures(move):
    field = skirmish()
    field.do(move)
    assert [each["name"] for each in unit_states(field.table)] == ["Redcoats"]


def test_the_partys_units_outlast_the_fight_loaded_and_at_their_new_strength():
    field = skirmish("formed", side="party")
    field.do(UnitFire("Redcoats", "Militia"), MISS * 4)
    field.do(UnitLosses("Redcoats", 1, morale=False))
    field.break_("Redcoats")
    field.do(EndFight(), "1")
    (left,) = unit_states(field.table)
    assert (left["standing"], left["strength"], left["status"]) == (3, 3, "steady")
    assert left["loaded"]
