"""The actions that change who acts on which card."""

import pytest

from bot.rules.content.conditions import Condition
from bot.rules.state.effect import ActiveCondition
from bot.rules.state.figure import PARTY
from tests.rules.actions.scenes import act, duel, end_turn, refused
from tests.rules.tabletop import ANA, Tabletop


def stable():
    top = Tabletop()
    top.hero("Ana")
    top.add("Horse", side=PARTY)
    top.add("Orc")
    top.mid_fight(Ana="KS", Horse="QS", Orc="2S")
    return top


def test_a_mount_acts_on_its_riders_card():
    top = stable()
    act(top, "mount", target="Horse", by=ANA)
    assert top["Ana"].condition(Condition.MOUNTED).link.other == top["Horse"].id
    assert top.table.hand(top["Horse"]).card == "KS"
    end_turn(top)
    assert top.table.fight.turn == top["Orc"].card_group


def test_a_mount_needs_no_figure():
    top = duel()
    act(top, "mount")
    assert top["Ana"].condition(Condition.MOUNTED) == ActiveCondition(Condition.MOUNTED)
    act(top, "dismount")
    refused(top, "dismount", "not mounted")


def test_nobody_rides_a_foe_or_a_rider_or_mounts_while_held():
    top = stable()
    refused(top, "mount", "not yours", target="Orc", by=ANA)
    act(top, "mount", target="Horse")
    refused(top, "mount", "Ana is a rider", who="Orc", target="Ana")
    refused(top, "mount", "Horse is a mount", who="Horse", target="Orc")
    refused(duel(effects=(ActiveCondition(Condition.ENTANGLED),)), "mount", "cannot move")


def war_council(*spare):
    top = Tabletop("swade")
    top.hero("Ana", edges="Master Tactician")
    top.add("Archer", side=PARTY)
    top.add("Squire", side=PARTY, card_group=top["Ana"].card_group)
    top.add("Orc")
    top.mid_fight(Ana="KS", Archer="3S", Orc="2S")
    top.table.fight.spare[top["Ana"].id] = list(spare)
    return top


def test_the_best_spare_card_is_given_and_may_take_the_first_turn():
    top = war_council("9H", "AS")
    act(top, "tactician", target="Archer", by=ANA)
    assert top.table.hand(top["Archer"]).card == "AS"
    assert top.table.fight.turn == top["Archer"].card_group
    assert top.table.fight.spare[top["Ana"].id] == ["9H"]


def test_a_card_may_be_named_and_is_given_once():
    top = war_council("9H")
    refused(top, "tactician", "only 9H", target="Archer", card="AS")
    act(top, "tactician", target="Archer", card="9h")
    assert top.table.fight.turn == top["Ana"].card_group
    refused(top, "tactician", "no spare card", target="Archer")


def test_a_joker_pays_its_bennies_once_it_is_given():
    top = war_council("RED JOKER")
    act(top, "tactician", target="Archer")
    assert top["Ana"].bennies == 1


@pytest.mark.parametrize(
    ("target", "cause"),
    [("Orc", "allied Extras"), ("Ana", "allied Extras"), ("Squire", "Wild Card's card")],
)
def test_only_allied_extras_with_a_card_of_their_own_may_swap(target, cause):
    refused(war_council("AS"), "tactician", cause, target=target)


def test_cards_are_given_before_anyone_acts():
    top = war_council("AS")
    end_turn(top)
    refused(top, "tactician", "before anyone acts", who="Ana", target="Archer")
