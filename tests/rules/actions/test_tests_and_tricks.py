import pytest

from bot.rules.actions.action_args import Setback
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.engine.events import Contested
from bot.rules.figures.start_and_end import EndFight
from tests.rules.actions.scenes import act, conditions, duel, end_turn, mods, refused, rolled


@pytest.mark.parametrize(
    ("ours", "theirs", "left"),
    [(9, 5, {"Distracted", "Shaken"}), (8, 5, {"Distracted"}), (7, 7, set()), (3, 2, set())],
)
def test_a_test_must_reach_four_and_beat_the_defender(ours, theirs, left):
    top = duel("swade", "taunt d12", "smarts d12")
    act(top, "test", f"{ours} 1 {theirs}", target="Orc", trait="taunt")
    assert conditions(top, "Orc") == left


def test_the_chosen_condition_lasts_to_the_end_of_the_foes_next_turn():
    top = duel("swade", "taunt d12")
    act(top, "test", "5 1 4", target="Orc", inflict=Setback.VULNERABLE)
    end_turn(top)
    assert conditions(top, "Orc") == {"Vulnerable"}
    end_turn(top, "AS 2C")
    assert not conditions(top, "Orc")


@pytest.mark.parametrize(
    ("skill", "attribute"),
    [("taunt", "smarts"), ("intimidation", "spirit"), ("shooting", "agility")],
)
def test_a_test_is_resisted_by_the_linked_attribute(skill, attribute):
    top = duel("swade")
    act(top, "test", "2 1 3", target="Orc", trait=skill)
    assert top.told(Contested)[0].resisted.plan.trait == attribute


def test_with_no_trait_named_the_better_one_is_used():
    top = duel("swade", "taunt d6, intimidation d8")
    act(top, "test", "2 1 3", target="Orc")
    assert rolled(top).plan.trait == "intimidation"


@pytest.mark.parametrize(("edition", "what"), [("swade", "test"), ("explorer", "trick")])
def test_a_raise_never_wounds_one_who_is_already_shaken(edition, what):
    top = duel(edition, "taunt d12, agility d12")
    top["Orc"].shaken = True
    act(top, what, "11 1 2", target="Orc")
    assert top["Orc"].standing
    assert top["Orc"].shaken


@pytest.mark.parametrize(
    ("edition", "what", "trait", "ours", "theirs"),
    [
        ("explorer", "test", "taunt", 2, 2),
        ("explorer", "test", "intimidation", 2, 2),
        ("explorer", "trick", "smarts", 0, 0),
        ("swade", "test", "taunt", 0, 2),
        ("swade", "test", "persuasion", 0, 2),
        ("swade", "test", "athletics", 0, 0),
    ],
)
def test_strong_willed(edition, what, trait, ours, theirs):
    top = duel(edition, f"{trait} d6", orc_edges="Strong Willed", edges="Strong Willed")
    act(top, what, "2 1 5", target="Orc", trait=trait)
    (contest,) = top.told(Contested)
    assert (contest.roll.total, contest.resisted.total) == (2 + ours, 5 + theirs)


def test_the_slow_resist_athletics_badly():
    top = duel("swade", "athletics d6", orc_edges="Slow (Major)")
    act(top, "test", "2 1 5", target="Orc", trait="athletics")
    assert top.told(Contested)[0].resisted.total == 3


def test_winning_a_test_of_wills_adds_two_to_the_next_action_against_that_foe():
    top = duel(ana="taunt d12")
    top.add("Wolf", card_group=top["Orc"].card_group)
    act(top, "test", "9 1 5", target="Orc")
    assert conditions(top, "Orc") == {"Shaken"}
    for foe, bonus in (("Wolf", {}), ("Orc", {"Test of Wills": 2}), ("Orc", {})):
        top.do(RollTrait("agility", against=foe), "2 1 5")
        assert mods(rolled(top)) == bonus


def test_that_bonus_ends_with_the_fight():
    top = duel(ana="taunt d12")
    act(top, "test", "6 1 5", target="Orc")
    top.do(EndFight())
    assert not top["Ana"].effects


def test_a_trick_costs_two_parry_until_the_foes_turn():
    top = duel(ana="agility d8", orc="fighting d8")
    act(top, "trick", "5 1 4", target="Orc")
    assert (top.stats("Orc").parry, top["Orc"].shaken) == (4, False)
    end_turn(top)
    assert top.stats("Orc").parry == 6


def test_a_tied_trick_does_nothing():
    top = duel()
    act(top, "trick", "4 1 4", target="Orc")
    assert not conditions(top, "Orc")


def test_each_takes_only_its_own_traits():
    refused(duel(), "test", "Taunt or Intimidation", target="Orc", trait="shooting")
    refused(duel(), "trick", "Agility or Smarts", target="Orc", trait="vigor")
    refused(duel("swade"), "test", "with a skill", target="Orc", trait="smarts")
    refused(duel(), "test", "no use for inflict", target="Orc", inflict=Setback.VULNERABLE)
