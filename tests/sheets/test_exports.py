"""savaged.us and Foundry exports, made by changing the samples."""

import json
import random
from pathlib import Path

import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Ability, Damage, Die, HeldShield, Part, Power, Weapon
from bot.rules.content.ruleset import ruleset
from bot.sheets import export, read_file, read_text
from bot.sheets.parts.handling import handled

SAMPLES = Path(__file__).parent / "samples"


def sample(number):
    [path] = (p for p in SAMPLES.glob(f"{number}_*.json") if ".expected" not in p.name)
    return json.loads(path.read_bytes())


def read(document):
    [reading] = read_text(json.dumps(document))
    return reading


def named(rows, name):
    return next(row for row in rows if row["name"] == name)


def effect(key, value, mode=2, **fields):
    return {"name": "Charm", "changes": [{"key": key, "mode": mode, "value": value}], **fields}


def test_a_savaged_caster_brings_powers_and_starting_bennies():
    reading = read(sample(16))
    sheet = reading.sheet
    assert sheet.powers == (
        Power("Bolt", 1, damage=Damage((6, 6))),
        Power("Boost/Lower Trait", 3, 5),
        Power("Entangle", 2),
    )
    assert (sheet.power_points, sheet.arcane_skill, sheet.bennies) == (10, "spellcasting", 3)
    assert sheet.bonuses_counted
    assert (reading.source, reading.player_character, reading.unread) == (
        "savaged.us export",
        True,
        (),
    )


def test_a_bestiary_skill_takes_its_modifier_from_mod():
    beast = sample(15) | {"playerCharacter": False, "wildcard": False}
    named(beast["skills"], "Notice").update(value="d8", mod=2)
    reading = read(beast)
    assert reading.sheet.skills["notice"] == Die(8, 2)
    assert (reading.player_character, reading.sheet.wild_card) == (False, False)


def test_neither_the_players_name_nor_book_text_is_kept():
    hero = sample(16) | {"playerName": "Private Person"}
    for row in hero["abilities"] + hero["edges"]:
        row["description"] = "Private prose"
    assert b"Private" not in export(read(hero).sheet)


def test_packed_weapons_and_other_modes_are_weapons():
    hero = sample(15)
    knife = named(hero["weapons"], "Letter Knife")
    knife["profiles"].append({"name": "Thrown", "damage": "Str+d4", "range": "3/6/12", "rof": 1})
    hero["weapons"] = []
    hero["gear"][0]["contains"]["weapons"] = [knife]
    damage = Damage((4,), strength=True)
    assert read(hero).sheet.weapons == (
        handled(Weapon("Letter Knife", damage)),
        handled(Weapon("Letter Knife (Thrown)", damage, rof=1, range=(3, 6, 12))),
    )


def test_a_weapon_with_odd_damage_is_named_and_kept_as_gear():
    hero = sample(15)
    named(hero["weapons"], "Letter Knife")["damage"] = "Special"
    reading = read(hero)
    assert "Letter Knife" in reading.sheet.gear
    assert "Letter Knife" in reading.unread[0]


def test_allies_come_as_sheets_of_their_own():
    readings = read_text(json.dumps(sample(15) | {"alliedExtras": [sample(16)]}))
    found = [(reading.sheet.name, reading.player_character) for reading in readings]
    assert found == [("Old Tamsin Rook", True), ("Pell Underbough", False)]


@pytest.mark.parametrize(
    "form", ["[{0}, {1}]", "{0}\n{1}\n", "```json\n[{0},{1}]\n```", "// ours\n{0}{1}"]
)
def test_one_text_may_hold_several_exports(form):
    readings = read_text(form.format(json.dumps(sample(15)), json.dumps(sample(17))))
    assert [reading.source for reading in readings] == ["savaged.us export", "Foundry export"]


def test_a_foundry_hero_brings_powers_and_the_run_die():
    reading = read(sample(18))
    sheet = reading.sheet
    assert (sheet.powers, sheet.power_points) == ((Power("Protection", 1, 5),), 10)
    assert (sheet.run_die, sheet.bennies, sheet.bonuses_counted) == (Die(6), 3, False)
    assert (reading.player_character, reading.unread) == (True, ())


def test_foundry_sides_past_twelve_are_a_modifier():
    actor = sample(18)
    actor["system"]["attributes"]["vigor"]["die"]["sides"] = 16
    sheet = read(actor).sheet
    assert (sheet.attributes["vigor"], sheet.toughness) == (Die(12, 2), 2 + 6 + 1 + 1 + 4)


def test_foundry_effects_change_the_stored_numbers():
    actor = sample(18)
    actor["effects"] = [
        effect("@Skill{Notice}[system.die.modifier]", "+2"),
        effect("system.pace.ground", "9", mode=5),
        effect("system.stats.parry.value", "1"),
        effect("system.stats.toughness.value", "5", disabled=True),
    ]
    sheet = read(actor).sheet
    assert (sheet.skills["notice"], sheet.pace, sheet.parry, sheet.toughness) == (
        Die(6, 2),
        9,
        8,
        11,
    )
    assert sheet.bonuses_counted


def test_an_effect_copied_onto_the_actor_counts_once():
    actor = sample(18)
    actor["effects"] = named(actor["items"], "Brawny")["effects"]
    assert read(actor).sheet.size == 1


def test_an_effect_on_stored_gear_does_not_count():
    actor = sample(18)
    named(actor["items"], "Parade Cuirass")["effects"] = [
        effect("system.stats.size", "3", transfer=True)
    ]
    assert read(actor).sheet.size == 1


def test_an_effect_that_a_sheet_cannot_hold_is_named():
    actor = sample(18) | {"effects": [effect("system.attributes.vigor.soakBonus", "2")]}
    assert "Charm" in read(actor).unread[0]


def test_a_translated_skill_is_known_by_its_slug():
    actor = sample(18)
    named(actor["items"], "Fighting")["name"] = "Kämpfen"
    sheet = read(actor).sheet
    assert (sheet.skills["fighting"], sheet.parry) == (Die(8), 7)


def test_an_initiative_switch_stands_for_its_edge():
    actor = sample(17)
    actor["data"]["initiative"]["hasQuick"] = True
    assert read(actor).sheet.edges == ("Level Headed", "Alertness", "Quick")


def test_an_old_npc_has_its_abilities_in_its_biography():
    actor = sample(17) | {"type": "npc"}
    actor["data"]["wildcard"] = False
    actor["data"]["details"]["biography"]["value"] = (
        "<p>Big.</p><h3>Special Abilities</h3><ul><li><b>Bite:</b> Str+d8</li><li>Size 4</li></ul>"
    )
    reading = read(actor)
    assert reading.sheet.abilities == (Ability("Bite", "Str+d8"), Ability("Size 4"))
    assert reading.sheet.weapons[-1] == Weapon("Bite", Damage((8,), strength=True), natural=True)
    assert (reading.sheet.size, reading.sheet.wild_card, reading.player_character) == (
        4,
        False,
        False,
    )


def test_a_foundry_ability_that_opens_with_damage_is_a_weapon():
    actor = sample(18)
    named(actor["items"], "Deep Lungs")["system"]["description"] = "<p>2d6, AP 1. A long tale.</p>"
    assert read(actor).sheet.weapons[-1] == Weapon("Deep Lungs", Damage((6, 6)), 1, natural=True)


def test_another_attribute_in_damage_becomes_its_die():
    actor = sample(18)
    named(actor["items"], "Bell Hammer")["system"]["damage"] = "@spi+1d4x"
    assert read(actor).sheet.weapons[0].damage == Damage((10, 4))


def test_an_item_of_an_unknown_type_is_named():
    actor = sample(18)
    named(actor["items"], "Faith")["type"] = "talent"
    assert "Faith" in read(actor).unread[0]


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ({"type": "vehicle", "system": {}}, "vehicle"),
        ({"type": "npc", "system": {}, "_stats": {"systemId": "dnd5e"}}, "dnd5e"),
        ({"type": "npc", "system": {"attributes": {"hp": 7}}}, "no Savage Worlds attributes"),
        ({"attribute_assignments": {}}, "generic JSON"),
        ({"name": "Ana"}, "not an export"),
        ([], "not an export"),
    ],
)
def test_other_json_is_refused_with_its_cause(document, cause):
    with pytest.raises(Refusal, match=cause):
        read(document)


def test_json_that_was_cut_short_is_refused():
    with pytest.raises(Refusal, match="cut short"):
        read_text(json.dumps(sample(15))[:4000])


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@pytest.mark.parametrize("number", [15, 16, 17, 18])
def test_fields_of_the_wrong_type_never_crash_a_reader(number):
    chance = random.Random(number)
    oddities = [None, True, -1, 10**30, 2.5, float("nan"), "", "x" * 300, "\ud800\n", [], [1], {}]
    read_anyway = 0
    for _ in range(30):
        document = sample(number)
        for holder, key in chance.sample(list(places(document)), 25):
            holder[key] = chance.choice(oddities)
        try:
            sheet = read(document).sheet
        except Refusal:
            continue
        assert read_file(export(sheet))[0].sheet == sheet
        read_anyway += 1
    assert read_anyway > 15


@pytest.mark.parametrize("stored", [10, 10.0, "10 (4)"])
def test_armor_that_foundry_stores_but_does_not_equip_is_named(stored):
    sergeant = sample("r17")
    sergeant["system"]["stats"]["toughness"]["value"] = stored
    assert read(sergeant).unread == (
        "The export stores Toughness 10, but its traits and gear give 6: "
        "“Plate Coat” is not equipped.",
    )


@pytest.mark.parametrize(("number", "shots"), [(15, [0, 6, 12, 0]), (17, [0, 2]), (18, [0, 0])])
def test_an_exports_guns_bring_their_shots(number, shots):
    assert [each.handling.shots for each in read(sample(number)).sheet.weapons] == shots


def test_a_common_weapon_that_an_export_gives_no_damage_gets_its_usual_numbers():
    savaged, foundry = sample(15), sample(18)
    savaged["weapons"] = [{"name": "Long sword", "damage": ""}, {"name": "Net", "damage": ""}]
    foundry["items"] = [{"name": each["name"], "type": "weapon"} for each in savaged["weapons"]]
    for document in savaged, foundry:
        [reading] = read_text(json.dumps(document), rules=ruleset(Edition.SWADE))
        [sword] = reading.sheet.weapons
        assert (sword.name, str(sword.damage), sword.usual) == ("Long sword", "Str+d8", True)
        assert "Long sword" not in reading.sheet.gear
        assert [note for note in reading.unread if "as gear" in note] == [
            "“Net” was kept as gear: it has no damage."
        ]


def test_savaged_armor_counts_where_it_is_worn_and_only_if_it_is():
    document = sample(15)
    named(document["armor"], "Oilskin Duster").update(notes="Ballistic Protection", minStr="d8")
    document["shields"] = [{"name": "Kite Shield", "equipped": True, "parry": 2, "cover": -2}]
    sheet = read(document).sheet
    [duster] = sheet.worn
    assert (duster.armor, duster.parts) == (1, (Part.TORSO, Part.ARMS))
    assert (duster.ballistic, duster.min_strength) == (True, Die(8))
    assert sheet.shield == HeldShield("Kite Shield", 2, 2)
