"""The hazards of `/gm hazard`. Their numbers are read from the rows that the rules use."""

from collections.abc import Callable

from bot.render.durations import every, span
from bot.render.hints import hint
from bot.render.markup import signed
from bot.render.rulings.shape import Line, Ruling, either
from bot.rules.basics.settings import Settings
from bot.rules.content.hazards import HAZARDS, Circumstance, Hazard, HazardRule


def _circumstance(each: Circumstance) -> str:
    dice = f"{len(each.dice)}d{each.dice[0]}" if each.dice else ""
    often = every(each.period) if each.period else ""
    notes = ", ".join(filter(None, (signed(each.mod) if each.mod else "", dice, often)))
    return each.name + (f" ({notes})" if notes else "")


def how_to_run(hazard: Hazard) -> Line:
    """The command for a hazard, and the situations that it takes."""

    def line(settings: Settings) -> str:
        taken = HAZARDS[settings.edition][hazard].circumstances
        situations = f" Situations: {', '.join(map(_circumstance, taken))}." if taken else ""
        return f"{hint('gm hazard', kind=hazard)} runs it.{situations}"

    return line


def _ruling(
    hazard: Hazard, name: str, first: Callable[[HazardRule], str], *more: Line, also: str = ""
) -> Ruling:
    def line(settings: Settings) -> str:
        return first(HAZARDS[settings.edition][hazard])

    others = tuple(also.split(", ")) if also else ()
    return Ruling(name, (line, *more, how_to_run(hazard)), also=others)


def _tiring(rule: HazardRule) -> str:
    worse = f" at {', then '.join(map(signed, rule.worsens))}," if rule.worsens else ""
    lifts = f" A level lifts in {span(rule.lifts)}, once it is over." if rule.lifts else ""
    return f"{rule.trait.title()} {every(rule.period)},{worse} or a level of Fatigue.{lifts}"


RULINGS = (
    Ruling(
        "Hazards",
        (
            f"`/gm hazard` runs {', '.join(Hazard)}. Each is a topic.",
            "Figures stay in one until the GM ends it, and roll as turns or hours pass. Its "
            "Fatigue lifts only after that. Of several causes, the quickest lifts first.",
            "Anemic and Soldier count on its Vigor rolls, and an Environmental Resistance or "
            "Weakness that names it is +4 or −4. With Immunity, or the Environmental Protection "
            "power, there is no roll.",
        ),
    ),
    _ruling(
        Hazard.BRUISES,
        "Bumps and Bruises",
        lambda rule: f"{rule.trait.title()}, or a level of Fatigue that lifts in a day.",
        "Each healer has one try with `/heal`: a success lifts one level, and a raise two.",
        also="bruises",
    ),
    _ruling(
        Hazard.FALLING,
        "Falling",
        lambda rule: f"1d6+1 damage for each whole {rule.step} feet, up to {rule.limit} of them.",
        either(
            "Water halves the dice, and an Agility roll avoids it all. A bare height is in feet.",
            'Into water from 10" or less, Athletics halves the damage and a raise avoids it. A '
            "bare height is in table inches, of 6 feet each.",
        ),
        "Snow takes off 1 for each foot of it, as in `snow 3`.",
    ),
    _ruling(
        Hazard.COLD,
        "Cold",
        _tiring,
        either(
            "It starts below 32°F, and is −1 for each full 20°F lower, to −3. One who collapses "
            "rolls Vigor each hour or dies.",
            "It starts below 32°F, and is −2 for each full 20°F lower, to −4. One who collapses "
            "dies in 2d6 hours, unless warmed.",
        ),
    ),
    _ruling(
        Hazard.HEAT,
        "Heat",
        _tiring,
        "It starts at 90°F. One who collapses rolls Vigor again, and a critical failure kills.",
        either(
            "Any other failure lowers Smarts and Strength a step for good.",
            "Any other failure lowers Vigor a step for good.",
        ),
        also="heat stroke",
    ),
    _ruling(
        Hazard.DROWNING,
        "Drowning",
        lambda rule: (
            "Athletics every round: a failure makes no headway, and a critical one is Fatigue."
            if rule.only_a_critical_tires
            else _tiring(rule)
        ),
        "Underwater, breath lasts 2 + the Vigor die in rounds, or half that if unready. After "
        "that, or for one who is down, the bot gives a level of Fatigue each round.",
        either(
            "One who collapses dies in half the Vigor die in rounds, unless `/heal` at −4 works.",
            "One who collapses dies in the Vigor die in rounds, unless `/heal` at −2 works.",
        ),
        also="holding breath",
    ),
    _ruling(
        Hazard.SLEEP,
        "Lack of sleep",
        _tiring,
        "One who collapses sleeps for 2d6 hours.",
        also="sleep",
    ),
    _ruling(
        Hazard.SMOKE,
        "Smoke",
        _tiring,
        "One who collapses dies in the Vigor die in minutes, unless `/heal` at −2 works.",
    ),
    _ruling(
        Hazard.ELECTRICITY,
        "Electricity",
        lambda _: "A household shock is Vigor at −2. High voltage is damage that ignores Armor.",
        either(
            "This edition has no such rule, so the bot borrows it: a failure is Shaken.",
            "A success is Distracted, and a failure Stunned.",
        ),
        "One who is gripped rolls Vigor at −4 each turn to let go, or takes a level of Fatigue.",
    ),
    _ruling(Hazard.RADIATION, "Radiation", _tiring, "One who collapses catches a chronic disease."),
    _ruling(
        Hazard.POISON,
        "Poison",
        lambda _: (
            "Vigor at the poison's modifier. Mild is a level of Fatigue, and never the "
            "third. Knockout is 2d6 hours unconscious. Lethal is a Wound, and death in 2d6 rounds."
        ),
        either(
            "Paralyzing lasts 2d6 rounds. This edition has no classes, so these are borrowed.",
            "Any failure is Distracted, and Paralyzing and Lethal also Stun. A critical failure "
            "doubles the Fatigue, the hours or the Wounds.",
        ),
        "Each healer has one try with `/heal`, at the poison's modifier.",
    ),
    _ruling(
        Hazard.DISEASE,
        "Disease",
        lambda _: (
            "Vigor, or catch it. Debilitating is Fatigued for 2d6 days. Lethal is Fatigued, "
            "then Vigor as each turn starts or a Wound, until `/heal` with supplies works."
        ),
        "Chronic is Vigor at each `/benny reset`: well with a raise, Fatigued with a success, "
        "or else Exhausted. With a critical failure the GM is told to end that life tonight.",
        "Once a day `/heal` can make a dose, which keeps off one level for 4 hours. The healing "
        "power cures any disease.",
        either("This edition has no classes, so these are borrowed.", ""),
    ),
)
