"""The Invulnerabilities, immunities and Weaknesses that a sheet's abilities give it.

Every doubt falls on the side of harm. A GM can wave a Wound away, but a creature that wrongly
ignores every blow stops the game.
"""

import re
from functools import lru_cache, reduce
from operator import or_

from bot.rules.basics.sheet import Ability, Sheet, once_a_sheet
from bot.rules.content.damage_kinds import kind_named, kinds_named_in, read_kinds
from bot.rules.content.prose.clauses import listed, said
from bot.rules.content.prose.immunities import (
    DENIED,
    LIFELESS_IGNORE,
    SPEAKS_OF_A_RULE,
    DefenceReader,
)
from bot.rules.content.prose.provisos import is_conditional, is_denied, narrows
from bot.rules.content.resistance import ENVIRONMENTAL, Claim, Resistance

_DEFENCE = re.compile(
    r"(?:(?:damage|elemental|environmental) )?(?:(?P<bare>invulnerab(?:le|ility|ilities))"
    r"|(?P<list>immun(?:e|ity|ities))|ethereal|incorporeal|insubstantial|intangible)"
    r"(?: ?\((?P<bracket>[^()]*)\)|(?: to|:) (?P<after>.*))?|(?P<before>[a-z/ ]{1,30}) immunity"
)
_WEAKNESS = re.compile(r"(?:environmental )?(?:weakness(?:es)?|vulnerab\w+)(?: to|:)?(.*)")
_LIFELESS = frozenset({"undead", "construct", "elemental"})
_DEMON = Ability("Demon")
_RESISTANCE = re.compile(r"environmental resistances?(?: to|:)?(.*)")
_HEAD = re.compile(r"(?:head|brain) ?(?:shots?)?")
_LONGEST_DEFENCE = 800
_MOST_DEFENCES = 12
"""Longer and later ones are the GM's, so that no sheet makes a blow slow to resolve."""
_STOPS_REGENERATION = re.compile(
    r"\b(?:not|no|never|cannot|except|unless|but|save|other than|only|stops?|prevents?|halts?)\b"
)
_A_PLACE = re.compile(r"\b(?:in|under|near|within|touching|away from|out of) [^,;]*")
"""“Only in water” tells where it heals, and not what it cannot heal."""
_EVEN = re.compile(r"\beven .*?(?=\b(?:unless|except|but)\b|$)")
_CAUSES = re.compile(r".*\b(?:by|from|with|except(?: for)?|against) ([a-z ,/-]{1,80})\)?")
_EXTRA_DAMAGE = re.compile(
    r"(?:^|(?:takes?|taking|suffers?|does|do|deals?|causes?|inflicts?|adds?|are|is)(?: an?)? |\()"
    r"(?:(?:extra|additional) )?\+([0-9]{1,2}) (?:(?:extra|additional|to) )?damage"
    r"(?! (?:per|each|every|for|if|when|while)\b)"
)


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
            found[ability] = Claim(Resistance(immune_to=LIFELESS_IGNORE))
        elif resisted := _RESISTANCE.match(ability.name.lower()):
            kinds = _named(resisted[1]) or kinds_named_in(ability.text.lower())
            found[ability] = Claim(Resistance(resists=frozenset(kinds)))
        elif defences < _MOST_DEFENCES and (label := _DEFENCE.fullmatch(ability.name.lower())):
            defences += 1
            if len(ability.text) <= _LONGEST_DEFENCE:
                found[ability] = DefenceReader(label, ability.text, has_weakness).claim()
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
    affirmed = [clause for clause in told if not DENIED.search(clause)]
    named = _named(label[1])
    kinds = frozenset(named or kinds_named_in(" ".join(affirmed)))
    sources = kinds if "environmental" in name else frozenset()
    extras = dict.fromkeys(sources, ENVIRONMENTAL)
    left = []
    for clause in told:
        if (printed := _EXTRA_DAMAGE.search(clause)) and clause in affirmed:
            own = kinds.intersection(kinds_named_in(clause)) or kinds
            extras |= dict.fromkeys(own, int(printed[1]))
            left += [clause] if narrows(clause) or is_conditional(clause) else []
        elif narrows(clause) or (SPEAKS_OF_A_RULE.search(clause) and "normal damage" not in clause):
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
