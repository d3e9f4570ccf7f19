"""Wording that refusals and replies share."""

from collections.abc import Iterable


def or_list(words: Iterable[str]) -> str:
    """Join one or more alternatives, as in “Agility, Smarts or Spirit”."""
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last
