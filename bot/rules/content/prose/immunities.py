"""Reading the text of an Invulnerability, an Immunity or Ethereal, clause by clause."""

import re

from bot.rules.content.damage_kinds import kind_named, kinds_in, kinds_named_in
from bot.rules.content.prose.clauses import Clause, Says, clauses, is_hedged, listed
from bot.rules.content.resistance import Claim, Resistance

LIFELESS_IGNORE = frozenset({"poison", "disease"})
_AILMENT = re.compile(r"(?:being )?(?:(?P<stun>stun(?:s|ned|ning)?)|paraly(?:sis|[sz]ed))")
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
SPEAKS_OF_A_RULE = re.compile(
    r"[0-9]|\b(?:harm|hurt|wound|damag|injur|kill|sla[iy]|destroy|immun|vulnerab|shak|except"
    r"|unless|half|halv|double|roll|affect|attack|weapon|reform|return|heal)"
)
_NARROWS_ALL_AFTER = re.compile(
    r"(?:all )?(?:non[- ]?\w+|normal|natural|mundane|ordinary|magical) "
)
_NARROWS_ALL_BEFORE = re.compile(r" (?:magic|spells?|powers?|trappings?|breath)$")
_LESSENED = re.compile(r"\b(?:half|halv|less|reduc|resist|partial)|[-+][0-9]")
DENIED = re.compile(r"\b(?:not|no|never|cannot|nor|neither|nothing|immune|even|unlike)\b")
_NO_NEWS = re.compile(r"weakness|^(?:weapons|spells|(?:\w+ )?powers)$")
_SHAKES = re.compile(r"(?<!not be )(?<!never )(?<!or )\bshake")


class DefenceReader:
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
            case None if clause.opposed or SPEAKS_OF_A_RULE.search(clause.text):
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
            elif kind and (kind in LIFELESS_IGNORE or not (narrowed or school)):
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
        self.doubted |= bool(_SPEAKS_OF_ORDINARY.search(sources) or DENIED.search(sources))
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
        if DENIED.search(text):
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
