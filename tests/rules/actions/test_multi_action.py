from bot.rules.actions.trait_roll import RollTrait
from bot.rules.content.hooks import Hook
from tests.rules.actions.scenes import act, duel, mods, next_round, refused, rolled


def test_declared_actions_cost_two_each_on_every_action_of_that_turn_alone():
    top = duel("swade", "taunt d8")
    act(top, "declare", actions=3)
    for _ in range(2):
        act(top, "test", "2 1 5", target="Orc")
        assert mods(rolled(top)) == {"Multi-action": -4}
    next_round(top)
    top.do(RollTrait("taunt"), "2 1")
    assert mods(rolled(top)) == {}


def test_declaring_again_replaces_the_number():
    top = duel()
    act(top, "declare", actions=4)
    act(top, "declare", actions=2)
    assert top.stats("Ana").total(Hook.ACTION) == -2
    act(top, "declare", actions=1)
    assert not top["Ana"].all_effects


def test_adventure_edition_allows_three_actions():
    refused(duel("swade"), "declare", "1 to 3 actions", actions=4)
    refused(duel("swade"), "declare", "how many")
