"""Moving a sheet's printed numbers when it gains or loses an Edge, Hindrance or ability.

A printed number counts the features that the sheet had when it was printed. One that the sheet
leaves out is worked out afresh by `Stats`, and needs nothing here.
"""

import re
from collections import Counter
from functools import lru_cache

from msgspec.structs import replace

from bot.rules.basics.sheet import Die, Sheet
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.content.hooks import Hook
from bot.rules.content.ruleset import Ruleset, feature_names
from bot.rules.engine.stats import running_die

_TIMES = re.compile(r"\(?(?:\bx|×) ?([1-9])\)?$", re.IGNORECASE)


def advanced(was: Sheet, now: Sheet, rules: Ruleset, typed: Numbers) -> Sheet:
    """`now`, moved by the features that it has gained or lost since `was`.

    A number that was typed in the same command is taken to count them.
    """
    steps = _steps(now, rules)
    steps.subtract(_steps(was, rules))

    def stepped(dice: dict[str, Die], given: dict[str, Die]) -> dict[str, Die]:
        return {t: die.stepped(steps[t]) for t, die in dice.items() if steps[t] and t not in given}

    attributes, skills = (
        stepped(now.attributes, typed.attributes),
        stepped(now.skills, typed.skills),
    )
    if attributes or skills:
        now = Numbers(typed.parry, typed.toughness, attributes=attributes, skills=skills).onto(now)
    return recounted(was, now, rules, typed)


def recounted(was: Sheet, now: Sheet, rules: Ruleset, typed: Numbers) -> Sheet:
    """As `advanced`, but with every die of the type that it is."""
    had, has = _constants(feature_names(was), rules), _constants(feature_names(now), rules)
    gain = has.copy()
    gain.subtract(had)
    growth = gain[Hook.SIZE] if typed.size is None else 0
    grown = _limited_growth(was, now, rules, growth)
    armor = gain[Hook.ARMOR] if typed.armor is None and now.toughness is not None else 0
    armor = max(armor, -now.armor)

    def moved(number: int | None, by: int, given: int | None = None, least: int = 0) -> int | None:
        return number if number is None or given is not None or not by else max(number + by, least)

    tougher = gain[Hook.TOUGHNESS] + min(growth, grown) + armor
    # However many steps a feature takes off the usual d6, the die went down only one.
    steps = max(has[Hook.RUN_DIE], -1) - max(had[Hook.RUN_DIE], -1)
    sheet = replace(
        now,
        parry=moved(now.parry, gain[Hook.PARRY], typed.parry),
        toughness=moved(now.toughness, tougher, typed.toughness, now.armor + armor + 1),
        armor=now.armor + armor,
        # A Size or Charisma of 0 is one that was left out.
        size=now.size + grown if now.size else 0,
        pace=moved(now.pace, gain[Hook.PACE], typed.pace, 1),
        run_die=now.run_die and running_die(now.run_die, steps, gain[Hook.RUNNING]),
        charisma=now.charisma + gain[Hook.CHARISMA] if now.charisma else 0,
        bennies=moved(now.bennies, gain[Hook.BENNIES], least=1),
        power_points=moved(now.power_points, gain[Hook.POWER_POINTS]),
    )
    if not now.bonuses_counted:
        return sheet

    def counted(dice: dict[str, Die], given: dict[str, Die]) -> dict[str, Die]:
        """A die that was typed bare gets all of its bonuses, and one typed with a bonus none."""
        owed = {t: (0 if given[t].bonus else has[t]) if t in given else gain[t] for t in dice}
        return {trait: Die(die.sides, die.bonus + owed[trait]) for trait, die in dice.items()}

    attributes = counted(now.attributes, typed.attributes)
    return replace(sheet, attributes=attributes, skills=counted(now.skills, typed.skills))


def _limited_growth(was: Sheet, now: Sheet, rules: Ruleset, growth: int) -> int:
    """The change of Size, stopped at the limit of any feature that has been gained."""
    had, size = rules.innate(feature_names(was)), now.size
    for feature in rules.innate(feature_names(now)):
        if (limit := feature.size_limit) is None or feature in had:
            continue
        if limit > 0:
            growth = min(growth, max(limit - size, 0))
        else:
            growth = max(growth, min(limit - size, 0))
    return growth


def _steps(sheet: Sheet, rules: Ruleset) -> Counter[str]:
    totals: Counter[str] = Counter()
    for feature in rules.innate(feature_names(sheet)):
        totals.update({step.on: step.amount for step in feature.steps})
    return totals


@lru_cache(maxsize=64)
def _constants(names: tuple[str, ...], rules: Ruleset) -> Counter[str]:
    """All that these features add at all times, by trait or hook. It is shared, so only read."""
    totals: Counter[str] = Counter()
    for feature in rules.innate(names):
        for bonus in feature.bonus:
            totals[bonus.on] += bonus.amount * bonus.plain
    totals[Hook.POWER_POINTS] = sum(_points_from(name, rules) for name in names)
    return totals


def _points_from(name: str, rules: Ruleset) -> int:
    """The Power Points that one entry gives. They count each time, and “(x2)” is twice."""
    times = _TIMES.search(name)
    feature = rules.feature_named(_TIMES.sub("", name))
    bonuses = (each for each in feature.bonus if each.plain) if feature else ()
    points = sum(each.amount for each in bonuses if each.on == Hook.POWER_POINTS)
    return points * (int(times[1]) if times else 1)
