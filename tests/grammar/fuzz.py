"""Fuzzes the dice language: any text must roll and fit a message, or be refused with our error.

uv run --with atheris python -m tests.grammar.fuzz -max_total_time=300 -max_len=200
"""

import sys

import atheris

with atheris.instrument_imports(include=["grammar", "bot"]):
    from bot.dice.odds import forecast
    from bot.dice.rolling import roll
    from bot.render.views.odds import alt_text, bars, show_odds
    from bot.render.views.rolls import show_error, show_roll
    from bot.rules.basics.chance import Fair
    from grammar import NotationError, parse
    from tests.dice.throwing import PIECES, SAVED

# Small budgets reach both the exact and the sampled odds without slowing the run.
forecast.EXACT_WORK, forecast.SAMPLING_WORK = 8000, 200


def attempt(data: bytes) -> None:
    # Bytes above ASCII stand for whole pieces of notation.
    text = "".join(chr(byte) if byte < 128 else PIECES[byte % len(PIECES)] for byte in data)
    try:
        script = parse(text, SAVED if len(data) % 2 else {})
        rolled = roll(script, Fair(seed=len(data)))
        bare = sum(len(str(total)) + 2 for total in rolled.totals)
        assert len(show_roll(rolled)) <= max(1800, bare + 60)
        odds = forecast.odds(script)
        assert len(show_odds(odds)) < 2000
        assert bars(odds) and alt_text(odds) and odds.as_json()
    except NotationError as error:
        assert error.message
        assert len(show_error(error)) < 2000


if __name__ == "__main__":
    atheris.Setup(sys.argv, attempt)
    atheris.Fuzz()
