"""Changing settings by name and on their panel."""

import pytest

from bot.render.rulings import ruling
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Settings
from bot.rules.basics.switches import SWITCHES, switch_named, values_for
from bot.rules.gm.configuring import changed


def test_every_setting_has_a_row_that_sets_it_and_a_rule_that_explains_it():
    assert set(SWITCHES) == set(Settings.__struct_fields__)
    for name, switch in SWITCHES.items():
        assert switch_named(name) is switch_named(switch.title) is switch
        assert len(switch.about) <= 100
        assert len(ruling(switch.title, Settings()).splitlines()) > 1
        for word in switch.values or ("0", str(switch.most)):
            assert switch.word(changed(Settings(), {name: switch.read(word)})) == word


@pytest.mark.parametrize(
    ("rule", "value", "cause"),
    [
        ("wund cap", "on", "Did you mean Wound Cap?"),
        ("morale", "1", "Morale Losses, Morale Strength, Morale Penalty or Morale Command"),
        ("wound", "maybe", "Wound Cap is on or off"),
        ("style", "on", "live, simple or post"),
        ("reminders", "721", "from 0 to 720"),
        ("reminders", "²", "from 0 to 720"),
    ],
)
def test_a_wrong_name_or_value_is_told_the_right_ones(rule, value, cause):
    with pytest.raises(Refusal, match=cause):
        switch_named(rule).read(value)


def test_the_values_suggested_are_those_of_the_rule():
    assert values_for("Ammunition", "") == ["off", "wild-cards", "everyone"]
    assert values_for("", "o") == ["on", "off"]


async def test_settings_are_typed_pressed_and_undone(game):
    await game('/fight start\n/gm settings rule:"gritty damage" value:yes style:post')
    assert "two different" in await game.refused("/gm settings rule:style value:live style:post")
    assert "which rule" in await game.refused("/gm settings value:on")

    assert "gritty_damage on" in await game("/gm settings")
    assert "Wound Cap is now on" in await game(".pick Wound Cap")
    assert "style live" in await game(".pick Style: live")
    assert "morale_losses 40" in await game(".pick Morale Losses\n.answer 40")
    assert "morale_losses 25" in await game("/gm undo\n/gm settings rule:morale_losses")
    assert "wound_cap off" in await game("/gm settings rule:wound_cap\n.press Off")
    await game(".as Ana")
    await game.refused("/gm settings")
