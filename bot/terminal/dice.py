"""`wilddie roll` and `wilddie odds`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

import grammar
from bot.dice.rolling import roll
from bot.render.views.rolls import show_roll
from bot.rules.basics.chance import Fair
from bot.rules.basics.refusal import Refusal
from bot.terminal.plain import plain, printable

_quoted = json.JSONEncoder().encode


def rolls(text: str, times: int, seed: int | None, as_json: bool, colour: bool) -> Iterator[str]:
    dice = Fair(seed)
    with _as_refusal():
        script = grammar.parse(text)
        colour = colour and not as_json
        unmarked = (
            text.isascii() and text.isprintable() and not (colour or "**" in text or "~~" in text)
        )
        for _ in range(times):
            rolled = roll(script, dice)
            markdown = show_roll(rolled)
            shown = (unmarked and _stripped(markdown)) or plain(markdown, colour=colour)
            if as_json:
                yield f'{{"totals": {list(rolled.totals)}, "text": {_quoted(shown)}}}'
            else:
                yield shown


def _stripped(markdown: str) -> str:
    """Return what `plain` would, many times sooner; or nothing if the roll has other marks.

    Those are a user's text that has been escaped or made inert, and a footnote in italics.
    """
    if "\\" in markdown or "\u200b" in markdown or "\n*" in markdown:
        return ""
    return markdown.replace("**", "").replace("~~", "~").replace("`", "")


def chances(text: str, as_json: bool) -> str:
    from bot.dice.odds import forecast
    from bot.render.views.odds import bars

    with _as_refusal():
        odds = forecast.odds(grammar.parse(text))
    return json.dumps(odds.as_json()) if as_json else printable(bars(odds))


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except grammar.NotationError as error:
        raise Refusal(error.message) from error
