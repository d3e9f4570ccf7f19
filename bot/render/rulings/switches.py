"""The setting rules, each of which the GM can switch."""

from collections.abc import Iterable

from bot.render.hints import hint
from bot.render.markup import signed
from bot.render.rulings.shape import Ruling, either
from bot.rules.attack.damage_plan import CHARGE
from bot.rules.basics.switches import SWITCHES
from bot.rules.basics.templates import HEAD_COUNTS, Template
from bot.rules.damage.toughness import WOUND_CAP
from bot.rules.engine.stats import LOWEST_PARRY
from bot.rules.recovery.altitude import ACCLIMATED, HOURS_BETWEEN_ROLLS, MILE, THIN_AIR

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
)


def unwritten(written: Iterable[Ruling]) -> tuple[Ruling, ...]:
    """A ruling for each switch that has none of its own, made from the switch's row."""
    covered = {name.lower() for each in written for name in (each.switch, each.name, *each.also)}
    return tuple(
        Ruling(each.title, (f"{each.about}.",), name, also=(name,))
        for name, each in SWITCHES.items()
        if not covered & {name, each.title.lower()}
    )
