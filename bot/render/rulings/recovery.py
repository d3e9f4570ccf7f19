"""The core rules of healing, Fatigue and time."""

from bot.render.hints import hint
from bot.render.markup import signed
from bot.render.rulings.hazards import how_to_run
from bot.render.rulings.shape import Ruling, either
from bot.rules.basics.settings import Settings
from bot.rules.content.editions import BOOKS
from bot.rules.content.hazards import Hazard
from bot.rules.recovery.hunger import HUNGER, THIRST
from bot.rules.recovery.natural_healing import FAST_HEALER_DAYS, HEALING_DAYS
from bot.rules.recovery.passing_time import MAX_DAYS


def _supplies(settings: Settings) -> str:
    return f"`supplies:false` is {signed(BOOKS[settings.edition].medicine.without_supplies)}."


def _recasting(settings: Settings) -> str:
    again = "has one try (Difficult Healing)" if settings.difficult_healing else "may be recast"
    return f"The power heals as many, gets the fallen up if it heals any, and {again}."


def _privation(settings: Settings) -> str:
    rules = BOOKS[settings.edition].hardship
    food, water = (
        f"at {signed(rules.going_without[cause])} every {rules.hours_between_rolls[cause]} hours"
        for cause in (HUNGER.cause, THIRST.cause)
    )
    return (
        f"After a day without, roll Vigor {food} for food and {water} for water. "
        "Each failure is a level of Fatigue."
    )


RULINGS = (
    Ruling(
        "Healing",
        (
            "`/heal` mends one Wound under an hour old, or two with a raise.",
            either(
                "The patient's Wounds count against the roll. It takes 10 minutes, and may be "
                "tried again. The fallen need one roll to come round, then more for their Wounds.",
                "It takes 10 minutes a Wound, and each healer has one try. A critical failure "
                "adds a Wound. Healing one gets the fallen up.",
            ),
            "On the dying, a success only makes them stable.",
            _supplies,
            _recasting,
        ),
        also=("golden hour", "healing power", "first aid"),
    ),
    Ruling(
        "Natural healing",
        (
            f"`/gm time` rolls Vigor every {HEALING_DAYS} days: a success heals one Wound, a "
            "raise two, and a critical failure adds one. `care:` is its modifier.",
            either(
                "Fast Healer adds 2.",
                f"Fast Healer adds 2, and rolls every {FAST_HEALER_DAYS} days. A stable Wild Card "
                "also rolls Vigor daily to come round.",
            ),
        ),
        also=("fast healer",),
    ),
    Ruling(
        "Aftermath",
        (
            "As a fight ends, each Incapacitated Extra with a Vigor die rolls it. A failure is "
            "dead, and a success alive but Incapacitated.",
            either("With a raise it was only scratched, and gets up.", ""),
        ),
        also=("fallen extras",),
    ),
    Ruling(
        "Fatigue",
        (
            "−1, then −2, then Incapacitated. There is no Soak and no injury.",
            either(
                "Each hour of rest lifts a level.",
                "Each hour lifts a level, and a collapse lasts 2d6 hours.",
            ),
            "A hazard's Fatigue lifts only once it is over. Each has its own topic.",
        ),
        also=("exhausted", "rest"),
    ),
    Ruling(
        "Hunger and thirst",
        (
            _privation,
            "One who collapses dies of hunger in 3d6 hours, or of thirst in 2d6.",
            either(
                "Once fed, a level lifts each hour; after a collapse, each 12 hours.",
                "Once fed, a level lifts each hour.",
            ),
            either("", "A critical failure against thirst is Exhausted."),
            f"`/gm forage` and {hint('gm time', fed=False)} make the party go without.",
            how_to_run(Hazard.HUNGER),
            how_to_run(Hazard.THIRST),
        ),
        also=("hunger", "thirst", "starvation"),
    ),
    Ruling(
        "Time",
        (
            f"Each round moves the table's clock 6 seconds, and `/gm time` up to {MAX_DAYS} days.",
            "On the way, powers and effects run out, the dying roll, sleepers wake, Fatigue lifts, "
            "Power Points return and Wounds heal.",
            "The clock stops early if someone must choose whether to spend a Benny.",
        ),
        also=("clock",),
    ),
)
