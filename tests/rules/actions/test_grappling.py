import pytest

from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.resolve import Damaged
from bot.rules.engine.events import Contested
from bot.rules.state.effect import ActiveCondition
from tests.rules.actions.scenes import EDITIONS, act, conditions, duel, mods, refused, rolled

ENTANGLED = {"Entangled", "Vulnerable"}
BOUND = {"Bound", "Distracted", "Vulnerable"}
WRESTLER = "athletics d12, fighting d12, strength d8"


def grappled(edition, faces="5 1 4"):
    top = duel(edition, WRESTLER, WRESTLER)
    act(top, "grapple", faces, target="Orc")
    return top


@pytest.mark.parametrize(
    ("edition", "faces", "left"),
    [
        ("swade", "4 1 4", set()),
        ("swade", "5 1 4", ENTANGLED),
        ("swade", "8 1 4", BOUND),
        ("explorer", "4 1 4", set()),
        ("explorer", "5 1 4", {"Grappled"}),
        ("explorer", "8 1 4", {"Grappled", "Shaken"}),
    ],
)
def test_a_grapple(edition, faces, left):
    top = grappled(edition, faces)
    assert rolled(top).plan.trait == ("athletics" if edition == "swade" else "fighting")
    assert conditions(top, "Orc") == left
    assert ("Vulnerable" in conditions(top, "Ana")) is (left == BOUND)


def test_a_second_win_binds_an_entangled_foe():
    top = grappled("swade")
    act(top, "grapple", "3 1 4", target="Orc")
    assert mods(rolled(top)) == {"Vulnerable": 2}
    assert conditions(top, "Orc") == BOUND
    refused(top, "grapple", "already Bound", target="Orc")
    refused(top, "grapple", "Bound: Orc cannot", who="Orc", target="Ana")


def test_the_bound_can_taunt_but_make_no_physical_test():
    top = grappled("swade", "8 1 4")
    refused(top, "test", "Bound: Orc cannot", who="Orc", target="Ana", trait="athletics")
    act(top, "test", "2 5 1", who="Orc", target="Ana", trait="taunt")
    assert rolled(top).plan.trait == "taunt"


@pytest.mark.parametrize(("ours", "left"), [(5, BOUND), (6, ENTANGLED), (9, set())])
def test_escaping_from_bound_takes_a_raise_to_be_free(ours, left):
    top = grappled("swade", "8 1 4")
    # The Orc's −2 for Distracted and +2 against a Vulnerable grappler cancel.
    act(top, "escape", f"{ours} 5 1", who="Orc")
    assert conditions(top, "Orc") == left
    assert ("Vulnerable" in conditions(top, "Ana")) is (left == BOUND)


def test_one_who_is_only_entangled_again_is_still_held_by_the_same_foe():
    top = grappled("swade", "8 1 4")
    act(top, "escape", "6 5 1", who="Orc")
    act(top, "escape", "6 5 1", who="Orc")
    assert top.told(Contested)
    assert not conditions(top, "Orc")


@pytest.mark.parametrize(("faces", "left"), [("5 1", ENTANGLED), ("6 1", set())])
def test_a_net_is_escaped_unopposed_and_strength_is_at_minus_two(faces, left):
    top = duel("swade", WRESTLER, effects=(ActiveCondition(Condition.ENTANGLED),))
    act(top, "escape", faces, trait="strength")
    assert conditions(top, "Ana") == left


def test_explorers_hold_costs_four_on_every_action_but_escape():
    top = grappled("explorer")
    act(top, "trick", "2 5 1", who="Orc", target="Ana")
    assert mods(rolled(top)) == {"Grappled": -4}
    act(top, "escape", "5 5 1", who="Orc")
    assert (rolled(top).plan.trait, mods(rolled(top))) == ("strength", {})
    assert top.stats("Orc").has(Hook.NO_MOVE)
    act(top, "escape", "5 4 1", who="Orc", trait="agility")
    assert not conditions(top, "Orc")


def test_adventure_editions_crush_is_the_strength_die_as_damage():
    top = grappled("swade", "8 1 4")
    act(top, "crush", "8 1")
    assert top.told(Damaged)[0].roll.total == 9
    assert not top["Orc"].standing
    assert not conditions(top, "Ana")


@pytest.mark.parametrize(("faces", "damage"), [("4 1 4", []), ("5 1 4 3", [3]), ("7 1 3 1 2", [3])])
def test_explorers_crush_is_opposed_and_a_raise_adds_a_die(faces, damage):
    top = grappled("explorer")
    act(top, "crush", faces)
    assert [each.roll.total for each in top.told(Damaged)] == damage


@pytest.mark.parametrize("edition", EDITIONS)
def test_even_a_shaken_grappler_can_let_go(edition):
    top = grappled(edition)
    top["Ana"].shaken = True
    act(top, "release")
    assert not conditions(top, "Orc")


def test_a_fallen_grappler_lets_go():
    top = duel("swade", orc=WRESTLER)
    act(top, "grapple", "11 2 1", who="Orc", target="Ana")
    top.do(DealDamage("Orc", "9"))
    assert not conditions(top, "Ana")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("what", "cause"),
    [("escape", "not held"), ("crush", "nobody in a grapple"), ("release", "not holding")],
)
def test_these_need_a_hold(edition, what, cause):
    refused(duel(edition), what, cause)
