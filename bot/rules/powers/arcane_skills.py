"""The skill that a figure casts with, which also tells its Arcane Background."""

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import pick
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import ATTRIBUTES
from bot.rules.engine.missing import MissingNumber
from bot.rules.state.active_power import ARCANE_SKILLS
from bot.rules.state.figure import Figure

MAGES_SKILL = "spellcasting"


def own_arcane_skill(figure: Figure) -> str:
    """The arcane skill on its sheet, or nothing."""
    sheet = figure.sheet
    backgrounds = " ".join(edge.lower() for edge in sheet.edges if "arcane b" in edge.lower())
    had = (skill for skill in sheet.skills if skill in ARCANE_SKILLS or skill in backgrounds)
    return sheet.arcane_skill or next(had, "")


def arcane_skill(caster: Figure, typed: str | None) -> str:
    """The skill for one casting: the one typed, or else the caster's own."""
    if typed:
        known = list(dict.fromkeys((*caster.sheet.skills, *ARCANE_SKILLS, *ATTRIBUTES)))
        return pick("skill", typed, known)
    if own := own_arcane_skill(caster):
        return own
    if caster.quick:
        raise MissingNumber(caster, MAGES_SKILL)
    raise Refusal(
        f"{caster.name} has no arcane skill. Name the skill to roll.",
        Hint("power cast", name="Deflection", skill="faith"),
    )
