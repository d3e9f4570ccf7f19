"""A view works out a figure's stats once, and again whenever what they rest on has changed."""

import pytest
from msgspec.structs import replace

from bot.rules.basics.sheet import Die, Sheet
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.view import User, View
from bot.rules.state.effect import ActiveCondition, Modifier
from bot.rules.state.turn import Turn
from tests.rules.tabletop import Tabletop


@pytest.fixture
def view():
    top = Tabletop("swade")
    top.hero("Ana", "fighting d8")
    view = View(top.table, User(0))
    assert view.stats(top["Ana"]) is view.stats(top["Ana"])
    return view


def test_a_new_edge_counts_at_once(view):
    (ana,) = view.table.figures
    assert view.stats(ana).parry == 6
    ana.sheet = replace(ana.sheet, edges=("Block",))
    assert view.stats(ana).parry == 7


def test_a_new_condition_counts_at_once(view):
    (ana,) = view.table.figures
    ana.effects = (ActiveCondition(Condition.DISTRACTED),)
    assert view.stats(ana).total(Hook.TRAITS) == -2


def test_what_its_turn_does_to_it_counts_at_once(view):
    (ana,) = view.table.figures
    ana.turn = Turn(declared=3)
    assert view.stats(ana).total(Hook.ACTION) == -4


def test_a_copy_of_a_figure_has_stats_of_its_own(view):
    twin = view.table.figures[0].copy()
    assert view.stats(twin).figure is twin


@pytest.mark.parametrize("printed", [None, 2])
def test_fighting_that_is_lent_to_the_unskilled_adds_to_parry(printed):
    top = Tabletop("swade")
    top.hero(parry=printed, effects=(Modifier("Boost", "fighting die", 2),))
    assert (top.stats("Ana").die("fighting"), top.stats("Ana").parry) == (Die(6), 5)


def test_learning_to_fight_moves_a_printed_parry_only_if_that_was_an_unskilled_one():
    learnt, top = Numbers(skills={"fighting": Die(6)}), Tabletop()
    sheets = top.hero(parry=2).sheet, top.add("Orc", parry=5).sheet, Sheet("Rat", parry=3)
    assert [learnt.onto(sheet).parry for sheet in sheets] == [5, 5, 3]
