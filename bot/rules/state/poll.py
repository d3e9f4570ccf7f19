"""What a table remembers of a roll that the GM has asked of the party."""

from enum import Enum

from bot.rules.basics.record import Record, Value
from bot.rules.basics.roll_plans import TARGET


class Fear(Enum):
    GORE = "gore"
    TERROR = "terror"


class Answer(Value, frozen=True):
    """One roll, which stands for a figure or for a group of Extras."""

    figures: tuple[int, ...]
    total: int | None = None
    """None where no roll was made."""
    successes: int = 0
    critical: bool = False
    outcome: tuple[str, ...] = ()
    """What a fright did, or why there was no roll."""


class Poll(Record):
    id: int
    """The stamp of the move that asked. Its buttons carry it."""
    trait: str
    asked: tuple[int, ...]
    mod: int = 0
    target: int = TARGET
    fear: Fear | None = None
    answers: list[Answer] = []
    closed: bool = False
    tagged: bool = False
    """Whether its message has a tag to be edited by. One asked in format 1 has none."""

    @property
    def unanswered(self) -> list[int]:
        answered = {figure for answer in self.answers for figure in answer.figures}
        return [figure for figure in self.asked if figure not in answered]
