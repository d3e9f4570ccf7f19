"""A sheet as the bot understands it: its numbers, what will be applied, and what was not read."""

import re
from collections.abc import Iterable, Sequence

from bot.render.events.changes import changes_line
from bot.render.figure_summary import numbers
from bot.render.markup import counted, escape, shorten, signed
from bot.rules.basics.settings import Edition, Settings
from bot.rules.basics.sheet import Ability, Sheet, Weapon
from bot.rules.content.editions import BOOKS
from bot.rules.content.resistance import Resistance, claims, resistance_of
from bot.rules.content.ruleset import ruleset
from bot.rules.engine.stats import Stats, feature_names
from bot.rules.figures.changes import Noticed, changes
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.sheets import Reading
from bot.sheets.abilities import is_statistic
from bot.sheets.natural_attacks import attack
from bot.sheets.reading import Unread
from bot.sheets.writing import attributes_in_order, power_entry, trait_list, weapon_entry

MOST_IN_FULL = 3
_GLANCE = 200
"""Characters of gear in a reading. `/sheet show` has it all."""
_MOST_PASSED = 4
_RIDER = re.compile(r"\b(?:Vigor|Spirit|Agility|Smarts|Strength|opposed) (?:roll|test|check)|must")


def show_reading(reading: Reading, edition: Edition = Edition.EXPLORER) -> str:
    sheet = reading.sheet
    return "\n".join(
        [
            " · ".join(filter(None, (_title(sheet), reading.source))),
            *_statistics(sheet, edition),
            *_labelled("Gear", [shorten(", ".join(sheet.gear), _GLANCE)]),
            *_features(sheet, edition),
            *_labelled("Kept as notes", [note.label for note in sheet.notes]),
            *_unread(reading),
        ]
    )


def show_edit(old: Sheet, reading: Reading, table: Table) -> list[str]:
    """What an edit changed, with any news of what the bot applies or could not read."""
    new, edition = reading.sheet, table.settings.edition
    was, now = (Figure(0, each.name, each, 0, bool(each.wild_card)) for each in (old, new))
    found = changes(was, now, table)
    features = [line for line in _features(new, edition) if line not in _features(old, edition)]
    first = changes_line(new.name, found, Noticed.HERE) if found else "No number has changed."
    return [first, *features, *_unread(reading)]


def show_readings(readings: Sequence[Reading], edition: Edition) -> list[str]:
    if len(readings) > MOST_IN_FULL:
        return [_in_brief(reading, edition) for reading in readings]
    return "\n\n".join(show_reading(reading, edition) for reading in readings).split("\n")


def _in_brief(reading: Reading, edition: Edition) -> str:
    """A short summary of one sheet among many: enough to spot a block that was misread."""
    sheet = reading.sheet
    facts = [
        _title(sheet),
        *numbers(_stats(sheet, edition)),
        counted(len(sheet.skills), "skill"),
        counted(len(sheet.weapons), "weapon"),
    ]
    applied, _ = _sorted_features(sheet, edition)
    facts += [f"applies {escape(', '.join(applied))}"] if applied else []
    facts += [counted(len(sheet.notes), "note")] if sheet.notes else []
    if reading.passed_over:
        facts.append(f"{counted(len(reading.passed_over), 'part')} passed over")
    return "\n".join([" · ".join(facts), *(f"- {escape(note)}" for note in reading.unread)])


def show_sheet(sheet: Sheet, edition: Edition) -> list[str]:
    described = [ability for ability in sheet.abilities if ability.text]
    return [
        _title(sheet),
        *_statistics(sheet, edition),
        *filter(None, map(_handling, sheet.weapons)),
        *_labelled("Gear", sheet.gear),
        *_features(sheet, edition),
        *(f"- {escape(ability.name)}: {escape(ability.text)}" for ability in described),
        *(line for note in sheet.notes for line in _labelled(escape(note.label), [note.text])),
    ]


def _handling(weapon: Weapon) -> str:
    """What the rules have read in a weapon's name and notes."""
    read = weapon.handling
    facts = [
        *([f"{read.count} of them"] if read.count > 1 else []),
        *(
            [f"{counted(read.shots or 1, 'shot')}, then Reload {read.reload}"]
            if read.reload
            else []
        ),
        *([read.template.rule] if read.template else []),
        *read.kinds,
        *read.tags,
    ]
    return f"-# {escape(weapon.title)} is read as: {', '.join(facts)}" if facts else ""


def _title(sheet: Sheet) -> str:
    return f"**{escape(sheet.name)}** · {'Wild Card' if sheet.wild_card else 'Extra'}"


def _stats(sheet: Sheet, edition: Edition) -> Stats:
    return Stats(Figure(0, sheet.name, sheet, 0), Table(Settings(edition)))


def _labelled(label: str, entries: Iterable[str]) -> list[str]:
    listed = ", ".join(filter(None, entries))
    return [f"**{label}:** {escape(listed)}"] if listed else []


def _statistics(sheet: Sheet, edition: Edition) -> list[str]:
    points = "" if sheet.power_points is None else counted(sheet.power_points, "Power Point")
    return [
        *_labelled("Attributes", [trait_list(attributes_in_order(sheet))]),
        *_labelled("Skills", [trait_list(sheet.skills)]),
        *_numbers(_stats(sheet, edition)),
        *_labelled("Weapons", map(weapon_entry, sheet.weapons)),
        *_labelled("Powers", [*map(power_entry, sheet.powers), points]),
    ]


def _numbers(stats: Stats) -> list[str]:
    sheet = stats.sheet
    facts = [f"Pace {stats.pace}", *numbers(stats)]
    facts += ["Heavy Armor"] * sheet.heavy_armor
    facts += [f"Size {signed(sheet.size)}"] if sheet.size else []
    facts += [f"Charisma {signed(sheet.charisma)}"] if sheet.charisma else []
    facts += [counted(sheet.bennies, "Benny", "Bennies")] if sheet.bennies else []

    both = {"Parry": (sheet.parry, stats.parry), "Toughness": (sheet.toughness, stats.toughness)}
    derived = [name for name, (given, now) in both.items() if given is None and now is not None]
    facts += [f"no {name} yet" for name, (_, now) in both.items() if now is None]
    worked_out = [f"-# Worked out from the dice: {' and '.join(derived)}."] if derived else []
    return [" · ".join(facts), *worked_out]


def _features(sheet: Sheet, edition: Edition) -> list[str]:
    applied, left = _sorted_features(sheet, edition)
    is_counted = sheet.bonuses_counted and (applied or left)
    return [
        *_labelled(f"The bot applies ({BOOKS[edition].title})", applied),
        *_labelled("Yours to apply", left),
        *(["-# Bonuses to traits are already in the dice above."] if is_counted else []),
    ]


def _sorted_features(sheet: Sheet, edition: Edition) -> tuple[list[str], list[str]]:
    """The Edges, Hindrances and abilities that the rules know, and those that they do not."""
    applied, left = [], []
    listed = (*map(Ability, sheet.edges + sheet.hindrances), *sheet.abilities)
    claimed, whole = claims(sheet), resistance_of(sheet)
    regenerates = any("regen" in name.lower() for name in feature_names(sheet))
    for feature, name in zip(listed, feature_names(sheet), strict=True):
        claim, label = claimed.get(feature), feature.name.partition(" (")[0]
        if claim and claim.resistance.weak_to and not claim.resistance.extras:
            # Such a Weakness does nothing of itself: it only gets past another ability.
            claim = claim if whole.invulnerable or regenerates else None
        if ruleset(edition).feature_named(name):
            applied.append(feature.name)
        elif claim:
            applied.append(f"{label} ({_resisted(claim.resistance, whole)})")
            rest = shorten("; ".join(claim.left), _GLANCE // 2)
            left += [f"{label} ({rest})"] if rest else []
        elif feature in sheet.abilities and is_statistic(name):
            applied.append(feature.name)
        elif not _is_armed_with(sheet, feature):
            left.append(feature.name)
        elif _RIDER.search(feature.text):
            left.append(f"{label} (all but its damage)")
    return applied, left


def _is_armed_with(sheet: Sheet, feature: Ability) -> bool:
    weapon = attack(feature, Unread()) if feature in sheet.abilities else None
    return weapon is not None and any(each.name == weapon.name for each in sheet.weapons)


def _resisted(resistance: Resistance, whole: Resistance) -> str:
    if resistance.invulnerable:
        kinds = " or ".join(sorted(resistance.harmed_by | whole.weak_to))
        return f"harmed only by {kinds}" if kinds else "wounded by nothing"
    extras = {kind: f"{kind} {signed(extra)}" for kind, extra in resistance.extras}
    return ", ".join(extras.get(k, k) for k in sorted(resistance.immune_to | resistance.weak_to))


def _unread(reading: Reading) -> list[str]:
    passed = reading.passed_over
    more = f" and {len(passed) - _MOST_PASSED} more" if len(passed) > _MOST_PASSED else ""
    named = escape(", ".join(passed[:_MOST_PASSED]))
    quietly = [f"-# Passed over, as no statistic: {named}{more}"] if passed else []
    if not reading.unread:
        verdict = "Every other part was read." if passed else "Every part was read."
        return [*quietly, verdict] if reading.source else []
    warnings = [f"- {escape(note)}" for note in reading.unread]
    return [*quietly, "**Not read, or worth a check:**", *warnings]
