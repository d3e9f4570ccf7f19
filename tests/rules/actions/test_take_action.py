import pytest

from bot.rules.actions.catalogue import ACTIONS, COUNTERPARTS, RULES
from bot.rules.actions.defend import DefendFact
from bot.rules.basics.settings import Edition
from bot.rules.damage.shaken import Unshake
from bot.rules.state.turn import EDGE_ACTIONS
from tests.rules.actions.scenes import (
    EDITIONS,
    act,
    duel,
    refused,
)
from tests.rules.tabletop import ANA, Tabletop


@pytest.mark.parametrize("edition", Edition)
@pytest.mark.parametrize("action", [*ACTIONS, *EDGE_ACTIONS])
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


def test_a_stance_needs_a_fight():
    top = Tabletop()
    top.hero()
    refused(top, "defend", "no fight", by=ANA)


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
