"""The three ways in which a check of an export refuses."""

from collections.abc import Hashable, Iterable

from bot.rules.basics.refusal import Refusal


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Refusal(otherwise)


def distinct(what: str, keys: Iterable[Hashable]) -> None:
    listed = list(keys)
    require(len(set(listed)) == len(listed), f"the same {what} appears twice")


def within(what: str, number: float, most: int, least: int = 0) -> None:
    require(least <= number <= most, f"{what} must be from {least} to {most:,}")
