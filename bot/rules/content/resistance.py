"""The Invulnerabilities, immunities and Weaknesses that a sheet's abilities give it.

Every doubt falls on the side of harm. A GM can wave a Wound away, but a creature that wrongly
ignores every blow stops the game.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import astuple, dataclass, field
from functools import lru_cache, reduce
from operator import or_

from bot.rules.basics.sheet import Ability, Sheet, once_a_sheet
from bot.rules.content.ability_wording import Clause, Says, clauses, is_hedged, listed, said
from bot.rules.content.damage_kinds import (
    PHYSICAL,
    WEAKNESS,
    kind_named,
    kinds_in,
    kinds_named_in,
    read_kinds,
)
from bot.rules.content.provisos import is_conditional, is_denied, narrows

_DEFENCE = re.compile(
    r"(?:(?:damage|elemental|environmental) )?(?:(?P<bare>invulnerab(?:le|ility|ilities))"
    r"|(?P<list>immun(?:e|ity|ities))|ethereal|incorporeal|insubstantial|intangible)"
    r"(?: ?\((?P<bracket>[^()]*)\)|(?: to|:) (?P<after>.*))?|(?P<before>[a-z/ ]{1,30}) immunity"
)
_WEAKNESS = re.compile(r"(?:environmental )?(?:weakness(?:es)?|vulnerab\w+)(?: to|:)?(.*)")
_LIFELESS = frozenset({"undead", "construct", "elemental"})
_DEMON = Ability("Demon")
_LIFELESS_IGNORE = frozenset({"poison", "disease"})
_AILMENT = re.compile(r"(?:being )?(?:(?P<stun>stun(?:s|ned|ning)?)|paraly(?:sis|[sz]ed))")
_RESISTANCE = re.compile(r"environmental resistances?(?: to|:)?(.*)")
_HEAD = re.compile(r"(?:head|brain) ?(?:shots?)?")
_ENVIRONMENTAL = 4
_LONGEST_DEFENCE = 800
_MOST_DEFENCES = 12
"""Longer and later ones are the GM's, so that no sheet makes a blow slow to resolve."""

_BLOWS = r"(?:attacks?|weapons?|weaponry|damage|blows|harm|means)"
_ORDINARY = re.compile(
    rf"(?:(?:all|any) )?(?:(?:forms? of|damage from) )?(?:(?:non[- ]?|un)(?P<lacking>[a-z]+)"
    rf"|(?P<plain>normal|mundane|ordinary))(?: physical)? {_BLOWS}"
    rf"|(?:(?:all|any) )?{_BLOWS} (?:(?:that|which) (?:is|are) )?not (?:made of )?(?P<not>[a-z ]+)"
)
_SPEAKS_OF_ORDINARY = re.compile(
    rf"\b(?:(?:non[- ]?\w+|mundane|ordinary|physical|other|any|all) {_BLOWS}|normal (?:weap|atta)"
    r"|blunt|edged|bludgeon|slashing|piercing|melee|ranged|bullets|firearms|steel|fists?|unarmed"
    r"|(?:any|every)thing else)"
)
_SPEAKS_OF_A_RULE = re.compile(
    r"[0-9]|\b(?:harm|hurt|wound|damag|injur|kill|sla[iy]|destroy|immun|vulnerab|shak|except"
    r"|unless|half|halv|double|roll|affect|attack|weapon|reform|return|heal)"
)
_NARROWS_ALL_AFTER = re.compile(
    r"(?:all )?(?:non[- ]?\w+|normal|natural|mundane|ordinary|magical) "
)
_NARROWS_ALL_BEFORE = re.compile(r" (?:magic|spells?|powers?|trappings?|breath)$")
_LESSENED = re.compile(r"\b(?:half|halv|less|reduc|resist|partial)|[-+][0-9]")
_DENIED = re.compile(r"\b(?:not|no|never|cannot|nor|neither|nothing|immune|even|unlike)\b")
_STOPS_REGENERATION = re.compile(
    r"\b(?:not|no|never|cannot|except|unless|but|save|other than|only|stops?|prevents?|halts?)\b"
)
_A_PLACE = re.compile(r"\b(?:in|under|near|within|touching|away from|out of) [^,;]*")
"""“Only in water” tells where it heals, and not what it cannot heal."""
_EVEN = re.compile(r"\beven .*?(?=\b(?:unless|except|but)\b|$)")
_CAUSES = re.compile(r".*\b(?:by|from|with|except(?: for)?|against) ([a-z ,/-]{1,80})\)?")
_NO_NEWS = re.compile(r"weakness|^(?:weapons|spells|(?:\w+ )?powers)$")
_SHAKES = re.compile(r"(?<!not be )(?<!never )(?<!or )\bshake")
_EXTRA_DAMAGE = re.compile(
    r"(?:^|(?:takes?|taking|suffers?|does|do|deals?|causes?|inflicts?|adds?|are|is)(?: an?)? |\()"
    r"(?:(?:extra|additional) )?\+([0-9]{1,2}) (?:(?:extra|additional|to) )?damage"
    r"(?! (?:per|each|every|for|if|when|while)\b)"
)


@dataclass(frozen=True)
class Resistance:
    invulnerable: bool = False
    can_be_shaken: bool = False
    harmed_by: frozenset[str] = frozenset()
    immune_to: frozenset[str] = frozenset()
    weak_to: frozenset[str] = frozenset()
    extras: frozenset[tuple[str, int]] = frozenset()
    """The damage that a Weakness adds, by kind."""
    excepted: frozenset[str] = frozenset()
    """Kinds that get past an immunity, as in “all magic except lightning”."""
    resists: frozenset[str] = frozenset()
    """The kinds that an Environmental Resistance lessens."""
    succumbs_to: frozenset[str] = frozenset()
    """The kinds of an Environmental Weakness."""
    unhealed: frozenset[str] = frozenset()
    """The kinds that Regeneration excepts. They are no Weakness, and get past no defence."""

    def __or__(self, other: "Resistance") -> "Resistance":
        return Resistance(*map(or_, astuple(self), astuple(other)))

    def ignores(self, kinds: Iterable[str]) -> bool:
        dealt = set(kinds)
        if WEAKNESS in dealt:
            return False
        if self.invulnerable and not dealt & (self.harmed_by | self.weak_to):
            return True
        gets_past = PHYSICAL in dealt or dealt & (self.weak_to | self.excepted)
        return bool(dealt & self.immune_to) and not gets_past

    def is_weak_to(self, kinds: Collection[str]) -> bool:
        return WEAKNESS in kinds or not self.weak_to.isdisjoint(kinds)

    def stops_regeneration(self, kinds: Collection[str]) -> bool:
        return self.is_weak_to(kinds) or not self.unhealed.isdisjoint(kinds)

    def lessens(self, kinds: Iterable[str]) -> int:
        return 0 if self.resists.isdisjoint(kinds) else _ENVIRONMENTAL

    def to_resist(self, kind: str) -> int:
        """What is added to a roll to resist this kind of harm."""
        return _ENVIRONMENTAL * ((kind in self.resists) - (kind in self.succumbs_to))

    def extra_against(self, kinds: Collection[str]) -> int:
        return max((extra for kind, extra in self.extras if kind in kinds), default=0)


@dataclass(frozen=True)
class Claim:
    """What is taken from one ability, and the parts of it that are left to the GM."""

    resistance: Resistance = field(default_factory=Resistance)
    left: tuple[str, ...] = ()


@once_a_sheet
def resistance_of(sheet: Sheet) -> Resistance:
    return _combined(_features(sheet))


def claims(sheet: Sheet) -> dict[Ability, Claim]:
    """The Edges, Hindrances and abilities from which any resistance is taken."""
    return _claims(_features(sheet))


def is_defence(name: str) -> bool:
    """Whether an ability of this name tells what harms its creature, and so is no attack."""
    name = name.lower()
    return bool(
        _DEFENCE.fullmatch(name)
        or _WEAKNESS.match(name)
        or _RESISTANCE.match(name)
        or "regenerat" in name
    )


def _features(sheet: Sheet) -> tuple[Ability, ...]:
    return (*sheet.abilities, *map(Ability, sheet.edges + sheet.hindrances))


@lru_cache(maxsize=256)
def _combined(abilities: tuple[Ability, ...]) -> Resistance:
    return reduce(or_, (claim.resistance for claim in _claims(abilities).values()), Resistance())


@lru_cache(maxsize=256)
def _claims(abilities: tuple[Ability, ...]) -> dict[Ability, Claim]:
    found = {ability: _weakness(ability) for ability in abilities if not is_denied(ability)}
    has_weakness = any(claim.resistance.weak_to for claim in found.values())
    defences = 0
    for ability in found:
        if ability.name.lower() in _LIFELESS or ability == _DEMON:
            found[ability] = Claim(Resistance(immune_to=_LIFELESS_IGNORE))
        elif resisted := _RESISTANCE.match(ability.name.lower()):
            kinds = _named(resisted[1]) or kinds_named_in(ability.text.lower())
            found[ability] = Claim(Resistance(resists=frozenset(kinds)))
        elif defences < _MOST_DEFENCES and (label := _DEFENCE.fullmatch(ability.name.lower())):
            defences += 1
            if len(ability.text) <= _LONGEST_DEFENCE:
                found[ability] = _Defence(label, ability.text, has_weakness).claim()
    return {ability: claim for ability, claim in found.items() if claim.resistance != Resistance()}


def _named(bracket: str) -> tuple[str, ...]:
    """The kinds of damage, or the weak spot, that follow an ability's name."""
    typed = read_kinds(bracket.strip(" ()"))
    return tuple("head" if _HEAD.fullmatch(each) else kind_named(each) or each for each in typed)


def _weakness(ability: Ability) -> Claim:
    name = ability.name.lower()
    if "regenerat" in name:
        return _regeneration(ability)
    label = _WEAKNESS.match(name)
    if not label:
        return Claim()

    told = dict.fromkeys(said(ability.text))
    affirmed = [clause for clause in told if not _DENIED.search(clause)]
    named = _named(label[1])
    kinds = frozenset(named or kinds_named_in(" ".join(affirmed)))
    sources = kinds if "environmental" in name else frozenset()
    extras = dict.fromkeys(sources, _ENVIRONMENTAL)
    left = []
    for clause in told:
        if (printed := _EXTRA_DAMAGE.search(clause)) and clause in affirmed:
            own = kinds.intersection(kinds_named_in(clause)) or kinds
            extras |= dict.fromkeys(own, int(printed[1]))
            left += [clause] if narrows(clause) or is_conditional(clause) else []
        elif narrows(clause) or (
            _SPEAKS_OF_A_RULE.search(clause) and "normal damage" not in clause
        ):
            left.append(clause)
    taken = Resistance(weak_to=kinds, extras=frozenset(extras.items()), succumbs_to=sources)
    return Claim(taken, tuple(left))


def _regeneration(ability: Ability) -> Claim:
    """The kinds of Wound that it does not close."""
    sentences = re.split(r"[.;] ", f"{ability.name} {ability.text}".lower())
    told = (_EVEN.sub("", sentence) for sentence in sentences)
    stoppers = filter(_STOPS_REGENERATION.search, told)
    kinds = frozenset(kinds_named_in(" ".join(_A_PLACE.sub("", s) for s in stoppers)))
    return Claim(Resistance(unhealed=kinds))


def names_only(exception: str, kinds: frozenset[str]) -> bool:
    """Whether all that an exception to Regeneration speaks of is Wounds of these kinds."""
    found = _CAUSES.fullmatch(exception)
    return bool(found and all(kind_named(item) in kinds for item in listed(found[1])))


class _Defence:
    """Weighs the clauses of an Invulnerability, an Immunity or Ethereal."""

    def __init__(self, label: re.Match[str], text: str, has_weakness: bool) -> None:
        self.has_weakness = has_weakness
        self.said = clauses(text)
        self.invulnerable = False
        self.harmed_by: set[str] = set()
        self.immune_to: set[str] = set()
        self.excepted: set[str] = set()
        self.left: list[str] = []
        self.doubted = False
        self.absolute = bool(label["bare"])
        """Only an Invulnerability can be proof against everything."""

        named = label["bracket"] or label["after"] or label["before"]
        # “Invulnerability (Fire)” may name what it ignores or what it does not.
        if named and (label["list"] or label["before"] or label["after"]):
            if not self.said or self.said[0].says is not Says.IMMUNE:
                self._take_name(named, text)
        elif label["list"] and self.said and self.said[0].says in (None, Says.HARMS):
            [listing, *_] = clauses(f"immune to {text}")
            self.said[0] = listing if listing.says else self.said[0]
        elif label["bare"] and not (named or self.said):
            self.invulnerable = has_weakness
        elif not (label["bare"] or label["list"] or named or text):
            self.invulnerable = True
            self.harmed_by.add("magic")
        self.by_the_book = bool(label["bare"]) and not self.said
        """An Invulnerability that says no more lets other blows Shake."""
        for clause in self.said:
            self._take(clause)

    def claim(self) -> Claim:
        says = {clause.says for clause in self.said}
        harmed_by, immune_to = frozenset(self.harmed_by), frozenset(self.immune_to)
        ways_in = self.harmed_by or self.has_weakness
        certain = ways_in or (self.absolute and Says.NOTHING in says and not self.left)
        if self.invulnerable and certain and not (self.doubted or self.immune_to & self.harmed_by):
            shakes = any(clause.says and _SHAKES.search(clause.text) for clause in self.said)
            shakes = shakes or self.by_the_book
            return Claim(Resistance(True, shakes, harmed_by, immune_to), tuple(self.left))
        if self.invulnerable or not immune_to:
            return Claim()
        excepted = frozenset(self.excepted) - immune_to
        return Claim(Resistance(immune_to=immune_to, excepted=excepted), tuple(self.left))

    def _take_name(self, named: str, text: str) -> None:
        """Take the immunity in a name such as “Immunity (Fire)”, unless the text lessens it."""
        weakened = any(
            (_LESSENED.search(clause.text) or re.search(r"[0-9]|\broll", clause.text))
            and set(kinds_in(clause.text)) <= set(kinds_in(named))
            for clause in self.said
        )
        [first, *rest] = clauses(f"immune to {named}. {text}")
        # An immunity to “magic” is often to some spells only, which its text then tells of.
        narrower = "immun|magic|spell|power|arcane" if "magic" in named else "immun"
        if not weakened and not any(re.search(narrower, c.text) and not c.says for c in rest):
            self.said.insert(0, first)

    def _take(self, clause: Clause) -> None:
        match clause.says:
            case Says.IMMUNE:
                self._take_immunities(clause)
            case Says.HARMS if not (self.invulnerable and kinds_named_in(clause.sources)):
                self.immune_to.difference_update(map(kind_named, listed(clause.sources)))
                self._take_exception(clause.text)
            case Says.ONLY | Says.ONLY_KILLS | Says.HARMS:
                self.invulnerable |= clause.says is Says.ONLY
                self._take_ways_in(clause.sources)
            case Says.NOTHING | Says.NO_WOUNDS:
                self.invulnerable = True
            case None if clause.opposed or _SPEAKS_OF_A_RULE.search(clause.text):
                self._take_exception(clause.text)
            case None if kinds_named_in(clause.text) and not self.immune_to:
                self._take_exception(clause.text)

    def _take_immunities(self, clause: Clause) -> None:
        items = listed(clause.sources)
        if any(is_hedged(item) and not _lacking(item) for item in items):
            self._take_exception(clause.text)
            return
        # “Magical and mundane fire” is no immunity to magic.
        sorts = any(_NARROWS_ALL_AFTER.match(item) for item in items)
        self.doubted |= sorts and "magic" in map(kind_named, items)
        narrowed = False
        for place, item in enumerate(items):
            kind = None if item == "magical" or (item == "magic" and sorts) else kind_named(item)
            # In “normal fire and cold” and “fire and ice magic”, one word narrows both.
            school = any(_NARROWS_ALL_BEFORE.search(later) for later in items[place + 1 :])
            if lacking := _lacking(item):
                self.invulnerable = True
                self.harmed_by.add(lacking)
            elif "shake" in clause.text:
                self.left.append(clause.text)
            elif ailment := _AILMENT.fullmatch(item):
                self.immune_to.add("stun" if ailment["stun"] else "paralysis")
            elif kind and (kind in _LIFELESS_IGNORE or not (narrowed or school)):
                self.immune_to.add(kind)
            else:
                self.left.append(item)
                narrowed |= bool(_NARROWS_ALL_AFTER.match(item))
        if clause.exception:
            self.doubted |= is_hedged(clause.exception) and not kinds_in(clause.exception)
            self.excepted.update(kinds_named_in(clause.exception))
            self.immune_to.difference_update(map(kind_named, listed(clause.exception)))
            self._take_ways_in(clause.exception, "except")

    def _take_ways_in(self, sources: str, lead: str = "harmed by") -> None:
        self.doubted |= bool(_SPEAKS_OF_ORDINARY.search(sources) or _DENIED.search(sources))
        self.doubted |= bool(re.search(r"\b(?:when|if|at|in|on) ", sources))
        self.harmed_by.update(kinds_in(sources))
        plain = all(kind_named(item) or _NO_NEWS.search(item) for item in listed(sources))
        if not (plain and self.invulnerable):
            self.left.append(f"{lead} {sources}")

    def _take_exception(self, text: str) -> None:
        kinds = set(kinds_named_in(text))
        self.doubted |= bool(_SPEAKS_OF_ORDINARY.search(text))
        if _LESSENED.search(text) and not kinds:
            self.doubted = True
            if not (" from " in text or _SPEAKS_OF_ORDINARY.search(text)):
                self.immune_to.clear()
        if _DENIED.search(text):
            self.doubted |= bool(kinds & self.harmed_by)
        elif not self.immune_to & kinds:
            self.harmed_by |= kinds
        self.left.append(text)


def _lacking(item: str) -> str | None:
    """The kind that blows lack if this names all of them, as “non-silver weapons” does."""
    found = _ORDINARY.fullmatch(item)
    if not found:
        return None
    return "magic" if found["plain"] else kind_named(found["lacking"] or found["not"])
