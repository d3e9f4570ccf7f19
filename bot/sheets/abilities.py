"""Reads Special Abilities, and the Size, armor and attacks that are only given there."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from bot.rules.sheet import Ability, Weapon
from bot.sheets import weapons
from bot.sheets.limits import MAX_LABEL, MAX_PROSE
from bot.sheets.lists import is_bulleted, is_nothing, masked, split
from bot.sheets.names import is_title
from bot.sheets.pasting import BULLET, EMBLEM, flowed
from bot.sheets.reading import Unread, quoted
from bot.sheets.weapons import CODE, RANGE, TEMPLATE

_BARE_NAME = re.compile(
    r"(?:(?:very )?resilient|hardy|undead|construct|elemental|unstoppable|fearless|ethereal"
    r"|infravision|low light vision|gargantuan|(?:size|fear|armou?r) \(?[+-]?[0-9]{1,2}\)?"
    r"(?: \([a-z ]{1,12}\))?)(?:[.,;]? |[.]?$)",
    re.I,
)
_LABEL = re.compile(r"([^\W\d_][^:.,;\n\x00]{0,40}(?:\x00{1,60}[ +0-9-]{0,4})?):")
_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=[.!?][\"”]) |(?<=d[0-9]) |(?<=d1[02]) |(?<=[0-9];) ")
_NOT_A_LABEL = re.compile(
    r"(?:range|damage|ap|rof|shots|reach|pace|notes?|power points|powers|pp|trappings?)$", re.I
)
_RUN_IN_NAME = re.compile(r"[A-Z][\w/ ]{2,25} \([+-]?[0-9]\)\. [A-Z][^:]*$")
_DASH = re.compile(r" [-—] |—|\. ")
_OPENS_ATTACK = re.compile(
    rf"(?:damage:? ?)?(?:{CODE}|1-[2-9]d[0-9])|range\b|{RANGE}|{TEMPLATE}|reach:? [0-9]|ap [0-9]",
    re.I,
)
_ATTACK_IN_NAME = re.compile(rf" \(?(?={CODE}|range |{RANGE})(?!strength\b(?! ?\+))", re.I)
_DAMAGE_IN_PROSE = re.compile(
    r"\bstr(?:ength)? ?\+ ?d?[0-9]|\bstr-[0-9]|[0-9]d[0-9][0-9+-]{0,4} damage", re.I
)
_SIZE = re.compile(r"size:? ?\(?([+-]? ?[0-9]{1,2})\b(?![',.][0-9]|')", re.I)
_ARMOR = re.compile(r"(?:heavy |natural )?armou?r:? ?\(?\+? ?([0-9]{1,2})\b", re.I)
_STATISTIC = re.compile(r"size|(?:natural )?armou?r|small|large|huge|gargantuan", re.I)


def abilities(text: str, unread: Unread) -> list[Ability]:
    found: list[Ability] = []
    for entry in _entries(text):
        if is_nothing(entry):
            continue
        name, description = _parts(entry)
        if not name or len(name) > MAX_LABEL or len(masked(name).split()) > 8:
            unread.part("Special Abilities", entry)
        elif not description and all(is_title(n) for n in split(name)):
            found += [Ability(each) for each in split(name)]
        else:
            found.append(Ability(name, unread.clipped(description, MAX_PROSE)))
    return found


def attack(ability: Ability, unread: Unread) -> Weapon | None:
    """The weapon in an ability that opens with damage or a range."""
    name, text = ability.name, ability.text
    if inside := _ATTACK_IN_NAME.search(name):
        stats = name[inside.end() :]
        stats = stats.removesuffix(")") if "(" in inside[0] else stats
        name, text = name[: inside.start()], f"{stats}. {text}".strip()

    weapon = None
    if _OPENS_ATTACK.match(text):
        # Later sentences tell of exceptions: “It has AP 4 in a dive.”
        sentences = text.split(". ")
        count = next((n for n, s in enumerate(sentences) if n and len(s.split()) > 4), None)
        stats = re.sub(r"\(((?:AP|RoF) ?[0-9]{1,2})\)", r", \1", ", ".join(sentences[:count]))
        prose = ". ".join(sentences[count:]) if count else ""
        weapon = weapons.weapon(name, stats, unread)
        if weapon:
            notes = ", ".join(filter(None, (weapon.notes, prose.rstrip("."))))
            return replace(weapon, natural=True, notes=notes[:MAX_PROSE])
    if _DAMAGE_IN_PROSE.search(text):
        unread.note(f"{quoted(name)} was not made a weapon: its text does not open with damage.")
    return weapon


def size(found: Iterable[Ability], unread: Unread) -> int | None:
    for ability in found:
        if printed := _SIZE.match(f"{ability.name} {ability.text}"):
            return int(printed[1].replace(" ", ""))
        if re.match(r"size\b", ability.name, re.I):
            unread.part("Size", f"{ability.name} {ability.text}")
    return None


def natural_armor(found: Iterable[Ability]) -> int:
    printed = (_ARMOR.match(f"{ability.name} {ability.text}") for ability in found)
    return max((int(armor[1]) for armor in printed if armor), default=0)


def has_heavy_armor(found: Iterable[Ability]) -> bool:
    return any(
        re.match(r"heavy armou?r|armou?r .{0,6}\(heavy", ability.name, re.I)
        or (_ARMOR.match(ability.name) and re.search(r"\bHeavy Armou?r", ability.text))
        for ability in found
    )


def is_statistic(name: str) -> bool:
    """Whether an ability only gives the Size or armor that the sheet's numbers hold."""
    return bool(_SIZE.match(name) or _ARMOR.match(name) or _STATISTIC.fullmatch(name))


def _entries(text: str) -> list[str]:
    text = text.replace(EMBLEM, BULLET).strip()
    if text[:2] in ("- ", "* "):
        # On one line, only the first of these is plainly a bullet.
        text = re.sub(rf"(?:^| ){re.escape(text[0])} (?=[^\W\d_])", BULLET, text)
    bulleted = is_bulleted(text)

    entries: list[list[str]] = []
    above = ""
    for line in text.replace(BULLET, "\n" + BULLET).split("\n"):
        line = line.strip()
        if line.startswith(BULLET):
            entries.append([line])
        elif line and bulleted:
            set_apart = not above and not line[0].islower()
            if set_apart or (above.endswith(".") and _opens_entry(line)):
                entries.append([])
            entries[-1].append(line)
        elif line:
            run_in = _RUN_IN_NAME.match(line)
            for place, piece in enumerate([line] if run_in else _run_together(line)):
                if place or not entries or _starts_anew(piece, above):
                    entries.append([])
                entries[-1].append(piece)
        above = line
    return [flowed(" ".join(entry)) for entry in entries]


def _opens_entry(text: str) -> bool:
    label = _LABEL.match(masked(text[:120]))
    if not label or _NOT_A_LABEL.match(label[1]):
        return False
    return is_title(text[: label.end(1)]) or len(label[1].split()) <= 3


def _starts_anew(line: str, above: str) -> bool:
    """Whether a line with no bullet is a new ability, not the rest of a wrapped one."""
    if not above:
        return not line[0].islower() or _opens_entry(line)
    if _opens_entry(line) or re.match(r"powers:", line, re.I):
        return not above.endswith((",", ";", ":"))
    finished = above[-1] in ".!?)" or above[-1].isdigit() or is_title(above)
    name, description = _parts(line)
    run_in = above.endswith(".") and line.startswith(f"{name}. ")
    named = is_title(name) and (run_in or line[-1] != "." or _OPENS_ATTACK.match(description))
    return finished and bool(named or _BARE_NAME.fullmatch(line) or _is_bare_attack(line))


def _is_bare_attack(line: str) -> bool:
    inside = _ATTACK_IN_NAME.search(line[:60])
    name = line[: inside.start()] if inside else ""
    return is_title(name) and not _NOT_A_LABEL.match(name)


def _run_together(line: str) -> list[str]:
    """Part the abilities of a paste that lost its line breaks and has no bullets."""
    pieces: list[list[str]] = []
    for sentence in split(line, _SENTENCE_END):
        done = 0
        while (bare := _BARE_NAME.match(sentence, done)) and not sentence[done].islower():
            following = sentence[bare.end() : bare.end() + 120]
            if following and not (_BARE_NAME.match(following) or _opens_entry(following)):
                break
            pieces.append([bare[0].strip(" ,;")])
            done = bare.end()
        if rest := sentence[done:]:
            if done or not pieces or (_opens_entry(rest) and not rest[0].islower()):
                pieces.append([])
            pieces[-1].append(rest)
    return [" ".join(piece) for piece in pieces]


def _parts(entry: str) -> tuple[str, str]:
    """An entry's name and its text."""
    outside = masked(entry)
    colon = outside.find(":")
    dash = _DASH.search(outside)
    if dash and not 0 <= colon < dash.start() + 12 and is_title(entry[: dash.start()]):
        return entry[: dash.start()].strip(), entry[dash.end() :].strip()
    if colon >= 0:
        return entry[:colon].strip(), entry[colon + 1 :].strip()
    return entry.rstrip(".,; "), ""
