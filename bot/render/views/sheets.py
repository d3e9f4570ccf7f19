"""A sheet as the bot understands it: its numbers, what will be applied, and what was not read."""

from collections.abc import Iterable, Sequence

from bot.render.events.changes import changes_line
from bot.render.figure_summary import handling_and_speed, numbers
from bot.render.markup import counted, escape, number, shorten, signed
from bot.render.views.feature_lists import feature_lists
from bot.rules.attack.ammunition import capacity
from bot.rules.basics.settings import Edition, Settings
from bot.rules.basics.sheet import Sheet, Vehicle, Weapon
from bot.rules.content.features import Kind
from bot.rules.content.packs import Pack
from bot.rules.engine.stats import USUAL_RUN_DIE, Stats
from bot.rules.figures.changes import Noticed, changes
from bot.rules.powers.repertoire import listed_powers, power_on, saved_as
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.sheets import Reading
from bot.sheets.writing import attributes_in_order, power_entry, trait_list, weapon_entry

Packs = tuple[Pack, ...]

MOST_IN_FULL = 3
_GLANCE = 200
"""Characters of gear in a reading. `/sheet show` has it all."""
_MOST_PASSED = 4


def show_reading(reading: Reading, edition: Edition = Edition.EXPLORER, packs: Packs = ()) -> str:
    sheet, table = reading.sheet, _table(edition, packs)
    return "\n".join(
        [
            " · ".join(filter(None, (_title(sheet), reading.source))),
            *_statistics(sheet, table),
            *_labelled("Gear", [shorten(", ".join(sheet.gear), _GLANCE)]),
            *_features(sheet, table),
            *_labelled("Kept as notes", [note.label for note in sheet.notes]),
            *_unread(reading),
        ]
    )


def show_changes(old: Sheet, new: Sheet, table: Table, noticed: Noticed = Noticed.HERE) -> str:
    """A line on how two versions of a sheet differ, or nothing."""
    was, now = (Figure(0, each.name, each, 0, bool(each.wild_card)) for each in (old, new))
    found = changes(was, now, table)
    return changes_line(new.name, found, noticed) if found else ""


def show_edit(old: Sheet, reading: Reading, table: Table) -> list[str]:
    """What an edit changed, with any news of what the bot applies or could not read."""
    new = reading.sheet
    features = [line for line in _features(new, table) if line not in _features(old, table)]
    first = show_changes(old, new, table) or "No number has changed."
    return [first, *features, *_unread(reading)]


def show_readings(readings: Sequence[Reading], edition: Edition, packs: Packs = ()) -> list[str]:
    if len(readings) > MOST_IN_FULL:
        return [_in_brief(reading, _table(edition, packs)) for reading in readings]
    return "\n\n".join(show_reading(reading, edition, packs) for reading in readings).split("\n")


def _in_brief(reading: Reading, table: Table) -> str:
    """A short summary of one sheet among many: enough to spot a block that was misread."""
    sheet = reading.sheet
    facts = [
        _title(sheet),
        *numbers(_stats(sheet, table)),
        counted(len(sheet.skills), "skill"),
        counted(len(sheet.weapons), "weapon"),
    ]
    applied = feature_lists(sheet, table.rules)[Kind.APPLIED]
    facts += [f"applies {escape(', '.join(applied))}"] if applied else []
    facts += [counted(len(sheet.notes), "note")] if sheet.notes else []
    if reading.passed_over:
        facts.append(f"{counted(len(reading.passed_over), 'part')} passed over")
    warnings = (f"- {escape(note)}" for note in reading.unread)
    return "\n".join([" · ".join(facts), *_filled_in(sheet), *warnings])


def show_sheet(sheet: Sheet, edition: Edition, packs: Packs = ()) -> list[str]:
    table = _table(edition, packs)
    described = [ability for ability in sheet.abilities if ability.text]
    return [
        _title(sheet),
        *_statistics(sheet, table),
        *filter(None, map(_handling, sheet.weapons)),
        *_labelled("Gear", sheet.gear),
        *_protection(sheet),
        *_features(sheet, table),
        *(f"- {escape(ability.name)}: {escape(ability.text)}" for ability in described),
        *(line for note in sheet.notes for line in _labelled(escape(note.label), [note.text])),
    ]


def _handling(weapon: Weapon) -> str:
    """What the rules have read in a weapon's name and notes."""
    read = weapon.handling
    facts = [
        *([f"{read.count} of them"] if read.count > 1 else []),
        *(
            [counted(shots, "shot") + f", then Reload {read.reload}" * bool(read.reload)]
            if (shots := capacity(weapon))
            else []
        ),
        *([f"{' / '.join(map(str, read.by_range))} by range"] if read.by_range else []),
        *([read.template.rule] if read.template else []),
        *read.kinds,
        *read.tags,
    ]
    return f"-# {escape(weapon.title)} is read as: {', '.join(facts)}" if facts else ""


def _protection(sheet: Sheet) -> list[str]:
    """What the rules have read in its armor and shield."""
    read = [
        f"{each.name} on {' and '.join(each.parts) or 'every part'}"
        + " (ballistic)" * each.ballistic
        for each in sheet.worn
    ]
    read += [f"{sheet.shield.name} in hand"] if sheet.shield else []
    return [f"-# In use: {escape(', '.join(read))}"] if read else []


def _title(sheet: Sheet) -> str:
    if sheet.vehicle:
        return f"**{escape(sheet.name)}** · Vehicle"
    return f"**{escape(sheet.name)}** · {'Wild Card' if sheet.wild_card else 'Extra'}"


def _table(edition: Edition, packs: Packs) -> Table:
    """A table with nothing on it, at which a sheet's numbers are its own."""
    return Table(Settings(edition), packs=packs)


def _stats(sheet: Sheet, table: Table) -> Stats:
    return Stats(Figure(0, sheet.name, sheet, 0), table)


def _labelled(label: str, entries: Iterable[str]) -> list[str]:
    listed = ", ".join(filter(None, entries))
    return [f"**{label}:** {escape(listed)}"] if listed else []


def _statistics(sheet: Sheet, table: Table) -> list[str]:
    points = "" if sheet.power_points is None else counted(sheet.power_points, "Power Point")
    return [
        *_labelled("Attributes", [trait_list(attributes_in_order(sheet))]),
        *_labelled("Skills", [trait_list(sheet.skills)]),
        *(
            _vehicle(sheet, sheet.vehicle, table)
            if sheet.vehicle
            else _numbers(_stats(sheet, table))
        ),
        *_labelled("Weapons", map(weapon_entry, sheet.weapons)),
        *_filled_in(sheet),
        *_labelled("Powers", [*map(power_entry, sheet.powers), points]),
        *_unknown_powers(sheet, table),
        *_labelled("Saved castings", [each.name for each in sheet.castings]),
    ]


def _unknown_powers(sheet: Sheet, table: Table) -> list[str]:
    """Those that have no row in this edition, by whether anyone has given their numbers."""
    asked, paid = [], []
    for power in listed_powers(table.rules, sheet):
        rule = power_on(table.rules, sheet, power.name)
        if rule.cost is None:
            asked.append(power.name)
        elif not (rule.like or rule.attack or saved_as(sheet, power.name)):
            paid.append(power.name)
    lists = {"Not known, so asked for once": asked, "Paid for and timed, but yours to apply": paid}
    return [f"-# {label}: {escape(', '.join(names))}." for label, names in lists.items() if names]


def _filled_in(sheet: Sheet) -> list[str]:
    names = [weapon.name for weapon in sheet.weapons if weapon.usual]
    names += [each.partition(" (")[0] for each in sheet.usual if each in sheet.gear]
    return [f"-# Numbers from the gear list for: {escape(', '.join(names))}."] if names else []


def _vehicle(sheet: Sheet, built: Vehicle, table: Table) -> list[str]:
    stats = _stats(sheet, table)
    facts = [
        f"Size {number(stats.size)}",
        *handling_and_speed(stats.figure, table),
        *numbers(stats),
    ]
    facts += ["Heavy Armor"] * sheet.heavy_armor + [f"Crew {built.crew}+{built.passengers}"]
    return [" · ".join([*facts, built.medium.title(), *["Seat belts"] * built.belts])]


def _numbers(stats: Stats) -> list[str]:
    sheet = stats.sheet
    running = "" if stats.run_die == USUAL_RUN_DIE else f" (runs {stats.run_die})"
    facts = [f"Pace {stats.pace}{running}", *numbers(stats)]
    facts += ["Heavy Armor"] * sheet.heavy_armor
    facts += [f"Size {number(stats.size)}"] if stats.size else []
    facts += [f"Charisma {signed(stats.charisma)}"] if stats.charisma else []
    facts += [counted(sheet.bennies, "Benny", "Bennies")] if sheet.bennies else []

    both = {"Parry": (sheet.parry, stats.parry), "Toughness": (sheet.toughness, stats.toughness)}
    derived = [name for name, (given, now) in both.items() if given is None and now is not None]
    facts += [f"no {name} yet" for name, (_, now) in both.items() if now is None]
    worked_out = [f"-# Worked out from the dice: {' and '.join(derived)}."] if derived else []
    return [" · ".join(facts), *worked_out]


def _features(sheet: Sheet, table: Table) -> list[str]:
    lists = feature_lists(sheet, table.rules)
    is_counted = sheet.bonuses_counted and any(lists.values())
    return [
        *_labelled(f"The bot applies ({table.rules.book.title})", lists[Kind.APPLIED]),
        *_labelled("Offered at the roll", lists[Kind.OFFERED]),
        *_labelled("No numbers", lists[Kind.STORY]),
        *_labelled("Yours to apply", lists[Kind.YOURS]),
        *(["-# Bonuses to traits are already in the dice above."] if is_counted else []),
    ]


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
