"""Reads a line such as “Ana, Bo quick, 3 Orcs hidden” into those who are to join a fight."""

import re

from msgspec.structs import replace

from bot.rules.basics.names import comma_parts, mentioned, tidy
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.content.ruleset import ruleset
from bot.rules.figures.joining import Recruit
from bot.rules.state.figure import FOES, PARTY

MAX_ENTRIES = 40

_CARD_EDGES = ("improved level headed", "level headed", "quick", "hesitant")
_ROLES = {
    "hero": (True, PARTY),
    "ally": (False, PARTY),
    "allies": (False, PARTY),
    "wild card": (True, FOES),
    "wild": (True, FOES),
    "extra": (False, FOES),
    "foe": (False, FOES),
}
_TAG = re.compile(rf"(.*?\S)[\s(]+({'|'.join((*_CARD_EDGES, *_ROLES, 'hidden'))})\)?", re.I)
_COUNT = re.compile(r"(?P<n>\d{1,4})\s*[x×]?\s+(?P<name>.+)|(?P<eman>.+?)\s+[x×]\s*(?P<m>\d{1,4})")
_NOT_PLURAL = re.compile(
    r"(ss|(?<!\bem)(?<!\bgn)(?<!gur)us|[sx]is|mantis|\bibis|cyclops|ceratops|ceros|chaos|atlas"
    r"|\bgas|texas|kansas|ois|specimen|\bomen)$",
    re.I,
)
_SINGULARS = (
    ("(?:(?<=l)|(?<=ie|ar))ves$", "f"),
    ("(?:(?<=kni)|(?<=wi))ves$", "fe"),
    ("(?<=omb|pix|nix|kyr|own|elk|elp|aer|gen|ook)ies$", "ie"),
    ("ies$", "y"),
    ("(?:(?<=ch|sh|ss)|(?<=[eino]x)|(?<=hero|opus|asus|ntis|lrus))es$", ""),
    ("men$", "man"),
    ("mice$", "mouse"),
    ("geese$", "goose"),
    ("children$", "child"),
    ("s$", ""),
)
"""Endings, of which the first that fits is changed."""
_SURELY_PLURAL = re.compile(r"(?<![aiosu])s$|[a-z]{3}men$", re.I)
"""With no count to go by, Thomas and Carlos are more likely than ninjas and commandos."""


def read_roster(text: str) -> list[Recruit]:
    entries = comma_parts(re.sub(r"[;\n]", ",", text))
    if len(entries) > MAX_ENTRIES:
        raise Refusal(f"Name at most {MAX_ENTRIES} at once. Give a group a count, as in “6 Orcs”.")
    return [_read(entry) for entry in entries]


def singular(name: str) -> str:
    """The name for one of several. A name that is no plural stays as it is."""
    for ending, replacement in () if _NOT_PLURAL.search(name) else _SINGULARS:
        if found := re.search(ending, name, re.I):
            cased = replacement.upper() if found[0].isupper() else replacement
            return name[: found.start()] + (cased.title() if found[0].istitle() else cased) or name
    return name


def is_plural(name: str) -> bool:
    """Whether a name that came with no count is of several."""
    return bool(_SURELY_PLURAL.search(name))


def _read(entry: str) -> Recruit:
    name, tags = " ".join(re.sub(r"(?i)(?<=level)-(?=headed)", " ", entry).split())[:200], []
    while tagged := _TAG.fullmatch(name):
        name = tagged[1]
        tags.append(tagged[2].lower())

    count = None
    if counted := _COUNT.fullmatch(name):
        count = int(counted["n"] or counted["m"])
        name = singular(counted["name"] or counted["eman"])
    edges = tuple(edge.name for tag in tags if (edge := ruleset(Edition.SWADE).feature_named(tag)))
    name = name if mentioned(name) else tidy(name)
    recruit = Recruit(name, count, Numbers(edges=edges or None), hidden="hidden" in tags)
    roles = [_ROLES[tag] for tag in tags if tag in _ROLES]
    if not roles:
        return recruit
    side = PARTY if any(side == PARTY for _, side in roles) else FOES
    return replace(recruit, wild=any(wild for wild, _ in roles), side=side)


def guessed(recruit: Recruit) -> Recruit:
    """The recruit as a hero, if it is a lone name with no sheet and no word to say otherwise."""
    crowd = recruit.count is not None or is_plural(recruit.name)
    if recruit.sheet or recruit.side or recruit.hidden or crowd:
        return recruit
    return replace(recruit, wild=True, side=PARTY)
