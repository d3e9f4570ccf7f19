"""Reads stat blocks: the layout that the books print, and savaged.us's text."""

import re

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import Ability, Die, Note, Power, Sheet
from bot.rules.content.prose.provisos import provisos
from bot.rules.content.ruleset import Ruleset
from bot.rules.state.active_power import ARCANE_SKILLS
from bot.sheets.limits import MAX_LABEL, MAX_LINES, MAX_TEXT
from bot.sheets.parts import abilities, gear, powers
from bot.sheets.parts.common_gear import outfit
from bot.sheets.parts.natural_attacks import attack
from bot.sheets.parts.traits import note_missing, traits
from bot.sheets.parts.uncounted import described_run_die
from bot.sheets.reading import Reading, Unread
from bot.sheets.stat_blocks.accounts import audit
from bot.sheets.stat_blocks.blocks import Block, blocks
from bot.sheets.stat_blocks.furniture import without_furniture
from bot.sheets.stat_blocks.sections import NUMBERS
from bot.sheets.stat_blocks.sorting import Sorted
from bot.sheets.stat_blocks.vehicles import holds_vehicles, read_vehicles
from bot.sheets.text.lists import is_nothing, items, masked, split
from bot.sheets.text.names import has_stray_mark, is_rank_line
from bot.sheets.text.pasting import flowed, tidied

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
_GAIT = (
    r"(?:(?:in|on|through|when|while|if) (?:the )?)?(?:swim(?:s|ming)?|fl(?:y|ies|ying|ight)"
    r"|burrow(?:s|ing)?|climb(?:s|ing)?|glid(?:e|es|ing)|aquatic|water|air|land|ground|underwater)"
)
_OTHER_PACES = re.compile(
    rf"(?:[ ,;/(]{{0,4}}(?:(?:or|and) )?(?:{_GAIT}(?: pace| speed)?:? [0-9]{{1,3}}[\"”]?"
    rf"|(?:[0-9]{{1,3}}[\"”]? \(?)?{_GAIT}\b)\)?){{1,4}}(?=[ ,;.|]*$)",
    re.I,
)
_SAVAGED = re.compile(r"\(range\smelee,\sdamage|\bcurrent\swealth:", re.I)
_POWERS_INSIDE = re.compile(
    r"\b(?:powers|spells): ?([^.]{1,1000}(?:\.[0-9][^.]{0,300}){0,30})", re.I
)
_HEAVY = re.compile(r"[ ,;(\[]*heavy(?: armou?r)?[)\]]?(?=[.;,]|$)", re.I)
_PADDING = " ;,.|/-—"


def read_blocks(text: str, rules: Ruleset | None) -> list[Reading]:
    # Tidying can lengthen text: one ligature becomes several letters, and a tag a line break.
    text, furniture = without_furniture(_within_limits(tidied(_within_limits(text))))
    if holds_vehicles(text):
        return read_vehicles(text, rules)
    first, *others = (_Printed(block, rules) for block in blocks(text))
    for line in furniture:
        first.unread.pass_over(line)
    return [each.reading() for each in (first, *others)]


def _within_limits(text: str) -> str:
    if len(text) > MAX_TEXT or text.count("\n") > MAX_LINES:
        raise Refusal(
            f"Stat blocks are limited to {MAX_TEXT:,} characters and {MAX_LINES:,} lines at once.",
            Hint("sheet import", file="orcs.txt"),
        )
    return text


class _Printed:
    def __init__(self, block: Block, rules: Ruleset | None) -> None:
        self.rules = rules
        self.block = block
        self.unread = Unread()
        parts = Sorted(block.text, self.unread)
        self.texts, self.notes = parts.texts, tuple(parts.notes)
        self.sections = parts.sections
        self.heavy_armor = False
        self.armor: int | None = None
        self.run_die: Die | None = None

        self.unread.prose("Text above the name", block.above)
        if has_stray_mark(block.name) and block.wild_card is None:
            self.unread.note(f"A mark in {quoted(block.name)} may be a Wild Card's emblem.")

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
        audit(self.sections, sheet, self.unread)
        player = True if hero else None
        return Reading(sheet, self.unread.notes, source, player, self.unread.passed_over)

    def _sheet(self, savaged: bool) -> Sheet:
        attributes, skills = traits(self._text("attributes"), "Attributes", self.unread)
        misplaced, listed = traits(self._text("skills"), "Skills", self.unread)
        for name in skills if "skills" in self.texts else ():
            self.unread.part("Attributes", f"{name} {skills[name]}")
        attributes = misplaced | attributes
        note_missing(attributes, self.unread)
        self.unread.prose("Text before the statistics", flowed(self._text("head")))

        numbers = {kind: self._number(kind) for kind in sorted(NUMBERS - {"run die"})}
        if "run die" in self.texts:
            self._leftover("Run die", self._take_run_die(flowed(self._text("run die"))))
        special = [
            ability
            for text in self.texts["abilities"]
            for ability in abilities.abilities(text, self.unread)
        ]
        arms, carried, listed_as_weapons = [], [], []
        for kind in ("armor", "weapons", "gear"):
            for text in self.texts[kind]:
                if kind == "armor" and self._take_armor(flowed(text)):
                    continue
                joined = savaged and kind != "gear"
                found, rest = gear.gear(text, self.unread, commas_in_names=joined)
                arms += found
                carried += rest
                listed_as_weapons += rest if kind == "weapons" else []
        named, carried, usual = outfit(carried, self.rules, arms)
        arms += named
        arms += filter(None, (attack(ability, self.unread) for ability in special))
        size = numbers["size"] if "size" in self.texts else abilities.size(special, self.unread)

        return Sheet(
            name=self.block.name,
            wild_card=self.block.wild_card,
            attributes=attributes,
            skills=listed if "skills" in self.texts else skills,
            pace=numbers["pace"],
            run_die=self.run_die or described_run_die(special),
            parry=numbers["parry"],
            toughness=numbers["toughness"],
            heavy_armor=self.heavy_armor or abilities.has_heavy_armor(special, self.unread),
            size=size or 0,
            charisma=numbers["charisma"] or 0,
            bennies=numbers["bennies"],
            edges=self._names("edges"),
            hindrances=self._names("hindrances"),
            abilities=tuple(special),
            weapons=tuple(arms),
            gear=gear.kept(carried, listed_as_weapons, self.unread),
            bonuses_counted=savaged or "counted" in self._text("bonuses").lower().split()[:1],
            notes=self.notes,
            usual=tuple(usual),
        )

    def _text(self, kind: str) -> str:
        return "\n".join(self.texts.get(kind, ()))

    def _leftover(self, where: str, text: str) -> None:
        text = text.strip(_PADDING)
        if where.startswith("After") and len(text.split()) > 5 and not re.search("[0-9]", text):
            self.unread.prose(f"Text {where.lower()}", text)
        elif text:
            self.unread.part(where, text)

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
            rest = self._take_other_paces(self._take_run_die(rest))
        elif kind == "size":
            rest = re.sub(r"^ \([a-zA-Z ]{1,12}\)", "", rest)
        elif kind in ("toughness", "parry") and share and int(share[1]) <= number:
            rest = rest[share.end() :]
            if kind == "toughness":
                self.armor, self.heavy_armor = int(share[1]), bool(share[2])
        if kind == "toughness" and (heavy := _HEAVY.match(rest)):
            self.heavy_armor, rest = True, rest[heavy.end() :]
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

    def _take_other_paces(self, text: str) -> str:
        """Keep “Swim 6” and the like as a note, since no rule asks for them."""
        if not (found := _OTHER_PACES.match(text)):
            return text
        paces = re.sub("[()]", "", found[0]).strip(_PADDING)
        self.notes += (Note("Also Moves", paces),)
        return ""

    def _take_armor(self, text: str) -> bool:
        """Take the armor from a section, and say whether it was a number.

        “Armor: 2” is a number, where “Armor: coat (+1)” is gear.
        """
        found = re.fullmatch(r"\+?([0-9]{1,3})( \(?heavy\)?)?[;,. ]*", text, re.I)
        if found and self.armor is None:
            self.armor, self.heavy_armor = int(found[1]), bool(found[2])
        return bool(found)

    def _names(self, kind: str) -> tuple[str, ...]:
        names = []
        for item in (item for text in self.texts[kind] for item in items(text)):
            name, _, effect = item.partition(": ")
            if effect and "(" not in name and (limits := provisos(Ability(name, effect))):
                names.append(self.unread.clipped(f"{name} ({'; '.join(limits)})", MAX_LABEL))
                continue
            explained = len(effect.split()) > 2 and "(" not in name
            self.unread.pass_over(effect if explained else "")
            for each in [name] if explained else split(item) or [item]:
                if len(each) > MAX_LABEL or len(masked(each).split()) > 7:
                    self.unread.part(kind.title(), each)
                else:
                    names.append(each)
        return tuple(names)

    def _with_armor(self, sheet: Sheet) -> Sheet:
        """The sheet with its armor set.

        Where Toughness has no bracket, its share of armor comes from abilities and gear.
        """
        layered = bool(self.rules and self.rules.book.armor_layers)
        armor = gear.implied_armor(sheet, layered=layered) if self.armor is None else self.armor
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


def _powers_in(special: tuple[Ability, ...]) -> list[str]:
    lists = (_POWERS_INSIDE.search(f"{ability.name}: {ability.text}") for ability in special)
    return [found[1] for found in lists if found]
