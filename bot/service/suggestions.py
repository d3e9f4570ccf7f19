"""Completions for an option that is being typed. They hold only what the caller may know."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from bot.render.rulings import TOPICS
from bot.rules.actions import trait_names
from bot.rules.attack import situation_names, weapon_names
from bot.rules.attack.situation import read_situation
from bot.rules.marks import CONDITION_NAMES, changeable
from bot.rules.names import plain, several, stem, together, visible
from bot.rules.play import Play
from bot.rules.powers import power_names
from bot.rules.refusal import Refusal
from bot.rules.showdown import unit_names
from bot.service.encounters import encounter_names
from bot.service.macros import macro_names
from bot.service.recruiting import recruit_names
from bot.service.reply import Topic
from bot.service.visit import Visit
from bot.store import sheets

MOST = 25
_LISTS = (Topic.FIGURES, Topic.OWN_FIGURES, Topic.SITUATION)


def _figures(play: Play) -> list[str]:
    return [each.name for each in sorted(visible(play), key=lambda figure: not figure.standing)]


def _with_groups(play: Play, *, own: bool) -> list[str]:
    figures = [each for each in visible(play) if play.actor.commands(each) or not own]
    groups: dict[str, list[str]] = {}
    for figure in figures:
        if figure.standing and figure.unit is None:
            groups.setdefault(stem(figure.name)[0], []).append(figure.name)
    in_units = {figure.unit for figure in figures if figure.standing}
    names = [unit.name for unit in play.table.units if unit.id in in_units]
    names += [name for group in groups.values() for name in (*group[:1], together(group))]
    return names + [each.name for each in sorted(figures, key=lambda figure: not figure.standing)]


def _effects(play: Play) -> list[str]:
    own = [figure for figure in visible(play) if play.actor.commands(figure)]
    return [effect.name for figure in own for effect in figure.effects]


_AT_THE_TABLE: dict[Topic, Callable[[Play], Iterable[str]]] = {
    Topic.FIGURE: _figures,
    Topic.FIGURES: lambda play: _with_groups(play, own=False),
    Topic.OWN_FIGURES: lambda play: _with_groups(play, own=True),
    Topic.UNIT: unit_names,
    Topic.TRAIT: trait_names,
    Topic.WEAPON: weapon_names,
    Topic.SITUATION: lambda play: situation_names(play.book.edition),
    Topic.POWER: power_names,
    Topic.EFFECT: _effects,
    Topic.CONDITION: lambda play: CONDITION_NAMES,
    Topic.CHANGEABLE: lambda play: changeable(list(filter(play.actor.commands, visible(play)))),
    Topic.RULE: lambda play: TOPICS,
}


_READERS: dict[Topic, Callable[[Play, str], object]] = {
    Topic.FIGURE: several,
    Topic.FIGURES: several,
    Topic.OWN_FIGURES: several,
    Topic.SITUATION: lambda play, text: read_situation(text, play.book.edition),
}
_ANY_NAME = (Topic.EFFECT, Topic.RECRUIT, Topic.SHEET, Topic.ENCOUNTER, Topic.POWER)
"""Topics in which a name that nobody has used yet is valid too."""


def _is_valid(visit: Visit, topic: Topic, typed: str) -> bool:
    if read := _READERS.get(topic):
        with suppress(Refusal):
            read(visit.look(), typed)
            return True
    return topic in _ANY_NAME


async def suggestions(visit: Visit, topic: Topic, typed: str) -> list[str]:
    if topic is Topic.MACRO:
        return await macro_names(visit, typed)
    if topic in _AT_THE_TABLE:
        known = list(_AT_THE_TABLE[topic](visit.look()))
    elif topic is Topic.ENCOUNTER:
        known = await encounter_names(visit)
    elif topic is Topic.RECRUIT:
        known = await recruit_names(visit)
    else:
        known = await sheets.names(visit.tx, visit.seat.server, visit.caller.user)

    earlier, comma, last = typed.rpartition(",") if topic in _LISTS else ("", "", typed)
    wanted = plain(last)
    matches = [name for name in dict.fromkeys(known) if wanted in plain(name)]
    matches.sort(key=lambda name: (plain(name) != wanted, not plain(name).startswith(wanted)))
    # Enter takes the first completion, which must not change text that is already valid.
    if wanted and matches and plain(matches[0]) != wanted and _is_valid(visit, topic, last.strip()):
        matches.insert(0, last.strip())
    return [f"{earlier}, {name}" if comma else name for name in matches[:MOST]]
