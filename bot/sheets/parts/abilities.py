"""Reads Special Abilities, and the Size and armor that are only given there."""

import re
from collections.abc import Callable, Iterable

from bot.rules.basics.refusal import quoted
from bot.rules.basics.sheet import Ability
from bot.rules.content.prose.clauses import unconditional
from bot.rules.content.prose.provisos import is_denied
from bot.sheets.limits import MAX_LABEL, MAX_PROSE
from bot.sheets.parts.natural_attacks import ATTACK_IN_NAME, OPENS_ATTACK
from bot.sheets.reading import Unread
from bot.sheets.text.lists import is_bulleted, is_nothing, masked, split
from bot.sheets.text.names import is_title
from bot.sheets.text.pasting import BULLET, EMBLEM, flowed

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
_DASHED = re.compile(r"[A-Z][^ .,;]{0,20}(?: [^ .,;]{1,20}){0,3} [-—] ")
_SIZE = re.compile(r"size:? ?\(?([+-]? ?[0-9]{1,2})\b(?![',.][0-9]|')", re.I)
_ARMOR = re.compile(r"(?:heavy |natural )?armou?r:? ?\(?\+? ?([0-9]{1,2})\b", re.I)
_HEAVY_NAME = re.compile(
    r"heavy armou?r(?: \(?\+?[0-9]+\)?)?|armou?r .{0,6}(?:\(|, )heavy(?: armou?r)?\)?",
    re.I,
)
_OWNER = (
    r"(?:(?!(?:not|no|never|only|if|when|foes?|targets?|victims?|enemies|may|can|who|that)\b)"
    r"[a-z'-]{1,20} ){0,6}"
)
_HEAVY = r"heavy armor(?: (?:and|due to|because of|thanks to) [a-z' ]{1,60})?"
_COUNTS_AS_HEAVY = re.compile(
    rf"{_OWNER}(?:(?:counts?|counting|treated|acts?) as|considered(?: to have)?)(?: having)?"
    rf" {_HEAVY}"
)
_IS_HEAVY = re.compile(
    rf"{_COUNTS_AS_HEAVY.pattern}|(?:{_OWNER}(?:ha(?:s|ve)|is|are|grants?|gives?(?: it| them)?"
    rf"|provides?) |\+?[0-9]+ (?:points of )?)?{_HEAVY}"
)
_DENIAL = re.compile(r"(?:no|none|false|n/a)\.?", re.I)
_IN_PART = re.compile(r"\b(?:but only|only (?:from|against|on|in|vs)|except|unless)\b", re.I)
_PROVISO = re.compile(r"\b(?:only|except|unless|against|vs|from|when|while|if|on its|not)\b")
_MAY_BE_HEAVY = re.compile(r"Heavy Armou?r|HEAVY ARMOU?R|(?i:\bas heavy armou?r)")
_NOT_HEAVY = re.compile(
    r"(?:\b(?:not|no|never|lacks?|without|ignor\w+|pierc\w+|penetrat\w+|bypass\w*|through|against"
    r"|damages?|harms?|affects?)|n['’]t)(?: [\w'’]+){0,5} heavy armou?r",
    re.I,
)
_STATISTIC = re.compile(r"size|(?:natural )?armou?r|small|large|huge|gargantuan", re.I)


def abilities(text: str, unread: Unread) -> list[Ability]:
    found: list[Ability] = []
    for entry in _entries(text):
        if is_nothing(entry):
            continue
        name, description = _parts(entry)
        if _HEAVY_NAME.fullmatch(name) and _DENIAL.fullmatch(description):
            unread.pass_over(entry)
        elif not name or len(name) > MAX_LABEL or len(masked(name).split()) > 8:
            unread.prose("Part of Special Abilities", entry)
        elif not description and all(is_title(n) for n in split(name)):
            found += [Ability(each) for each in split(name)]
        else:
            found.append(Ability(name, unread.clipped(description, MAX_PROSE)))
    return found


def size(found: Iterable[Ability], unread: Unread) -> int | None:
    for ability in found:
        if printed := _SIZE.match(f"{ability.name} {ability.text}"):
            return int(printed[1].replace(" ", ""))
        if re.match(r"size\b", ability.name, re.I):
            unread.part("Size", f"{ability.name} {ability.text}")
    return None


def natural_armor(found: Iterable[Ability]) -> int:
    printed = (
        _ARMOR.match(f"{ability.name} {ability.text}")
        for ability in found
        if not is_denied(ability)
    )
    return max((int(armor[1]) for armor in printed if armor), default=0)


def has_heavy_armor(found: Iterable[Ability], unread: Unread) -> bool:
    """Whether an ability plainly gives Heavy Armor. A less plain mention draws a warning."""
    doubtful = []
    for ability in found:
        said = f"{ability.name}. {ability.text}"
        if "heavy" not in said.lower() or is_denied(ability):
            continue
        if _HEAVY_NAME.fullmatch(ability.name):
            if _PROVISO.search(text := ability.text.lower()) and "heavy weapon" not in text:
                unread.note(f"Heavy Armor is applied to every hit, despite {quoted(ability.text)}")
            return True
        if any(map(_claims_heavy(ability), _said(ability))):
            return True
        if _MAY_BE_HEAVY.search(said) and not _NOT_HEAVY.search(said):
            doubtful.append(ability.name)
    for name in doubtful:
        unread.note(f"{quoted(name)} speaks of Heavy Armor, which was not applied.")
    return False


def _said(ability: Ability) -> list[str]:
    """An ability's clauses that make no exception, split at their commas and brackets."""
    if _IN_PART.search(ability.text):
        return []
    whole = (clause for clause in unconditional(ability.text) if not _PROVISO.search(clause))
    return [
        part.strip() for clause in whole for part in re.split(r"[,()]", clause) if "heavy" in part
    ]


def _claims_heavy(ability: Ability) -> Callable[[str], object]:
    """The test of whether a clause of this ability claims Heavy Armor.

    “Heavy armor” may only describe a knight's plate, unless it has capitals or a cause.
    """
    by_rule = _MAY_BE_HEAVY.search(ability.text) or not re.search("armo", ability.name, re.I)
    return (_IS_HEAVY if by_rule else _COUNTS_AS_HEAVY).fullmatch


def is_statistic(name: str) -> bool:
    """Whether an ability only gives the Size or armor that the sheet's numbers hold."""
    return bool(_SIZE.match(name) or _ARMOR.match(name) or _STATISTIC.fullmatch(name))


def run_on(text: str) -> int | None:
    """Where abilities begin after a statistic, in a block that gives them no heading."""
    for gap in re.finditer(r"(?<=[0-9).;])\s+", text[:200]):
        rest = text[gap.end() : gap.end() + 120]
        bare = rest[:1].isupper() and _BARE_NAME.match(rest.partition("\n")[0])
        if is_bulleted(rest) or bare or (rest[:1].isupper() and _opens_entry(rest)):
            return gap.end()
    return None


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
    if not label and (name := text[:60].partition(" — "))[1]:
        return is_title(name[0]) and "." not in name[0]
    if not label or _NOT_A_LABEL.match(label[1]):
        return False
    return is_title(text[: label.end(1)]) or len(label[1].split()) <= 3


def _starts_anew(line: str, above: str) -> bool:
    """Whether a line with no bullet is a new ability, not the rest of a wrapped one."""
    if not above:
        return not line[0].islower() or _opens_entry(line)
    if _opens_entry(line) or re.match(r"powers:", line, re.I):
        return not above.endswith((",", ";", ":", " by", " of", " the", " and", " or"))
    finished = above[-1] in ".!?)" or above[-1].isdigit() or is_title(above)
    name, description = _parts(line)
    if _DASHED.match(line) and (finished or _DASHED.match(above)):
        return True
    run_in = above.endswith(".") and line.startswith(f"{name}. ")
    named = is_title(name) and (run_in or line[-1] != "." or OPENS_ATTACK.match(description))
    return finished and bool(named or _BARE_NAME.fullmatch(line) or _is_bare_attack(line))


def _is_bare_attack(line: str) -> bool:
    inside = ATTACK_IN_NAME.search(line[:60])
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
            powers = rest.startswith("Powers:") and pieces and pieces[-1][-1].endswith(".")
            if done or not pieces or powers or (_opens_entry(rest) and not rest[0].islower()):
                pieces.append([])
            pieces[-1].append(rest)
    return [" ".join(piece) for piece in pieces]


def _parts(entry: str) -> tuple[str, str]:
    """An entry's name and its text."""
    outside = masked(entry)
    colon = outside.find(":")
    dash = _DASH.search(outside)
    if dash and not 0 <= colon < dash.start() + 12:
        name = entry[: dash.start()].strip()
        if is_title(name) or (dash[0] != ". " and name[:1].isupper() and len(name.split()) <= 4):
            return name, entry[dash.end() :].strip()
    if colon >= 0:
        return entry[:colon].strip(), entry[colon + 1 :].strip()
    # “Hardy (a second Shaken does nothing)” and “Size +2 Large as a horse” have lost their colon.
    known = _BARE_NAME.match(entry)
    if known and len(entry[known.end() :].split()) > 3 and not entry[known.end()].islower():
        return known[0].strip(" .,;"), entry[known.end() :]
    return entry.rstrip(".,; "), ""
