import pytest

from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.state.effect import ActiveCondition
from tests.rules.actions.scenes import act, duel, end_turn, next_round, refused


@pytest.mark.parametrize(("edition", "parry"), [("explorer", 8), ("swade", 10)])
def test_defend_lasts_until_the_next_turn_begins(edition, parry):
    top = duel(edition, "fighting d8")
    act(top, "defend")
    end_turn(top)
    assert top.stats("Ana").parry == parry
    end_turn(top, "AS 2C")
    assert top.stats("Ana").parry == 6


def test_defending_before_ones_card_comes_up_stands_for_that_turn():
    top = duel(orc="fighting d8")
    act(top, "defend", who="Orc")
    next_round(top)
    assert top.stats("Orc").parry == 8
    end_turn(top)
    assert top.stats("Orc").parry == 6


def test_adventure_editions_defend_allows_a_move_but_no_run():
    top = duel("swade")
    act(top, "defend")
    assert top.stats("Ana").has(Hook.NO_RUN)
    assert not top.stats("Ana").has(Hook.NO_MOVE)
    refused(
        duel("swade", effects=(ActiveCondition(Condition.RUNNING),)), "defend", "has run this turn"
    )


@pytest.mark.parametrize(("faces", "parry"), [("8 3 1", 11), ("7 1", 7), ("6 1", 6), ("2 1", 6)])
def test_full_defense_replaces_parry_only_with_a_higher_roll(faces, parry):
    top = duel(ana="fighting d8")
    act(top, "full-defense", faces)
    assert top.stats("Ana").parry == parry
    assert top.stats("Ana").has(Hook.NO_MOVE)
    next_round(top)
    assert top.stats("Ana").parry == 6
