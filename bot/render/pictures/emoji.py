"""The bot's own emoji: which there are, how one is written in Markdown, and its short text.

In Markdown an emoji is written as Discord writes one, with an id of zeros. It is therefore never
shorter than what is sent, so a text that fits a message still fits with the uploaded emoji in it.
Users cannot write one: `escape` and `code` break it up.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from bot.render.markup import counted
from bot.render.pictures import icons
from bot.rules.basics.cards import DECK, JOKERS, SUIT_SIGNS, Card

_NO_ID = "0" * 20
_WRITTEN = re.compile(rf"( · )?<:(\w+):{_NO_ID}>")
_RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_MOST_COUNTED = 9


class _Emoji(NamedTuple):
    text: str
    draw: Callable[[], bytes]


def _card_name(card: Card) -> str:
    """The name in words, which is what a screen reader says."""
    if card in JOKERS:
        return card.lower().replace(" ", "_")
    return f"{_RANKS.get(card[:-1], card[:-1])}_of_{_SUITS[card[-1]]}"


def _card(card: Card) -> _Emoji:
    if card in JOKERS:
        return _Emoji(card.title(), partial(icons.joker, red="RED" in card))
    rank, suit = card[:-1], SUIT_SIGNS[card[-1]]
    return _Emoji(rank + suit, partial(icons.card, rank, suit, red=card[-1] in "DH"))


_EMOJI = {
    **{_card_name(card): _card(card) for card in DECK},
    **{
        f"wounds_{count}": _Emoji(counted(count, "Wound"), partial(icons.wounds, count))
        for count in range(1, _MOST_COUNTED + 1)
    },
    **{
        f"bennies_{count}": _Emoji(counted(count, "Benny", "Bennies"), partial(icons.benny, count))
        for count in range(_MOST_COUNTED + 1)
    },
    "shaken": _Emoji("**Shaken**", icons.shaken),
}


class _Pictures(Mapping[str, bytes]):
    def __getitem__(self, name: str) -> bytes:
        return _EMOJI[name].draw()

    def __contains__(self, name: object) -> bool:
        return name in _EMOJI

    def __iter__(self) -> Iterator[str]:
        return iter(_EMOJI)

    def __len__(self) -> int:
        return len(_EMOJI)


PICTURES: Mapping[str, bytes] = _Pictures()
"""Each emoji as a PNG, by its name. A picture is drawn when it is looked up."""


def _written(name: str) -> str:
    return f"<:{name}:{_NO_ID}>"


SHAKEN = _written("shaken")


def card(card: Card) -> str:
    return _written(_card_name(card))


def wounds(count: int) -> str:
    name = f"wounds_{count}"
    return _written(name) if name in _EMOJI else counted(count, "Wound")


def bennies(count: int) -> str:
    name = f"bennies_{count}"
    return _written(name) if name in _EMOJI else counted(count, "Benny", "Bennies")


def with_emoji(markdown: str, uploaded: Mapping[str, int] | None = None) -> str:
    """The text with each emoji as the uploaded one of that name, or else as its short text.

    `uploaded` gives their ids. A picture needs no dot to part it from what comes before.
    """

    def shown(found: re.Match[str]) -> str:
        dot, name = found[1] or "", found[2]
        if uploaded and name in uploaded:
            return f"{' ' * bool(dot)}<:{name}:{uploaded[name]}>"
        return dot + (_EMOJI[name].text if name in _EMOJI else name)

    return _WRITTEN.sub(shown, markdown) if _NO_ID in markdown else markdown
