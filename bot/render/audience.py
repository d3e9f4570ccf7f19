"""Telling events to one audience."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache

from bot.render.layout import laid_out
from bot.render.markup import counted, escape, mention, number, signed
from bot.render.passages import gist
from bot.render.words import Words
from bot.rules.basics.names import together
from bot.rules.engine.audience import Viewer
from bot.rules.engine.events import Event, Noted, Who

_NUMBERS = re.compile(r"\[\[(.*?)\]\]")


@dataclass
class Audience(Viewer):
    """Who is being told, and what telling them has gathered on the way."""

    gm: bool = False
    words: Words = field(default_factory=Words)
    """What it is told in, which `story` supplies."""
    previous: Event | None = None
    pings: set[int] = field(default_factory=set)
    aside: list[str] = field(default_factory=list)
    """Lines to keep behind a button."""
    news: dict[str, bool] = field(default_factory=dict)
    """The lines that `Words.news` has ruled on."""

    def names(self, figures: Iterable[Who]) -> str:
        return escape(together(who.name for who in figures if self.sees(who)))

    def ping(self, figures: Iterable[Who]) -> str:
        """Mentions of the players who run these figures, each after a space."""
        players = dict.fromkeys(who.player for who in figures if who.player)
        self.pings.update(players)
        return "".join(f" {mention(player)}" for player in players)

    def tell(self, events: Iterable[Event], *, in_full: bool = False) -> list[str]:
        """As much of the events as it may hear. Unless `in_full`, a crowd's dice go `aside`."""
        heard = laid_out(filter(self.hears, events), in_full=in_full)
        return [line for event in heard for line in self.say(event)]

    def say(self, event: Event) -> list[str]:
        """The words for one event or passage that it may hear."""
        lines = self.words.tellers[type(event)](event, self)
        if (news := self.words.news.get(gist(event))) is not None:
            self.news |= dict.fromkeys(lines, news)
        self.previous = event
        return lines


class Onlookers(Audience):
    """The players, who note whether anything that they were told could differ for the GM."""

    might_differ = False

    @property
    def gm(self) -> bool:
        self.might_differ = True
        return False

    @gm.setter
    def gm(self, gm: bool) -> None:
        assert not gm


def phrase(note: Noted, audience: Audience) -> str:
    who, other = note.who, note.other
    open_numbers = who is None or audience.knows(who)
    values = {k: escape(v) if isinstance(v, str) else f"{v:g}" for k, v in note.values.items()}
    return _template(audience.words.phrases[note.fact], open_numbers).format(
        **values,
        **_counts(note.number),
        who=escape(who.name) if who else "",
        other=escape(other.name) if other else "",
        group=audience.names(note.group) if note.group else "",
    )


@cache
def _template(text: str, open_numbers: bool) -> str:
    return _NUMBERS.sub(r"\g<1>" if open_numbers else "", text)


@lru_cache(maxsize=64)
def _counts(count: int) -> dict[str, str]:
    """Each way in which a phrase may give its number."""
    return {
        "n": number(count),
        "signed": signed(count),
        "wounds": counted(count, "Wound"),
        "bennies": counted(count, "Benny", "Bennies"),
        "rounds": counted(count, "round"),
        "hours": counted(count, "hour"),
        "gallons": counted(count, "gallon"),
    }


def bold(who: Who) -> str:
    return f"**{escape(who.name)}**"
