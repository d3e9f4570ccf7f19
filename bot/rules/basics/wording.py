"""Joining words into a list, and comparing two spellings of a name."""

import re
from collections.abc import Iterable


def or_list(words: Iterable[str]) -> str:
    """Join one or more alternatives, as in “Agility, Smarts or Spirit”."""
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last


def letters(name: str) -> str:
    """Return a name's letters and digits in lower case, for comparing two spellings of it."""
    return re.sub(r"[\W_]", "", name.casefold())
