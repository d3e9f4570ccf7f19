"""Words for what has changed about a figure, from what to what."""

from collections.abc import Iterable

from bot.render.audience import Audience
from bot.render.markup import escape, shorten
from bot.render.words import Words
from bot.rules.engine.numbering import NumberingFact
from bot.rules.figures.changes import Altered, Change, Noticed

_LONGEST_VALUE = 100
_HEADINGS = {
    Noticed.HERE: "Changed for {}",
    Noticed.FROM_AFAR: "Changed for {}, from another channel",
    Noticed.FORETOLD: "It would change for {}",
    Noticed.RETURN: "Changed since {} last sat here",
    Noticed.FIRST_VISIT: "Changed for {} at other tables",
}

WORDS = Words(
    {
        NumberingFact.RENUMBERED: "Renumbered, so that players can count no hidden ones: "
        "{old} → {new}."
    }
)


def changes_line(name: str, changes: Iterable[Change], occasion: Noticed) -> str:
    """As in “Changed for Ana: Parry 5 → 20 · Edges gained: Quick”."""
    return f"{_HEADINGS[occasion].format(escape(name))}: {' · '.join(map(_change, changes))}"


def _change(change: Change) -> str:
    what, before, after = (escape(shorten(each, _LONGEST_VALUE)) for each in change[:3])
    if change.of_a_list:
        return f"{what}: {before or after}"
    return f"{what} {before or 'none'} → {after or 'none'}"


@WORDS.tells
def _altered(event: Altered, audience: Audience) -> list[str]:
    if not audience.knows(event.who):
        return []
    return [changes_line(event.who.name, event.changes, event.noticed)]
