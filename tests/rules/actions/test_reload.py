import pytest

from bot.rules.actions.take_action import TakeAction
from bot.rules.content.conditions import Condition
from bot.rules.movement.running import ChangeGait, Gait
from bot.rules.state.figure import Load
from bot.rules.state.turn import Action
from tests.rules.actions.scenes import act, duel, refused
from tests.rules.attack.duel import Duel


def test_each_reload_is_one_action_nearer():
    top = duel(loads={"weapon": Load(0, 2)})
    act(top, "reload")
    assert top["Ana"].loads == {"weapon": Load(0, 1)}
    refused(top, "reload", "already reloaded")
    act(top, "declare", actions=2)
    act(top, "reload")
    assert not top["Ana"].has(Condition.UNLOADED)
    refused(top, "reload", "nothing to reload")


def test_weapons_are_reloaded_one_at_a_time():
    top = duel(loads={"Musket": Load(0, 2), "Pistol": Load(0, 2)})
    act(top, "declare", actions=2)
    act(top, "reload")
    act(top, "reload")
    assert top["Ana"].loads == {"Pistol": Load(0, 2)}


@pytest.mark.parametrize(
    ("edition", "dice", "loaded"),
    [("swade", "5 2", False), ("swade", "6 1 2", True), ("explorer", "", True)],
)
def test_reloading_on_the_run_takes_agility_in_swade(edition, dice, loaded):
    top = Duel(edition)
    top["Ana"].loads = {"Colt": Load(0, 1)}
    top.do(ChangeGait(Gait.RUN), "3")
    top.do(TakeAction(Action.RELOAD), dice)
    assert top["Ana"].has(Condition.UNLOADED) != loaded
