"""The list of what a figure can do agrees with what the moves themselves allow."""

import pytest
from msgspec.structs import replace

from bot.rules.actions.take_action import TakeAction, rule_for
from bot.rules.apply import apply
from bot.rules.basics.chance import Fair
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Power, Sheet
from bot.rules.content.conditions import Condition
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.options.listing import Kind, options
from bot.rules.options.turn import Topic, offered
from bot.rules.state.effect import ActiveCondition, Charm
from bot.rules.state.turn import Action, Cost, Taken, Turn
from bot.sheets import read_weapons
from tests.rules.tabletop import ANA, Tabletop

STATES = {
    "fresh": {},
    "shaken": {"shaken": True, "bennies": 1},
    "prone": {"effects": (ActiveCondition(Condition.PRONE),)},
    "bound": {"effects": (ActiveCondition(Condition.BOUND),)},
    "defending": {"turn": Turn(taken=(Taken(Action.DEFEND, Cost.TURN),))},
    "has attacked": {"turn": Turn(taken=(Taken(Action.ATTACK),))},
    "spent": {"points_spent": 10},
}


def table(edition="swade", **state):
    top = Tabletop(edition)
    powers = (Power("Bolt"), Power("Boost/Lower Trait"))
    weapons = "Sabre (Str+d6), Lance (Str+d8)"
    skills = "fighting d8, spellcasting d8"
    top.hero("Ana", skills, weapon=weapons, powers=powers, power_points=10, **state)
    top.add("Orc", "fighting d6")
    top.mid_fight(Ana="KS", Orc="5C")
    return top


def aimed(top, move):
    """The move at the Orc, if it takes a target."""
    fields = move.__struct_fields__
    if isinstance(move, TakeAction):
        fields = rule_for(View(top.table, ANA), move.what).options
    return replace(move, target=(top["Orc"].id,)) if "target" in fields else move


def listed(top):
    return {each.name: each for each in options(Play(top.table, ANA, Fair()), top["Ana"])}


@pytest.mark.parametrize("edition", ["explorer", "swade"])
@pytest.mark.parametrize("state", STATES)
def test_an_option_is_refused_for_the_reason_that_the_list_gives(edition, state):
    top = table(edition, **STATES[state])
    for option in listed(top).values():
        move = aimed(top, option.move)
        try:
            apply(top.table, move, ANA, Fair(1), 1)
            cause = ""
        except Refusal as refusal:
            cause = refusal.cause
        if option.why_not:
            assert cause, option.name
        elif option.kind in (Kind.ATTACK, Kind.MOVEMENT, Kind.RECOVERY):
            assert not cause, option.name


def test_what_is_open_to_a_shaken_hero():
    open_now = [
        name for name, each in listed(table(**STATES["shaken"])).items() if not each.why_not
    ]
    assert open_now == ["Unshake", "Benny to act", "Withdraw", "Trait roll", "Run", "Prone"]


def test_each_weapon_and_power_is_listed_with_its_reason():
    found = listed(table(points_spent=9))
    assert not found["Sabre"].why_not + found["Unarmed"].why_not + found["Bolt"].why_not
    assert "only when mounted" in found["Lance"].why_not
    assert found["Lower Trait"].why_not == "Power Points: that costs 3, and Ana has 1."


def test_a_move_by_id_follows_a_rename_but_never_finds_the_hidden():
    top = table()
    attack = aimed(top, listed(top)["Sabre"].move)
    top["Orc"].name = "Grub"
    top.do(attack, "2 2", by=ANA)
    top["Grub"].hidden = True
    with pytest.raises(Refusal, match="no longer at the table"):
        top.do(attack, by=ANA)


def test_one_in_a_borrowed_shape_is_offered_its_attacks():
    wolf = Sheet("Wolf", weapons=read_weapons("Bite (Str+d6)"))
    top = table(effects=(Charm("Shape Change", form=wolf),))
    names = [each.name for each in offered(View(top.table, ANA), Topic.ATTACK, [top["Ana"]])]
    assert "Bite" in names and "Sabre" not in names
