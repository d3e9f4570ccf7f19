"""The house rules for Showdown units."""

from bot.render.hints import hint
from bot.render.rulings.shape import Ruling
from bot.rules.basics.settings import Settings


def _morale_triggers(settings: Settings) -> str:
    if not settings.auto_morale:
        return "Here a unit rolls morale only when `/unit morale` calls for it."
    return (
        f"A unit rolls when it loses {settings.morale_losses}% of its starting figures in a round, "
        f"or any at {settings.morale_strength}% strength or less; once a round at most."
    )


def _morale_roll(settings: Settings) -> str:
    return (
        f"It is a group Spirit roll: −{settings.morale_penalty} at {settings.morale_strength}% "
        f"strength or less, +{settings.morale_command} for a leader with Command."
    )


def _changing(settings: Settings) -> str:
    if settings.change_formation:
        return "Here a unit may spend a whole action to change its formation."
    return "A unit keeps its formation, unless the GM sets `change_formation:true`."


RULINGS = (
    Ruling(
        "Morale",
        (
            _morale_triggers,
            _morale_roll,
            "Failure leaves every figure Shaken, or “broken”; a critical failure routs the unit. "
            "The Fearless never roll. These are working defaults, not Showdown's printed rules.",
        ),
        also=("showdown", "units", "broken"),
    ),
    Ruling(
        "Surrender",
        (
            'Broken troops surrender when the unshaken enemies within 8" are more than twice the '
            'unshaken friends there, or when an enemy within 8" Intimidates them.',
            "With no map the GM presses **Surrender**, or gives `/unit surrender` the head counts. "
            "**Demand surrender** is under **More**. Only the Bloodthirsty may refuse one.",
        ),
    ),
    Ruling(
        "Prisoners",
        (
            "Prisoners lose their weapons, act on the captor's card and move at half Pace. They "
            "keep natural weapons, such as claws.",
            "Each six, or part of six, need a guard. The bot warns when losses leave too few, and "
            "the GM decides what follows.",
        ),
        also=("guards",),
    ),
    Ruling(
        "Retreat",
        (
            "From the card on which they first fail to recover, broken troops can only fall back "
            'half their Pace: away from enemies in sight within 24", or else to their own edge.',
        ),
    ),
    Ruling(
        "Formed units",
        (
            'Each figure stays within 2" of another. The unit fires one volley, then takes a turn '
            "to reload.",
            "It moves half Pace at most while firing or reloading. Any farther is not reloading.",
            _changing,
            f"Wild Cards reload by themselves: see {hint('rule', topic='Reloading')}.",
        ),
        also=("black powder", "muzzle-loading", "volley", "formations"),
    ),
    Ruling(
        "Irregular units",
        (
            'They stand in cells of three or more, each figure within 2" of two others and each '
            'cell within 5" of another.',
            "Each full cell fires one shot a turn, if none of it moved more than half Pace.",
            "A cell under three cannot fire. `/unit regroup` makes new cells of its figures.",
            _changing,
        ),
        also=("cells",),
    ),
    Ruling(
        "Unit attacks",
        (
            "A unit has one action a round. Its attacks are dealt round the target's standing "
            "figures in order, and each is resolved before the next. The Shaken do not attack.",
            "In melee, those who share a foe get gang up. A Wild Card who is hit may Soak.",
            "No Benny rerolls one of its shots, and it has no double taps, bursts or "
            "multi-actions. Aim an area weapon, or a Sweep, with `/attack`.",
            'With no formation, everyone fires every turn, and stays within 5" of another.',
        ),
    ),
    Ruling(
        "Rallying",
        (
            "A broken unit rolls Spirit on its card, with the bonus for Command but no penalty "
            "for its strength. The bot rolls this even with `auto_morale` off.",
            "On a failure it retreats. A success recovers but takes the turn, and with a raise "
            "it acts.",
            "Troops who are only Shaken by damage are not broken, and each rolls as their card "
            "comes up.",
        ),
        also=("recovery",),
    ),
)
