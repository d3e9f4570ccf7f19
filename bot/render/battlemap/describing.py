"""A board in words, for its picture's key and its alt text."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render.battlemap.board import Board, Token
from bot.render.markup import ALT_TEXT_LIMIT, counted, shorten


class Kind(NamedTuple):
    """The tokens of one name, such as Orc 1 to Orc 4."""

    name: str
    initials: str
    token: Token


def kinds(tokens: Sequence[Token]) -> list[Kind]:
    found: dict[tuple[str, int], Kind] = {}
    for token in sorted(tokens, key=lambda each: each.side):
        initials = token.label.rstrip("0123456789")
        name = token.name if initials == token.label else token.name.rstrip("0123456789").strip()
        found.setdefault((initials, token.side), Kind(name, initials, token))
    return list(found.values())


def whereabouts(token: Token) -> str:
    """As in “Orc 2 at C4 (Shaken, 1 Wound)”."""
    notes = {
        "fallen": token.fallen,
        "Shaken": token.shaken,
        counted(token.wounds, "Wound"): token.wounds,
        "aloft": token.aloft,
        "unseen": token.secret,
    }
    state = ", ".join(note for note, holds in notes.items() if holds)
    return f"{token.name} at {token.block.name}" + (f" ({state})" if state else "")


def alt_text(board: Board) -> str:
    """Say where everyone stands. If there are too many, those who are up come first."""
    tokens = sorted(board.tokens, key=lambda each: (not each.up, each.fallen, each.side))
    first, last = board.window
    opening = f"{shorten(board.title, 150)}. Squares {first.name} to {last.name}."
    sentences = [opening, *(f"{whereabouts(each)}." for each in tokens)]
    return shorten(" ".join(sentences), ALT_TEXT_LIMIT)
