"""`wilddie roll` and `wilddie odds`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

import grammar
from bot.dice.odds import forecast
from bot.dice.rolling import roll
from bot.render.views.odds import bars
from bot.render.views.rolls import show_roll
from bot.rules.basics.chance import Fair
from bot.rules.basics.refusal import Refusal
from bot.terminal.plain import plain, printable


def rolls(text: str, times: int, seed: int | None, as_json: bool, colour: bool) -> Iterator[str]:
    dice = Fair(seed)
    with _as_refusal():
        script = grammar.parse(text)
        for _ in range(times):
            rolled = roll(script, dice)
            shown = plain(show_roll(rolled), colour=colour and not as_json)
            yield json.dumps({"totals": rolled.totals, "text": shown}) if as_json else shown


def chances(text: str, as_json: bool) -> str:
    with _as_refusal():
        odds = forecast.odds(grammar.parse(text))
    return json.dumps(odds.as_json()) if as_json else printable(bars(odds))


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except grammar.NotationError as error:
        raise Refusal(error.message) from error
