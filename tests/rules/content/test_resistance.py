import pytest

from bot.rules.content.damage_kinds import kinds_in, read_kinds
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.resolve import Struck
from tests.rules.tabletop import Tabletop


def struck(abilities, kind=None, amount="9"):
    """Against Toughness 5."""
    top = Tabletop()
    top.add("Thing", abilities=abilities, wild=True)
    top.do(DealDamage("Thing", amount, kind=kind))
    return top.told(Struck)[0].impact


@pytest.mark.parametrize(
    ("abilities", "harmless", "harmful"),
    [
        (["Invulnerability: Only silver can wound it."], [None, "fire"], ["silver"]),
        (["Invulnerability", "Weakness (Sunlight)"], [None, "magic"], ["sunlight"]),
        (["Invulnerability: Immune to all nonmagical attacks."], [None], ["magic"]),
        (["Invulnerability: Immune to non-magical attacks, but fire hurts."], [None], ["fire"]),
        (["Invulnerability: Immune to fire."], ["fire"], [None, "cold"]),
        (["Invulnerability (Magic)"], [], [None, "magic"]),
        (["Invulnerable", "Weakness (Mistletoe)"], [None, "holly"], ["Mistletoe"]),
        (["Invulnerability", "Weakness: Cold iron burns its flesh."], ["cold"], ["cold iron"]),
        (["Immunity (Fire, Cold)"], ["fire", "ice"], [None, "acid"]),
        (["Immunity: Takes no damage from lightning."], ["electricity"], [None]),
        (["Immunity: Cannot be harmed except by silver."], [None], ["silver"]),
        (["Immunity: Immune to all fire damage."], ["fire"], [None]),
        (["Immunity: Takes half damage from fire."], [], ["fire", None]),
        (["Ethereal: It can be harmed only by magic."], [None], ["magic"]),
        (["Ethereal: Passes anything that is not solid."], [], [None]),
        (["Undead: +2 Toughness; immune to poison."], ["poison"], ["fire"]),
        (["Elemental"], ["poison", "disease"], [None]),
        (["Invulnerability: Only magic harms it.", "Immunity (Fire)"], ["fire"], ["magic"]),
        (["Fast Regeneration: Not of Wounds from fire."], [], [None, "fire"]),
    ],
)
def test_what_harms_a_pasted_creature(abilities, harmless, harmful):
    assert not [kind for kind in harmless if struck(abilities, kind, "13").wounds]
    assert not [kind for kind in harmful if not struck(abilities, kind, "13").wounds]


def test_some_invulnerable_creatures_can_still_be_shaken():
    impact = struck(["Invulnerability: Weapons that are not silver leave it only Shaken."])
    assert (impact.shakes, impact.wounds) == (True, 0)
    assert not struck(["Invulnerability: It cannot be Shaken or hurt except by silver."]).shakes


@pytest.mark.parametrize(
    "weakness", ["Weakness (Fire): It takes +4 damage from it.", "Environmental Weakness (Fire)"]
)
def test_a_weakness_may_add_damage(weakness):
    assert struck([weakness], "fire", "5").wounds == 1
    assert struck([weakness], "cold", "5").wounds == 0


def test_extra_damage_belongs_to_its_own_weakness():
    weaknesses = ["Weakness (Fire): +4 damage.", "Weakness (Silver)"]
    assert struck(weaknesses, "silver", "5").wounds == 0


def test_kinds_are_read_from_words():
    assert kinds_in("Enchanted flaming sword") == ("magic", "fire")
    assert kinds_in("A firearm of cold iron, for a nice price") == ("iron",)
    assert read_kinds("Magical, ice, mistletoe, magic") == ("magic", "cold", "mistletoe")
