"""Numbers for figures of one name. Seen ones take the lowest, so that no gap betrays the hidden."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import count

from bot.rules.basics.names import plain, stem, together
from bot.rules.engine.play import Play
from bot.rules.state.figure import Figure


class NumberingFact(Enum):
    RENUMBERED = auto()


def next_number(figures: Iterable[Figure], name: str) -> int:
    return 1 + max((_number(each) for each in figures if _group(each) == plain(name)), default=0)


def make_way(play: Play, newcomers: Iterable[Figure]) -> None:
    """Renumber any hidden figures that have these ones' names, or numbers below theirs."""
    hidden = [figure for figure in play.table.figures if figure.hidden]
    seen = [figure for figure in play.table.figures if not figure.hidden]
    shown = [figure for figure in newcomers if not figure.hidden]
    names = {plain(figure.name) for figure in shown}
    clashing = [figure for figure in hidden if plain(figure.name) in names]
    for group in dict.fromkeys(map(_group, (*shown, *clashing))):
        members, first = _members(hidden, group), next_number(seen, group)
        if any(_number(each) < first or plain(each.name) in names for each in members):
            ids = {figure.id for figure in members}
            taken = {plain(each.name) for each in play.table.figures if each.id not in ids}
            numbered = (f"{stem(members[0].name)[0]} {number}" for number in count(first))
            _rename(play, members, (name for name in numbered if plain(name) not in taken))


def unveil(play: Play, figures: Iterable[Figure]) -> None:
    """Let the players see these figures, which take the lowest numbers of the hidden ones."""
    hidden = [figure for figure in play.table.figures if figure.hidden]
    shown = [figure for figure in figures if figure.hidden]
    for figure in shown:
        figure.hidden = figure.unmet = False
    for group in dict.fromkeys(map(_group, shown)):
        members = _members(hidden, group)
        seen_first = sorted(members, key=lambda figure: figure.hidden)
        _rename(play, seen_first, [figure.name for figure in members])


def _group(figure: Figure) -> str:
    return plain(stem(figure.name)[0])


def _number(figure: Figure) -> int:
    return stem(figure.name)[1] or 1


def _members(figures: Iterable[Figure], group: str) -> list[Figure]:
    return sorted((figure for figure in figures if _group(figure) == group), key=_number)


def _rename(play: Play, figures: Sequence[Figure], names: Iterable[str]) -> None:
    moves = [(each, name) for each, name in zip(figures, names, strict=False) if each.name != name]
    if moves:
        old, new = together(each.name for each, _ in moves), together(name for _, name in moves)
        play.note(NumberingFact.RENUMBERED, old=old, new=new, for_gm=True)
    for figure, name in moves:
        figure.name = name
