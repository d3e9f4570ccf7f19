from bot.rules.content.conditions import Condition
from bot.rules.state.figure import Load
from tests.rules.actions.scenes import act, duel, refused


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
