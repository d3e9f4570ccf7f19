"""What the bot writes, it reads back."""

import json
import random
from pathlib import Path

import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import ATTRIBUTES, DIE_TYPES, Ability, Damage, Die, Power, Sheet, Weapon
from bot.sheets import export, read_file, read_text, stat_block, summary
from bot.sheets.parts.handling import with_handling
from bot.sheets.parts.worn import with_worn

VERSION_1 = (Path(__file__).parent / "export_v1.json").read_bytes()
HARPOON = Weapon(
    "Harpoon",
    Damage((8,), 1, strength=True),
    ap=2,
    rof=1,
    range=(3, 6, 12),
    to_hit=-1,
    heavy=True,
    two_hands=True,
    natural=True,
    nonlethal=True,
    notes="Reach 1, silver",
)
ZOE = Sheet(
    name="Zoë Marlin",
    wild_card=True,
    attributes={"agility": Die(8), "strength": Die(12, 2)},
    skills={"faith": Die(6, -1)},
    pace=5,
    run_die=Die(4),
    parry=6,
    toughness=11,
    armor=3,
    heavy_armor=True,
    size=1,
    charisma=-2,
    bennies=4,
    edges=("Luck",),
    hindrances=("Vow (Major)",),
    abilities=(Ability("Weakness (Fire)", "Burns well."),),
    weapons=(HARPOON,),
    gear=("Rope",),
    powers=(Power("Bolt", 1, 3, Damage((6, 6))),),
    power_points=10,
    arcane_skill="faith",
    bonuses_counted=True,
)


def edited(**fields):
    document = json.loads(VERSION_1)
    document["sheet"] |= fields
    return json.dumps(document)


def test_version_1_is_still_read_whole():
    [reading] = read_file(VERSION_1)
    assert (reading.sheet, reading.unread, reading.source) == (
        with_handling(ZOE),
        (),
        "Wild Die export",
    )


def test_an_export_has_the_shape_of_version_1():
    assert json.loads(export(ZOE)) == json.loads(VERSION_1) | {"version": 2}


def test_a_newer_version_is_refused():
    with pytest.raises(Refusal, match="newer"):
        read_file(VERSION_1.replace(b'"version": 1', b'"version": 3'))


def test_a_misspelt_field_is_named():
    assert "tuoghness" in read_text(edited(tuoghness=9))[0].unread[0]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"parry": "six"}, "parry"), ({"parry": 10**6}, "Parry"), ({"run_die": {"sides": 7}}, "d4")],
)
def test_an_edited_export_is_checked(fields, cause):
    with pytest.raises(Refusal, match=cause):
        read_text(edited(**fields))


def test_a_summary_leaves_out_what_the_source_did():
    assert summary(Sheet("Rat", weapons=(Weapon("Bite", Damage((4,), strength=True)),))) == {
        "name": "Rat",
        "wild_card": False,
        "attributes": {},
        "skills": {},
        "armor": 0,
        "size": 0,
        "edges": [],
        "hindrances": [],
        "abilities": [],
        "weapons": [{"name": "Bite", "damage": "Str+d4"}],
    }


def random_sheet(chance):
    def some(*choices):
        return tuple(chance.sample(choices, chance.randrange(len(choices) + 1)))

    def maybe(value):
        return chance.choice([None, value])

    def die():
        return Die(chance.choice(DIE_TYPES), chance.choice([0, 0, -2, 3]))

    def weapon(name):
        damage = Damage(
            (chance.choice(DIE_TYPES),) * chance.randint(1, 3),
            chance.randint(-1, 2),
            chance.random() < 0.5,
        )
        flags = dict.fromkeys(some("heavy", "two_hands", "natural", "nonlethal"), True)
        notes = ", ".join(some("Reach 1", "silver", "Cone Template", "Parry +1", "Reload 2"))
        reach = chance.choice([(), (12, 24, 48)])
        numbers = (chance.randint(0, 4), chance.randint(0, 3))
        return Weapon(name, damage, *numbers, reach, chance.randint(-1, 1), notes=notes, **flags)

    return Sheet(
        name=chance.choice(
            ["Orc", "rat 2", "Zoë d'Arc", "Veteran Guard", "竜", "Dr. No", "Gear Golem"]
        ),
        wild_card=chance.choice([None, True, False]),
        attributes={name: die() for name in ("vigor", *some(*ATTRIBUTES))},
        skills={name: die() for name in some("fighting", "knowledge (law, old)", "weird science")},
        pace=maybe(chance.randint(0, 12)),
        run_die=maybe(die()),
        parry=maybe(chance.randint(2, 12)),
        toughness=maybe(chance.randint(6, 30)),
        armor=chance.randint(0, 6),
        heavy_armor=chance.random() < 0.2,
        size=chance.randint(-2, 3),
        charisma=chance.randint(-2, 2),
        bennies=maybe(chance.randint(0, 5)),
        edges=some("Power Points", "New Powers (Bolt, Fear)", "Rock and Roll!", "Two-Fisted"),
        hindrances=some("Loyal", "Quirk (minor, Hums (badly)", "Vow (Major—The Choir)"),
        abilities=some(
            Ability("Size +2"), Ability("Armor +2", "Hide."), Ability("Flight", "Pace: 9")
        ),
        weapons=tuple(map(weapon, some("Axe", "Sword, Long", "Colt (.44)", "Weapon"))),
        gear=some("Rope", "Shirt, work", "mail (+2)", "$1,200"),
        powers=some(Power("Bolt", 1, None, Damage((6, 6))), Power("Armor", 2, 3), Power("Fear")),
        power_points=maybe(chance.randint(0, 30)),
        arcane_skill="faith",
        bonuses_counted=chance.random() < 0.5,
    )


def test_a_stat_block_is_read_back_as_the_sheet_it_was_written_from():
    chance = random.Random(7)
    for sheet in [ZOE, *(random_sheet(chance) for _ in range(150))]:
        sheet = with_handling(sheet)
        assert [reading.sheet for reading in read_text(stat_block(sheet))] == [with_worn(sheet)]
