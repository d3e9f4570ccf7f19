"""Features that a source lists, but has not counted in its numbers."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Ability, Die, Sheet
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.content.ruleset import ruleset
from bot.rules.engine.stats import USUAL_PACE, USUAL_RUN_DIE
from bot.rules.figures.recounting import recounted
from bot.rules.rolls.bennies import HERO_BENNIES

_ABOUT_SPEED = re.compile(r"fleet|fast$|slow$|speed", re.I)
_RUNS = re.compile(r"\brun(?:s|ning)?\b", re.I)
_DIE = re.compile(r"(?<!of a )(?<!of )(?<!than a )\b1?d(4|6|8|10|12)\b", re.I)


def described_run_die(abilities: Iterable[Ability]) -> Die | None:
    """The running die in a creature's own words, which need not be the Edge's."""
    for ability in abilities:
        about_running = _ABOUT_SPEED.match(ability.name) and _RUNS.search(ability.text)
        if about_running and (found := _DIE.search(ability.text)):
            return Die(int(found[1]))
    return None


def with_features_counted(sheet: Sheet, *, bare_parry: bool, bare_toughness: bool) -> Sheet:
    """A Foundry sheet, with its features added to the numbers that nothing there has changed.

    An Edge with no Active Effect is in none of Foundry's sums. A number that is not at its
    default, or not bare, may have been raised by hand, and so it stays.
    """
    counted = Numbers(
        parry=None if bare_parry else sheet.parry,
        toughness=None if bare_toughness else sheet.toughness,
        armor=sheet.armor,
        pace=None if sheet.pace == USUAL_PACE else sheet.pace,
        size=sheet.size or None,
        attributes={name: die for name, die in sheet.attributes.items() if die.bonus},
        skills={name: die for name, die in sheet.skills.items() if die.bonus},
    )
    featureless = replace(sheet, edges=(), hindrances=(), abilities=())
    whole = recounted(featureless, sheet, ruleset(Edition.SWADE), counted)
    return replace(
        whole,
        run_die=whole.run_die if sheet.run_die == USUAL_RUN_DIE else sheet.run_die,
        bennies=whole.bennies if sheet.bennies == HERO_BENNIES else sheet.bennies,
        power_points=sheet.power_points,
    )
