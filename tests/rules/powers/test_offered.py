"""Every power and modifier goes through just as the list of options offers it."""

import pytest

from bot.rules.engine.view import View
from bot.rules.options.cast_questions import MODIFIERS
from bot.rules.options.listing import Kind, options
from bot.rules.options.outlook import Outlook
from bot.rules.options.questions import questions, unanswered
from tests.rules.powers.casters import fighting
from tests.rules.tabletop import ANA


@pytest.mark.parametrize("edition", ["explorer", "swade"])
def test_every_power_is_ready_to_roll_at_the_cost_that_its_menu_gives(edition):
    top = fighting(edition, points=60)
    view, ana = View(top.table, ANA), top.table.figures[0]
    stopped = {}
    for option in (each for each in options(view, ana) if each.kind is Kind.POWER):
        move, asked = questions(view, option.move)
        outlook = Outlook(view, move)
        assert len(asked) <= 3, "A panel has five rows, and its power and buttons take two"
        if unanswered(asked) or outlook.barred:
            stopped[option.name] = str(outlook.refusal)
        elif outlook.casting:
            assert outlook.casting.cost == option.points, option.name
        for question in (each for each in asked if each.id == MODIFIERS):
            for answer in question.answers[1:4]:
                _, again = questions(view, question.settle([answer.id]))
                assert answer.id in again[0].chosen and len(again) <= 3, (option.name, answer.id)
    nobody_needs = {"Healing", "Greater Healing", "Relief", "Resurrection", "Dispel"}
    assert set(stopped) <= nobody_needs, stopped
