"""Reads stat blocks: the layout that the books print, and savaged.us's text."""

import re
from collections import defaultdict

from msgspec.structs import replace

from bot.rules.hint import Hint
from bot.rules.refusal import Refusal
from bot.rules.sheet import Ability, Die, Power, Sheet
from bot.rules.upkeep import ARCANE_SKILLS
from bot.sheets import abilities, gear, powers
from bot.sheets.blocks import Block, blocks
from bot.sheets.limits import MAX_LABEL, MAX_LINES, MAX_TEXT
from bot.sheets.lists import is_bulleted, is_nothing, items, masked, split
from bot.sheets.names import is_rank_line
from bot.sheets.pasting import flowed, tidied
from bot.sheets.reading import Reading, Unread, quoted
from bot.sheets.sections import NUMBERS, sections
from bot.sheets.traits import note_missing, traits

EXAMPLE = Hint(
    "sheet paste",
    text="Orc Attributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d8 Skills: Fighting "
    "d6 Pace: 6; Parry: 5; Toughness: 8 (1)",
)

_NUMBER = re.compile(r'([+-]? ?[0-9]{1,3})(?![0-9]|d[0-9])["”]?')
_SHARE = re.compile(
    r" ?[(\[] ?(?:armou?r )?\+?([0-9]{1,3})(?: armou?r)?,?( ?heavy[a-z ]*)? ?[)\]]", re.I
)
_RUN_DIE = re.compile(
    r"[ ,(+]*(?:run(?:ning)?(?: die)?:? )?(1?d[0-9+-]{1,5})(?: run[a-z ]*)?\)?", re.I
)
_SAVAGED = re.compile(r"\(range\smelee,\sdamage|\bcurrent\swealth:", re.I)
_POWERS_INSIDE = re.compile(
    r"\b(?:powers|spells): ?([^.]{1,1000}(?:\.[0-9][^.]{0,300}){0,30})", re.I
)
_DICE = re.compile(r"\bd[0-9]", re.I)
_LISTS = frozenset({"edges", "hindrances", "gear", "weapons", "armor", "powers", "abilities"})
_PADDING = " ;,.|/-—"


def read_blocks(text: str) -> list[Reading]:
    # Tidying can lengthen text: one ligature becomes several letters, and a tag a line break.
    text = _within_limits(tidied(_within_limits(text)))
    return [_Printed(block).reading() for block in blocks(text)]


def _within_limits(text: str) -> str:
    if len(text) > MAX_TEXT or text.count("\n") > MAX_LINES:
        raise Refusal(
            f"Stat blocks are limited to {MAX_TEXT:,} characters and {MAX_LINES:,} lines at once.",
            Hint("sheet import", file="orcs.txt"),
        )
    return text


class _Printed:
    def __init__(self, block: Block) -> None:
        self.block = block
        self.unread = Unread()
        self.texts: defaultdict[str, list[str]] = defaultdict(list)
        self.heavy_armor = False
        self.armor: int | None = None
        self.run_die: Die | None = None

        if block.above:
            self.unread.note(f"Text above the name was left out: {quoted(block.above)}")
        others = []
        for kind, label, text in sections(block.text):
            if kind == "other" and _is_attack(label, text):
                self.texts["abilities"].append(f"{label}:{text}")
            elif kind == "other":
                others.append(flowed(label))
            elif kind in ("tail", "derived"):
                self._leave_out(text)
            elif kind in self.texts and kind not in _LISTS:
                self.unread.note(f"A second {quoted(f'{label}: {flowed(text)}')} was left out.")
            else:
                whole = kind in ("head", "abilities")
                self.texts[kind].append(text if whole else self._without_prose(text, kind))
        if others:
            labels = quoted(", ".join(dict.fromkeys(others)), 200)
            self.unread.note(f"A sheet has no place for {labels}.")

    def reading(self) -> Reading:
        savaged = bool(_SAVAGED.search(self.block.text))
        hero = savaged and any(map(is_rank_line, self._text("head").split("\n")))
        sheet = self._with_armor(self._with_powers(self._sheet(savaged)))
        if not (sheet.attributes or sheet.skills) and sheet.parry is sheet.toughness is None:
            subject = f"No statistics were found for {quoted(sheet.name)}"
            raise Refusal(
                f"{subject if sheet.name else 'No stat block was found'}. A stat block needs a "
                "line such as “Attributes: Agility d6, Smarts d4, …”, with its labels in English.",
                EXAMPLE,
            )
        if hero and sheet.wild_card is None:
            sheet = replace(sheet, wild_card=True)
        source = "savaged.us text" if savaged else "stat block"
        return Reading(sheet, self.unread.notes, source, True if hero else None)

    def _sheet(self, savaged: bool) -> Sheet:
        attributes, skills = traits(self._text("attributes"), "Attributes", self.unread)
        misplaced, listed = traits(self._text("skills"), "Skills", self.unread)
        for name in skills if "skills" in self.texts else ():
            self.unread.part("Attributes", f"{name} {skills[name]}")
        attributes = misplaced | attributes
        note_missing(attributes, self.unread)
        if not attributes and _DICE.search(self._text("head")):
            self._leave_out(self._text("head"))

        numbers = {kind: self._number(kind) for kind in sorted(NUMBERS - {"run die"})}
        if "run die" in self.texts:
            self._leftover("Run die", self._take_run_die(flowed(self._text("run die"))))
        special = [
            ability
            for text in self.texts["abilities"]
            for ability in abilities.abilities(text, self.unread)
        ]
        arms, carried = [], []
        for kind in ("armor", "weapons", "gear"):
            for text in self.texts[kind]:
                if kind == "armor" and self._take_armor(flowed(text)):
                    continue
                joined = savaged and kind != "gear"
                found, rest = gear.gear(text, self.unread, commas_in_names=joined)
                arms += found
                carried += rest
                for item in rest if kind == "weapons" else ():
                    self.unread.note(
                        f"{quoted(item)} was kept as gear: no damage could be read in it."
                    )
        arms += filter(None, (abilities.attack(ability, self.unread) for ability in special))
        size = numbers["size"] if "size" in self.texts else abilities.size(special, self.unread)

        return Sheet(
            name=self.block.name,
            wild_card=self.block.wild_card,
            attributes=attributes,
            skills=listed if "skills" in self.texts else skills,
            pace=numbers["pace"],
            run_die=self.run_die,
            parry=numbers["parry"],
            toughness=numbers["toughness"],
            heavy_armor=self.heavy_armor or abilities.has_heavy_armor(special),
            size=size or 0,
            charisma=numbers["charisma"] or 0,
            bennies=numbers["bennies"],
            edges=self._names("edges"),
            hindrances=self._names("hindrances"),
            abilities=tuple(special),
            weapons=tuple(arms),
            gear=gear.kept(carried, self.unread),
            bonuses_counted=savaged or "counted" in self._text("bonuses").lower().split()[:1],
        )

    def _text(self, kind: str) -> str:
        return "\n".join(self.texts.get(kind, ()))

    def _leave_out(self, text: str) -> None:
        if flowed(text).strip(_PADDING):
            self.unread.note(f"Text outside any section was left out: {quoted(flowed(text))}")

    def _leftover(self, where: str, text: str) -> None:
        if text.strip(_PADDING):
            self.unread.part(where, text.strip(_PADDING))

    def _without_prose(self, text: str, kind: str) -> str:
        """A section ends at a blank line, unless what follows plainly carries it on."""
        paragraphs = text.split("\n\n")
        for number, paragraph in enumerate(paragraphs[1:], 1):
            before = paragraphs[number - 1]
            unfinished = not before.strip() or before.endswith(",")
            unfinished = unfinished or before.count("(") > before.count(")")
            listing = kind not in NUMBERS and re.search(r"\b[0-9]?d[0-9]", paragraph[:80])
            if not (unfinished or listing or is_bulleted(paragraph) or paragraph[:1].islower()):
                self._leave_out("\n".join(paragraphs[number:]))
                return "\n".join(paragraphs[:number])
        return "\n".join(paragraphs)

    def _number(self, kind: str) -> int | None:
        text = flowed(self._text(kind)).strip(" ;,|")
        found = _NUMBER.match(text)
        if not found:
            if kind == "pace" and text and is_nothing(text):
                return 0
            self._leftover(kind.title(), text)
            return None
        number, rest = int(found[1].replace(" ", "")), text[found.end() :]
        if number < 0 and kind not in ("size", "charisma"):
            self.unread.part(kind.title(), text)
            return None

        share = _SHARE.match(rest)
        if kind == "pace":
            rest = self._take_run_die(rest)
        elif kind == "size":
            rest = re.sub(r"^ \([a-zA-Z ]{1,12}\)", "", rest)
        elif kind in ("toughness", "parry") and share and int(share[1]) <= number:
            rest = rest[share.end() :]
            if kind == "toughness":
                self.armor, self.heavy_armor = int(share[1]), bool(share[2])
        self._leftover(f"After {kind.title()} {number}", rest)
        return number

    def _take_run_die(self, text: str) -> str:
        if found := _RUN_DIE.match(text):
            try:
                self.run_die = Die.read(found[1])
            except Refusal:
                return text
            return text[found.end() :]
        return text

    def _take_armor(self, text: str) -> bool:
        """“Armor: 2” is a number, where “Armor: coat (+1)” is gear."""
        found = re.fullmatch(r"\+?([0-9]{1,3})( \(?heavy\)?)?[;,. ]*", text, re.I)
        if found and self.armor is None:
            self.armor, self.heavy_armor = int(found[1]), bool(found[2])
        return bool(found)

    def _names(self, kind: str) -> tuple[str, ...]:
        names = []
        for item in (item for text in self.texts[kind] for item in items(text)):
            name, _, effect = item.partition(": ")
            explained = len(effect.split()) > 2 and "(" not in name
            for each in [name] if explained else split(item) or [item]:
                if len(each) > MAX_LABEL or len(masked(each).split()) > 7:
                    self.unread.part(kind.title(), each)
                else:
                    names.append(each)
        return tuple(names)

    def _with_armor(self, sheet: Sheet) -> Sheet:
        """Where Toughness has no bracket, its share of armor comes from abilities and gear."""
        armor = implied_armor(sheet) if self.armor is None else self.armor
        if sheet.toughness is not None and armor > sheet.toughness:
            self.unread.note(f"Armor {armor} is more than Toughness, so it was left out.")
            return sheet
        return replace(sheet, armor=armor)

    def _with_powers(self, sheet: Sheet) -> Sheet:
        known: list[Power] = []
        pools = [self._number("power points")]
        for text in self.texts["powers"] or _powers_in(sheet.abilities):
            found, pool = powers.powers(text, self.unread)
            known += found
            pools.append(pool)
        if known:
            pools += [powers.pool(f"{a.name}: {a.text}") for a in sheet.abilities]
        points = next((pool for pool in pools if pool is not None), None)

        skill = flowed(self._text("arcane skill")).strip(_PADDING).lower()
        arcane = [name for name in ARCANE_SKILLS if name in sheet.skills]
        if not skill and len(arcane) == 1 and (known or points):
            skill = arcane[0]
        return replace(sheet, powers=tuple(known), power_points=points, arcane_skill=skill)


def implied_armor(sheet: Sheet) -> int:
    natural, worn = abilities.natural_armor(sheet.abilities), gear.worn_armor(sheet.gear)
    if sheet.toughness is None:
        return natural + worn
    # Listed armor may be in a pack. It counts only if the printed Toughness has room for it.
    vigor = sheet.attributes.get("vigor")
    room = sheet.toughness - (2 + vigor.half + sheet.size) if vigor else 0
    return natural + worn if natural + worn <= room else natural


def _is_attack(label: str, text: str) -> bool:
    """“Claws: Str+d4” under no heading. Plain dice could count anything, such as a pack's size."""
    weapon = abilities.attack(Ability(flowed(label), flowed(text)), Unread())
    return weapon is not None and (weapon.damage.strength or bool(weapon.range))


def _powers_in(special: tuple[Ability, ...]) -> list[str]:
    lists = (_POWERS_INSIDE.search(f"{ability.name}: {ability.text}") for ability in special)
    return [found[1] for found in lists if found]
