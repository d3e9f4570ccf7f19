"""From what a person typed to the figures they meant, among those they may know of."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from bot.rules.basics.hint import Hint
from bot.rules.basics.memo import remembered
from bot.rules.basics.names import comma_parts, mentioned, plain, plurals, stem, together, unknown
from bot.rules.basics.refusal import Refusal, only_for_the_gm
from bot.rules.engine.view import View
from bot.rules.state.figure import PARTY, Figure, unhidden_if_any

Ref = str | tuple[int, ...]
"""The figures that a move means: names as a person typed them, or ids from a button."""

MAX_NAMES = 400
"""In one list, with its ranges counted out. No table holds more figures."""

_RANGE = re.compile(r"(.*?)\s*(\d{1,4})(?:\s*[-–—−]\s*(\d{1,4}))?")


class NoHero(Refusal):
    """A refusal because a figure is not here. The service may know of a character to bring."""

    def __init__(self, cause: str, example: Hint, name: str | None = None) -> None:
        super().__init__(cause, example)
        self.name = name


def visible(view: View) -> list[Figure]:
    return [
        figure
        for figure in view.table.figures
        if not figure.benched and (not figure.hidden or view.actor.sees(figure))
    ]


def hero_of(figures: Iterable[Figure], player: int) -> Figure | None:
    """The player's own figure: a Wild Card before an Extra, the living first, then the newest."""
    own = (each for each in figures if each.player == player and not each.sheet.vehicle)
    return max(own, key=lambda figure: (figure.wild, not figure.dead, figure.id), default=None)


def _is_alive(figure: Figure) -> bool:
    return not (figure.dead or figure.sheet.vehicle) and (figure.wild or figure.standing)


class _Directory:
    """The figures that the caller may know of, indexed so that a long list costs no more scans."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._seen = visible(view)
        self._by_name = {plain(figure.name): figure for figure in self._seen}

    @remembered
    def _by_group(self) -> dict[str, list[Figure]]:
        """The figures by each spelling of their group's name."""
        found: dict[str, list[Figure]] = defaultdict(list)
        for group, figures in groupby(self._seen, lambda figure: stem(figure.name)[0]):
            members = list(figures)
            for spelling in plurals(group):
                found[spelling] += members
        return found

    @remembered
    def _by_number(self) -> dict[int | None, list[Figure]]:
        found = defaultdict(list)
        for figure in self._seen:
            found[stem(figure.name)[1]].append(figure)
        return found

    def _members(self, spelling: str, number: int | None) -> list[Figure]:
        """All of a group, or those of it who have this number."""
        if number is None:
            return self._by_group.get(spelling, [])
        numbered = self._by_number.get(number, [])
        return [each for each in numbered if spelling in plurals(stem(each.name)[0])]

    @remembered
    def _by_word(self) -> dict[str, set[str]]:
        """The names of groups and lone figures, by each spelling of each of their words."""
        found = defaultdict(set)
        for group in {stem(figure.name)[0] for figure in self._seen}:
            for word in group.split():
                for spelling in plurals(word):
                    found[spelling].add(plain(group))
        return found

    def called(self, name: str) -> list[Figure]:
        """One figure by its name or its player's mention, a group, or either by one word."""
        key = plain(name)
        if key in self._by_name:
            return [self._by_name[key]]
        if player := mentioned(name):
            hero = hero_of(self._seen, player)
            return [hero] if hero else []
        units = {unit.id for unit in self._view.table.units if plain(unit.name) == key}
        troops = [figure for figure in self._seen if figure.unit in units] if units else []
        typed, number = stem(name.strip())
        group = troops or self._members(plain(typed), number)
        if not group and len(meant := self._by_word.get(plain(typed), set())) == 1:
            group = self._members(min(meant), number)
        if not group and key in ("party", "theparty"):
            return [each for each in self._seen if each.side == PARTY and _is_alive(each)]
        return [figure for figure in group if figure.standing] or group

    def missing(self, name: str) -> NoHero:
        player = mentioned(name)
        if player == self._view.actor.user:
            return NoHero("You have no character at this table yet.", Hint("fight join"))
        if player:
            return NoHero("That player has no hero at this table.", Hint("fight show"), name)
        cause = unknown("figure", name, (each.name for each in self._seen)).cause
        return NoHero(cause, Hint("fight show"), name)


def _by_id(view: View, ids: tuple[int, ...]) -> list[Figure]:
    seen = {figure.id: figure for figure in visible(view)}
    if not (ids and seen.keys() >= set(ids)):
        cause = "That figure is no longer at the table." if ids else "Name a figure."
        raise Refusal(cause, Hint("fight show"))
    return [seen[id] for id in ids]


def _parts(view: View, text: Ref) -> list[tuple[str, list[Figure]]]:
    if isinstance(text, tuple):
        return [(figure.name, [figure]) for figure in _by_id(view, text)]
    directory = _Directory(view)
    if whole := directory.called(text):
        return [(text, whole)]
    parts: dict[str, list[Figure]] = {}
    group, count = "", 0
    for part in comma_parts(text):
        for name in [part] if part in parts or directory.called(part) else _run(part, group):
            if (count := count + 1) > MAX_NAMES:
                raise Refusal(f"A list is limited to {MAX_NAMES} names.")
            parts[name] = parts.get(name) or directory.called(name)
            if not parts[name]:
                raise directory.missing(name)
            group = stem(parts[name][0].name)[0]
    if not parts:
        raise Refusal("Name a figure.", Hint("fight show"))
    return list(parts.items())


def _run(part: str, group: str) -> Iterator[str]:
    """The names in “Orc 1-3”, or in a bare “1-3” that follows others of that group."""
    run = _RANGE.fullmatch(part)
    if run and (numbers := range(int(run[2]), int(run[3] or run[2]) + 1)):
        yield from (f"{run[1] or group} {number}" for number in numbers)
    else:
        yield part


def _distinct(parts: Iterable[tuple[str, list[Figure]]], vehicles: bool) -> list[Figure]:
    figures = list({figure.id: figure for _, found in parts for figure in found}.values())
    if not vehicles:
        require_creatures(figures)
    return figures


def require_creatures(figures: Iterable[Figure]) -> None:
    for figure in figures:
        if figure.sheet.vehicle:
            cause = f"{figure.name} is a vehicle, and that is for creatures, such as its crew."
            raise Refusal(cause, Hint("vehicle show"))


def several(view: View, text: Ref, *, vehicles: bool = False) -> list[Figure]:
    """The figures in a list such as “Ana, Orc 1-3”. A group's name means all of it that stands.

    Here and below, a vehicle is refused unless the rule says that it can deal with `vehicles`.
    """
    return _distinct(_parts(view, text), vehicles)


def names_a_group(view: View, text: str) -> bool:
    return len(_Directory(view).called(text)) > 1


def targets(view: View, text: Ref, *, vehicles: bool = False) -> list[Figure]:
    """The figures in a list, as `several` gives them, but refusing “Orc” if there are several."""
    parts = _parts(view, text)
    for name, found in parts:
        if len(found) > 1 and plain(name) == plain(stem(found[0].name)[0]):
            everyone = together(figure.name for figure in found)
            raise Refusal(f"Which {name}? Name one, or several: {everyone}.")
    return _distinct(parts, vehicles)


def only(figures: Sequence[Figure]) -> Figure:
    if len(figures) > 1:
        raise Refusal(f"Name just one of {together(figure.name for figure in figures)}.")
    return figures[0]


def target(view: View, text: Ref, *, vehicles: bool = False) -> Figure:
    return only(targets(view, text, vehicles=vehicles))


def require_command(view: View, figure: Figure) -> None:
    if not view.actor.commands(figure):
        if not view.actor.sees(figure):
            raise only_for_the_gm()
        if figure.wild and figure.side == PARTY and figure.player is None:
            raise Refusal(
                f"Nobody has claimed {figure.name} yet.", Hint("fight join", name=figure.name)
            )
        raise Refusal(f"{figure.name} is not yours to command. Its player or the GM can.")


def acting_figures(view: View, who: Ref | None, *, vehicles: bool = False) -> list[Figure]:
    """Those named, if the caller commands them; or the caller's own, or whoever's turn it is."""
    if who is None:
        return _by_default(view)
    figures = several(view, who, vehicles=vehicles)
    for figure in figures:
        require_command(view, figure)
    return figures


def ids_in(who: Ref | None) -> tuple[int, ...]:
    """The figures that a button names. Typed names give none."""
    return who if isinstance(who, tuple) else ()


def figure_in(view: View, who: Ref | None) -> Figure | None:
    """The first figure that a button names, if it is still at the table."""
    return view.table.figure(who[0]) if isinstance(who, tuple) else None


def acting_figure(view: View, who: Ref | None) -> Figure:
    return only(acting_figures(view, who))


def usual(view: View) -> list[Figure]:
    """Whom the caller means by naming nobody: their own figure, or for the GM whoever is up."""
    table, user = view.table, view.actor.user
    up = table.up
    if view.actor.gm and up:
        if view.fight.together:
            own = view.own_up()
            up = table.card_group(own[0].card_group)
        up = unhidden_if_any(up)
        leaders = [figure for figure in up if figure.wild and figure.standing]
        return leaders[:1] or [figure for figure in up if figure.standing] or up

    own = [figure for figure in visible(view) if user in (figure.player, figure.lent_to)]
    own = [figure for figure in own if not figure.sheet.vehicle]
    return sorted(own, key=lambda f: (f.wild, f in up, f.run_by == user, not f.dead, f.id))[-1:]


def _by_default(view: View) -> list[Figure]:
    if figures := usual(view):
        return figures
    if view.actor.gm and view.table.present:
        raise Refusal("It is nobody's turn, so add who: to say which figure acts.")
    raise NoHero("You have no character at this table yet.", Hint("fight join"))


def names_the_hidden(view: View, text: str) -> bool:
    """Say whether a text names, alone or in a list, figures of which the players know none."""
    directory, group = _Directory(view), ""
    for part in [text, *comma_parts(text)][:MAX_NAMES]:
        for name in [part] if directory.called(part) else islice(_run(part, group), MAX_NAMES):
            if not (found := directory.called(name)):
                break
            if all(figure.hidden for figure in found):
                return True
            group = stem(found[0].name)[0]
    return False
