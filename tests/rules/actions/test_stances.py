import pytest

from bot.rules.actions import RollTrait
from bot.rules.actions.catalogue import ACTIONS, COUNTERPARTS, RULES
from bot.rules.actions.defend import DefendFact
from bot.rules.basics.settings import Edition
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.damage.shaken import Unshake
from bot.rules.state.effect import ActiveCondition
from bot.rules.state.figure import Load
from tests.rules.actions.scenes import (
    EDITIONS,
    act,
    duel,
    end_turn,
    mods,
    next_round,
    refused,
    rolled,
)
from tests.rules.tabletop import ANA, Tabletop


@pytest.mark.parametrize("edition", Edition)
@pytest.mark.parametrize("action", ACTIONS)
def test_an_edition_has_one_rule_for_an_action_or_names_its_counterpart(edition, action):
    rules = [rule for rule in RULES if rule.action is action and rule.only in (None, edition)]
    assert len(rules) == 1 or (not rules and action in COUNTERPARTS)


@pytest.mark.parametrize(
    ("edition", "what", "cause"),
    [
        ("swade", "full-defense", "Adventure Edition has no Full Defense. Defend"),
        ("swade", "trick", "Adventure Edition has no Trick. A Test"),
        ("explorer", "tactician", "Explorer's Edition has no Tactician"),
    ],
)
def test_an_action_of_the_other_edition_is_refused_by_name(edition, what, cause):
    assert refused(duel(edition), what, cause).hint


def test_an_option_that_would_do_nothing_is_refused():
    refused(duel(), "defend", "Defend has no use for gallons", gallons=2)


def test_the_shaken_cannot_act_and_a_player_cannot_act_for_a_foe():
    refused(duel(shaken=True), "defend", "Ana is Shaken")
    refused(duel(), "defend", "not yours", who="Orc", by=ANA)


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


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("what", ["defend", "aim"])
def test_a_whole_turn_leaves_no_other_action_and_follows_none(edition, what):
    top = duel(edition)
    act(top, what)
    refused(top, "test", "cannot take that action this turn", target="Orc")

    top = duel(edition)
    act(top, "test", "2 1 5", target="Orc")
    refused(top, what, "whole turn, and Ana has already acted")

    top = duel(edition)
    act(top, "declare", actions=2)
    refused(top, what, "declared several actions")


def test_recovering_from_shaken_does_not_spend_the_turn():
    top = duel("swade", "fighting d8", shaken=True)
    top.do(Unshake(), "5 1")
    act(top, "defend")
    assert top.stats("Ana").parry == 10


def test_adventure_editions_defend_allows_a_move_but_no_run():
    top = duel("swade")
    act(top, "defend")
    assert top.stats("Ana").has(Hook.NO_RUN)
    assert not top.stats("Ana").has(Hook.NO_MOVE)
    refused(
        duel("swade", effects=(ActiveCondition(Condition.RUNNING),)), "defend", "has run this turn"
    )


def test_a_stance_needs_a_fight():
    top = Tabletop()
    top.hero()
    refused(top, "defend", "no fight", by=ANA)


@pytest.mark.parametrize(("faces", "parry"), [("8 3 1", 11), ("7 1", 7), ("6 1", 6), ("2 1", 6)])
def test_full_defense_replaces_parry_only_with_a_higher_roll(faces, parry):
    top = duel(ana="fighting d8")
    act(top, "full-defense", faces)
    assert top.stats("Ana").parry == parry
    assert top.stats("Ana").has(Hook.NO_MOVE)
    next_round(top)
    assert top.stats("Ana").parry == 6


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


def test_those_of_a_group_who_can_act_do_so():
    top = Tabletop()
    for number in (1, 2, 3):
        top.add(f"Orc {number}", "fighting d6", card_group=1, shaken=number == 2)
    top.mid_fight()
    act(top, "defend")
    assert [top.stats(f"Orc {number}").parry for number in (1, 2, 3)] == [7, 5, 7]
    assert [note.who.name for note in top.told(DefendFact.DEFENDS)] == ["Orc 1, 3"]


def test_acting_reveals_a_hidden_figure():
    top = duel()
    top["Orc"].hidden = True
    act(top, "trick", "2 5 1", who="Orc", target="Ana")
    assert not top["Orc"].hidden
