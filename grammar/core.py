"""The small core that every spelling is rewritten into. Rolls and odds both work from it."""

from __future__ import annotations

from enum import Enum
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from grammar.errors import Span

DEFAULT_TARGET = 4
DEFAULT_STEP = 4
WILD_DIE = 6


class Pick(Enum):
    KEEP_HIGHEST = "kh"
    KEEP_LOWEST = "kl"
    DROP_HIGHEST = "dh"
    DROP_LOWEST = "dl"
    ADVANTAGE = "adv"
    DISADVANTAGE = "dis"

    def __init__(self, code: str) -> None:
        self.keeps_high = code in ("kh", "dl", "adv")
        self.adds = code in ("adv", "dis")
        """It throws more dice than were asked for."""
        self.keeps = code in ("kh", "kl")

    def kept(self, count: int, picked: int) -> int:
        """How many count toward the total, when `count` were asked for."""
        if self.keeps:
            return picked if picked < count else count
        return count if self.adds else count - picked


class Dice(Struct, frozen=True):
    """A set of like dice: rerolled, then aced, then picked from or counted."""

    count: int
    sides: int
    span: Span
    fate: bool = False
    reroll: str = ""  # "ro" once, "rr" for as long as the face matches
    compare: str = "="
    face: int = 0
    aces: bool = False
    top: int | None = None  # the face that the ace mark named
    pick: Pick | None = None
    picked: int = 1
    success: int | None = None
    failure: int | None = None

    @property
    def thrown(self) -> int:
        return self.count + self.picked if self.pick and self.pick.adds else self.count

    @property
    def rerolled(self) -> range:
        """The faces that are thrown again."""
        return _matching(self.sides, self.compare, self.face) if self.reroll else range(0)

    def worth(self, score: int) -> int:
        """What one die adds to a count of successes."""
        if self.success is not None and score >= self.success:
            return 1
        return -1 if self.failure is not None and score <= self.failure else 0


@lru_cache(maxsize=256)
def _matching(sides: int, compare: str, face: int) -> range:
    low = 1 if "<" in compare else max(face + (compare == ">"), 1)
    high = sides if ">" in compare else face - (compare == "<")
    return range(low, min(high, sides) + 1)


class Trait(Struct, frozen=True):
    """Acing trait dice, one total to each. An Extra has no Wild Die."""

    count: int
    sides: int
    span: Span
    wild: int | None = None

    @property
    def thrown(self) -> int:
        return self.count + (self.wild is not None)


class TableDice(Struct, frozen=True):
    """Dice for a table, such as `d66`: a d6 for each digit."""

    digits: int
    span: Span


class Computed(Struct, frozen=True):
    """Dice with numbers that must be rolled first. Each amount fills the field that it names."""

    shape: Dice | Trait
    amounts: tuple[tuple[str, Term], ...]


class Group(Struct, frozen=True):
    """Members added up. In a trait roll written out, `ones` is what each is worth showing a 1."""

    members: tuple[Term, ...]
    pick: Pick | None = None
    picked: Term = 1
    span: Span | None = None
    ones: tuple[int, ...] = ()


class Bracket(Struct, frozen=True):
    term: Term


class Label(Struct, frozen=True):
    term: Term
    text: str


class Negative(Struct, frozen=True):
    term: Term


class Clamp(Struct, frozen=True):
    term: Term
    low: Term | None
    high: Term | None
    span: Span


class Store(Struct, frozen=True):
    term: Term
    name: str


class Recall(Struct, frozen=True):
    name: str


class Chain(Struct, frozen=True):
    """Arithmetic, done left to right."""

    first: Term
    steps: tuple[tuple[str, Term, Span], ...]


Term: TypeAlias = (
    int
    | Dice
    | Trait
    | TableDice
    | Computed
    | Group
    | Bracket
    | Label
    | Negative
    | Clamp
    | Store
    | Recall
    | Chain
)


class Judged(Enum):
    TRAIT = "trait"
    DAMAGE = "damage"
    AT_LEAST = "at least"
    AT_MOST = "at most"


class Target(Struct, frozen=True):
    judged: Judged
    number: Term = DEFAULT_TARGET
    step: Term = DEFAULT_STEP
    span: Span | None = None
    first: bool = False  # written before the roll, and so worked out before it


class Roll(Struct, frozen=True):
    term: Term
    target: Target | None = None
    label: str = ""
    trait: bool = False
    ladder: bool = False
    meant: str = ""  # the trait roll that a written-out sum was probably meant to be


class Repeat(Struct, frozen=True):
    times: Term
    items: tuple[Roll | Repeat, ...]


class Line(Struct, frozen=True):
    """A roll as it was written, with the plain words that came before it."""

    words: str
    source: str
    item: Roll | Repeat


class Script(Struct, frozen=True):
    """A whole input. `words` are those after the last roll; `saved`, the saved rolls it uses."""

    text: str
    lines: tuple[Line, ...]
    words: str = ""
    comment: str = ""
    saved: tuple[tuple[str, str], ...] = ()
