"""Reads an actor exported from Foundry VTT's SWADE system, in its `data` or `system` layout."""

import re
from collections import defaultdict

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import ATTRIBUTES, DIE_TYPES, Ability, Die, Sheet, Weapon
from bot.rules.state.active_power import ARCANE_SKILLS
from bot.sheets.exports.fields import Field
from bot.sheets.exports.foundry_effects import Effects
from bot.sheets.exports.foundry_items import Item, gear_entry, power_of, weapon_of
from bot.sheets.parts import abilities, natural_attacks
from bot.sheets.parts.traits import is_unskilled, note_missing
from bot.sheets.parts.uncounted import with_features_counted
from bot.sheets.reading import Reading, Unread
from bot.sheets.stat_blocks.sections import sections
from bot.sheets.text.pasting import tidied

_EXAMPLE = Hint("sheet import", file="fvtt-Actor-ana.json")
_EQUIPMENT = ("weapon", "armor", "shield", "gear", "consumable")
_ITEM_TYPES = frozenset(
    {*_EQUIPMENT, "skill", "edge", "hindrance", "ability", "power", "ancestry", "archetype"}
)
_ABILITIES_HEADING = re.compile("special abilities", re.I)
_MAX_BIOGRAPHY = 6_000
_INITIATIVE_EDGES = {
    "hasQuick": "Quick",
    "hasLevelHeaded": "Level Headed",
    "hasImpLevelHeaded": "Improved Level Headed",
}
# A translated sheet keeps these English slugs, and the rules know skills by their English names.
_SKILL_SLUGS = frozenset(
    {"athletics", "battle", "common-knowledge", "faith", "fighting", "focus", "healing"}
    | {"intimidation", "notice", "persuasion", "psionics", "riding", "shooting", "spellcasting"}
    | {"stealth", "survival", "taunt", "weird-science"}
)


def is_document(document: dict[str, object]) -> bool:
    return "type" in document and isinstance(document.get("system", document.get("data")), dict)


def read_actor(document: dict[str, object]) -> Reading:
    root = Field(document, Unread())
    kind = root["type"].text().lower()
    game = (root["_stats.systemId"] or root["flags.exportSource.system"]).text()
    if game not in ("", "swade"):
        raise Refusal(f"That Foundry export is for {quoted(game)}, not Savage Worlds.", _EXAMPLE)
    if kind not in ("character", "npc"):
        raise Refusal(
            f"That Foundry export is of type {quoted(kind)}. Export a character or an NPC.",
            _EXAMPLE,
        )
    if not any(_body(root)[f"attributes.{name}.die"] for name in ATTRIBUTES):
        raise Refusal("That Foundry actor has no Savage Worlds attributes.", _EXAMPLE)
    sheet = _Actor(root).sheet()
    if kind == "character" and sheet.wild_card is None:
        sheet = replace(sheet, wild_card=True)
    return Reading(sheet, root.unread.notes, "Foundry export", kind == "character")


def _body(document: Field) -> Field:
    return (document["system"] or document["data"]).named(document.path)


class _Actor:
    def __init__(self, root: Field) -> None:
        self.root, self.body, self.unread = root, _body(root), root.unread
        self.items: defaultdict[str, list[Item]] = defaultdict(list)
        for name, row in root["items"].named_rows():
            kind = row["type"].text().lower()
            self.items[kind].append(Item(name.rstrip(".") or name, _body(row), row))
            if kind not in _ITEM_TYPES:
                self.unread.note(f"{quoted(name)} was left out: its type is {quoted(kind)}.")
        live = [
            item.whole
            for kind, items in self.items.items()
            for item in items
            if kind not in _EQUIPMENT or item.in_use
        ]
        self.effects = Effects(root, live)

    def sheet(self) -> Sheet:
        dice = {
            name: self._die(self.body[f"attributes.{name}"], f"attributes.{name}.")
            for name in ATTRIBUTES
        }
        attributes = {name: die for name, die in dice.items() if die}
        note_missing(attributes, self.unread)
        skills = self._skills()
        special = self._abilities()
        size = self._number("stats.size") or abilities.size(special, self.unread) or 0
        toughness, armor = self._toughness(attributes.get("vigor"), size)
        arms = {item: weapon_of(item, attributes, self.unread) for item in self.items["weapon"]}
        attacks = self._attacks(special)
        carried = [item for kind in _EQUIPMENT for item in self.items[kind] if not arms.get(item)]
        known = tuple(power_of(item, attributes) for item in self.items["power"])
        arcane = [name for name in ARCANE_SKILLS if name in skills]

        sheet = Sheet(
            name=self.root["name"].text(),
            wild_card=self.body["wildcard"].flag(),
            attributes=attributes,
            skills=skills,
            pace=self._pace(),
            run_die=self._run_die(),
            parry=self._parry(skills.get("fighting")),
            toughness=toughness,
            armor=armor,
            heavy_armor=any(item.body["isHeavyArmor"].flag() for item in self._worn())
            or abilities.has_heavy_armor(special, self.unread),
            size=size,
            bennies=self._number("bennies.max"),
            edges=self._edges(),
            hindrances=self._hindrances(),
            abilities=tuple(special),
            weapons=tuple(filter(None, (*arms.values(), *attacks))),
            gear=tuple(map(gear_entry, carried)),
            powers=known,
            power_points=self._power_points(),
            arcane_skill=arcane[0] if known and len(arcane) == 1 else "",
            # The free Edges have no effects, so only a modifier shows that one was counted.
            bonuses_counted=self.effects.changed_a_trait
            or any(die.bonus > 0 and die.sides < 12 for die in skills.values()),
        )
        sheet = with_features_counted(
            sheet, bare_parry=self._is_bare("parry"), bare_toughness=self._is_bare("toughness")
        )
        self._compare_with_stored(sheet.toughness, armor)
        self.effects.note_the_rest()
        return sheet

    def _is_bare(self, statistic: str) -> bool:
        """Whether Foundry works the number out, with no effect or modifier on it."""
        automatic = self.body[f"details.autoCalc{statistic.title()}"].flag()
        touched = self.effects.touch(f"stats.{statistic}.value") or self._old_modifier(statistic)
        return bool(automatic and not touched)

    def _number(self, path: str) -> int | None:
        stored = self.body[path].number()
        return None if stored is None else self.effects.applied(path.lower(), stored)

    def _die(self, trait: Field, key: str) -> Die | None:
        stored = trait["die.sides"].number()
        if stored is None:
            return None
        sides = self.effects.applied(f"{key}die.sides", stored)
        bonus = self.effects.applied(f"{key}die.modifier", trait["die.modifier"].number() or 0)
        if sides > 12 and sides % 2 == 0:
            sides, bonus = 12, bonus + (sides - 12) // 2
        if sides not in DIE_TYPES:
            self.unread.part(trait.path, f"d{sides}")
            return None
        if (wild := trait["wild-die.sides"].number()) not in (None, 6):
            self.unread.note(f"{trait.path}: its Wild Die of d{wild} was not kept.")
        return Die(sides, bonus)

    def _skills(self) -> dict[str, Die]:
        skills = {}
        for name, body, _ in {item.name.lower(): item for item in self.items["skill"]}.values():
            slug = body["swid"].text()
            if is_unskilled(name) or is_unskilled(slug.replace("-", " ")):
                continue
            english = slug in _SKILL_SLUGS and "(" not in name
            if die := self._die(body, f"{name.lower()}:"):
                skills[slug.replace("-", " ") if english else name.lower()] = die
            elif not body["die.sides"]:
                self.unread.note(f"{quoted(name)} has no die that could be read.")
        return skills

    def _edges(self) -> tuple[str, ...]:
        edges = [item.name for item in self.items["edge"]]
        for flag, edge in _INITIATIVE_EDGES.items():
            if self._draws(flag) and not any(_same_edge(edge, name) for name in edges):
                edges.append(edge)
        return tuple(edges)

    def _hindrances(self) -> tuple[str, ...]:
        names = [item.name for item in self.items["hindrance"]]
        if self._draws("hasHesitant") and not any("hesitant" in name.lower() for name in names):
            names.append("Hesitant")
        return tuple(names)

    def _draws(self, flag: str) -> bool:
        switched = self.effects.switched_on(f"initiative.{flag.lower()}")
        return switched or bool(self.body[f"initiative.{flag}"].flag())

    def _abilities(self) -> list[Ability]:
        """The special abilities, from the actor's items or else from its biography.

        Only names are kept of items, whose descriptions are the publisher's text.
        """
        special = [
            Ability(item.name)
            for item in self.items["ability"]
            if item.body["subtype"].text() in ("", "special")
        ]
        biography = self.body["details.biography.value"].value
        heading = _ABILITIES_HEADING.search(biography) if isinstance(biography, str) else None
        if special or not heading:
            return special
        html = self.unread.clipped(heading.string[heading.start() :], _MAX_BIOGRAPHY)
        text = re.sub(r"\n\n+", "\n", tidied(html))
        listed = (part.text for part in sections(text) if part.kind == "abilities")
        return [ability for text in listed for ability in abilities.abilities(text, self.unread)]

    def _attacks(self, special: list[Ability]) -> list[Weapon]:
        """Bites and claws that are written as abilities, and are not weapons as well."""
        armed = {item.name.lower() for item in self.items["weapon"]}
        openings = {item.name: item.body["description"].opening() for item in self.items["ability"]}
        described = (Ability(a.name, a.text or openings.get(a.name, "")) for a in special)
        attacks = (
            natural_attacks.attack(a, self.unread) for a in described if a.name.lower() not in armed
        )
        return [attack for attack in attacks if attack]

    def _pace(self) -> int | None:
        if not self.body["pace"]:
            return self._number("stats.speed.value")
        rate = "ground" if self.body["pace.ground"] else self.body["pace.base"].text()
        pace = self._number(f"pace.{rate}")
        for old_key in ("pace", "stats.speed.value"):
            pace = None if pace is None else self.effects.applied(old_key, pace)
        return pace

    def _run_die(self) -> Die | None:
        sides = self._number("pace.running.die") or self._number("stats.speed.runningDie")
        bonus = self._number("pace.running.mod") or self._number("stats.speed.runningMod") or 0
        code = f"d{sides}{bonus:+}" if sides else self.body["stats.speed.sprintDie"].text()
        try:
            return Die.read(code) if code else None
        except Refusal:
            self.unread.part("The running die", code)
            return None

    def _worn(self) -> list[Item]:
        return [i for i in self.items["armor"] if i.in_use and i.body["locations.torso"].flag()]

    def _toughness(self, vigor: Die | None, size: int) -> tuple[int | None, int]:
        """The total Toughness, and the armor in it."""
        if self.body["details.autoCalcToughness"].flag():
            if vigor is None:
                return None, 0
            armor = self._worn_armor()
            extra = sum(item.body["toughness"].number() or 0 for item in self._worn())
            bare = 2 + vigor.sides // 2 + max(vigor.bonus, 0) // 2 + size + extra
            bare += self._old_modifier("toughness")
        else:
            stored = self.body["stats.toughness.value"]
            printed = re.fullmatch(r"([0-9]{1,3}) ?\(([0-9]{1,3})\)", stored.text())
            total = int(printed[1]) if printed else stored.number()
            armor = int(printed[2]) if printed else self.body["stats.toughness.armor"].number() or 0
            if not total:
                return None, armor
            bare = total - armor
        armor = self.effects.applied("stats.toughness.armor", armor)
        return max(self.effects.applied("stats.toughness.value", bare), 0) + armor, armor

    def _compare_with_stored(self, toughness: int | None, armor: int) -> None:
        """Warn if the stored Toughness is higher than the one worked out.

        A stored total may be stale, but one that is higher tells of armor that was missed.
        """
        if toughness is None or not self.body["details.autoCalcToughness"].flag():
            return
        stored = re.split(r"[ .(]", self.body["stats.toughness.value"].text())[0]
        if stored.isdecimal() and int(stored) > toughness:
            spare = [item.name for item in self.items["armor"] if not item.in_use]
            cause = f": {quoted(', '.join(spare))} is not equipped" if spare else ""
            self.unread.note(
                f"The export stores Toughness {stored}, but its traits and gear give "
                f"{toughness}{f' ({armor})' if armor else ''}{cause}."
            )

    def _worn_armor(self) -> int:
        natural, layers = 0, [0, 0]
        for item in self._worn():
            armor = item.body["armor"].number() or 0
            if item.body["isNaturalArmor"].flag():
                natural += armor
            else:
                layers.append(armor)
        best, second = sorted(layers, reverse=True)[:2]
        return natural + best + second // 2

    def _parry(self, fighting: Die | None) -> int | None:
        if not self.body["details.autoCalcParry"].flag():
            return self._number("stats.parry.value") or None
        held = [item for item in self.items["shield"] + self.items["weapon"] if item.in_use]
        bonus = sum(item.body[key].number() or 0 for item in held for key in ("parry", "trademark"))
        parry = 2 + (fighting.half if fighting else 0) + bonus + self._old_modifier("parry")
        return self.effects.applied("stats.parry.value", parry)

    def _old_modifier(self, statistic: str) -> int:
        """A bonus that the system stopped using in its version 3.1."""
        version = self.root["_stats.systemVersion"] or self.root["flags.exportSource.systemVersion"]
        numbers = [int(number) for number in re.findall(r"[0-9]{1,4}", version.text())]
        old = numbers < [3, 1] if numbers else not self.root["system"]
        return (self._number(f"stats.{statistic}.modifier") or 0) if old else 0

    def _power_points(self) -> int | None:
        pools = [self._number("powerPoints.max"), self._number("powerPoints.general.max")]
        others = self.body["powerPoints"].children()
        pools += [pool["max"].number() for pool in others if not pool.path.endswith(".general")]
        filled = [pool for pool in pools if pool]
        if len(filled) > 1:
            self.unread.note("Only the first pool of Power Points was kept.")
        return filled[0] if filled else None


def _same_edge(edge: str, name: str) -> bool:
    words = set(re.findall(r"[a-z]+", name.lower().replace("improved", "imp")))
    wanted = set(edge.lower().replace("improved", "imp").split())
    return wanted <= words and (edge != "Quick" or words == wanted)
