"""Rewrites tables and wiki templates as the labelled lines that a stat block has."""

import re

ASIDE = "\x04"
"""Opens a line that holds a table's remarks, which are no part of a statistic."""

_CELL_GAP = re.compile(r"[|\t]")
_STATISTIC = re.compile(
    r"agi(?:lity)?|sma(?:rts)?|spi(?:rit)?|str(?:ength)?|vig(?:ou?r)?"
    r"|pace|parry|toughness|charisma|size",
    re.I,
)
_VALUE = re.compile(r"[dD+-]?[0-9][0-9+-]{0,4}\"?(?: ?\(\w{1,3}\))?")
_FIELD = re.compile(r"\| ?([^\W\d][\w ]{0,30}?) ?= ?([^|]*)")
_TEMPLATE_END = re.compile(r"\{\{[\w ]{1,40}|\}\}")
_WEAPON_HEADING = re.compile(r"(?:weapon|attack|name|type)s?", re.I)
_SUBJECTS = {
    "attribute": "Attributes",
    "skill": "Skills",
    "edge": "Edges",
    "hindrance": "Hindrances",
    "ability": "Special Abilities",
    "special ability": "Special Abilities",
    "power": "Powers",
    "item": "Gear",
    "gear": "Gear",
}
_SUBJECT = re.compile(
    rf"({'|'.join(_SUBJECTS)})s?|(?:derived )?(?:trait|stat|statistic)s?|derived|name", re.I
)
_COLUMN = re.compile(
    r"dic?e(?: type)?|value|total|score|rating|level|rank|notes?|effects?|description|summary"
    r"|details|type|severity|source|(?:linked )?attribute|mod(?:ifier)?|bonus|cost|pp|qty|weight"
    r"|taken at|reminder",
    re.I,
)


def without_grids(lines: list[str]) -> list[str]:
    """The lines, with each table rewritten as labelled lines.

    Cells may be parted by bars or tabs, and the labels may run across or down.
    """
    out: list[str] = []
    above: list[str] = []
    weapon_columns: list[str] = []
    columns: list[str] = []
    subject = ""
    for line in lines:
        cells = _cells(line)
        if "|" in line and not any(cell.strip("-: ") for cell in cells):
            continue
        if len(cells) < 2:
            columns = []
        if len(cells) < 2 or len(cells) > len(weapon_columns):
            weapon_columns = []

        if weapon_columns:
            out.append(f"Weapons: {_weapon(weapon_columns, cells)}")
        elif _heads_weapons(cells):
            weapon_columns = cells
        elif heading := _heads_rows(cells):
            columns = cells
            title = next((each for each in reversed(out[-3:]) if each), "").lower()
            subject = _SUBJECTS.get((heading[1] or "").lower(), "")
            if subject and subject.lower()[-6:-1] not in title:
                out.append(f"{subject}:")
            subject = subject or next((s for s in _SUBJECTS.values() if s.lower() in title), "")
        elif columns:
            out += _row(subject, columns, cells)
        elif row := out and _under_labels(out[-1], above, line):
            out[-1] = row
        else:
            out.append(_labelled(line, cells))
        above = cells if line.startswith("|") else []
    return out


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in _CELL_GAP.split(line.strip("|"))]


def _heads_weapons(cells: list[str]) -> bool:
    return bool(_WEAPON_HEADING.fullmatch(cells[0])) and "damage" in map(str.lower, cells)


def _heads_rows(cells: list[str]) -> re.Match[str] | None:
    """The first cell of a table that has a row for each trait, Edge or ability."""
    return _SUBJECT.fullmatch(cells[0]) if any(map(_COLUMN.fullmatch, cells[1:])) else None


def _row(subject: str, columns: list[str], cells: list[str]) -> list[str]:
    name = cells[0].rstrip(":")
    filled = [
        (c.lower(), cell) for c, cell in zip(columns, cells, strict=False) if cell.strip("-—")
    ]
    rest = [cell for _, cell in filled[1:]]
    if subject in ("Special Abilities", "Gear") and rest:
        said = ", ".join(rest)
        return [f"• {name} ({said})" if subject == "Gear" else f"• {name}: {said}"]
    if subject in ("", "Attributes", "Skills") and rest:
        totals = [cell for column, cell in filled[1:] if column == "total"]
        value = next(filter(_VALUE.match, totals + rest), rest[0])
        rest.remove(value)
        bonus = next((c for column, c in filled if column.startswith(("mod", "bonus"))), "")
        if value[0] == "d" and not totals and re.fullmatch("[+-][1-9]", bonus) and bonus in rest:
            rest.remove(bonus)
            value += bonus
        entry = f"{name}: {value}"
    else:
        grade = [cell for cell in rest if cell.lower() in ("major", "minor")]
        entry = f"• {name} ({grade[0]})" if grade else f"• {name}"
    return [entry, ASIDE + ", ".join(rest)]


def _weapon(columns: list[str], cells: list[str]) -> str:
    stats = [
        cell if column.lower() == "notes" else f"{column} {cell}"
        for column, cell in zip(columns[1:], cells[1:], strict=False)
        if cell.strip("-— ")
    ]
    return f"{cells[0]} ({', '.join(stats)})"


def _under_labels(line_above: str, cells_above: list[str], line: str) -> str:
    """A row of values joined to the row of labels over it, or nothing if it is not one."""
    labels, values = cells_above, _cells(line)
    if not (len(labels) == len(values) and all(map(_VALUE.match, values))):
        labels, values = re.findall(r"[^\s|,]+", line_above), _VALUE.findall(line)
        only_values = not _VALUE.sub("", line).strip("| \t")
        if not (only_values and len(labels) == len(values) > 1):
            return ""
        if not all(map(_STATISTIC.fullmatch, labels)):
            return ""
    return ", ".join(f"{label}: {value}" for label, value in zip(labels, values, strict=True))


def _labelled(line: str, cells: list[str]) -> str:
    if _TEMPLATE_END.fullmatch(line):
        return ""
    if field := _FIELD.fullmatch(line.replace("\t", " ")):
        return f"{field[1].replace('_', ' ').title()}: {field[2]}".rstrip()
    if not line.startswith("|"):
        return line
    return f"{cells[0].rstrip(':')}: {cells[1]}" if len(cells) == 2 else ", ".join(cells)
