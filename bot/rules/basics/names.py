"""Names as text: comparing, tidying, listing and suggesting them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import MAX_NAME

_MOST_COMPARED = 30
_MENTION = re.compile(r"<@!?([0-9]{1,20})>")
_BETWEEN_MENTIONS = re.compile(r"(?<=[0-9]>)\s*(?=<@)")
_RAW_ID = re.compile(r"<([@#])[!&]?[0-9]+>")
_NUMBERED = re.compile(r"(.*\S) (\d+)")
_PLURAL_ENDINGS = (
    *(("fe?$", "ves"), ("y$", "ies"), ("man$", "men")),
    *(("mouse$", "mice"), ("goose$", "geese"), ("child$", "children")),
)


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """A name without its case, accents or spaces."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("’", "'"))
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Zs", "Cf", "Cc"))


def mentioned(text: str) -> int | None:
    """The user whom the text mentions, if it is nothing but that mention."""
    found = _MENTION.fullmatch(text.strip())
    return int(found[1]) if found and int(found[1]) < 2**63 else None


def capitalised(text: str) -> str:
    """The text with a capital first, and the rest as it was written."""
    return text[:1].upper() + text[1:]


def tidy(name: str) -> str:
    """A new name, fit to be shown and typed again."""
    if _RAW_ID.fullmatch(name.strip()):
        raise Refusal("A mention cannot be a new name. Type the name in letters.")
    shown = "".join(
        c for c in " ".join(name.split()) if unicodedata.category(c) not in ("Cc", "Cf")
    )
    if not plain(shown):
        raise Refusal("A name needs at least one letter.")
    if len(shown) > MAX_NAME:
        raise Refusal(f"A name is limited to {MAX_NAME} characters.")
    return shown.strip()


@lru_cache(maxsize=4096)
def stem(name: str) -> tuple[str, int | None]:
    """“Orc 2” as its group's name and its number."""
    found = _NUMBERED.fullmatch(name)
    return (found[1], int(found[2])) if found else (name, None)


@lru_cache(maxsize=1024)
def plurals(name: str) -> set[str]:
    one = plain(name)
    return {one, one + "s", one + "es", *(re.sub(*ending, one) for ending in _PLURAL_ENDINGS)}


def comma_parts(text: str) -> list[str]:
    parts = _BETWEEN_MENTIONS.sub(",", text).split(",")
    return [part for part in map(str.strip, parts) if part]


def items_in(text: str | None) -> list[str]:
    """Return the items of a typed list of circumstances, which commas or semicolons part."""
    return [item for part in re.split("[,;]", text or "") if (item := " ".join(part.split()))]


def together(names: Iterable[str]) -> str:
    """Names as a list that can be typed again, with runs shortened: “Ana, Orc 1-3, 5”."""
    runs: list[tuple[str, int | None, int | None]] = []
    for group, number in map(stem, names):
        if runs and number is not None and (runs[-1][0], runs[-1][2]) == (group, number - 1):
            runs[-1] = (group, runs[-1][1], number)
        else:
            runs.append((group, number, number))

    parts, counting = [], None
    for group, first, last in runs:
        span = f"{first}" if first == last else f"{first}-{last}"
        parts.append(group if first is None else span if group == counting else f"{group} {span}")
        counting = None if first is None else group
    return ", ".join(parts)


def unknown(kind: str, typed: str, known: Iterable[str], example: Hint | None = None) -> Refusal:
    """A refusal that suggests the nearest of the names that the caller may know."""
    names = {plain(name): name for name in known}
    near = [names[each] for each in _nearest(plain(typed), list(names))]
    advice = f" Did you mean {or_list(near)}?" if near else ""
    shown = quoted(_RAW_ID.sub(r"\1…", typed))
    return Refusal(f"There is no {kind} called {shown}.{advice}", example)


def _nearest(typed: str, known: list[str]) -> list[str]:
    """Up to three of the known names that are closest to what was typed.

    Comparing is slow, so of many names only those with the most letters in common are tried.
    """
    matcher = difflib.SequenceMatcher(b=typed)

    def shared_letters(name: str) -> float:
        matcher.set_seq1(name)
        return matcher.quick_ratio()

    likeliest = sorted(known, key=shared_letters, reverse=True)[:_MOST_COMPARED]
    near = difflib.get_close_matches(typed, likeliest, 3, 0.5)
    return sorted(near, key=lambda name: name[:3] != typed[:3])


def pick(kind: str, typed: str, known: Sequence[str], example: Hint | None = None) -> str:
    """The one of `known` that was typed, or the only one that begins so."""
    exact = [name for name in known if plain(name) == plain(typed)]
    exact = exact or [name for name in known if plain(name) in plurals(typed)]
    begun = {name for name in known if plain(typed) and plain(name).startswith(plain(typed))}
    if exact or len(begun) == 1:
        return exact[0] if exact else begun.pop()
    raise unknown(kind, typed, known, example)


def or_list(words: Iterable[str]) -> str:
    """Join one or more alternatives, as in “Agility, Smarts or Spirit”."""
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last


def letters(name: str) -> str:
    """Return a name's letters and digits in lower case, for comparing two spellings of it."""
    return re.sub(r"[\W_]", "", name.casefold())
