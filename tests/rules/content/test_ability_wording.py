"""What is taken from the many ways of saying what harms a creature. Doubt falls towards harm."""

import pytest

from bot.rules.basics.sheet import Ability, Sheet
from bot.rules.content.prose.defences import claims, resistance_of

BLOWS = ("plain", "magic", "fire", "cold", "silver", "poison")


def sheet_with(*abilities):
    parts = (map(str.strip, each.split(":", 1)) for each in abilities)
    return Sheet("Thing", abilities=tuple(Ability(*each) for each in parts))


def ignored(*abilities):
    resistance = resistance_of(sheet_with(*abilities))
    return {blow for blow in BLOWS if resistance.ignores([blow])}


ONLY = {
    "magic": [
        "Ethereal: Fen lights are immaterial and can only be harmed by magical attacks.",
        "Ethereal: It drifts through doors, cannot be seen unless it wishes, and is hurt only by "
        "magic.",
        "Ethereal: Only magic weapons and spells can affect it.",
        "Ethereal: Non-magical attacks pass right through it.",
        "Incorporeal: Can’t be harmed by normal weapons.",
        "Invulnerability: Mundane weapons have no effect.",
        "Invulnerability: Takes no damage from nonmagical attacks.",
        "Invulnerability: Nothing but magic can hurt the drowned king.",
        "Invulnerability: Immune to all damage except magic.",
        "Invulnerability: Immune to non-magical attacks. If destroyed, it is back in a week.",
        "Immunity: All non-magical damage.",
        "Immunity (Non-Magical Attacks)",
        "Immune to normal weapons",
        "Invulnerability: Can only be harmed by magic; silver does nothing.",
        "Ethereal: Can only be harmed by magic, and cannot affect the solid world.",
        "Invulnerability: Being made of smoke, it only takes damage from magic.",
    ],
    "silver": [
        "Invulnerability: Moon hounds can only be Shaken by weapons that are not silver—not "
        "wounded.",
        "Invulnerability: Non-silver weapons cannot wound it.",
        "Invulnerability: It can only be slain by silver. It may be Shaken by other attacks, but "
        "never Wounded.",
        "Invulnerability: It can be Shaken, but is only wounded by silvered weapons.",
    ],
    "magic fire": [
        "Invulnerability: Silt wights are immune to all non-magical attacks except fire. A brand "
        "does them 1d6 damage.",
        "Invulnerability: Can only be damaged by fire or magic.",
        "Invulnerability: Immune to mundane attacks, though it suffers normal damage from fire.",
    ],
    "magic silver": [
        "Immunity: Can only be hurt by silver or magic weapons.",
        "Invulnerability: Immune to all attacks other than magic and silver.",
    ],
    "": [
        "Invulnerability: Nothing can harm it, not even magic.",
        "Invulnerability: Cannot be wounded, only Shaken, even by magic.",
        "Invulnerability: No weapon, magical or mundane, can wound it.",
        "Invulnerability: Neither magic nor steel can harm it.",
        "Invulnerability: It can be Shaken, but no attack can wound it, not even a magical one.",
        "Invulnerability: Immune to both magical and non-magical attacks.",
        "Invulnerability: It cannot be wounded by any means, including magic.",
        "Invulnerability: Immune to all damage, magical or otherwise.",
    ],
}


@pytest.mark.parametrize(("harms", "said"), [(k, each) for k in ONLY for each in ONLY[k]])
def test_a_certain_invulnerability_is_applied(harms, said):
    assert ignored(said) == set(BLOWS) - set(harms.split())


IMMUNE = {
    "fire": [
        "Immunity: Fire.",
        "Immunity (Fire): Cinder hogs take no damage from fire or heat.",
        "Immunity (Fire): It sleeps in the forge.",
        "Fire Immunity",
        "Immune to Fire: It was born in it.",
        "Immunity: Immune to fire-based attacks, and takes half damage from cold.",
        "Immunity: Immune to fire; half damage from non-magical weapons.",
        "Immunity (Fire): No damage from fire, but double damage from cold.",
        "Immunity: Flames cannot hurt it.",
        "Immunity: Immune to fire, except a dragon's.",
        "Immunity: Immune to fire but not cold.",
        "Immunity: Immune to fire, magical or mundane.",
        "Invulnerability: Ash wolves are unharmed by fire.",
        "Invulnerability (Fire): Takes no damage from fire.",
    ],
    "cold poison": [
        "Immunities: Cold, poison, sleep and paralysis.",
        "Immunity: It is immune to poison and all forms of cold.",
        "Immunity: Immune to cold and poison. Half damage from fire.",
    ],
    "poison": [
        "Immunities: Poison, disease and mind-affecting magic.",
        "Immunity: It is not affected by poison.",
    ],
    "magic": ["Immunity: Immune to all magic.", "Immunity (Magic)"],
}


@pytest.mark.parametrize(("kinds", "said"), [(k, each) for k in IMMUNE for each in IMMUNE[k]])
def test_a_certain_immunity_is_applied(kinds, said):
    assert ignored(said) == set(kinds.split())


@pytest.mark.parametrize(
    "said",
    [
        "Invulnerability",
        "Invulnerability (Fire)",
        "Invulnerability: See the adventure.",
        "Invulnerability: It can only be harmed by its Weakness.",
        "Invulnerability: It can only be harmed by the bell of its own chapel.",
        "Invulnerability: It can only be killed by fire.",
        "Invulnerability: It can only be permanently destroyed by magic.",
        "Invulnerability: It rises again at dusk unless it is burned with fire.",
        "Invulnerability: It cannot be killed, and only sleeps.",
        "Invulnerability: It cannot be Shaken.",
        "Invulnerability: Immune to non-magical attacks while it stands in water.",
        "Invulnerability: While the idol stands, it can only be harmed by magic.",
        "Invulnerability: At night it is immune to normal weapons.",
        "Invulnerability: It can only be harmed by magic at night.",
        "Invulnerability: Immune to normal weapons unless it is in sight of the sea.",
        "Invulnerability: It cannot be harmed unless its true name is spoken.",
        "Invulnerability: It can only be harmed by blunt weapons or magic.",
        "Invulnerability: Half damage from everything except silver.",
        "Invulnerability: It takes only half damage from non-magical weapons.",
        "Invulnerability: Immune to non-magical piercing weapons.",
        "Invulnerability: Immune to normal missiles.",
        "Invulnerability: Its heads can only be harmed by fire.",
        "Invulnerability: Peasants say that it can only be harmed by silver.",
        "Invulnerability: Peasants believe it can only be harmed by silver.",
        "Invulnerability: It can only be harmed by magic. This lasts three rounds.",
        "Invulnerability: Immune to all damage from falling.",
        "Invulnerability: Nothing harms it but a Called Shot to the eye.",
        "Invulnerability: It cannot be wounded. A blow to the gem destroys it.",
        "Ethereal: It can turn to mist, and can only be harmed by magic.",
        "Ethereal: It is immune to normal attacks. It must become solid to strike.",
        "Ethereal: As an action it fades, and then only magic harms it.",
        "Ethereal: Immune to normal attacks. Ordinary weapons do half damage by day.",
        "Immunity: It is not immune to fire.",
        "Immunity: Unlike its kin, it has no immunity to fire.",
        "Immunity: Immune to fire and ice magic.",
        "Immunity: Immune to normal fire and cold.",
        "Immunity: Immune to its own poison.",
        "Immunity: Immune to spells that affect the mind.",
        "Immunity: Immune to magical sleep.",
        "Immunity: Half damage from fire and cold.",
        "Immunity: Fire and cold do half damage.",
        "Immunity: Fire, cold (half damage).",
        "Immunity: +4 to resist poison.",
        "Immunity: Fire heals its allies.",
        "Immunity: Allies nearby are immune to fire.",
        "Immunity (Fire): Takes half damage from it.",
        "Immunity (Fire): Only while it wears the ring.",
        "Immunity (Cold): +4 Armor against cold.",
        "Immunity (Magic): Immune to illusions and charms.",
        "Immunity (Magic): Spells fail against it on a roll of 1.",
        "Immunity (Normal Weapons): They do half damage.",
        "Immunity (Mind Magic)",
        "Immunity (Magic): Magic weapons harm it normally, but spells do not.",
        "Immunity (Magic): Spells slide off it.",
        "Immunity: Immune to magic, except magic weapons.",
        "Immunity: All.",
        "Immunity: Immune to fire. Half damage only, though.",
        "Ethereal: Can only be harmed by magic. This applies at dusk.",
        "Invulnerability: Immune to magic and normal weapons.",
        "Invulnerability: Immune to normal weapons. Even magic is of no use.",
        "Ethereal: It steps between worlds. Cannot be harmed.",
        "Mist Form: It can only be harmed by magic.",
    ],
)
def test_what_is_not_certain_is_left_to_the_gm(said):
    assert ignored(said) == set()


def test_an_exception_gets_past_its_immunity():
    resistance = resistance_of(sheet_with("Immunity: Immune to all magic except lightning."))
    assert resistance.ignores(["magic", "fire"])
    assert not resistance.ignores(["magic", "electricity"])


def test_a_weakness_is_the_way_through():
    said = "Invulnerability: Barrow lords can only be harmed by their Weaknesses."
    assert ignored(said, "Weakness (Silver)") == set(BLOWS) - {"silver"}
    assert ignored(said, "Weakness: Silver burns it, but cold does not.") == set(BLOWS) - {"silver"}


@pytest.mark.parametrize(
    ("said", "left"),
    [
        ("Immunity: Immune to fire, except a dragon's.", ("except a dragon's",)),
        ("Immunities: Poison and death magic.", ("death magic",)),
        ("Immunity: Immune to cold. Half damage from fire.", ("half damage from fire",)),
        ("Invulnerability: Only magic harms it.", ()),
    ],
)
def test_the_rest_of_an_applied_ability_is_named(said, left):
    [claim] = claims(sheet_with(said)).values()
    assert claim.left == left


@pytest.mark.parametrize(
    ("said", "extra"),
    [
        ("Weakness (Fire): Fire attacks do +4 damage.", 4),
        ("Weakness: It takes +2 damage from fire.", 2),
        ("Weakness (Fire): A torch does it 1d6+2 damage.", 0),
        ("Weakness (Fire): It does not take +4 damage, but it flees.", 0),
        ("Weakness (Fire): It takes +2 damage per round alight.", 0),
        ("Weakness: It fears fire. Silver does +4 damage.", 0),
    ],
)
def test_extra_damage_is_taken_only_where_it_is_plain(said, extra):
    assert resistance_of(sheet_with(said)).extra_against(["fire"]) == extra
