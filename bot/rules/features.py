"""Every Edge, Hindrance, special ability and condition that the bot applies by itself.

To add one, add a line here. Any other name is kept on the sheet and changes nothing.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.rules.hooks import Hook as H
from bot.rules.settings import Edition

EXPLORER, SWADE = Edition.EXPLORER, Edition.SWADE
EVERY = 99


@dataclass(frozen=True)
class Feature:
    name: str
    numbers: Mapping[str, int] = field(default_factory=dict)
    """By `Hook` or trait. A hook that is only had or not had takes 1."""
    only: Edition | None = None
    family: str = ""
    """Of one family, only the last listed counts."""
    implies: tuple[str, ...] = ()


F = Feature

EDGES = (
    # Cards
    F("Quick", {H.QUICK: 1}),
    F("Level Headed", {H.CARDS: 1}, family="level headed"),
    F("Improved Level Headed", {H.CARDS: 2}, family="level headed"),
    F("Hesitant", {H.HESITANT: 1}),
    F("Tactician", {H.SPARE_CARDS: 1}, SWADE, "tactician"),
    F("Master Tactician", {H.SPARE_CARDS: 2}, SWADE, "tactician"),
    F("Calculating", {H.CALCULATING: 1}, SWADE),
    F("Dead Shot", {H.DEAD_SHOT: 1}),
    F("Mighty Blow", {H.MIGHTY_BLOW: 1}),
    # Bennies
    F("Luck", {H.BENNIES: 1}, family="luck"),
    F("Great Luck", {H.BENNIES: 2}, family="luck"),
    F("Bad Luck", {H.BENNIES: -1}),
    F("Elan", {H.REROLL: 2}, SWADE),
    F("No Mercy", {H.DAMAGE_REROLL: 0}, EXPLORER),
    F("No Mercy", {H.DAMAGE_REROLL: 2}, SWADE),
    # Attacks
    F("Frenzy", {H.FRENZY_DICE: 1, H.FRENZY: -2}, EXPLORER, "frenzy"),
    F("Improved Frenzy", {H.FRENZY_DICE: 1, H.FRENZY: 0}, EXPLORER, "frenzy"),
    F("Frenzy", {H.FRENZY_DICE: 1, H.FRENZY: 0}, SWADE, "frenzy"),
    F("Improved Frenzy", {H.FRENZY_DICE: 2, H.FRENZY: 0}, SWADE, "frenzy"),
    F("Sweep", {H.SWEEP: -2}, EXPLORER, "sweep"),
    F("Improved Sweep", {H.SWEEP: 0}, EXPLORER, "sweep"),
    F("Sweep", {H.SWEEP: -2, H.SWEEP_TWO_HANDED: 1}, SWADE, "sweep"),
    F(
        "Improved Sweep",
        {H.SWEEP: -2, H.SWEEP_TWO_HANDED: 1, H.SWEEP_SPARES_FRIENDS: 1},
        SWADE,
        "sweep",
    ),
    F("First Strike", {H.FIRST_STRIKES: 1}, family="first strike"),
    F("Improved First Strike", {H.FIRST_STRIKES: EVERY}, EXPLORER, "first strike"),
    F("Improved First Strike", {H.FIRST_STRIKES: 3}, SWADE, "first strike"),
    F("Charge In", {H.CHARGE_IN: 1}),
    F("Ambidextrous", {H.AMBIDEXTROUS: 1}),
    F("Berserk", {H.RAGES: 1}),
    F("Strong Willed", {"intimidation": 2, "taunt": 2, H.RESIST_WILL: 2}, EXPLORER),
    F("Strong Willed", {H.RESIST_WILL: 2}, SWADE),
    # Defence
    F("Dodge", {H.SHOT_AT: -1}, EXPLORER, "dodge"),
    F("Improved Dodge", {H.SHOT_AT: -2}, EXPLORER, "dodge"),
    F("Dodge", {H.DODGE: -2}, SWADE, "dodge"),
    F("Improved Dodge", {H.DODGE: -2, H.EVADE: 2}, SWADE, "dodge"),
    F("Block", {H.PARRY: 1}, family="block"),
    F("Improved Block", {H.PARRY: 2}, family="block"),
    # Damage and recovery
    F("Combat Reflexes", {H.UNSHAKE: 2, H.UNSTUN: 2}),
    F("Command", {H.COMMAND: 1}),
    F("Nerves of Steel", {H.IGNORE_WOUNDS: 1}, family="nerves"),
    F("Improved Nerves of Steel", {H.IGNORE_WOUNDS: 2}, family="nerves"),
    F("Iron Jaw", {H.SOAK: 2, H.KNOCKOUT: 2}, SWADE),
    F("Hard to Kill", {H.HARD_TO_KILL: 1}, family="hard to kill"),
    F("Harder to Kill", {H.HARD_TO_KILL: 1, H.HARDER_TO_KILL: 1}, family="hard to kill"),
    F("Tough as Nails", {H.HERO_WOUNDS: 1}, SWADE, "nails"),
    F("Tougher than Nails", {H.HERO_WOUNDS: 2}, SWADE, "nails"),
    F("Healer", {H.HEAL: 2}),
    F("Fast Healer", {H.NATURAL_HEALING: 2}, EXPLORER),
    F("Fast Healer", {H.NATURAL_HEALING: 2, H.FAST_HEALER: 1}, SWADE),
    F("Rapid Recharge", {H.RECHARGE: 1}),
    F("Arcane Background (Witchcraft)", {H.WITCHCRAFT: 1}),
    F("AB (Witchcraft)", {H.WITCHCRAFT: 1}),
    F("Witchcraft", {H.WITCHCRAFT: 1}),
    F("Brave", {H.FEAR: 2, H.FEAR_TABLE: -2}, SWADE),
    F("Acclimated", {H.ACCLIMATED: 1}),
    # Hindrances, which injuries can bring too. A second one moves down its family.
    F("Yellow", {"guts": -2}, EXPLORER),
    F("One Arm", {H.TWO_HANDS: -4, "climbing": -4}),
    F("Lame", {H.PACE: -2, H.RUN_DIE: -EVERY}, EXPLORER, "leg"),
    F(
        "One Leg",
        {H.PACE: -2, H.RUN_DIE: -EVERY, "climbing": -2, "fighting": -2, "swimming": -2},
        EXPLORER,
        "leg",
    ),
    F("Slow (Minor)", {H.PACE: -1, H.RUN_DIE: -1}, SWADE, "leg"),
    F(
        "Slow (Major)",
        {H.PACE: -2, H.RUN_DIE: -1, "athletics": -2, H.RESIST_ATHLETICS: -2},
        SWADE,
        "leg",
    ),
    F("Ugly", {H.CHARISMA: -2}, EXPLORER),
    F("Ugly (Minor)", {"persuasion": -1}, SWADE, "ugly"),
    F("Ugly (Major)", {"persuasion": -2}, SWADE, "ugly"),
    F("One Eye", {H.RANGED: -2, H.CHARISMA: -1}, EXPLORER, "eye"),
    F("Blind", {H.ATTACK: -6, "climbing": -6, "persuasion": -2, "streetwise": -2}, EXPLORER, "eye"),
    F("One Eye", {H.DISTANT: -2}, SWADE, "eye"),
    F("Blind", {H.ATTACK: -6}, SWADE, "eye"),
    F("Mark of Fear", {H.CHARISMA: -1}, EXPLORER),
    F("Bloodthirsty", {H.BLOODTHIRSTY: 1}),
    # Special abilities
    F("Hardy", {H.HARDY: 1}),
    F("Fearless", {H.FEARLESS: 1}),
    F("Heavy Armor", {H.HEAVY_ARMOR: 1}),
    F("Unstoppable", {H.UNSTOPPABLE: 1}, SWADE),
    F("Resilient", {H.EXTRA_WOUNDS: 1}, SWADE, "resilient"),
    F("Very Resilient", {H.EXTRA_WOUNDS: 2}, SWADE, "resilient"),
    F("Construct", {H.UNSHAKE: 2, H.IGNORE_WOUNDS: EVERY, H.NO_VITALS: 1}, EXPLORER),
    F("Construct", {H.UNSHAKE: 2, H.IGNORE_WOUNDS: 1}, SWADE),
    F("Undead", {H.UNSHAKE: 2, H.IGNORE_WOUNDS: EVERY, H.NO_VITALS: 1, H.TOUGHNESS: 2}, EXPLORER),
    F("Undead", {H.UNSHAKE: 2, H.IGNORE_WOUNDS: 1, H.NO_VITALS: 1, H.TOUGHNESS: 2}, SWADE),
    F("Elemental", {H.IGNORE_WOUNDS: EVERY, H.NO_VITALS: 1, H.FEARLESS: 1}, EXPLORER),
    F("Elemental", {H.IGNORE_WOUNDS: 1, H.NO_VITALS: 1}, SWADE),
    F("Slow Regeneration", {H.SLOW_REGENERATION: 1}, family="regeneration"),
    F("Fast Regeneration", {H.FAST_REGENERATION: 1, H.UNSHAKE: 2}, family="regeneration"),
    F("Push", {H.PUSH: 1}),
    F("Whirlwind", {H.WHIRLWIND: 1}),
    F("Cannot Run", {H.NO_RUN: 1}),
)

_HELPLESS = ("Distracted", "Vulnerable")

CONDITIONS = (
    F("Prone", {H.PARRY: -2, "fighting": -2}),
    F("Distracted", {H.TRAITS: -2}),
    F("Vulnerable", {H.AGAINST: 2}),
    F("Stunned", {H.NO_ACTIONS: 1, H.NO_MOVE: 1}, implies=_HELPLESS),
    F("Entangled", {H.NO_MOVE: 1}, implies=("Vulnerable",)),
    F("Bound", {H.NO_MOVE: 1, H.NO_PHYSICAL_ACTIONS: 1}, implies=_HELPLESS),
    F("Grappled", {H.NO_MOVE: 1, H.ACTION: -4, H.ESCAPE: 4}),
    F("Grappling", implies=("Vulnerable",)),
    F("Whirling", {H.NO_MOVE: 1}),
    F("Whirlwind", {H.NO_MOVE: 1, H.TRAITS: -2, H.DAMAGE: -2}),
    F(
        "Berserk",
        {
            "fighting": 2,
            "strength": 2,
            H.MELEE_DAMAGE: 2,
            H.TOUGHNESS: 2,
            H.PARRY: -2,
            H.IGNORE_WOUNDS: EVERY,
            H.ONES_STRAY: 1,
        },
        EXPLORER,
    ),
    F("Berserk", {H.STRENGTH_DIE: 1, H.TOUGHNESS: 2, H.IGNORE_WOUNDS: 1, H.ALWAYS_WILD: 1}, SWADE),
    F("Burning"),
    F("Very Flammable", {H.FLAMMABLE: 2}),
    F("Volatile", {H.FLAMMABLE: 4}),
    F("Mounted"),
    F("Surrendered", {H.NO_ACTIONS: 1}),
    F("Hesitant", {H.HESITANT: 1}),
    F("Conviction", {H.CONVICTION: 1}),
    F("Surge", {H.ACTION: 2, H.DAMAGE: 2}),
    # What a figure's own choices leave behind
    F("Wild Attack", {H.PARRY: -2}, EXPLORER),
    F("Wild Attack", {}, SWADE, implies=("Vulnerable",)),
    F("Defend", {H.PARRY: 2}, EXPLORER),
    F("Defend", {H.PARRY: 4}, SWADE),
    F("Tricked", {H.PARRY: -2}),
    F("Aim"),
    F("Unloaded"),
    F("Running", {H.ACTION: -2}),
    F("All-Out Move", {H.EXPOSED: 4, H.SHOT_AT: 1}),
)

_SPELLINGS = {"imp": "improved", "ambidexterous": "ambidextrous", "regen": "regeneration"}


def words(name: str) -> frozenset[str]:
    """A name without its order or punctuation, so that “Frenzy (Imp.)” is Improved Frenzy."""
    return frozenset(_SPELLINGS.get(word, word) for word in re.findall(r"[a-z]+", name.lower()))


def _by_name(features: tuple[Feature, ...], edition: Edition) -> dict[frozenset[str], Feature]:
    return {words(feature.name): feature for feature in features if feature.only in (None, edition)}


_EDGES = {edition: _by_name(EDGES, edition) for edition in Edition}
_CONDITIONS = {edition: _by_name(CONDITIONS, edition) for edition in Edition}


def edge_named(name: str, edition: Edition) -> Feature | None:
    bare = name.partition("(")[0]
    spellings = (name, bare, f"{bare} minor")
    return next(filter(None, (_EDGES[edition].get(words(each)) for each in spellings)), None)


def condition_named(name: str, edition: Edition) -> Feature | None:
    return _CONDITIONS[edition].get(words(name))


def kin(feature: Feature, edition: Edition) -> list[Feature]:
    """The feature's family, from the least to the greatest."""
    family = [each for each in _EDGES[edition].values() if each.family == feature.family]
    return family if feature.family else [feature]
