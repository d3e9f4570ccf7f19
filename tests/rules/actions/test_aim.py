import pytest

from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from tests.rules.actions.scenes import EDITIONS, act, duel, end_turn, next_round


@pytest.mark.parametrize("edition", EDITIONS)
def test_aim_keeps_until_the_end_of_the_next_turn(edition):
    top = duel(edition)
    act(top, "aim")
    assert top.stats("Ana").has(Hook.NO_MOVE)
    next_round(top)
    assert top["Ana"].has(Condition.AIM)
    assert not top.stats("Ana").has(Hook.NO_ACTIONS)
    end_turn(top)
    assert not top["Ana"].has(Condition.AIM)
