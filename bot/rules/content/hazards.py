"""The hazards of each edition: what is rolled and how often, and what a collapse brings."""

import re
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bot.rules.basics.clock import DAY, HOUR, MINUTE, ROUND
from bot.rules.basics.settings import Edition
from bot.rules.content.editions import BOOKS


class Hazard(StrEnum):
    """The kinds of hazard. Each is also the cause of the Fatigue that it brings."""

    BRUISES = "bruises"
    FALLING = "falling"
    COLD = "cold"
    HEAT = "heat"
    DROWNING = "drowning"
    HUNGER = "hunger"
    THIRST = "thirst"
    SLEEP = "sleep"
    FIRE = "fire"
    SMOKE = "smoke"
    ELECTRICITY = "electricity"
    RADIATION = "radiation"
    POISON = "poison"
    DISEASE = "disease"


class Form(StrEnum):
    """A way for a hazard to run that is more than a modifier."""

    USUAL = "usual"
    SNOW = "snow"
    WATER = "water"
    UNDERWATER = "underwater"
    UNREADY = "unready"
    GRIPPED = "gripped"
    MILD = "mild"
    KNOCKOUT = "knockout"
    PARALYZING = "paralyzing"
    LETHAL = "lethal"
    CHRONIC = "chronic"
    TREATED = "treated"
    """A disease whose Fatigue a dose is keeping off."""


class Collapse(Enum):
    """What follows when a hazard's Fatigue Incapacitates."""

    LIES_THERE = auto()
    SLEEPS = auto()
    FREEZES = auto()
    CLINGS_ON = auto()
    """Vigor each hour, or death."""
    HEAT_STROKE = auto()
    SUFFOCATES = auto()
    SICKENS = auto()


class Circumstance(NamedTuple):
    name: str
    group: str
    """Only one of a group can hold."""
    mod: int = 0
    period: int = 0
    dice: tuple[int, ...] = ()
    form: Form = Form.USUAL
    default: bool = False


class HazardRule(NamedTuple):
    title: str
    period: int = 0
    """The seconds between its rolls, if it goes on."""
    trait: str = "vigor"
    element: str = ""
    """What an Immunity, an Environmental ability or the power must name, to count against it."""
    circumstances: tuple[Circumstance, ...] = ()
    worsens: tuple[int, ...] = ()
    """The modifier of its first roll, its second, and so on. The last holds from then on."""
    only_a_critical_tires: bool = False
    a_critical_exhausts: bool = False
    lifts: int = 0
    """The seconds in which a level lifts once it is over, where that is not as other Fatigue."""
    collapse: Collapse = Collapse.LIES_THERE
    lowers: tuple[str, ...] = ()
    """The attributes that heat stroke takes a step from."""
    lingers: int = 0
    """The seconds that one who suffocates lives, for each side of the Vigor die."""
    revival: int = -2
    """To the Healing roll that saves him."""
    step: int = 0
    """The feet of a fall for each die, or the modifier for each 20°F below freezing."""
    limit: int = 0
    """The most dice of a fall, or the worst modifier for cold."""
    spares: str = ""
    """The id of a feature whose bearer is safe from it."""


def _one_of(group: str, **mods: int) -> tuple[Circumstance, ...]:
    return tuple(Circumstance(name.replace("_", " "), group, mod) for name, mod in mods.items())


def _forms(*forms: Form) -> tuple[Circumstance, ...]:
    return tuple(Circumstance(form.value, "form", form=form) for form in forms)


def _want(edition: Edition, want: Hazard, under_half: int, *more: Circumstance) -> HazardRule:
    hardship = BOOKS[edition].hardship
    none = Circumstance("no rations", "rations", hardship.going_without[want], default=True)
    some = _one_of("rations", short_rations=0, under_half_rations=under_half)
    period = hardship.hours_between_rolls[want] * HOUR
    return HazardRule(want.title(), period, circumstances=(none, *some, *more))


_SWADE = {
    Hazard.BRUISES: HazardRule("Bumps and Bruises", trait="athletics", lifts=DAY),
    Hazard.FALLING: HazardRule(
        "Falling", trait="athletics", circumstances=_forms(Form.SNOW, Form.WATER), step=12, limit=10
    ),
    Hazard.COLD: HazardRule(
        "Cold",
        4 * HOUR,
        element="cold",
        circumstances=_one_of("clothes", light_clothes=-2, winter_gear=2, heated_gear=4),
        collapse=Collapse.FREEZES,
        step=-2,
        limit=-4,
    ),
    Hazard.HEAT: HazardRule(
        "Heat",
        4 * HOUR,
        element="fire",
        circumstances=(
            *_one_of("heat", great_heat=-1, extreme_heat=-2),
            *_one_of("work", exertion=-1, hard_exertion=-2),
        ),
        collapse=Collapse.HEAT_STROKE,
        lowers=("vigor",),
    ),
    Hazard.DROWNING: HazardRule(
        "Drowning",
        ROUND,
        "athletics",
        "water",
        (*_one_of("form", life_vest=2), *_forms(Form.UNDERWATER, Form.UNREADY)),
        only_a_critical_tires=True,
        collapse=Collapse.SUFFOCATES,
        lingers=ROUND,
        spares="aquatic",
    ),
    Hazard.HUNGER: _want(Edition.SWADE, Hazard.HUNGER, -1),
    Hazard.THIRST: _want(
        Edition.SWADE, Hazard.THIRST, -2, Circumstance("great heat", "heat", period=4 * HOUR)
    )._replace(a_critical_exhausts=True),
    Hazard.SLEEP: HazardRule(
        "Lack of sleep",
        DAY,
        circumstances=_one_of("drugs", stimulants=2),
        worsens=(-2, -4),
        collapse=Collapse.SLEEPS,
    ),
    Hazard.FIRE: HazardRule(
        "Fire",
        ROUND,
        element="fire",
        circumstances=(
            Circumstance("touch", "size", dice=(6,), default=True),
            Circumstance("burning room", "size", dice=(6,) * 2),
            Circumstance("flamethrower", "size", dice=(6,) * 3),
            Circumstance("lava", "size", dice=(6,) * 5),
        ),
    ),
    Hazard.SMOKE: HazardRule(
        "Smoke",
        ROUND,
        element="smoke",
        circumstances=_one_of("mask", wet_cloth=2),
        collapse=Collapse.SUFFOCATES,
        lingers=MINUTE,
    ),
    Hazard.ELECTRICITY: HazardRule(
        "Electricity",
        ROUND,
        element="electricity",
        circumstances=(
            *_forms(Form.GRIPPED),
            Circumstance("high voltage", "form", dice=(6,) * 4),
            Circumstance("wet high voltage", "form", dice=(6,) * 5),
        ),
        worsens=(-4,),
    ),
    Hazard.RADIATION: HazardRule(
        "Radiation",
        HOUR,
        element="radiation",
        circumstances=(Circumstance("strong", "dose", period=MINUTE),),
        collapse=Collapse.SICKENS,
    ),
    Hazard.POISON: HazardRule(
        "Poison",
        circumstances=(
            Circumstance("mild", "form", form=Form.MILD, default=True),
            *_forms(Form.KNOCKOUT, Form.PARALYZING, Form.LETHAL),
        ),
    ),
    Hazard.DISEASE: HazardRule(
        "Disease",
        ROUND,
        element="disease",
        circumstances=(
            Circumstance("debilitating", "form", default=True),
            *_forms(Form.CHRONIC, Form.LETHAL),
            Circumstance("lethal hourly", "form", period=HOUR, form=Form.LETHAL),
            Circumstance("lethal daily", "form", period=DAY, form=Form.LETHAL),
        ),
    ),
}

_EXPLORER = _SWADE | {
    Hazard.BRUISES: _SWADE[Hazard.BRUISES]._replace(trait="agility"),
    Hazard.FALLING: _SWADE[Hazard.FALLING]._replace(trait="agility", step=10),
    Hazard.COLD: _SWADE[Hazard.COLD]._replace(
        lifts=30 * MINUTE, collapse=Collapse.CLINGS_ON, step=-1, limit=-3
    ),
    Hazard.HEAT: _SWADE[Hazard.HEAT]._replace(
        circumstances=(
            *_one_of("water", half_water=-2, less_water=-4),
            *_one_of("work", at_rest=2),
        ),
        lowers=("smarts", "strength"),
    ),
    Hazard.DROWNING: _SWADE[Hazard.DROWNING]._replace(
        trait="swimming",
        only_a_critical_tires=False,
        lifts=5 * MINUTE,
        lingers=ROUND // 2,
        revival=-4,
    ),
    Hazard.HUNGER: _want(Edition.EXPLORER, Hazard.HUNGER, -2),
    Hazard.THIRST: _want(Edition.EXPLORER, Hazard.THIRST, -2),
    Hazard.SLEEP: _SWADE[Hazard.SLEEP]._replace(period=12 * HOUR, worsens=(-2, -4, -6)),
    Hazard.FIRE: _SWADE[Hazard.FIRE]._replace(
        circumstances=(Circumstance("touch", "size", dice=(10,), default=True),)
    ),
}

HAZARDS = {Edition.SWADE: _SWADE, Edition.EXPLORER: _EXPLORER}
_CAUSES = re.compile(rf"(?P<bruises>bump|bruis)|\b(?:{'|'.join(Hazard)})\b")


def hazard_behind(cause: str) -> Hazard | None:
    """The hazard that a Fatigue's cause names, whether the bot or a person wrote it."""
    found = _CAUSES.search(cause)
    return Hazard(found.lastgroup or found[0]) if found else None
