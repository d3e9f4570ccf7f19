"""A view works out a figure's stats once, and again whenever what they rest on has changed."""

import pytest
from msgspec.structs import replace

from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.view import User, View
from bot.rules.state.effect import ActiveCondition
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
