"""A casting with typed numbers goes ahead under any name, as it did before that name had a row."""

import pytest
from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Power
from bot.rules.damage.resolve import Damaged
from bot.rules.powers.casting import CastFact
from tests.rules.powers.coven import Coven

SWEX, SWADE = "explorer", "swade"


@pytest.mark.parametrize(
    ("edition", "name", "target"),
    [
        (SWEX, "Fear", None),
        (SWEX, "Dispel", "Orc"),
        (SWEX, "Greater Healing", "Bo"),
        (SWEX, "Zombie", "Orc"),
        (SWADE, "Havoc", None),
        (SWADE, "Dispel", "Bo, Orc"),
        (SWADE, "Relief", "Bo"),
    ],
)
def test_what_does_not_suit_the_power_is_cast_as_it_was_typed_and_not_remembered(
    edition, name, target
):
    with pytest.raises(Refusal):
        Coven(edition).cast(name, target, rounds=7)
    top = Coven(edition).cast(name, target, cost=4, rounds=7)
    assert (top.spent, top.rounds, top["Ana"].sheet.castings) == (4, [7], ())
    assert top.told(CastFact.AS_DESCRIBED)


@pytest.mark.parametrize("name", ["Warrior's Gift", "Dispel", "Relief"])
def test_a_typed_bonus_counts(name):
    top = Coven().cast(name, "Bo", cost=1, rounds=3, bonus=2, on="attacks")
    assert top.to_hit("Bo", "Orc") == 2


def test_a_typed_condition_needs_no_duration():
    top = Coven().cast("Speed", "Orc", cost=1, rounds=0, condition="shaken")
    assert top["Orc"].shaken and not top.rounds


def test_typed_damage_summons_nobody():
    top = Coven().cast("Summon Ally", "Orc", then="1 1", cost=1, damage="2d6")
    assert top.told(Damaged) and len(top.table.figures) == 3


def test_an_attack_still_needs_its_target():
    with pytest.raises(Refusal, match="Add target"):
        Coven().cast("Bolt", cost=1)


def test_the_sheets_own_cost_serves_for_a_typed_one():
    top = Coven()
    top["Ana"].sheet = replace(top["Ana"].sheet, powers=(Power("Relief", 4),))
    top.cast("Relief", "Bo", rounds=7)
    assert (top.spent, top.rounds) == (4, [7])
