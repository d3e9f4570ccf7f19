"""What `/rule` says: how the bot applies each rule under a table's edition and switches."""

import difflib
import re

from bot.render.hints import hint
from bot.render.rulings import arms, combat, errata, powers, recovery, showdown, switches
from bot.render.rulings.fine_points import FINE_POINTS
from bot.render.rulings.shape import Ruling
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Settings
from bot.rules.content.editions import BOOKS

__all__ = ["CHAPTERS", "TOPICS", "lines_of", "ruling"]

CHAPTERS = {
    "Setting rules": switches.RULINGS,
    "Errata": errata.RULINGS,
    "Rolls and fights": combat.RULINGS,
    "Weapons and Edges": arms.RULINGS,
    "Powers, healing and time": recovery.RULINGS,
    "Powers by name": powers.RULINGS,
    "Showdown": showdown.RULINGS,
}
_RULINGS = [each for chapter in CHAPTERS.values() for each in chapter]
TOPICS = tuple(each.name for each in _RULINGS)

_INDEX = ("", "all", "list", "topics")
_MOST_SUGGESTED = 5


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold()).removesuffix("s")


_BY_KEY = {_key(name): each for each in _RULINGS for name in (each.name, *each.also)}


def ruling(topic: str, settings: Settings) -> str:
    """The text of a topic's ruling under these settings, or for “all” the list of topics."""
    if topic.strip().casefold() in _INDEX:
        return "\n".join(
            f"**{title}:** {', '.join(each.name for each in chapter)}"
            for title, chapter in CHAPTERS.items()
        )
    found = _find(topic)
    heading = f"**{found.name}** · {BOOKS[settings.edition].title}"
    lines = lines_of(found, settings)
    if found.switch and getattr(settings, found.switch):
        heading += " · on at this table"
    elif found.switch:
        heading += " · **off** at this table"
        lines.append(f"The GM turns it on with {hint('gm settings', **{found.switch: True})}.")
    return "\n".join((heading, *filter(None, lines)))


def lines_of(ruling: Ruling, settings: Settings) -> list[str]:
    """What a ruling says under these settings, with its fine points in small type."""
    said = [line if isinstance(line, str) else line(settings) for line in ruling.lines]
    return said + [f"-# {point}" for point in FINE_POINTS.get(ruling.name, ())]


def _find(topic: str) -> Ruling:
    """Find the one ruling that fits: by its whole name, else its start, a part or a near miss."""
    key = _key(topic[:100])
    searches = (
        [name for name in _BY_KEY if name == key],
        [name for name in _BY_KEY if key and name.startswith(key)],
        [name for name in _BY_KEY if key and key in name],
        difflib.get_close_matches(key, _BY_KEY, 1, 0.8),
    )
    fitting = next(filter(None, searches), [])
    if len({_BY_KEY[name].name for name in fitting}) == 1:
        return _BY_KEY[fitting[0]]

    near = fitting or difflib.get_close_matches(key, _BY_KEY, 3, 0.5)
    suggested = list(dict.fromkeys(_BY_KEY[name].name for name in near))[:_MOST_SUGGESTED]
    advice = (
        f"Did you mean {' or '.join(suggested)}?" if suggested else "The topic “all” lists them."
    )
    raise Refusal(
        f"There is no one rule called “{topic[:60]}”. {advice}", Hint("rule", topic="Wound Cap")
    )
