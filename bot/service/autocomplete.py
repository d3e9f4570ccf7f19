"""Completions for an option that is being typed. They hold only what the caller may know."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from bot.render.rulings import other_topics, topics
from bot.rules.attack.situation import read_situation, situation_names
from bot.rules.basics.names import plain, stem, together
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.switches import SWITCHES
from bot.rules.content.hazards import HAZARDS
from bot.rules.damage.manual_conditions import changeable, condition_names
from bot.rules.engine.figure_lookup import several, usual, visible
from bot.rules.engine.view import View
from bot.rules.field.squares import block_named
from bot.rules.map_moves.go import Heading
from bot.rules.options.listing import Kind, options
from bot.rules.powers.casting_options import Casting
from bot.rules.powers.declaring import shaped
from bot.rules.powers.modifiers import modifiers_of
from bot.rules.powers.repertoire import usual_power
from bot.rules.props.hands import own_hands
from bot.rules.rolls.trait_names import trait_names
from bot.rules.showdown.troops import unit_names
from bot.service.commands.dice.macros import macro_names
from bot.service.commands.fights.encounters import encounter_names
from bot.service.commands.fights.recruiting import recruit_names
from bot.service.commands.packs import pack_names
from bot.service.context import Context
from bot.service.reply import MOST_SUGGESTIONS, Topic
from bot.sheets.packs.starters import other_starter_names, starter_names
from bot.store import sheets

_LISTS = (
    Topic.FIGURES,
    Topic.OWN_FIGURES,
    Topic.SITUATION,
    Topic.POWER_MODIFIERS,
    Topic.CARD,
    Topic.CIRCUMSTANCES,
)


def _figures(view: View) -> list[str]:
    return [each.name for each in sorted(visible(view), key=lambda figure: not figure.standing)]


def _with_groups(view: View, *, own: bool) -> list[str]:
    figures = [each for each in visible(view) if view.actor.commands(each) or not own]
    groups: dict[str, list[str]] = {}
    for figure in figures:
        if figure.standing and figure.unit is None:
            groups.setdefault(stem(figure.name)[0], []).append(figure.name)
    in_units = {figure.unit for figure in figures if figure.standing}
    names = [unit.name for unit in view.table.units if unit.id in in_units]
    names += [name for group in groups.values() for name in (*group[:1], together(group))]
    return names + [each.name for each in sorted(figures, key=lambda figure: not figure.standing)]


def _effects(view: View) -> list[str]:
    own = [figure for figure in visible(view) if view.actor.commands(figure)]
    return [effect.label for figure in own for effect in figure.all_effects]


def _open_to_caller(view: View, kind: Kind) -> list[str]:
    """The options of one kind for the caller's usual figure, those that it can use now first."""
    found = [option for own in usual(view)[:1] for option in options(view, own)]
    return [each.name for each in sorted(found, key=lambda o: bool(o.why_not)) if each.kind is kind]


def _powers(view: View) -> Iterable[str]:
    """What the caller might cast or drop: what is running, their own powers, then the usual."""
    own = [figure.id for figure in usual(view)[:1]]
    running = [power.name for power in view.table.powers if view.actor.gm or power.caster in own]
    rows = (power.name for power in view.rules.powers.values())
    distinct: dict[str, str] = {}
    for name in (*running, *_open_to_caller(view, Kind.POWER), *rows):
        distinct.setdefault(plain(name), name)
    return distinct.values()


def _power_modifiers(view: View, name: str) -> list[str]:
    """The modifiers of the power that has been named, or until one is, of any."""
    caster = next(iter(usual(view)), None)
    rule = usual_power(view.rules, name)
    if caster and name:
        with suppress(Refusal):
            rule = shaped(view, caster, Casting(name))[0]
    rules = [rule] if rule else view.rules.powers.values()
    return [modifier.name for each in rules for modifier in modifiers_of(view, each, caster)]


_AT_THE_TABLE: dict[Topic, Callable[[View], Iterable[str]]] = {
    Topic.FIGURE: _figures,
    Topic.DESTINATION: lambda view: [*map(str, Heading), *_figures(view)],
    Topic.FIGURES: lambda view: _with_groups(view, own=False),
    Topic.OWN_FIGURES: lambda view: _with_groups(view, own=True),
    Topic.UNIT: unit_names,
    Topic.VEHICLE: lambda view: [each.name for each in visible(view) if each.sheet.vehicle],
    Topic.TRAIT: trait_names,
    Topic.WEAPON: lambda view: _open_to_caller(view, Kind.ATTACK),
    Topic.SITUATION: lambda view: situation_names(view.book.edition),
    Topic.POWER: _powers,
    Topic.EFFECT: _effects,
    Topic.CONDITION: condition_names,
    Topic.CHANGEABLE: lambda view: changeable(list(filter(view.actor.commands, visible(view)))),
    Topic.COUNTER: lambda view: [each.name for each in view.table.counters],
    Topic.CARD: lambda view: [card for _, cards in own_hands(view) for card in cards],
    Topic.RULE: lambda view: topics(view.rules),
    Topic.SWITCH: lambda view: sorted(each.title for each in SWITCHES.values()),
}


_OTHER_NAMES = {Topic.RULE: other_topics, Topic.RECRUIT: other_starter_names}
"""They are suggested last, and only once something has been typed."""

_named = partial(several, vehicles=True)
_READERS: dict[Topic, Callable[[View, str], object]] = {
    Topic.FIGURE: _named,
    Topic.DESTINATION: _named,
    Topic.FIGURES: _named,
    Topic.OWN_FIGURES: _named,
    Topic.VEHICLE: _named,
    Topic.SITUATION: lambda view, text: read_situation(text, view.book.edition),
}
_ANY_NAME = (
    Topic.EFFECT,
    Topic.RECRUIT,
    Topic.SHEET,
    Topic.HERO,
    Topic.ENCOUNTER,
    Topic.POWER,
    Topic.COUNTER,
)
"""Topics in which a name that nobody has used yet is valid too."""


def _is_valid(context: Context, topic: Topic, typed: str) -> bool:
    if read := _READERS.get(topic):
        with suppress(Refusal):
            field = context.table.field
            if read is _named and field and block_named(field, typed):
                return True
            read(context.look(), typed)
            return True
    return topic in _ANY_NAME


async def suggestions(context: Context, topic: Topic, typed: str) -> list[str]:
    if topic is Topic.MACRO:
        return await macro_names(context, typed)
    if topic is Topic.POWER_MODIFIERS:
        power, _, typed = typed.rpartition("\n")
        known = _power_modifiers(context.look(), power)
    elif topic is Topic.CIRCUMSTANCES:
        kind, _, typed = typed.rpartition("\n")
        rules = HAZARDS[context.table.settings.edition].items()
        known = [each.name for id, rule in rules if kind in ("", id) for each in rule.circumstances]
    elif topic in _AT_THE_TABLE:
        known = list(_AT_THE_TABLE[topic](context.look()))
    elif topic is Topic.ENCOUNTER:
        known = await encounter_names(context)
    elif topic is Topic.PACK:
        known = pack_names(context)
    elif topic is Topic.RECRUIT:
        known = await recruit_names(context) + starter_names()
    else:
        known = await sheets.names(context.tx, context.row.server, context.caller.user)
        known += starter_names(heroes_only=True) if topic is Topic.HERO else []

    earlier, comma, last = typed.rpartition(",") if topic in _LISTS else ("", "", typed)
    wanted = plain(last)
    matches = [name for name in dict.fromkeys(known) if wanted in plain(name)]
    matches.sort(key=lambda name: (plain(name) != wanted, not plain(name).startswith(wanted)))
    if wanted and topic in _OTHER_NAMES:
        listed = set(map(plain, matches))
        others = {plain(name): name for name in _OTHER_NAMES[topic]()}
        matches += [name for key, name in others.items() if wanted in key and key not in listed]
    # Enter takes the first completion, which must not change text that is already valid.
    if (
        wanted
        and matches
        and plain(matches[0]) != wanted
        and _is_valid(context, topic, last.strip())
    ):
        matches.insert(0, last.strip())
    return [f"{earlier}, {name}" if comma else name for name in matches[:MOST_SUGGESTIONS]]
