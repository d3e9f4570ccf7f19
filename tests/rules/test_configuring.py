"""A setting has the same consequences, whether it is typed or pressed."""

import pytest

from bot.rules.attack.attack import Attack
from bot.rules.basics.settings import Style
from bot.rules.content.conditions import Condition
from bot.rules.gm.configuring import Configure
from bot.rules.gm.setting_up import AdoptStyle
from tests.rules.tabletop import Tabletop


@pytest.mark.parametrize("move", [Configure({"style": "simple"}), AdoptStyle(Style.SIMPLE)])
def test_no_gun_stays_empty_once_the_table_is_simple(move):
    top = Tabletop()
    top.hero(traits="shooting d6", weapon="Pistol (12/24/48, 2d6, Shots 1)")
    top.add("Orc")
    top.mid_fight(Ana="AS", Orc="KS")
    top.do(Attack("Orc", "Ana"), "2 2")
    assert top["Ana"].has(Condition.UNLOADED)
    top.do(move)
    assert not top["Ana"].has(Condition.UNLOADED)
