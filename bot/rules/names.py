"""From what a person typed to the figures they meant, among those they may know of."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.rules.figure import PARTY, Figure
from bot.rules.hint import Hint
from bot.rules.play import Play
from bot.rules.refusal import Refusal
from bot.rules.sheet import MAX_NAME

_NUMBERED = re.compile(r"(.*\S) (\d+)")
_RANGE = re.compile(r"(.*?)\s*(\d{1,4})(?:\s*[-–—−]\s*(\d{1,4}))?")


class NoHero(Refusal):
    """A figure is not here. The service may know of a character of the caller's to bring."""

    def __init__(self, cause: str, example: Hint, name: str | None = None) -> None:
        super().__init__(cause, example)
        self.name = name


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """A name without its case, accents or spaces."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("’", "'"))
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Zs", "Cf", "Cc"))


def tidy(name: str) -> str:
    """A new name, fit to be shown and typed again."""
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
    irregular = (re.sub("fe?$", "ves", one), re.sub("y$", "ies", one), re.sub("man$", "men", one))
    return {one, one + "s", one + "es", *irregular}


def comma_parts(text: str) -> list[str]:
    return [part for part in map(str.strip, text.split(",")) if part]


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
    near = [names[each] for each in difflib.get_close_matches(plain(typed), names, 3, 0.5)]
    advice = f" Did you mean {' or '.join(near)}?" if near else ""
    return Refusal(f"There is no {kind} called “{typed[:MAX_NAME]}”.{advice}", example)


def pick(kind: str, typed: str, known: Sequence[str], example: Hint | None = None) -> str:
    """The one of `known` that was typed, or the only one that begins so."""
    exact = [name for name in known if plain(name) == plain(typed)]
    exact = exact or [name for name in known if plain(name) in plurals(typed)]
    begun = {name for name in known if plain(typed) and plain(name).startswith(plain(typed))}
    if exact or len(begun) == 1:
        return exact[0] if exact else begun.pop()
    raise unknown(kind, typed, known, example)


def visible(play: Play) -> list[Figure]:
    return [figure for figure in play.table.present if play.actor.sees(figure)]


def _called(play: Play, name: str) -> list[Figure]:
    """One figure by its name, a group by its name, or a figure by one word of its name."""
    seen, key = visible(play), plain(name)
    if exact := [figure for figure in seen if plain(figure.name) == key]:
        return exact
    units = {unit.id for unit in play.table.units if plain(unit.name) == key}
    typed, number = stem(name.strip())
    group = [figure for figure in seen if figure.unit in units] or [
        figure
        for figure in seen
        if plain(typed) in plurals(stem(figure.name)[0]) and number in (None, stem(figure.name)[1])
    ]
    if group:
        return [figure for figure in group if figure.standing] or group
    by_word = [figure for figure in seen if key in map(plain, stem(figure.name)[0].split())]
    return by_word if len(by_word) == 1 else []


def _parts(play: Play, text: str) -> list[tuple[str, list[Figure]]]:
    if whole := _called(play, text):
        return [(text, whole)]
    parts, group = [], ""
    for part in comma_parts(text):
        names = [part]
        if not _called(play, part) and (run := _RANGE.fullmatch(part)):
            first, last = int(run[2]), int(run[3] or run[2])
            names = [f"{run[1] or group} {number}" for number in range(first, last + 1)] or names
        for name in names:
            found = _called(play, name)
            if not found:
                cause = unknown("figure", name, (each.name for each in visible(play))).cause
                raise NoHero(cause, Hint("fight show"), name)
            parts.append((name, found))
            group = stem(found[0].name)[0]
    if not parts:
        raise Refusal("Name a figure.", Hint("fight show"))
    return parts


def _distinct(parts: Iterable[tuple[str, list[Figure]]]) -> list[Figure]:
    return list({figure.id: figure for _, found in parts for figure in found}.values())


def several(play: Play, text: str) -> list[Figure]:
    """A list such as “Ana, Orc 1-3”. A group's name means all of it that stands."""
    return _distinct(_parts(play, text))


def names_a_group(play: Play, text: str) -> bool:
    return len(_called(play, text)) > 1


def targets(play: Play, text: str) -> list[Figure]:
    """Like `several`, but a whole group is never struck for want of a number."""
    parts = _parts(play, text)
    for name, found in parts:
        if len(found) > 1 and plain(name) == plain(stem(found[0].name)[0]):
            everyone = together(figure.name for figure in found)
            raise Refusal(f"Which {name}? Name one, or several: {everyone}.")
    return _distinct(parts)


def only(figures: Sequence[Figure]) -> Figure:
    if len(figures) > 1:
        raise Refusal(f"Name just one of {together(figure.name for figure in figures)}.")
    return figures[0]


def target(play: Play, text: str) -> Figure:
    return only(targets(play, text))


def require_command(play: Play, figure: Figure) -> None:
    if not play.actor.commands(figure):
        if not play.actor.sees(figure):
            raise Refusal("Only this table's GM can do that.")
        if figure.wild and figure.side == PARTY and figure.player is None:
            raise Refusal(
                f"Nobody has claimed {figure.name} yet.", Hint("fight join", name=figure.name)
            )
        raise Refusal(f"{figure.name} is not yours to command. Its player or the GM can.")


def actors(play: Play, who: str | None) -> list[Figure]:
    """Those named, if the caller commands them; or the caller's own, or whoever's turn it is."""
    if who is None:
        return _by_default(play)
    figures = several(play, who)
    for figure in figures:
        require_command(play, figure)
    return figures


def actor(play: Play, who: str | None) -> Figure:
    return only(actors(play, who))


def _by_default(play: Play) -> list[Figure]:
    table, user = play.table, play.actor.user
    up = table.band(table.fight.turn) if table.fight else []
    if play.actor.gm and up:
        up = [figure for figure in up if not figure.hidden] or up
        leaders = [figure for figure in up if figure.wild and figure.standing]
        return leaders[:1] or [figure for figure in up if figure.standing] or up

    own = [figure for figure in visible(play) if user in (figure.player, figure.lent_to)]
    if own:
        return [max(own, key=lambda f: (f.wild, f in up, f.run_by == user, not f.dead, f.id))]
    if play.actor.gm and table.present:
        raise Refusal("It is nobody's turn, so add who: to say which figure acts.")
    raise NoHero("You have no character at this table yet.", Hint("fight join"))
