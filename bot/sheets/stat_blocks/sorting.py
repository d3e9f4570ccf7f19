"""Gives each section of a stat block its place: with the statistics, abilities or notes."""

import re
from collections import defaultdict
from difflib import get_close_matches

from bot.rules.basics.refusal import quoted
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Ability, Note
from bot.rules.content.features import Kind
from bot.rules.content.prose.defences import is_defence
from bot.rules.content.ruleset import ruleset
from bot.sheets.limits import MAX_ENTRIES, MAX_PROSE
from bot.sheets.parts import abilities
from bot.sheets.parts.natural_attacks import attack
from bot.sheets.reading import Unread, holds_mechanics
from bot.sheets.stat_blocks.sections import NOTE_LABEL, NUMBERS, Section, sections
from bot.sheets.text.lists import is_bulleted
from bot.sheets.text.pasting import flowed

_LISTS = frozenset({"edges", "hindrances", "gear", "weapons", "armor", "powers", "abilities"})
_LABELS = ("skills", "edges", "hindrances", "weapons", "powers", "parry", "toughness", "abilities")
_WITH_DICE = frozenset({"attributes", "skills", "gear", "weapons", "armor", "powers"})
_COMMON_ABILITY = re.compile(
    r"flight|flying|burrow(?:ing)?|wall.walker|poison|fear|slow|small|large|huge|infection|swarm"
    r"|paralysis|stun|camouflage|demon|(?:dark|night) ?vision",
    re.I,
)
_MODIFIER = re.compile(r"(?<![\w-])[+-][0-9] (?:to|on) |\b[A-Z][a-z]+ roll\b")
_DIE = re.compile(r"\b[0-9]?d[0-9]")


class Sorted:
    def __init__(self, text: str, unread: Unread) -> None:
        self.unread = unread
        self.texts: defaultdict[str, list[str]] = defaultdict(list)
        self.notes: list[Note] = []

        self.sections = cut = [part for section in sections(text) for part in _parted(section)]
        # One plain ability under no heading shows the unknown labels around it to be the same.
        headless = any(map(_is_ability, cut[: 2 * MAX_ENTRIES]))
        for section in cut:
            kind, label, body = section
            if kind == "other" and headless and _may_be_ability(flowed(label)):
                self.texts["abilities"].append(f"{label}:{body}")
            elif kind == "other":
                self._keep(flowed(label), flowed(self._without_prose(body, kind)))
            elif kind in ("tail", "derived"):
                unread.prose("Text outside any section", flowed(body))
            elif kind in self.texts and kind not in _LISTS:
                again = f"{label}: {flowed(body)}"
                unread.note(f"A second {quoted(again)} was left out.", again)
            else:
                whole = kind in ("head", "abilities")
                self.texts[kind].append(body if whole else self._without_prose(body, kind))

    def _keep(self, label: str, text: str) -> None:
        if len(self.notes) == MAX_ENTRIES or not text:
            self.unread.prose(quoted(label), f"{label}: {text}")
            return
        self.notes.append(Note(label, self.unread.clipped(text, MAX_PROSE)))
        if NOTE_LABEL.fullmatch(label):
            doubtful = label.lower().endswith(("note", "notes")) and holds_mechanics(text)
        else:
            doubtful = _is_misspelt(label) or holds_mechanics(text)
        if doubtful:
            self.unread.note(f"{quoted(f'{label}: {text}')} was kept as a note only.")

    def _without_prose(self, text: str, kind: str) -> str:
        """A section's text up to a blank line, unless what follows plainly carries it on."""
        paragraphs = text.split("\n\n")
        for number, paragraph in enumerate(paragraphs[1:], 1):
            before = paragraphs[number - 1]
            unfinished = not before.strip() or before.endswith(",")
            unfinished = unfinished or before.count("(") > before.count(")")
            listing = kind in _WITH_DICE and _DIE.search(paragraph[:80])
            if unfinished or listing or is_bulleted(paragraph) or paragraph[:1].islower():
                continue
            rest = flowed("\n".join(paragraphs[number:]))
            if (
                kind in _LISTS
                and len(flowed(paragraph).split()) < 8
                and paragraph[-1:] not in '.!?"”'
            ):
                self.unread.part(f"After {kind.title()}", rest)
            else:
                self.unread.prose("Text outside any section", rest)
            return "\n".join(paragraphs[:number])
        return "\n".join(paragraphs)


def _parted(section: Section) -> list[Section]:
    """A statistic, and the abilities that run on from it."""
    start = abilities.run_on(section.text) if section.kind in NUMBERS else None
    if start is None:
        return [section]
    text = section.text
    return [section._replace(text=text[:start]), Section("abilities", "", text[start:])]


def _is_misspelt(label: str) -> bool:
    return bool(get_close_matches(label.lower(), _LABELS, 1, 0.75))


def _may_be_ability(label: str) -> bool:
    return not (NOTE_LABEL.fullmatch(label) or _is_misspelt(label))


def _is_ability(section: Section) -> bool:
    """Whether a section with no heading is an ability. Plain dice could count anything."""
    label = flowed(section.label)
    if section.kind != "other" or NOTE_LABEL.fullmatch(label):
        return section.kind == "abilities" and not label
    text = flowed(section.text)[:MAX_PROSE]
    known = is_defence(label) or _COMMON_ABILITY.fullmatch(label) or _MODIFIER.search(text)
    rows = (ruleset(edition).feature_named(f"{label} ()") for edition in Edition)
    ruled = any(row and row.kind is not Kind.STORY for row in rows)
    weapon = attack(Ability(label, text), Unread())
    armed = weapon and (weapon.damage.strength or weapon.range or "damage" in text)
    return bool(known or ruled or armed)
