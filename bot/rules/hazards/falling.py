"""A fall, onto the ground or into snow or water."""

from enum import Enum, auto

from bot.rules.basics.roll_plans import DamagePlan, Mod, nonzero
from bot.rules.basics.settings import Edition
from bot.rules.content.hazards import Form
from bot.rules.damage.resolve import deal_damage
from bot.rules.engine.play import Play
from bot.rules.hazards.exposure import withstand
from bot.rules.hazards.terms import FEET_AN_INCH, Terms
from bot.rules.state.damage_steps import Blow
from bot.rules.state.figure import Figure

HIGHEST_DIVE = 10 * FEET_AN_INCH
"""In Adventure Edition, water breaks no longer fall."""


class PlungeFact(Enum):
    UNHURT = auto()
    TOO_HIGH = auto()


def fall(play: Play, figure: Figure, terms: Terms) -> None:
    """Deal a fall's damage. The GM's modifier is to the dive if there is one, or else to that."""
    feet, swade = terms.measure or 0, play.book.edition is Edition.SWADE
    dice, halved = min(feet // terms.rule.step, terms.rule.limit), False
    dives = terms.form is Form.WATER and dice > 0
    if dives and swade and feet > HIGHEST_DIVE:
        play.note(PlungeFact.TOO_HIGH, figure)
    elif dives:
        made = withstand(play, figure, terms.hazard, terms.mods).successes if figure.standing else 0
        if swade:
            dice, halved = dice * (made < 2), made == 1
        else:
            dice = 0 if made else dice // 2
    if not dice:
        play.note(PlungeFact.UNHURT, figure)
        return
    mods = nonzero((Mod("Snow", -terms.snow), *(() if dives else terms.mods)))
    plan = DamagePlan((6,) * dice, dice, mods)
    deal_damage(play, figure, plan, Blow(), halved_by="Water" * halved)
