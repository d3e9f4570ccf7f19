"""The range band that a shot or a throw is in, and how far a weapon reaches."""

from bot.rules.attack.intent import Intent
from bot.rules.attack.weapons import Use, WeaponInUse
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Tag
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure

EXTREME = 3
EXTREME_TIMES_LONG = 4


def band_of(view: View, figure: Figure, wielded: WeaponInUse, intent: Intent) -> int:
    """The place in `BANDS` of the range that was given; short, if none was."""
    weapon, inches, band = wielded.weapon, intent.situation.inches, intent.situation.band or 0
    if (wielded.template and not wielded.template.bursts) or (intent.spell and not weapon.range):
        return 0
    if inches is not None and (weapon.range or intent.situation.measured is None):
        if not weapon.range:
            cause = f"The range of {weapon.name} is not known, so name the band."
            raise Refusal(cause, Hint("attack", target="Orc", situation="medium range"))
        farther = view.stats(figure).total(Hook.THROWN_RANGE) if wielded.use is Use.THROWN else 0
        ranges = [limit + farther * 2**place for place, limit in enumerate(weapon.range)]
        limits = (*ranges, ranges[-1] * EXTREME_TIMES_LONG)
        band = sum(inches > limit for limit in limits)

    if band >= bands_of(view, wielded):
        raise Refusal(f"Range: that is farther than {weapon.name} can reach.")
    if band == EXTREME and not figure.has(Condition.AIM):
        raise Refusal(
            "Extreme range: the shot needs a turn of Aim first.", Hint("action", what="aim")
        )
    return band


def bands_of(view: View, wielded: WeaponInUse) -> int:
    """Return how many range bands the weapon has. Throws and shotguns have no Extreme range."""
    falls_short = wielded.use is Use.THROWN or wielded.weapon.has(Tag.SHOTGUN)
    return EXTREME if falls_short else len(view.book.ranges)
