import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Damage, Die, Weapon
from bot.sheets import read_list, read_traits, read_weapons
from bot.sheets.parts.handling import handled

SABRE = Weapon("Sabre", Damage((6,), strength=True))
PISTOL = Weapon("Pistol", Damage((6, 6)), ap=1, range=(12, 24, 48))


@pytest.mark.parametrize(
    "text",
    [
        "vigor d12+1, common knowledge d6",
        "Vigor: D12 + 1; Common Knowledge: 1d6",
        "vig d12+1 common knowledge d6",
        "d12+1 vigor, d6 common knowledge",
    ],
)
def test_traits_are_sorted_into_attributes_and_skills(text):
    assert read_traits(text) == ({"vigor": Die(12, 1)}, {"common knowledge": Die(6)})


@pytest.mark.parametrize(
    "text", ["vigor", "vigor 8", "vigor d7", "d8", "vigor 2d6", "vig d8, vigor d6"]
)
def test_a_mistyped_trait_refuses_the_line(text):
    with pytest.raises(Refusal):
        read_traits(f"fighting d6, {text}")


@pytest.mark.parametrize(
    ("text", "weapons"),
    [
        ("Str+d6", [Weapon("Weapon", SABRE.damage)]),
        ("7", [Weapon("Weapon", Damage(bonus=7))]),
        ("Sabre Str+d6", [SABRE]),
        ("Sabre: strength + d6", [SABRE]),
        ("Pistol 2d6 range 12/24/48 AP 1", [PISTOL]),
        ("Sabre (Str+d6), Pistol (12/24/48, 2d6, AP 1)", [SABRE, PISTOL]),
        ("Pistol 12/24/48, 2d6, AP 1, Sabre Str+d6", [PISTOL, SABRE]),
        ("Colt .45 2d6−1 RoF 3", [Weapon("Colt .45", Damage((6, 6), -1), rof=3)]),
        ("Mine 4d6 AP 5 heavy", [Weapon("Mine", Damage((6,) * 4), ap=5, heavy=True)]),
        ("Bite Str+d6", [Weapon("Bite", SABRE.damage, natural=True)]),
        ("Staff of Strength Str+d6", [Weapon("Staff of Strength", SABRE.damage)]),
        ("Pike Str+d6, Reach 2, silver", [Weapon("Pike", SABRE.damage, notes="Reach 2, silver")]),
        (
            "Sap Str+d6 +1 to hit, nonlethal, two hands",
            [Weapon("Sap", SABRE.damage, to_hit=1, nonlethal=True, two_hands=True)],
        ),
        ("none", []),
    ],
)
def test_weapons_are_read_with_or_without_brackets(text, weapons):
    assert read_weapons(text) == tuple(map(handled, weapons))


@pytest.mark.parametrize(
    "text",
    [
        "Sabre",
        "Sabre Str+d",
        "Sabre Str+d6, Pistol",
        "Gun 99d6",
        "Gun 2d6 range 12/24",
        "Gun 2d6 AP x",
    ],
)
def test_a_mistyped_weapon_is_refused_with_an_example_that_works(text):
    with pytest.raises(Refusal) as refused:
        read_weapons(text)
    assert read_weapons(refused.value.hint.options["weapon"]) == (handled(SABRE), PISTOL)


def test_a_list_is_split_outside_brackets():
    text = "Quick, Arcane Background (Magic, Fire),, Rock and Roll!"
    assert read_list(text) == ("Quick", "Arcane Background (Magic, Fire)", "Rock and Roll!")


@pytest.mark.parametrize("text", ["", "none", "—"])
def test_a_list_can_be_emptied(text):
    assert read_list(text) == ()


@pytest.mark.parametrize("text", ["a" * 201, "Quick," * 201, "a " * 3001])
def test_too_long_a_list_is_refused(text):
    with pytest.raises(Refusal, match="limit"):
        read_list(text)
