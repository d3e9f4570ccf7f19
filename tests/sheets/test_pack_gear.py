"""A pack's creatures, read with the gear of the same pack."""

import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition
from bot.sheets.packs.pack_file import read_pack_file
from bot.sheets.packs.stock import stock_sheet

PACK = '''
name = "Dry Gulch"
gear = [{{ text = "Dynamite (4/8/16, 2d6, SBT)" }}, {{ text = "Buffalo rifle (30/60/120, 2d10)" }}]
[[creature]]
text = """
Outlaw
Attributes: Agility d6, Smarts d4, Spirit d6, Strength d6, Vigor d6
Gear: {}
"""
'''


def read(gear):
    return read_pack_file(PACK.format(gear).encode())


@pytest.mark.parametrize("gear", ["buffalo rifle", "revolver", "3 sticks of dynamite"])
def test_a_weapon_that_a_pack_knows_is_armed_and_needs_no_check(gear):
    pack, remarks = read(gear)
    assert not remarks
    assert [each.name for each in stock_sheet(["outlaw"], (pack,), Edition.SWADE).weapons] == [gear]


@pytest.mark.parametrize("gear", ["laser rifle", "derringer x2", "a stick of wet dynamite"])
def test_a_weapon_that_no_pack_knows_is_worth_a_check(gear):
    assert read(gear)[1] == [f"Outlaw: No damage is given for “{gear}”: kept as gear."]


def test_a_mistyped_trait_is_met_first_by_the_one_that_starts_like_it():
    with pytest.raises(Refusal, match="Did you mean riding"):
        read_pack_file(b'name="A"\nedge=[{name="B", bonus=[{on="ride", amount=1}]}]')
