"""What `/rule` says: how the bot applies each rule under a table's edition and switches."""

import difflib
from functools import lru_cache
from itertools import chain

from bot.render.hints import span
from bot.render.markup import escape
from bot.render.rulings import (
    arms,
    casting,
    chases,
    combat,
    creatures,
    errata,
    guns,
    hazards,
    maps,
    mending,
    powers,
    recovery,
    scenes,
    showdown,
    switches,
    turns,
    vehicles,
)
from bot.render.rulings.features import KINDS, described
from bot.render.rulings.fine_points import FINE_POINTS
from bot.render.rulings.shape import Ruling
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import letters
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.settings import Edition, Settings
from bot.rules.basics.switches import SWITCHES
from bot.rules.content.editions import in_force
from bot.rules.content.features import Feature
from bot.rules.content.packs import Pack
from bot.rules.content.ruleset import Ruleset, ruleset
from bot.rules.powers.repertoire import sides_of, usual_power

__all__ = ["CHAPTERS", "FROM_SWITCHES", "TOPICS", "lines_of", "other_topics", "ruling", "topics"]

CHAPTERS = {
    "Setting rules": switches.RULINGS,
    "Errata": errata.RULINGS,
    "Rolls and fights": (*combat.RULINGS, *turns.RULINGS),
    "Changing a roll": mending.RULINGS,
    "On a map": maps.RULINGS,
    "Weapons and Edges": arms.RULINGS,
    "Creatures": creatures.RULINGS,
    "Guns": guns.RULINGS,
    "Powers, healing and time": (*casting.RULINGS, *powers.RULINGS, *recovery.RULINGS),
    "Scenes": scenes.RULINGS,
    "Vehicles": vehicles.RULINGS,
    "Chases": chases.RULINGS,
    "Hazards": hazards.RULINGS,
    "Showdown": showdown.RULINGS,
}
FROM_SWITCHES = "Other settings"
CHAPTERS[FROM_SWITCHES] = switches.unwritten(chain(*CHAPTERS.values()))
_RULINGS = [each for chapter in CHAPTERS.values() for each in chapter]
TOPICS = tuple(each.name for each in _RULINGS)

_INDEX = ("", "all", "list", "topics")
_MOST_SUGGESTED = 5
_NOT_IN_THIS_EDITION = "The bot knows it only in the other edition, so here it is yours to apply."


def _key(name: str) -> str:
    return letters(name).removesuffix("s")


_BY_KEY = {_key(name): each for each in _RULINGS for name in (each.name, *each.also)}
_NAMES = frozenset(map(_key, TOPICS))


def topics(rules: Ruleset) -> list[str]:
    """The written topics, and then every Edge, Hindrance, ability and power of a table."""
    names = {row.name for row in rules.features} | {row.name for row in rules.powers.values()}
    return [*TOPICS, *sorted(name for name in names if _key(name) not in _NAMES)]


def other_topics() -> list[str]:
    """Return the other words under which a written topic is found, such as “dynamite”."""
    return [name for each in _RULINGS for name in each.also]


def ruling(topic: str, settings: Settings, packs: tuple[Pack, ...] = ()) -> str:
    """The text of a topic's ruling under these settings, or for “all” the list of topics."""
    if topic.strip().casefold() in _INDEX:
        chapters = (
            f"**{title}:** {', '.join(each.name for each in chapter)}"
            for title, chapter in CHAPTERS.items()
        )
        return "\n".join(
            (*chapters, "Or name any Edge, Hindrance, ability, power or power modifier.")
        )

    rules = ruleset(settings.edition, packs)
    here, anywhere = _rows_by_key(rules), _rows_by_key(*(ruleset(each, packs) for each in Edition))
    names = {key: rows[0].name.partition(" (M")[0] for key, rows in (anywhere | here).items()}
    listed = rules.row_named(topic[:100])
    key, cast = _key(topic[:100]), _casting_by_key(rules)
    for each in Edition:
        rows_there = ruleset(each, packs).powers.values()
        names = {_key(row.name): row.name for row in rows_there} | names
    names = {key: title for key, (title, _) in cast.items()} | names
    if sides := sides_of(rules, topic[:100]):
        return "\n".join(ruling(side, settings, packs) for side in sides if _key(side) in cast)
    if key not in names and key not in _BY_KEY:
        if not listed and (gear := rules.gear_named(topic[:100])):
            heading = f"**{escape(gear.label)}** · {rules.book.title}"
            return f"{heading}\nGiven only by name, it is read as: {escape(gear.text)}"
        named = listed or usual_power(rules, topic[:100])
        key = _key(named.name) if named else _nearest(topic, names)

    found, rows = _BY_KEY.get(key), here.get(key, [])
    lines = [_row_line(row, rules, named=len(rows) > 1 or bool(found)) for row in rows]
    called, of_casting = cast.get(key, ("", []))
    title = (
        found.name if found else escape(rows[0].name if len(rows) == 1 else called or names[key])
    )
    heading = f"**{title}** · {rules.book.title}"
    if found is None:
        return "\n".join((heading, *(lines + of_casting or [_NOT_IN_THIS_EDITION])))
    lines += lines_of(found, settings) + of_casting
    if switch := SWITCHES.get(found.switch):
        word = switch.word(in_force(settings))
        heading += f" · {'**off**' if word == 'off' else word} at this table"
        if word == "off" and "on" in switch.values:
            lines.append(f"The GM turns it on with {span(switch.turning_on)}.")
    return "\n".join((heading, *filter(None, lines)))


@lru_cache(maxsize=16)
def _casting_by_key(rules: Ruleset) -> dict[str, tuple[str, list[str]]]:
    """The title and the lines for each power, or else for each modifier."""
    general = {name for each in powers.GENERAL_MODIFIERS for name in (each.name, *each.also)}
    found = {
        _key(name): (name.capitalize(), lines)
        for name, lines in powers.by_modifier(rules).items()
        if name in general or _is_free(name)
    }
    rows = rules.powers.values()
    aliases = ((name, row) for row in rows for name in row.also if _is_free(name))
    for name, row in (*aliases, *((row.name, row) for row in rows)):
        terms, *rest = powers.described(row, rules.book)
        label = "Power" if _key(name) == _key(row.name) else f"Power, as {escape(row.name)}"
        found[_key(name)] = (name, [f"{label}: {terms}", *rest])
    return found


def _is_free(name: str) -> bool:
    """Whether no written topic starts so. “Injury” is the Injury Table before it is a modifier."""
    return not any(key.startswith(_key(name)) for key in _BY_KEY)


@lru_cache(maxsize=16)
def _rows_by_key(*rulesets: Ruleset) -> dict[str, list[Feature]]:
    """A Hindrance's Minor and Major are found together too, under its bare name."""
    rows: dict[str, list[Feature]] = {}
    for row in (row for rules in rulesets for row in rules.features):
        names = (row.name, row.name.partition(" (M")[0], *row.also)
        for key in filter(None, dict.fromkeys(map(_key, names))):
            rows.setdefault(key, []).append(row)
    return rows


def _row_line(row: Feature, rules: Ruleset, *, named: bool) -> str:
    sort = f"{escape(row.name)} · " * named + rules.sort_of(row)
    return f"{sort}, {KINDS[row.listed_as]}: {described(row)}"


def lines_of(ruling: Ruling, settings: Settings) -> list[str]:
    """What a ruling says under these settings, with its fine points in small type."""
    said = [line if isinstance(line, str) else line(settings) for line in ruling.lines]
    return said + [f"-# {point}" for point in FINE_POINTS.get(ruling.name, ())]


def _nearest(topic: str, features: dict[str, str]) -> str:
    """The key of the one topic that fits: by its start, a part or a near miss.

    `features` has the name for each feature's key. Written topics are tried before them.
    """
    key = _key(topic[:100])
    names = features | {each: found.name for each, found in _BY_KEY.items()}
    searches = (
        [name for name in _BY_KEY if key and name.startswith(key)],
        [name for name in features if key and name.startswith(key)],
        [name for name in _BY_KEY if key and key in name],
        [name for name in features if key and key in name],
        difflib.get_close_matches(key, names, 1, 0.8),
    )
    fitting = next(filter(None, searches), [])
    if len({names[name] for name in fitting}) == 1:
        return fitting[0]

    near = fitting or difflib.get_close_matches(key, names, 3, 0.5)
    suggested = list(dict.fromkeys(names[name] for name in near))[:_MOST_SUGGESTED]
    advice = (
        f"Did you mean {' or '.join(suggested)}?" if suggested else "The topic “all” lists them."
    )
    raise Refusal(
        f"There is no one rule called {quoted(topic)}. {advice}", Hint("rule", topic="Wound Cap")
    )
