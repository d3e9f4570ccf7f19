"""Edges that are actions, or that change a Test."""

import pytest

from bot.rules.actions.catalogue import ACTIONS
from bot.rules.attack.attack import Attack
from bot.rules.basics.refusal import Refusal
from bot.rules.content.features import AttackEdge
from bot.rules.engine.events import Contested
from bot.rules.state.effect import Source
from bot.rules.status.action_count import BreachFact
from tests.rules.actions.scenes import act, conditions, duel, end_turn, mods, refused, rolled
from tests.rules.tabletop import Tabletop

SKILLS = "taunt d8, fighting d8, persuasion d8, battle d8"


def crowd(edges, orc=""):
    """Ana with two Guards on her card, then two Orcs on theirs."""
    top = Tabletop("swade")
    ana = top.hero("Ana", SKILLS, edges=edges)
    for name in ("Guard 1", "Guard 2"):
        top.add(name, "fighting d6", side=ana.side, card_group=ana.card_group)
    first = top.add("Orc 1", "taunt d8, smarts d4", orc)
    top.add("Orc 2", card_group=first.card_group)
    top.mid_fight(Ana="KS")
    return top


def help_for(top):
    return [
        {each.on: each.amount for each in top[name].modifiers(Source.SUPPORT)}
        for name in ("Guard 1", "Guard 2")
    ]


def test_killer_instinct_offers_a_free_reroll():
    top = crowd("Killer Instinct")
    act(top, "test", "2 2 3", who="Ana", target="Orc 1", trait="fighting")
    assert [each.who.name for each in top.play.retakes if each.free] == ["Ana"]


@pytest.mark.parametrize(("edges", "trait"), [("Feint", "smarts"), ("", "agility")])
def test_a_feint_is_resisted_by_the_worse_attribute(edges, trait):
    top = crowd(edges)
    act(top, "test", "2 2 3", who="Ana", target="Orc 1", trait="fighting")
    assert top.told(Contested)[0].resisted.plan.trait == trait


@pytest.mark.parametrize(("faces", "distracted"), [("2 2 4 2", True), ("2 2 3", False)])
def test_a_retort_needs_a_raise(faces, distracted):
    top = crowd("", "Retort")
    act(top, "test", faces, who="Ana", target="Orc 1")
    assert ("Distracted" in conditions(top, "Ana")) == distracted


def test_bolster_frees_an_ally():
    top = crowd("Bolster")
    act(top, "test", "5 3", who="Orc 1", target="Guard 2")
    assert conditions(top, "Guard 2") == {"Distracted"}
    act(top, "test", "5 2 3", who="Ana", target="Orc 2")
    assert conditions(top, "Guard 2") == set()


def test_the_provoked_suffer_against_others_until_a_joker():
    top = crowd("Provoke")
    act(top, "test", "7 2 3", who="Ana", target="Orc 1", trait="taunt")
    top["Orc 1"].shaken = False
    act(top, "test", "2 5", who="Orc 1", target="Guard 1")
    assert mods(rolled(top))["Provoked"] == -2
    act(top, "test", "2 5 2", who="Orc 1", target="Ana")
    assert "Provoked" not in mods(rolled(top))
    top.table.hand(top["Orc 1"]).card = "9S"
    end_turn(top)
    assert top["Orc 1"].modifiers(Source.PROVOKE)
    end_turn(top, "JOKER 5C")
    assert not top["Orc 1"].modifiers(Source.PROVOKE)


def test_a_rabble_rouser_rolls_once_and_each_foe_resists():
    top = crowd("Rabble-Rouser")
    act(top, "test", "5 2 3 5", who="Ana", target="Orcs")
    assert [conditions(top, name) for name in ("Orc 1", "Orc 2")] == [{"Distracted"}, set()]


@pytest.mark.parametrize(
    ("edge", "faces", "second"),
    [("Work the Room", "8 1 2 3", {}), ("Work the Crowd", "8 1 2 5 3", {"actions": 1})],
)
def test_working_the_room_supports_an_ally_with_each_die(edge, faces, second):
    top = crowd(edge)
    act(top, "work-the-room", faces, who="Ana", target="Guards")
    assert help_for(top) == [{"actions": 2}, second]


def test_inspire_supports_all_the_troops_and_is_the_turns_limited_action():
    top = crowd("Inspire, Frenzy")
    act(top, "inspire", "5 2", who="Ana", aids="fighting")
    assert help_for(top) == [{"fighting": 1}] * 2
    with pytest.raises(Refusal, match="Frenzy is a limited action"):
        top.do(Attack("Orc 1", "Ana", edge=AttackEdge.FRENZY))


@pytest.mark.parametrize("what", ["inspire", "rabble-rouse", "work-the-room"])
def test_these_need_the_edge_and_adventure_edition(what):
    refused(duel("swade"), what, "does not have the", target="Orc")
    refused(duel("explorer"), what, "has no", target="Orc")


def test_as_many_tentacle_actions_as_it_has_count_as_one():
    top = duel(
        "swade",
        "fighting d6",
        "fighting d8",
        abilities=["Tentacles (4): Long."],
        weapon="Tentacle (Str)",
    )
    warned = []
    for _ in range(5):
        top.do(Attack("Orc"), "1 2")
        warned.append(bool(top.told(BreachFact.UNDECLARED)))
    assert warned == [False] * 4 + [True]


def test_the_actions_fit_in_discords_list_of_choices():
    assert len(ACTIONS) <= 25
