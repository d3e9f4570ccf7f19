import pytest

from bot.rules.actions.trait_roll import RollTrait
from tests.rules.actions.scenes import EDITIONS, act, end_turn, mods, refused, rolled
from tests.rules.tabletop import BO, Tabletop


def party(edition):
    """Ana's turn, then Bo's, then the Orc's."""
    top = Tabletop(edition)
    top.hero("Ana", "repair d12, strength d12")
    top.hero("Bo", "repair d8", player=BO.user)
    top.add("Orc")
    top.mid_fight(Ana="KS", Bo="QS", Orc="2S")
    return top


def help_on(top, trait):
    top.do(RollTrait(trait, "Bo"), "3 2")
    return sum(mods(rolled(top)).values())


@pytest.mark.parametrize(
    ("edition", "faces", "bonus"),
    [
        ("swade", "3 1", 0),
        ("swade", "4 1", 1),
        ("swade", "8 1", 2),
        ("swade", "12 1 1", 2),
        ("swade", "1 1", -2),
        ("explorer", "3 1", 0),
        ("explorer", "4 1", 1),
        ("explorer", "12 1 1", 3),
        ("explorer", "1 1", 0),
    ],
)
def test_help_changes_one_roll(edition, faces, bonus):
    top = party(edition)
    act(top, "support", faces, target="Bo", trait="repair")
    end_turn(top)
    assert help_on(top, "repair") == bonus
    assert help_on(top, "repair") == 0


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("trait", "bonus"), [("repair", 4), ("strength", 6)])
def test_help_stops_at_four_except_for_strength(edition, trait, bonus):
    top = party(edition)
    for _ in range(3):
        act(top, "support", "8 1", target="Bo", trait=trait)
    end_turn(top)
    assert help_on(top, trait) == bonus


@pytest.mark.parametrize("edition", EDITIONS)
def test_help_lapses_at_the_end_of_the_allys_turn(edition):
    top = party(edition)
    act(top, "support", "8 1", target="Bo", trait="repair")
    end_turn(top)
    assert top["Bo"].effects
    end_turn(top)
    assert not top["Bo"].effects


def test_help_given_during_the_allys_turn_lapses_with_it():
    top = party("swade")
    act(top, "support", "5 1", who="Bo", target="Ana", trait="repair")
    end_turn(top)
    assert not top["Ana"].effects


def test_support_may_name_the_one_trait_that_it_aids():
    top = party("swade")
    act(top, "support", "8 1", target="Bo", trait="repair", aids="agility")
    end_turn(top)
    assert help_on(top, "smarts") == 0
    assert help_on(top, "agility") == 2


def test_a_cooperative_roll_helps_only_the_same_trait():
    top = party("explorer")
    refused(top, "support", "same trait", target="Bo", trait="repair", aids="agility")
    act(top, "support", "8 1", target="Bo", trait="repair")
    end_turn(top)
    assert help_on(top, "agility") == 0


def test_help_works_between_fights():
    top = party("swade")
    top.table.fight = None
    act(top, "support", "8 1", who="Ana", target="Bo", trait="repair")
    assert help_on(top, "repair") == 2


def test_help_needs_another_figure_and_a_trait():
    refused(party("swade"), "support", "Add target", trait="repair")
    refused(party("swade"), "support", "Add trait", target="Bo")
    refused(party("swade"), "support", "other than Ana", target="Ana", trait="repair")
