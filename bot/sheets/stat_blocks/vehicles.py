"""Reads vehicles as the books print them: with labels, or as the rows of a table."""

import re
from collections.abc import Iterator

from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import MAX_NAME, Medium, Sheet, Vehicle, Weapon
from bot.rules.content.ruleset import Ruleset
from bot.sheets.limits import MAX_LABEL, check_count
from bot.sheets.parts.common_gear import outfit
from bot.sheets.parts.gear import gear
from bot.sheets.reading import Reading, Unread
from bot.sheets.text.lists import items, masked
from bot.sheets.text.pasting import flowed

MPH_AN_INCH = 3
"""Explorer's Edition prints speeds in inches."""
USUAL_SIZE = 4
_LONGEST_ROW = 600
_FORM = "Write it as “Van: Size 5, Handling -1, Top Speed 90, Toughness 12 (2), Crew 1+7”."

_SPEEDS = r"acc(?:eleration)? ?/ ?(?:ts|top speed)"
_LABEL = re.compile(
    rf"\b(?:({_SPEEDS}|top speed|size|handling|toughness|crew|cost)(?: \(mph\))?"
    r"(?: ?[:=] ?| (?=[-+$0-9]))|(notes?|weapons?|skill) ?: ?)",
    re.I,
)
_TELLING = re.compile(rf"\b(?:{_SPEEDS}|top speed|handling)(?: \(mph\))? ?[:=]? ?[-+]?[0-9]", re.I)
_CREATURE = re.compile(
    r"\battributes? ?:|\b(?:agility|vigor):? d[0-9]|\b(?:parry|pace):? [0-9]", re.I
)
_PROSE = ("note", "weapon")

_FACES = r"[0-9]{1,3}(?: ?/ ?[0-9]{1,3}){0,2}"
_TOUGHNESS = rf"({_FACES})(?: ?\( ?({_FACES}) ?\))?"
_CREW = r"([0-9]{1,4})(?: ?\+ ?([0-9]{1,4}))?"
_ROW = re.compile(
    r"(?P<name>[^:]{1,80}?):? "
    r"(?:(?P<size>-?[0-9]{1,2})(?: ?\([a-z ]{3,12}\))? (?P<handling>[-+]?[0-9]|[-—]) "
    r"(?P<speed>[0-9][0-9,]{0,5}(?: ?mph)?)|(?P<inches>[0-9]{1,4} ?/ ?[0-9]{1,4})) "
    rf"(?P<toughness>{_TOUGHNESS}) (?P<crew>{_CREW})"
    r"(?: (?:\$\S+(?: ?- ?\$?[0-9]\S*)?|military\b|[-—]))?(?: (?P<rest>[^0-9+(].*))?",
    re.I,
)
_BETWEEN_CELLS = re.compile(r"[|;]|,(?![0-9]{3})(?= ?[-+$0-9])")
_VALUES = {
    "size": r"([-+]?[0-9]{1,2})(?: ?\([a-z ]+\))?",
    "handling": r"([-+]?[0-9]{1,2})|[-—]",
    "speed": r"(?:[0-9]{1,2} ?\()?([0-9]{1,3}(?:,[0-9]{3})|[0-9]{1,5}) ?(mph|km/?h|kph)?\)?",
    "inches": r"[0-9]{1,4}\"? ?/ ?([0-9]{1,4})\"?",
    "toughness": rf"{_TOUGHNESS}[ ,;(]*(heavy(?: armou?r)?)?\)?",
    "crew": _CREW,
    "skill": rf"({'|'.join(Medium)})",
}
_TITLES = {"speed": "Top Speed", "inches": "Acc/Top Speed"}
_HEAVY = re.compile(r"heavy armou?r", re.I)
_BELTS = re.compile(r"air ?bags?|(?:seat ?|safety )?belts|safety harness(?:es)?", re.I)
_MEDIA = {
    Medium.WATER: r"boat\b|\bship\b|galleon|galley|yacht|sloop|schooner|canoe|barge|jet ski"
    r"|submarine|hydrofoil|watercraft",
    Medium.AIR: r"copter|plane\b|\bjet\b|aircraft|(?:air|star|space)ship|fighter|bomber|shuttle"
    r"|zeppelin|blimp|\bclimb:? [0-9]",
    Medium.HARNESS: r"carriage|(?<!station )wagon|chariot|stage.?coach|(?<![\w-])stage\b(?! rocket)"
    r"|buckboard|\b(?:ox|mule|donkey|pony).?cart|\bsled|\bsleigh|horse.drawn",
}


def holds_vehicles(text: str) -> bool:
    """Whether tidied text is of vehicles, and not of creatures."""
    if _CREATURE.search(text):
        return False
    return bool(_TELLING.search(text)) or any(map(_row, text.split("\n")))


def read_vehicles(text: str, rules: Ruleset | None) -> list[Reading]:
    lines = (_labelled(row) if (row := _row(line)) else flowed(line) for line in text.split("\n"))
    readings = []
    for heading, fields in _records("\n".join(filter(None, lines))):
        readings.append(_reading(heading, fields, rules))
        check_count(len(readings))
    return readings


def _row(line: str) -> re.Match[str] | None:
    if len(line) > _LONGEST_ROW:
        return None
    return _ROW.fullmatch(" ".join(_BETWEEN_CELLS.sub(" ", flowed(line)).split()))


def _labelled(row: re.Match[str]) -> str:
    """A table's row, in the form that has labels."""
    named = ("size", "handling", "speed", "inches", "toughness", "crew")
    fields = [f"{_TITLES.get(key, key)}: {row[key]}" for key in named if row[key]]
    rest = row["rest"] or ""
    fields += [rest if _LABEL.match(rest) else f"Notes: {rest}"] if rest else []
    return f"{row['name']}: {'; '.join(fields)}"


def _key(label: str) -> str:
    label = label.lower()
    if "speed" in label or "/" in label:
        return "inches" if "/" in label else "speed"
    return next((key for key in _PROSE if label.startswith(key)), label)


def _records(text: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield what stands above each vehicle, and its fields. One ends where a label comes again."""
    heading, fields, key, start = "", dict[str, str](), "", 0
    for found in _LABEL.finditer(masked(text)):
        value, following = text[start : found.start()], _key(found[1] or found[2])
        again = following in fields or following == key
        # A line that has no label, below a whole vehicle, is the name of the next.
        again |= "toughness" in (*fields, key) and bool(value.partition("\n")[2].strip())
        if again and key in _PROSE and "\n" not in value:
            continue
        if not key:
            heading = value
        elif again and following not in (*_PROSE, "skill", "cost"):
            last, next_heading = _parted(key, value)
            yield heading, _with(fields, key, last)
            heading, fields = next_heading, {}
        else:
            fields = _with(fields, key, value)
        key, start = following, found.end()
    if key:
        yield heading, _with(fields, key, text[start:])


def _with(fields: dict[str, str], key: str, value: str) -> dict[str, str]:
    return fields | {key: f"{fields[key]}, {value}" if key in fields else value}


def _parted(key: str, value: str) -> tuple[str, str]:
    """A vehicle's last field, and the lines after it that head the next vehicle."""
    first, *lines = value.split("\n")
    place = _name_in(lines) if key in _PROSE and lines else 0
    return "\n".join([first, *lines[:place]]), "\n".join(lines[place:])


def _name_in(lines: list[str]) -> int:
    """The place of the last line that could be a name, and is no sentence."""
    short = (n for n, line in enumerate(lines) if 0 < len(line.strip()) <= MAX_NAME + 2)
    return max((n for n in short if not lines[n].strip().endswith(".")), default=len(lines) - 1)


def _reading(heading: str, fields: dict[str, str], rules: Ruleset | None) -> Reading:
    unread, lines = Unread(), heading.split("\n")
    name = lines.pop(_name_in(lines)).strip(" :;,.—-(|")
    for line in lines:
        unread.prose("A line", line)

    def value(key: str) -> re.Match[str] | None:
        if key not in fields:
            return None
        given, _, after = fields[key].strip().partition("\n")
        given = given.strip(" ,;.|")
        if after:
            unread.prose("A line", after)
        if found := re.fullmatch(_VALUES[key], given, re.I):
            return found
        whose = f" of {quoted(name)}" if name else ""
        title = _TITLES.get(key, key.title())
        raise Refusal(f"Could not read {quoted(given)} as the {title}{whose}. {_FORM}")

    def missing(what: str) -> Refusal:
        return Refusal(f"{quoted(name) if name else 'That vehicle'} has no {what}. {_FORM}")

    if not (tough := value("toughness")):
        raise missing("Toughness")
    if speed := value("speed"):
        mph = int(speed[1].replace(",", ""))
        mph = round(mph / 1.609) if (speed[2] or "").lower().startswith("k") else mph
    elif inches := value("inches"):
        mph = int(inches[1]) * MPH_AN_INCH
    else:
        raise missing("Top Speed")
    size, handling, crew, skill = map(value, ("size", "handling", "crew", "skill"))
    if not size:
        unread.note(f"No Size was given, so it is taken as {USUAL_SIZE}, that of a car.")
    if not crew:
        unread.note("No Crew was given, so it is taken as 1+3.")
    if "/" in tough[0]:
        unread.note("A vehicle has one Toughness here, so it has that of its weakest side.")
    if "cost" in fields:
        unread.prose("What follows the cost", fields["cost"].partition("\n")[2])

    notes = [unread.clipped(each, MAX_LABEL) for each in items(fields.get("note", ""))]
    built = Vehicle(
        mph,
        int(handling[1] or 0) if handling else 0,
        int(crew[1]) if crew else 1,
        int(crew[2] or 0) if crew else 3,
        Medium(skill[1].lower()) if skill else _medium(" ".join([name, *notes])),
        belts=any(map(_BELTS.search, notes)),
    )
    sheet = Sheet(
        name,
        toughness=_least(tough[1]),
        armor=_least(tough[2] or "0"),
        heavy_armor=bool(tough[3]) or any(map(_HEAVY.match, notes)),
        size=int(size[1]) if size else USUAL_SIZE,
        weapons=_weapons(fields.get("weapon", ""), rules, unread),
        gear=tuple(e for e in notes if not (_HEAVY.match(e) or _BELTS.fullmatch(e))),
        vehicle=built,
    )
    return Reading(sheet, unread.notes, player_character=False, passed_over=unread.passed_over)


def _least(faces: str) -> int:
    return min(map(int, faces.split("/")))


def _medium(words: str) -> Medium:
    found = (medium for medium, telling in _MEDIA.items() if re.search(telling, words, re.I))
    return next(found, Medium.LAND)


def _weapons(text: str, rules: Ruleset | None, unread: Unread) -> tuple[Weapon, ...]:
    arms, rest = gear(text, unread)
    named, rest, _ = outfit(rest, rules)
    for each in rest:
        unread.note(f"{quoted(each)} has no damage, so it cannot be fired. Give it in brackets.")
    return (*arms, *named)
