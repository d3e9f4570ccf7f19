"""The setting rules, each of which the GM can switch."""

from collections.abc import Iterable

from bot.render.hints import hint
from bot.render.markup import signed
from bot.render.rulings.shape import Ruling, either
from bot.rules.attack.damage_plan import CHARGE
from bot.rules.basics.switches import SWITCHES
from bot.rules.basics.templates import HEAD_COUNTS, Template
from bot.rules.damage.soak import UNARMORED
from bot.rules.damage.toughness import WOUND_CAP
from bot.rules.engine.stats import LOWEST_PARRY
from bot.rules.recovery.altitude import ACCLIMATED, HOURS_BETWEEN_ROLLS, MILE, THIN_AIR
from bot.rules.recovery.natural_healing import FAST_BRUISE_HOURS
from bot.rules.rolls.chip_dice import LEGEND_BONUS

_THIN_AIR = ", ".join(f"{signed(mod)} above {feet:,}" for feet, mod in reversed(THIN_AIR))

RULINGS = (
    Ruling(
        "All-Out Move",
        (
            f"{hint('move', how='all-out')} takes the whole turn: twice Pace plus a run die, "
            "fairly straight.",
            f"Until the figure's next turn starts, its Parry is 4 lower (never below "
            f"{LOWEST_PARRY}) and ranged attacks on it gain +1.",
            "See also Charge In.",
        ),
        "all_out_move",
    ),
    Ruling(
        "Charge In",
        (
            f"With this Edge, {hint('attack', edge='charge-in')} ends an All-Out Move with one "
            f"Fighting attack at −2, in place of the penalty for running, for +{CHARGE} damage.",
            "Hit or miss, the figure then rolls Agility at −2, and falls prone on a failure.",
            f"A rider needs no Edge, uses the mount's Pace and does +{2 * CHARGE} in all. He rolls "
            "the lower of Fighting and Riding, and a fall unhorses him.",
        ),
        "all_out_move",
        also=("charge", "mounted charge"),
    ),
    Ruling(
        "Desperate Attack",
        (
            "`maneuver:desperate+2` or `desperate+4` adds that much to one Fighting roll, and "
            "takes the same off its damage. It never goes with Wild Attack.",
        ),
        "desperate_attack",
    ),
    Ruling(
        "Stream Template",
        (
            '`template:stream` stands in for any Cone, and is 1" wide and 12" long (2 by 24 '
            f"yards). Without a map it catches {HEAD_COUNTS[Template.STREAM]} foes.",
        ),
        "stream_template",
    ),
    Ruling(
        "Defeat the Caster",
        (
            "When a caster with Arcane Background (Witchcraft) is Incapacitated, dead or "
            "Surrendered, all her powers end at once.",
            "Those of any other caster, Alchemy and Mad Tinkerer included, last out what has "
            "been paid for.",
            either("With the switch off, any caster who falls drops what he is maintaining.", ""),
        ),
        "defeat_the_caster",
        also=("defeat the spell", "witchcraft"),
    ),
    Ruling(
        "Wound Cap",
        (
            f"One hit causes {WOUND_CAP} Wounds at most, counted before any Soak. It holds for "
            "huge and Resilient creatures too.",
            "The GM waives it for one hit with `uncapped:true`.",
        ),
        "wound_cap",
    ),
    Ruling(
        "Difficult Healing",
        (
            "Each caster gets one try at each Wound with the healing power. A try covers every "
            "Wound that it could have healed, so those it leaves are spent for that caster.",
            "New Wounds may be tried. One more than an hour old may not; one of exactly an hour "
            "still may. The Healing skill is unchanged.",
        ),
        "difficult_healing",
    ),
    Ruling(
        "High Altitude",
        (
            f"`/gm altitude` has each traveller roll Vigor every {HOURS_BETWEEN_ROLLS} hours from "
            f"{MILE:,} feet up: {_THIN_AIR}. A failure is a level of Fatigue.",
            f"The acclimated still roll, with up to {ACCLIMATED} less penalty and never a bonus.",
            "One who collapses is unconscious for 2d6 hours. Each hour of rest lifts a level.",
        ),
        "high_altitude",
        also=("acclimated",),
    ),
    Ruling(
        "Gritty Damage",
        (
            "Each hit that Wounds a Wild Card, after Soak, rolls one injury, which ends with that "
            "hit's Wounds. A Wound from being Shaken twice brings none.",
        ),
        "gritty_damage",
    ),
    Ruling(
        "Joker's Wild",
        (
            "A Joker dealt to the party gives every hero a Benny. One dealt to a foe gives a "
            "Benny to the GM's pool and to each enemy Wild Card.",
            "Until the GM chooses, it is on in Adventure Edition and off in Explorer's.",
        ),
        "jokers_wild",
    ),
    Ruling(
        "No Power Points",
        (
            "Nothing is paid. A casting is at minus half its whole cost, rounded up, and −1 more "
            "for each power that the caster has running.",
            "A failure Shakes the caster and ends all his powers. A critical one is Backlash too.",
            "After a round of preparing, the modifier `prepared` cancels 2 points of penalty.",
        ),
        "no_power_points",
        also=("prepared",),
    ),
    Ruling(
        "Dynamic Backlash",
        (
            "A critical failure in casting ends the caster's powers, and rolls 2d6 in place of any "
            "Fatigue.",
            "2: a disaster. 3: it works with a raise on the worst target. The GM applies these.",
            "4-5: it costs all its points and 1d6 more. 6-8: Stunned, and −2 to casting for the "
            "encounter. 9-10: 2d6 damage, plus its cost. 11: Fatigue. 12: it works with a raise, "
            "for nothing.",
        ),
        "dynamic_backlash",
    ),
    Ruling(
        "Creative Combat",
        (
            "In a fight, a Wild Card's raise on a Test, a Test of Wills or a Trick rolls 2d6 in "
            "place of Shaking the foe.",
            "2: he removes a Wound or a Fatigue. 3: he gains a Benny. 4-5: the foe is Distracted "
            "and Vulnerable. 6-8: the foe is Shaken. 9-10: a setback, which the GM applies.",
            "11: **Insight**, pressed before one action against that foe, adds an acing d6 to it. "
            "12: a whole extra turn after this one.",
            "A 2 with nothing to remove, or his second 11 of the fight, Shakes the foe.",
        ),
        "creative_combat",
    ),
    Ruling(
        "Critical Failures",
        (
            "Two 1s are a critical failure. It cannot be rerolled, and one on a reroll stands.",
            "Adventure Edition always plays so. The switch brings that to Explorer's.",
        ),
        "critical_failures",
    ),
    Ruling(
        "Dumb Luck",
        (
            "One Benny, and only one, may reroll a critical failure. The new roll counts, however "
            "it falls. No free reroll can do this.",
            "The mishap still happens. The bot applies Backlash, the Wound from botched healing "
            "and a Berserk figure's stray blow, and the GM any other.",
        ),
        "dumb_luck",
    ),
    Ruling(
        "Fanatics",
        (
            "When an attack hits an enemy Wild Card, the GM has a button by which an Extra of his "
            "side takes the hit, with the same damage dice and no called shot.",
            "On a map the Extra must be next to him. Nobody steps in front of a template.",
        ),
        "fanatics",
    ),
    Ruling(
        "Fast Healing",
        (
            "Wild Cards roll natural healing every day, or every hour with Slow Regeneration.",
            f"Their Fatigue from Bumps and Bruises lifts a level every {FAST_BRUISE_HOURS} hours.",
        ),
        "fast_healing",
    ),
    Ruling(
        "Hard Choices",
        (
            "The GM and the GM's Wild Cards start with no Bennies. Each that a hero spends goes to "
            "the GM's pool, and Jokers give none.",
            f"Bennies that they already hold stay until {hint('benny reset')}.",
        ),
        "hard_choices",
    ),
    Ruling(
        "Heroes Never Die",
        (
            "On any Wild Card's Incapacitation roll, a villain's too, a critical failure is a "
            "plain failure: a permanent injury, with no Bleeding Out or dying.",
            "Poison, a heart attack and the GM's word can still kill.",
        ),
        "heroes_never_die",
    ),
    Ruling(
        "Unarmored Hero",
        (
            f"A Wild Card whose sheet has no Armor adds {signed(UNARMORED.amount)} to Soak. A "
            "shield or a power's Armor does not spoil it.",
        ),
        "unarmored_hero",
    ),
    Ruling(
        "Coloured Bennies",
        (
            "Each Benny is a chip, drawn blind from a pot and put back when spent. A plain Benny "
            "costs the cheapest chip. An empty pot gives whites.",
            "A **red** or **blue** can instead add an acing d6 to a Trait total already rolled, "
            "which cancels the mishap of a 1. For a hero's red the GM draws a chip.",
            "A roll takes one chip, and a critical failure none. A later reroll has no d6.",
            f"A **Legend** chip ({hint('benny legend')}) is a blue with a further "
            f"{signed(LEGEND_BONUS)}, or rerolls damage or a critical failure. Once spent it is "
            "gone. The GM rerolls a table for it.",
            f"{hint('benny chips')} shows the heroes' colours. The GM's are secret.",
        ),
        "coloured_bennies",
        also=("fate chips", "chips", "legend chip", "colored bennies"),
    ),
)


def unwritten(written: Iterable[Ruling]) -> tuple[Ruling, ...]:
    """A ruling for each switch that has none of its own, made from the switch's row."""
    covered = {name.lower() for each in written for name in (each.switch, each.name, *each.also)}
    return tuple(
        Ruling(each.title, (f"{each.about}.",), name, also=(name,))
        for name, each in SWITCHES.items()
        if not covered & {name, each.title.lower()}
    )
