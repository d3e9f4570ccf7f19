"""What a player has missed, cut down from the table's log to suit a phone."""

import re
from collections.abc import Iterable

from bot.render.events.mending import STANDS
from bot.render.markup import length, shorten
from bot.render.pictures import emoji
from bot.render.views.log import REDID, UNDID
from bot.rules.basics.cards import DECK

MOST_LINES = 15
ROOM = 1200
_WIDEST = 200
_PASSING = ("-#", "▶", "✓", *(f"{emoji.card(card)} **" for card in DECK))
"""How the lines begin that give sums, or say who was up, or deal a card."""
_MENTION = re.compile(r" ?<@\d+>")


def digest(entries: Iterable[str]) -> list[str]:
    """Return the outcomes in these entries, oldest first. If they are many, the latest are kept."""
    told = [
        _MENTION.sub("", line)
        for entry in entries
        if not entry.startswith((UNDID, REDID))
        for line in entry.splitlines()
        if line and (STANDS in line or not line.startswith(_PASSING))
    ]
    kept: list[str] = []
    for line in reversed(told[-MOST_LINES:]):
        short = line if length(line) <= _WIDEST else shorten(line.replace("**", ""), _WIDEST)
        if sum(map(length, (short, *kept))) > ROOM:
            break
        kept.insert(0, short)
    if len(told) > len(kept):
        kept.insert(0, "-# The log has what came before this.")
    return kept
