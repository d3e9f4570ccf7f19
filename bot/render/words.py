"""The words for some kinds of event. Each file of `events` has its own, and `story` lists them."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, Self, TypeVar, get_type_hints

from bot.rules.engine.events import Event

Teller = Callable[[Any, Any], list[str]]
"""Given an event and an `Audience`, the event as lines of Markdown."""
_T = TypeVar("_T", bound=Teller)


class Words:
    """A phrase for each fact, and a teller for each kind of event.

    A phrase may use {who}, {other}, {group}, any of the note's values by its name, the number as
    {n}, {signed}, {wounds}, {bennies}, {rounds}, {hours} or {gallons}, and [[a part]] that is left
    out where the figure's numbers are secret.
    A verdict's phrase follows a roll's name and a colon, so it starts in lower case.

    Catch up retells every line but the small print. `news` names the facts and kinds of event for
    which that is wrong, each with whether its lines are retold.
    """

    def __init__(
        self,
        phrases: Mapping[Enum, str] | None = None,
        *,
        news: Mapping[object, bool] | None = None,
    ) -> None:
        self.phrases = dict(phrases or {})
        self.news = dict(news or {})
        self.tellers: dict[type[Event], Teller] = {}

    def tells(self, teller: _T) -> _T:
        """Use the function for the kind of event that its `event` parameter is annotated with."""
        self.tellers[get_type_hints(teller)["event"]] = teller
        return teller

    @classmethod
    def joined(cls, *parts: Self) -> Self:
        whole = cls()
        for part in parts:
            if twice := {*whole.phrases, *whole.tellers} & {*part.phrases, *part.tellers}:
                raise ValueError(f"There are two sets of words for {twice}.")
            whole.phrases |= part.phrases
            whole.news |= part.news
            whole.tellers |= part.tellers
        return whole
