"""The Explorer's Edition errata, and what stands in their place in Adventure Edition."""

from bot.render.hints import hint
from bot.render.rulings.shape import Line, Ruling, either
from bot.rules.attack.weapons import MINE_AP
from bot.rules.recovery.forage import FEEDS

INCAPACITATION = Ruling(
    "Incapacitation",
    (
        "A Wild Card past the last Wound rolls Vigor, at the Wound penalty unless Hard to Kill.",
        either(
            "**Raise:** only Shaken, with an injury until the fight ends.",
            "**Raise:** Incapacitated, with an injury for a day or until all Wounds heal.",
        ),
        either(
            "**Success:** out for an hour or until healed. The injury goes with that hit's Wounds.",
            "**Success:** Incapacitated, with an injury until all Wounds heal.",
        ),
        either(
            "**Failure:** Spirit now, then Vigor at the next deal or the fight's end; either can "
            "kill. Passing both, or a Healing roll, makes him stable. Only then is the permanent "
            "injury rolled.",
            "**Failure:** a permanent injury, and Bleeding Out: Vigor each turn, or each minute "
            "between fights. Failure kills; a raise or a Healing roll makes him stable.",
        ),
        "**Critical failure:** dead.",
        either(
            "Nonlethal damage makes a failure 1d6 hours out, and a critical one 2d6.",
            "Nonlethal damage skips the roll: he is out for 1d6 hours.",
        ),
    ),
    also=("dying", "death", "bleeding out", "knockout", "nonlethal", "hard to kill"),
)

INJURIES = Ruling(
    "Injury Table",
    (
        "2d6, or the row that a called shot names. Table dice never ace.",
        either("**2** Unmentionables: no effect on rolls.", "**2** Groin: no effect on rolls."),
        "**3–4** Arm, left on a d6 of 1–3: useless, as One Arm.",
        "**5–9** Guts, d6: 1–2 Broken (Agility), 3–4 Battered (Vigor), 5–6 Busted (Strength).",
        either("**10** Leg: Lame, then One Leg.", "**10–11** Leg: Slow (Minor), then (Major)."),
        either(
            "**11–12** Head, d6: 1–2 Hideous Scar, 3–4 Blinded, 5–6 Brain Damage (Smarts).",
            "**12** Head, d6: 1–3 Hideous Scar, 4–5 Blinded, 6 Brain Damage (Smarts).",
        ),
        "A named attribute drops a die type, never below d4, and comes back when the injury ends.",
    ),
    also=("injuries",),
)

REGENERATION = Ruling(
    "Regeneration",
    (
        "**Fast:** Vigor as each round is dealt, before any roll for the dying, even when dead. "
        "A success mends one thing and a raise two: being down first, then Wounds. +2 to unshake.",
        "It never mends what its Weakness did, and one put down by its Weakness stays down. "
        "An exception of its own, such as fire, does the same but gets past no other defence. "
        "Say what a hit was with `kind:fire`.",
        "**Slow:** natural healing once a day of `/gm time`, and nothing in a fight.",
    ),
    also=("fast regeneration", "slow regeneration", "troll"),
)

INVULNERABILITY = Ruling(
    "Invulnerability",
    (
        "Damage has kinds, such as magic, fire, water or silver. They come from a weapon's name "
        "and notes, or from `kind:`. Powers are always magic.",
        "An invulnerable creature ignores every kind but those that its ability or a Weakness "
        "names. An Immunity ignores only the kinds it names.",
        "A Weakness stops Fast Regeneration, and adds damage if its text says “+4 damage”.",
        "`kind:weakness` makes any blow count as its victim's Weakness in getting past these.",
    ),
    also=("weakness", "immunity", "vulnerability", "damage kinds"),
)

CORRECTIONS = (
    Ruling(
        "Opposed rolls",
        (
            "The one who acts rolls first. The winner counts raises from the loser's total.",
            either("A tie has no winner.", "The one who acts needs 4, and loses a tie."),
        ),
    ),
    Ruling(
        "First Strike",
        (
            f"{hint('attack', edge='first-strike')} is a free Fighting attack on a foe who moves "
            "adjacent, once a round and not while Shaken. It costs neither the action nor a Hold.",
            either(
                "Improved: against every such foe.",
                "A weapon's Reach counts. Improved: against up to three foes.",
            ),
        ),
    ),
    Ruling(
        "Sweep",
        (
            f"{hint('attack', edge='sweep')} sets one Fighting roll against the Parry of everyone "
            "you name. Name all who are adjacent, friends too. Each hit rolls its own damage.",
            either(
                "It is at −2, or at no penalty with Improved Sweep.",
                "It is at −2 unless the weapon is two-handed. Improved Sweep spares friends.",
            ),
            "Once a round, and never in a round with Frenzy.",
        ),
    ),
    Ruling(
        "Strong Willed",
        (
            either(
                "+2 to Intimidation and Taunt, and +2 to resist Tests of Will. Its requirements "
                "(Novice, Intimidation d6, Taunt d6) are the GM's to check.",
                "+2 to resist Tests made against Smarts or Spirit.",
            ),
        ),
    ),
    Ruling(
        "Lance",
        (
            f"A lance is refused on foot. Use {hint('action', what='mount')}, or add "
            "`situation:mounted`.",
        ),
    ),
    Ruling(
        "Anti-tank mine",
        (
            "A weapon of this name needs no roll to hit. It is a Heavy Weapon with a Medium Burst "
            f"Template, and has AP {MINE_AP} against half the target's Armor, rounded up.",
            "A figure has one Armor value, so give a vehicle its lowest.",
        ),
        also=("mine",),
    ),
    Ruling(
        "Survival",
        (
            "`/gm forage` passes one day. Each forager rolls Survival: a success feeds and waters "
            f"{FEEDS[1]}, and a raise {FEEDS[2]}.",
            "Foragers eat first, then those longest without, unless `first:` says otherwise. "
            "See also Hunger and thirst.",
        ),
        also=("forage", "foraging"),
    ),
)


def _elemental(kind: str, *lines: Line, also: tuple[str, ...] = ()) -> Ruling:
    name = f"{kind} Elemental"
    add = f"{hint('fight add', name=name)} brings an Extra; `wild:true` a Wild Card."
    return Ruling(name, (*lines, add), also=also)


ELEMENTALS = (
    Ruling(
        "Elementals",
        (
            "Earth, Fire, Water and Air Elementals are in every bestiary. Each has its own topic.",
            either(
                "They are Fearless, and take no Wound penalties or called-shot damage.",
                "They ignore one point of Wound penalty, and take no called-shot damage.",
            ),
            "Strength does not cap a natural attack's die.",
            "A cone is one Shooting roll. Each target is hit unless its Agility roll is higher.",
        ),
    ),
    _elemental(
        "Earth",
        'Pace 4, Burrow 10", Parry 6, Toughness 11 (4). Anything can harm it.',
        "Bash: Str+d6, which is d12+d6+3.",
        also=("burrow", "bash"),
    ),
    _elemental(
        "Fire",
        "Pace 6, Parry 7, Toughness 5. Only magic and water harm it.",
        "Fiery Touch, d4+d6, and the Flame Strike cone, 2d10, may both set a target alight.",
        f"{hint('action', what='douse')} does 1d6 for a gallon, and +2 for each further gallon.",
        also=("dousing", "flame strike", "fiery touch"),
    ),
    _elemental(
        "Water",
        "Pace 6, Aquatic 12, Parry 6, Toughness 7. Only magic and fire harm it. It can Seep.",
        "Slam, Str+d6, and the Waterspout cone, 2d8, are nonlethal. The spout puts out figures "
        "who are burning; other fires are the GM's (1d6 of those as big as a ship).",
        f"{hint('action', what='torch')} does 1d6, and the torch or lantern goes out.",
        also=("torch", "waterspout", "seep"),
    ),
    _elemental(
        "Air",
        'Flies 6" and cannot run. Parry 6, Toughness 5. Only magic and fire harm it. Ethereal.',
        "The Wind Blast cone does 2d6, nonlethal. See also Push and Whirlwind.",
        also=("wind blast", "ethereal"),
    ),
    Ruling(
        "Push",
        (
            f"{hint('action', what='push')} is opposed Strength, open to anyone. A win moves the "
            'foe 1", or 2" with a raise, and twice that for a pusher of larger Scale. A run adds '
            "2, and each side adds its shield's Parry.",
            either(
                "The foe then rolls Agility, at −2 after a raise, or falls prone. This edition "
                "has no such rule of its own, so that is the bot's.",
                "Either side may use Athletics. The foe then rolls Athletics, at −2 after a "
                "raise, or falls prone.",
            ),
            'An elemental with the Push ability instead moves one adjacent figure 1d6", less 1" '
            "for each success and raise on its Strength roll, and never less than 0.",
        ),
    ),
    Ruling(
        "Disarm",
        (
            f"{hint('action', what='disarm')} is an attack at −2. A foe who is hit drops the "
            "weapon unless a Strength roll reaches the damage.",
            either(
                "It hits the arm, and the damage counts as usual.",
                "It hits the weapon: nobody is hurt, and the damage has no Aces and no raise die.",
            ),
            "A Disarmed figure is an unarmed defender until it next attacks with a weapon. "
            "Whether that weapon is in reach is the table's to judge.",
        ),
    ),
    Ruling(
        "Whirlwind",
        (
            f"{hint('action', what='whirlwind')} is opposed Strength, on a turn without moving. A "
            "foe who loses is trapped, at −2 on every roll and on damage.",
            f"The elemental cannot move while it holds anyone. {hint('action', what='escape')} is "
            "an action, and opposed Strength again.",
        ),
    ),
)

RULINGS = (INCAPACITATION, INJURIES, REGENERATION, INVULNERABILITY, *CORRECTIONS, *ELEMENTALS)
