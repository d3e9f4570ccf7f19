"""Reads a list of powers, and the Power Points that are often printed in it."""

import re

from bot.rules.basics.sheet import MAX_NAME, Power
from bot.sheets.limits import MAX_LABEL
from bot.sheets.parts import weapons
from bot.sheets.reading import Unread, number_in
from bot.sheets.text.lists import brackets, items, masked, split

_POINTS = r"(?:power\spoints|pps?)\b"
_POOL = re.compile(rf"\b(?:{_POINTS}:?\s?([0-9]{{1,3}})\b|([0-9]{{1,3}})\s?{_POINTS})", re.I)
_POOL_ALONE = re.compile(
    rf"\((?:{_POOL.pattern})\)(?=[.:]?\s*$)|^\s*\((?:{_POOL.pattern})\):?", re.I
)
_COST = re.compile(rf"\bcost ([0-9]{{1,3}})\b|{_POOL.pattern}", re.I)
_ROUNDS = re.compile(r"\b([0-9]{1,3}) rounds?\b", re.I)
_INTRODUCTION = re.compile(r"^[^:()]{0,120}\bknows?(?:\sthe\sfollowing(?:\s\w+)?)?:?\s", re.I)
_AND = re.compile(r"\sand\s")
_WORDS = re.compile(r"[^\W\d_]+(?:[ /'-][^\W\d_]+){0,3}")
_STATISTIC = re.compile(
    r"\b(?:range|duration|instant|damage(?! field)|custom|touch|self|smarts|template|cone"
    r"|[sml]bt)\b",
    re.I,
)
_PAGE = re.compile(r"\bp\.? ?[0-9]|^custom$", re.I)


def pool(text: str) -> int | None:
    return number_in(_POOL.search(text))


def powers(text: str, unread: Unread) -> tuple[list[Power], int | None]:
    found = _POOL.search(masked(text))
    # One bracket of points is the caster's pool; several are each power's cost.
    if not found and len(_POOL.findall(text)) == 1:
        found = _POOL_ALONE.search(text)
    if found:
        text = text[: found.start()] + "," + text[found.end() :]
    # “She has 10 Power Points and knows bolt and fear.”
    text, told = _INTRODUCTION.subn("", text)
    if told:
        text = ", ".join(split(text, _AND))

    known = []
    for item in items(text):
        if len(item) > MAX_LABEL or len(masked(item).partition(":")[0].split()) > 6:
            unread.part("Powers", item)
        elif any(c.isalpha() for c in item):
            known.append(_power(item))
    return known, number_in(found)


def _power(item: str) -> Power:
    spans = brackets(item)
    if colon := masked(item).partition(":")[1] and masked(item).index(":"):
        name, details = item[:colon].strip(), item[colon + 1 :]
    elif spans and spans[-1][0] > 0:
        name, details = item[: spans[-1][0]].strip(), item[spans[-1][0] + 1 :].removesuffix(")")
    else:
        return Power(item)

    attack = weapons.weapon(name, details, Unread())
    cost, rounds = number_in(_COST.search(details)), number_in(_ROUNDS.search(details))
    if attack or cost is not None or rounds is not None or _PAGE.search(details):
        damage = attack.damage if attack else None
        return Power(trapped(name, _trappings(details)), cost, rounds, damage)
    return Power(item)


def _trappings(details: str) -> list[str]:
    """The details that are no statistic: a trapping, or the power that this one is."""
    words = (each.strip(" .") for each in re.split("[,;]", details))
    return [each for each in words if _WORDS.fullmatch(each) and not _STATISTIC.search(each)]


def trapped(name: str, trappings: list[str]) -> str:
    """A power's name with its trappings in brackets, if they fit."""
    whole = f"{name} ({', '.join(trappings)})"
    return whole if trappings and "(" not in name and len(whole) <= MAX_NAME else name
