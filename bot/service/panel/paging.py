"""A list of any length as one menu, whose last choices turn the page."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.service.reply import MOST_MENU_CHOICES, MenuChoice

_TURN = "page:"
_FULL = MOST_MENU_CHOICES - 2


class Page(NamedTuple):
    shown: slice
    turners: tuple[MenuChoice, ...]


def page_of(count: int, number: int | None, first_chosen: int) -> Page:
    """The page with this number, or else the one that holds the first choice that is made."""
    if count <= MOST_MENU_CHOICES:
        return Page(slice(count), ())
    last = (count - 1) // _FULL
    number = first_chosen // _FULL if number is None else min(number, last)
    turners = tuple(
        MenuChoice(label, f"{_TURN}{to}", f"Page {to + 1} of {last + 1}")
        for label, to in (("Next page", number + 1), ("Previous page", number - 1))
        if 0 <= to <= last
    )
    return Page(slice(number * _FULL, (number + 1) * _FULL), turners)


def turned_to(picked: Sequence[str]) -> int | None:
    numbers = (value.removeprefix(_TURN) for value in picked if value.startswith(_TURN))
    return next((int(each) for each in numbers if each.isdecimal() and len(each) < 5), None)
