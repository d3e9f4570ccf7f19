import pytest

from bot.rules.content.conditions import Condition
from bot.rules.state.effect import ActiveCondition
from tests.rules.actions.scenes import EDITIONS, act, duel, next_round, refused

RAGE = (ActiveCondition(Condition.BERSERK),)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("faces", "raging"), [("5 1", True), ("6 1", False)])
def test_calming_down_is_smarts_at_minus_two(edition, faces, raging):
    top = duel(edition, "smarts d8", effects=RAGE)
    act(top, "calm", faces)
    assert bool(top["Ana"].has(Condition.BERSERK)) is raging


def test_it_takes_explorers_whole_turn():
    top = duel(effects=RAGE)
    act(top, "calm", "2 1")
    refused(top, "trick", "Calming down", target="Orc")


def test_it_is_free_in_adventure_edition_once_a_round():
    top = duel("swade", effects=RAGE)
    act(top, "calm", "2 1")
    refused(top, "calm", "this round's roll")
    act(top, "defend")
    assert top["Ana"].has(Condition.DEFEND)


@pytest.mark.parametrize(
    ("edition", "fatigue", "raging"),
    [("swade", [0, 0, 0, 0, 1, 1, 1, 1, 1, 2], False), ("explorer", [0] * 10, True)],
)
def test_only_adventure_editions_rage_tires_after_five_rounds_and_ten(edition, fatigue, raging):
    top = duel(edition, effects=RAGE)
    levels = []
    for _ in range(10):
        assert top["Ana"].has(Condition.BERSERK)
        next_round(top)
        levels.append(len(top["Ana"].fatigue))
    assert levels == fatigue
    assert bool(top["Ana"].has(Condition.BERSERK)) is raging
