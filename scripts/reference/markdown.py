"""Markdown's tables and code spans."""

from collections.abc import Iterable, Sequence


def table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |" for cells in (columns, *rows))
    return "\n".join([head, "|---" * len(columns) + "|", *body])


def codes(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)
