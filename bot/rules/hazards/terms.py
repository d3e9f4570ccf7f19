"""Reading what the GM has said of a hazard: its height or temperature, and its circumstances."""

import re
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import comma_parts, plain, stem
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.roll_plans import Mod, nonzero, typed_mod
from bot.rules.basics.settings import Edition
from bot.rules.content.hazards import Circumstance, Form, Hazard, HazardRule
from bot.rules.engine.view import View
from bot.rules.hazards.exposure import rule_of

FREEZING, SWELTERING = 32, 90
DEGREES_A_STEP = 20
FEET_AN_INCH = 6
FEET_A_METRE = Fraction(10_000, 3048)
DEEPEST_SNOW = 99

_MEASURE = re.compile(r"([-+]?[0-9]{1,5}(?:\.[0-9]{1,3})?)(\D{0,12}?)\.?")
_FEET_IN = {
    r"in|inch(?:es)?|[\"”″]": Fraction(FEET_AN_INCH),
    r"ft|feet|foot|['’]": Fraction(1),
    r"yds?|yards?": Fraction(3),
    r"m|met(?:re|er)s?": FEET_A_METRE,
}


class Terms(NamedTuple):
    hazard: Hazard
    rule: HazardRule
    circumstances: tuple[str, ...]
    mods: tuple[Mod, ...]
    period: int
    form: Form
    dice: tuple[int, ...]
    measure: int | None
    """A fall's height in feet, or the temperature in °F."""
    snow: int


def read_terms(
    view: View, hazard: Hazard, amount: str | None, situation: str | None, mod: int
) -> Terms:
    rule = rule_of(view, hazard)
    named, snow = _circumstances(rule, situation or "")
    measure = _measure(view, hazard, amount)
    mods = [Mod(each.name.capitalize(), each.mod) for each in named]
    if hazard is Hazard.COLD and measure is not None:
        steps = (FREEZING - measure) // DEGREES_A_STEP
        mods.insert(0, Mod("Bitter cold", max(steps * rule.step, rule.limit)))
    return Terms(
        hazard,
        rule,
        tuple(each.name for each in named),
        nonzero((*mods, typed_mod(mod))),
        next((each.period for each in named if each.period), rule.period),
        next((each.form for each in named if each.form is not Form.USUAL), Form.USUAL),
        next((each.dice for each in named if each.dice), ()),
        measure,
        snow,
    )


def _circumstances(rule: HazardRule, text: str) -> tuple[list[Circumstance], int]:
    """Those named, with the usual one of each group that is not, and the feet of any snow."""
    chosen: dict[str, Circumstance] = {}
    snow = 0
    for part in comma_parts(text):
        name, feet = stem(part)
        found = _circumstance(rule, name)
        if (found.form is Form.SNOW) != (feet is not None) or (feet or 0) > DEEPEST_SNOW:
            example = Hint("gm hazard", kind=Hazard.FALLING, amount="30 ft", situation="snow 3")
            raise Refusal(f"Snow alone takes a number: its depth, to {DEEPEST_SNOW} feet.", example)
        if (other := chosen.setdefault(found.group, found)) != found:
            raise Refusal(f"Give {other.name} or {found.name}, not both.")
        snow = feet or snow
    usual = {each.group: each for each in rule.circumstances if each.default}
    return list((usual | chosen).values()), snow


def _circumstance(rule: HazardRule, typed: str) -> Circumstance:
    key, known = plain(typed.replace("-", " ")), rule.circumstances
    fitting = [each for each in known if plain(each.name) == key]
    fitting = fitting or [each for each in known if key and key in plain(each.name)]
    if len(fitting) != 1:
        takes = ", ".join(each.name for each in known) or "none"
        raise Refusal(
            f"{rule.title} has no one situation called {quoted(typed)}. It takes {takes}."
        )
    return fitting[0]


def _measure(view: View, hazard: Hazard, text: str | None) -> int | None:
    found = _MEASURE.fullmatch("".join((text or "").lower().replace("−", "-").split()))
    if hazard is Hazard.FALLING:
        return _feet(found, "in" if view.book.edition is Edition.SWADE else "ft")
    if text is None:
        return None
    if hazard not in (Hazard.COLD, Hazard.HEAT):
        raise Refusal("Only falling, cold and heat take an amount. Try situation: or mod:.")
    return _fahrenheit(found, hazard)


def _feet(found: re.Match[str] | None, usual_unit: str) -> int:
    for unit, feet in _FEET_IN.items():
        if found and Fraction(found[1]) > 0 and re.fullmatch(unit, found[2] or usual_unit):
            return int(Fraction(found[1]) * feet)
    raise Refusal(
        "Give the height of the fall, in table inches, feet, yards or metres.",
        Hint("gm hazard", kind=Hazard.FALLING, amount="30 ft"),
    )


def _fahrenheit(found: re.Match[str] | None, hazard: Hazard) -> int:
    example = Hint("gm hazard", kind=hazard, amount="10 F" if hazard is Hazard.COLD else "40 C")
    scale = found[2].lstrip("°") if found else None
    if found is None or scale not in ("", "f", "fahrenheit", "c", "celsius"):
        raise Refusal("Give the temperature in °F or °C.", example)
    degrees = Fraction(found[1]) * 9 / 5 + FREEZING if scale[:1] == "c" else Fraction(found[1])
    if hazard is Hazard.COLD and degrees >= FREEZING:
        raise Refusal(f"Cold starts below {FREEZING}°F, or 0°C.", example)
    if hazard is Hazard.HEAT and degrees < SWELTERING:
        raise Refusal(f"Heat starts at {SWELTERING}°F, which is just over 32°C.", example)
    return ceil(degrees)
