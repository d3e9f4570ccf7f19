"""One thing that is left to say about a move, with the answers to choose among."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.rules.content.power_rules import PowerModifier, PowerRule
from bot.rules.engine.play import Move
from bot.rules.state.figure import Figure

TARGET = "target"


class Bought(NamedTuple):
    """A power's modifier, taken so many times over."""

    power: PowerRule
    modifier: PowerModifier
    times: int


class Answer(NamedTuple):
    id: str
    name: str
    figure: Figure | None = None
    to_hit: int = 0
    damage: int = 0
    about: str = ""
    inches: int | None = None
    """To the figure, on the map."""
    modifier: Bought | None = None


class Question(NamedTuple):
    id: str
    prompt: str
    answers: Sequence[Answer]
    chosen: tuple[str, ...]
    move: Move
    """The move with what is chosen, which is the likeliest answer where it had none that holds."""
    settle: Callable[[Sequence[str]], Move]
    """The move with these answers picked."""
    most: int = 1
    """How many can be picked at once. Picks of one may still add up."""


def changed(move: Move, **fields: Any) -> Move:
    return replace(move, **fields)


def one_of(move: Move, field: str, prompt: str, values: Mapping[str, object]) -> Question:
    """Ask for one field of the move, whose values are given by name. The first is the likeliest."""
    now = getattr(move, field)
    chosen = next((name for name, value in values.items() if value == now), next(iter(values)))

    def settle(picked: Sequence[str]) -> Move:
        return changed(move, **{field: values[picked[0]]})

    answers = [Answer(name, name) for name in values]
    return Question(field, prompt, answers, (chosen,), settle([chosen]), settle)
