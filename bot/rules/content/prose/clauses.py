"""Splitting an ability's text into clauses, and matching each to a known wording of a defence.

Stat blocks say in prose what a creature ignores. One word can turn such a sentence round, so
finding “immune” and “magic” in it proves nothing. What matches no wording here is the GM's.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple


class Says(Enum):
    IMMUNE = auto()
    """The sources do nothing to it."""
    ONLY = auto()
    """Nothing harms it but the sources."""
    ONLY_KILLS = auto()
    """Nothing else kills it, which leaves open whether anything else wounds it."""
    NO_WOUNDS = auto()
    """Attacks do not wound it, but for those that another clause names."""
    NOTHING = auto()
    SHAKES = auto()
    HARMS = auto()


class Clause(NamedTuple):
    text: str
    says: Says | None = None
    sources: str = ""
    """The list that the clause speaks of, such as “fire and cold”."""
    exception: str = ""
    opposed: bool = False
    """It follows a “but”, and so takes something back."""


_HEDGES = (
    "while|whilst|when|whenever|if|unless|until|once|during|after|before|as|at|in|on|under|within"
    "|not|no|never|nor|neither|only|half|some|most|mostly|nearly|almost|usually|normally|partly"
    "|partially|often|sometimes|otherwise|may|might|can|cannot|could|would|becomes?|seems?|is|are"
    "|has|have|takes?|suffers?|do|does|makes?|grants?|gives?|then|who|which|for|by"
)
_NOT_ITSELF = (
    "its|their|his|her|any|anyone|those|all(?:y|ies)|victims?|targets?|foes?|riders?|minions?"
    "|heads?|shells?|attacks?|weapons?|legends?|that|other|others|elders?|older|greater|ancient"
)
_SUBJECT = rf"(?:being [^,]{{1,40}}, )?(?:(?!(?:{_HEDGES}|{_NOT_ITSELF})\b)[a-z-]{{1,20}} ){{0,4}}?"
_OBJECT = r"(?:it|them|him|her|(?:the|an?|this|these)(?: [a-z-]{1,20}){1,2})"
_IS = r"(?:(?:is|are) )?(?:also )?(?:(?:completely|totally|entirely|wholly|utterly) )?"
_EITHER = "(?:{0})(?:,? (?:or |nor |and )?(?:{0})){{0,2}}"
_HARMED = _EITHER.format("harmed|hurt|wounded|damaged|injured|affected|shaken|killed|hit")
_WOUNDED = rf"(?=.{{0,25}}(?:harm|hurt|wound|damag|injur|affect)){_HARMED}"
_HARM = _EITHER.format("harms?|hurts?|wounds?|damages?|injures?|affects?")
_TAKES = r"(?:takes?|suffers?|receives?)"
_CANNOT = r"(?:cannot|may not|can never) be"
_BY = r"(?:by|with|from)"
_SOURCES = r"(?P<sources>[^:]{1,200}?)"
_BUT = r"(?:except|save|but|other than|apart from)(?: for)?"
_EXCEPT = rf"(?:,? \(?(?:{_BUT}|unless) (?P<exception>.{{1,200}}?)\)?)?"
_MUNDANE = r"(?:non-?magical|mundane|normal|ordinary|physical)"
_BLOW = r"(?:attacks?|weapons?|damage|blows?|force|means)"
_EVERYTHING = (
    r"(?:everything|anything|any means"
    rf"|(?:all |both )?(?:magical (?:and|or) {_MUNDANE}|{_MUNDANE} (?:and|or) magical) {_BLOW}|"
    r"(?:all|any|every)(?: (?:forms?|kinds?|types?) of)?"
    r"(?: (?:damage|attacks?|harm|wounds|weapons? (?:or|and) (?:spells?|magic)))?)"
)
_STEEL = rf"(?:steel|blades?|(?:{_MUNDANE} )?{_BLOW})"
_OTHERS = r"(?:(?:all |any )?other (?:attacks?|damage|weapons?|means)|(?:any|every)thing else)"
_NOT_EVEN = r"(?:,? (?:(?:not )?even|whether|including|magical or|mundane or) [a-z ,-]{1,50})?"
_NEVER = r"(?:,? (?:and )?(?:not|never) wounded)?"
_IGNORES = (
    rf"(?:{_IS}(?:immune|invulnerable|impervious|immunity) (?:to|against|from)"
    rf"|{_IS}(?:unharmed|unaffected|not {_WOUNDED}) by|{_CANNOT} {_WOUNDED} {_BY}|ignores?"
    rf"|(?:{_TAKES} )?no (?:damage|harm|wounds) from|(?:do|does) not {_TAKES} (?:any )?damage from)"
)
_NO_EFFECT = (
    rf"(?:(?:cannot|do not|does not) {_HARM} {_OBJECT}|ha(?:s|ve) no effect(?: on {_OBJECT})?"
    rf"|(?:do|does|causes?|deals?) (?:{_OBJECT} )?no (?:damage|harm)(?: to {_OBJECT})?"
    rf"|do(?:es)? nothing(?: to {_OBJECT})?"
    rf"|pass(?:es)? (?:harmlessly |right )?through {_OBJECT}(?: harmlessly)?)"
)
_WORDINGS = [
    (says, re.compile(wording))
    for says, wording in (
        (Says.NO_WOUNDS, rf"{_SUBJECT}(?:(?:can|may|is|are) )?(?:not|never) (?:be )?wounded"),
        (Says.NO_WOUNDS, rf"(?:never|not|cannot) wound {_OBJECT}"),
        (Says.NO_WOUNDS, rf"{_OTHERS} (?:{_NO_EFFECT}|(?:can )?only shakes?(?: {_OBJECT})?)"),
        (Says.NO_WOUNDS, rf"{_SUBJECT}(?:can|may) only be shaken by {_OTHERS}{_NEVER}"),
        (Says.SHAKES, rf"{_SUBJECT}(?:can|may) (?:still )?be shaken(?: normally| by [a-z -]+)?"),
        (Says.SHAKES, rf"{_OTHERS} (?:can|may) (?:still )?shake {_OBJECT}"),
        (Says.ONLY, rf"{_SUBJECT}{_IGNORES} {_EVERYTHING},? {_BUT} (?:by |from )?{_SOURCES}"),
        (Says.ONLY, rf"{_SUBJECT}{_CANNOT} {_WOUNDED},? {_BUT} {_BY} {_SOURCES}"),
        (Says.ONLY, rf"nothing {_BUT} {_SOURCES} (?:can )?{_HARM} {_OBJECT}"),
        (Says.ONLY, rf"nothing (?:can )?{_HARM} {_OBJECT},? {_BUT} {_SOURCES}"),
        (Says.NOTHING, rf"nothing (?:can )?{_HARM} {_OBJECT}{_NOT_EVEN}"),
        (Says.NOTHING, rf"{_SUBJECT}{_IGNORES} {_EVERYTHING}{_NOT_EVEN}"),
        (
            Says.NOTHING,
            rf"{_SUBJECT}{_CANNOT} {_WOUNDED}(?: at all| in any way|, only shaken)?{_NOT_EVEN}",
        ),
        (Says.NOTHING, rf"no (?:attack|damage){_NOT_EVEN},? (?:can )?{_HARM} {_OBJECT}{_NOT_EVEN}"),
        (Says.NOTHING, rf"no {_BLOW}, (?:magical or|mundane or) \w+, (?:can )?{_HARM} {_OBJECT}"),
        (
            Says.NOTHING,
            rf"neither (?:magic nor {_STEEL}|{_STEEL} nor magic) (?:can )?{_HARM} {_OBJECT}",
        ),
        (Says.NOTHING, rf"{_SUBJECT}{_IGNORES} any {_BLOW}, (?:magical or|mundane or) \w+"),
        (
            Says.ONLY,
            rf"{_SUBJECT}(?:(?:can|may|is|are) )?"
            rf"(?:only (?:be )?{_WOUNDED}|(?:be )?(?:only )?{_WOUNDED} only) {_BY} {_SOURCES}",
        ),
        (
            Says.ONLY,
            rf"{_SUBJECT}(?:only {_TAKES} (?:damage|wounds)|{_TAKES} (?:damage|wounds) only)"
            rf" from {_SOURCES}",
        ),
        (Says.ONLY, rf"{_SUBJECT}{_IS}(?:only vulnerable|vulnerable only) to {_SOURCES}"),
        (
            Says.ONLY,
            rf"only {_SOURCES} (?:can |may |will )?(?:{_HARM} {_OBJECT}|causes? wounds)",
        ),
        (
            Says.ONLY_KILLS,
            rf"{_SUBJECT}(?:can|may) only be (?:killed|slain|destroyed) {_BY} {_SOURCES}",
        ),
        (Says.ONLY_KILLS, rf"only {_SOURCES} (?:can )?(?:kills?|slays?|destroys?) {_OBJECT}"),
        (Says.IMMUNE, rf"{_SUBJECT}(?:can|may) only be shaken by {_SOURCES}{_NEVER}"),
        (
            Says.IMMUNE,
            rf"{_SOURCES} (?:(?:can )?only shakes? {_OBJECT}|leaves? {_OBJECT} only shaken)",
        ),
        (Says.IMMUNE, rf"{_SUBJECT}{_IGNORES} {_SOURCES}{_EXCEPT}"),
        (Says.IMMUNE, rf"{_SOURCES} {_NO_EFFECT}{_EXCEPT}"),
        (Says.HARMS, rf"{_SUBJECT}{_TAKES} (?:normal|full) damage from {_SOURCES}"),
        (Says.HARMS, rf"{_SOURCES} {_HARM}(?: {_OBJECT})?(?: normally| as usual)?"),
    )
]

_VERB = (
    r"(?:can|cannot|may|is|are|takes?|suffers?|ha(?:s|ve)|ignores?|counts?|it|they|only|half|no)\b"
)
_SENTENCE_END = re.compile(r"[.!](?: |$)")
_JOINT = re.compile(
    rf"; ?| ?— ?| -+ |,? (?:and|so) (?={_VERB})"
    r"|(?<!mundane)(?<!magical)(?<!otherwise)(?<!normal)(?<! not)"
    r", (?=(?:can|cannot|is|are|takes?|half)\b)"
    r"|(?:,|(?<!all)(?<!thing)(?<!damage)(?<!attacks)) (?:but|though|although|however,?) "
    rf"| but (?={_VERB})"
)
_SHORT_FORMS = {
    "’": "'",
    "can't": "cannot",
    "can not": "cannot",
    "n't": " not",
    "it's": "it is",
    "they're": "they are",
    " & ": " and ",
    "armour": "armor",
}
_REFERENCE = re.compile(r" ?\(see [^()]{0,60}\)|(?:[-—,;.] ?)see [^.]{0,60}")
_CONDITION = re.compile(
    r"^(?:in|at|on|by|if|when|whenever|once|after|under|within|as|with|for|upon)\b"
)
_COMES_AND_GOES = re.compile(
    r"\b(?:while|whilst|during|until|(?:as|so) long as|only (?:when|if|in|at|appl|work)\w*"
    r"|(?:this|that|\w+ous|mist|spirit|shadow|true) (?:form|state)"
    r"|(?:turns?|change|shift) (?:in)?to"
    r"|becomes? (?!(?:in)?visible)|materiali[sz]\w*|solidif\w*|manifests?|corporeal|loses?|lost"
    r"|per (?:day|scene|session|encounter)|spends?|activat\w+|optional\w*|variant"
    r"|lasts?\b|believe|(?:say|said|think|thought|claim)s?\b|rumou?red|reputed"
    r"|this (?:only |does not )?(?:appl|work|end|fail))"
)
_MEASURE = re.compile(
    r"\bas long as (?=an? (?![\w' -]*\b(?:is|are|has|can|was)\b)"
    r"(?:(?:[\w'-]*[^s\W]|[\w-]+'s) ){0,2}(?:[\w-]*[^s\W]|\w+ss|bus)(?:$|[,.;)]| and\b)"
    r"|(?:two|three|four|five|six|ten|[0-9]+) \w+(?:$|[,.;)]| and\b))"
)
"""“As long as a barn” is a length. “As long as a fire burns” ends in a verb, and is a condition."""
_LIST = re.compile(r",? (?:and/or|and|or|nor|as well as|plus) |, ?|/")
_SORT = r"(?:(?:non-?)?magic(?:al)?|mundane|normal|natural|otherwise|not)"
_OF_EITHER_SORT = re.compile(rf"(?:, | \()(?:both |whether )?{_SORT} (?:or|and) {_SORT}\)?$")
_HEDGE = re.compile(rf"\b(?:{_HEDGES})\b")
_LONGEST = 300
_MOST_CLAUSES = 12
"""A text with more than this has too many qualifications to be certain."""


def clauses(text: str) -> list[Clause]:
    """The clauses of an ability's text in lower case, each with what it certainly says."""
    parted = list(_parted(text))
    passing = len(parted) > _MOST_CLAUSES or bool(_COMES_AND_GOES.search(_plain(text)))
    return [
        Clause(clause, opposed=opposed) if passing or conditional else _read(clause, opposed)
        for clause, conditional, opposed in parted
    ]


def unconditional(text: str) -> list[str]:
    """The clauses in lower case that hold at all times."""
    if _COMES_AND_GOES.search(_plain(text)):
        return []
    return [clause for clause, conditional, _ in _parted(text) if not conditional]


def said(text: str) -> list[str]:
    """The clauses in lower case, with no look at what they mean."""
    return [clause for clause, _, _ in _parted(text)]


def listed(sources: str) -> list[str]:
    return [item.strip() for item in _LIST.split(_OF_EITHER_SORT.sub("", sources)) if item.strip()]


def is_hedged(text: str) -> bool:
    """Whether what should be a plain noun holds a verb, a condition or a denial."""
    return bool(_HEDGE.search(text))


def _plain(text: str) -> str:
    text = text.lower()
    for short, full in _SHORT_FORMS.items():
        text = text.replace(short, full)
    return _MEASURE.sub("the length of ", _REFERENCE.sub("", text))


def _parted(text: str) -> Iterator[tuple[str, bool, bool]]:
    """Each clause, whether its sentence opens with a condition, and whether it follows a “but”."""
    for sentence in _SENTENCE_END.split(_plain(text)):
        conditional = bool(_CONDITION.match(sentence.strip()))
        joints = ["", *_JOINT.findall(sentence)]
        for joint, piece in zip(joints, _JOINT.split(sentence), strict=True):
            if clause := piece.strip(" ,"):
                yield clause, conditional, "but" in joint or "though" in joint


def _read(clause: str, opposed: bool) -> Clause:
    for says, wording in _WORDINGS if len(clause) <= _LONGEST else ():
        if found := wording.fullmatch(clause):
            parts = found.groupdict()
            return Clause(clause, says, parts.get("sources") or "", parts.get("exception") or "")
    return Clause(clause, opposed=opposed)
