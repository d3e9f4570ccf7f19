import pytest

from bot.render.rulings import ruling
from bot.render.views.sheets import show_sheet
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition, Settings
from bot.rules.content.packs import read_pack
from bot.rules.content.ruleset import ruleset
from bot.sheets import read_text, read_weapons

SWADE, EXPLORER = ruleset(Edition.SWADE), ruleset(Edition.EXPLORER)
TRAITS = "Guard Attributes: Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6"


def read(gear, rules=SWADE, numbers=""):
    return read_text(f"{TRAITS} Skills: Fighting d6 {numbers} Gear: {gear}", rules=rules)[0]


@pytest.mark.parametrize(
    ("name", "rules", "damage", "ap", "reach"),
    [
        ("Longsword", SWADE, "Str+d8", 0, ()),
        ("2 rusty daggers", EXPLORER, "Str+d4", 0, (3, 6, 12)),
        ("great axe", SWADE, "Str+d10", 2, ()),
        ("great axe", EXPLORER, "Str+d10", 1, ()),
        ("crossbow with 20 bolts", SWADE, "2d6", 2, (10, 20, 40)),
        ("crossbow", EXPLORER, "2d6", 2, (15, 30, 60)),
        ("revolver (AP 0, 5/10/20)", SWADE, "2d6+1", 0, (5, 10, 20)),
    ],
)
def test_a_common_name_gets_its_editions_numbers(name, rules, damage, ap, reach):
    reading = read(f"{name}, rope", rules)
    for (weapon,) in (reading.sheet.weapons, read_weapons(name, rules)):
        assert (str(weapon.damage), weapon.ap, weapon.range) == (damage, ap, reach)
    assert (reading.sheet.gear, reading.unread) == (("rope",), ())


@pytest.mark.parametrize("rules", [SWADE, EXPLORER])
def test_every_row_is_read_whole(rules):
    for row in rules.gear:
        for name in (row.label, *row.also):
            reading = read(name, rules)
            assert reading.unread == (), name
            assert len(reading.sheet.weapons) + len(reading.sheet.usual) == 1, name


def test_typed_numbers_win():
    sheet = read("Long sword (Str+d6), longsword, revolver (Shots 5), chain mail (+1)").sheet
    sword, revolver = sheet.weapons
    assert (str(sword.damage), sword.usual) == ("Str+d6", False)
    assert (revolver.handling.shots, sheet.armor, sheet.usual) == (5, 1, ())


@pytest.mark.parametrize("name", ["laser pistol", "toy sword", "sword (2d)x", "sword (damage ?)"])
def test_nothing_else_is_guessed(name):
    with pytest.raises(Refusal, match="No damage could be read"):
        read_weapons(name, SWADE)


@pytest.mark.parametrize(("rules", "armor"), [(SWADE, 3), (EXPLORER, 2)])
def test_armor_by_name_is_counted_once(rules, armor):
    assert read("chain mail", rules).sheet.armor == armor
    printed = read("chain mail", rules, "Toughness: 6 (1)").sheet
    assert (printed.toughness, printed.armor) == (6, 1)


def test_the_sheet_says_what_was_filled_in():
    lines = show_sheet(read("mace, Bow (2d6), chain mail, shield").sheet, Edition.SWADE)
    assert "-# Numbers from the gear list for: mace, chain mail, shield." in lines


def test_rule_answers_from_the_row():
    assert "Great axe (Str+d10, AP 2, " in ruling("greataxe", Settings(Edition.SWADE))


def test_a_packs_row_wins_under_every_name():
    pack = read_pack('name = "Ours"\ngear = [{ text = "Knife (Str+d6)" }]')
    (dagger,) = read_weapons("dagger", ruleset(Edition.SWADE, (pack,)))
    assert str(dagger.damage) == "Str+d6"
