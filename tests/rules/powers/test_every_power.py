"""Each edition's whole list of powers, with a power that works two ways listed as both."""

from pathlib import Path

import pytest

from bot.rules.basics.settings import Edition
from bot.rules.content.ruleset import ruleset
from tests.rules.powers.test_lasting_powers import CASES

LISTS = {
    "swade": """Arcane Protection, Banish, Barrier, Beast Friend, Blast, Blind, Bolt,
        Boost Trait/Lower Trait, Burrow, Burst, Confusion, Damage Field, Darksight, Deflection,
        Detect Arcana/Conceal Arcana, Disguise, Dispel, Divination, Drain Power Points,
        Elemental Manipulation, Empathy, Entangle, Environmental Protection, Farsight, Fear, Fly,
        Growth/Shrink, Havoc, Healing, Illusion, Intangibility, Invisibility, Light/Darkness,
        Mind Link, Mind Reading, Mind Wipe, Object Reading, Protection, Puppet, Relief,
        Resurrection, Shape Change, Sloth/Speed, Slumber, Smite, Sound/Silence, Speak Language,
        Stun, Summon Ally, Telekinesis, Teleport, Wall Walker, Warrior's Gift, Zombie""",
    "explorer": """Armor, Barrier, Beast Friend, Blast, Bolt, Boost Trait/Lower Trait, Burrow,
        Burst, Deflection, Detect Arcana/Conceal Arcana, Dispel, Elemental Manipulation, Entangle,
        Environmental Protection, Fear, Fly, Greater Healing, Healing, Invisibility, Light, Obscure,
        Puppet, Quickness, Shape Change, Smite, Speak Language, Speed, Stun, Telekinesis, Teleport,
        Zombie""",
}


@pytest.mark.parametrize(("edition", "count"), [("swade", 54), ("explorer", 31)])
def test_every_power_has_a_row_and_a_test(edition, count):
    listed = [each.strip() for each in LISTS[edition].split(",")]
    names = {name for each in listed for name in each.split("/")}
    assert len(listed) == count
    assert {row.name for row in ruleset(Edition(edition)).powers.values()} == names

    instant = Path(__file__).with_name("test_instant_powers.py").read_text("utf-8")
    untested = {name for name in names if (edition, name) not in CASES}
    assert {name for name in untested if f'"{name}"' not in instant} == set()
