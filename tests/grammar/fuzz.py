"""Fuzzes the dice language: any text must roll and fit a message, or be refused with our error.

uv run --with atheris python tests/grammar/fuzz.py -max_total_time=300 -max_len=200
"""

import sys

import atheris

with atheris.instrument_imports(include=["grammar", "bot"]):
    from bot.render.odds import alt_text, bars, show_odds
    from bot.render.rolls import show_error, show_roll
    from bot.rules.chance import Fair
    from bot.rules.notation import forecast, roll
    from grammar import NotationError, parse

SAVED = {"sword": "s8+1 t6", "both": "hit s8 dmg 2d6!", "volley": "4e6", "loop": "loop+1"}

# Bytes above ASCII stand for whole pieces of notation, which mutation would seldom spell.
PIECES = [
    *"s8 3s8 e6 4e6 2d6 d20 d% dF d66 d8! kh1 kl dl1 adv dis ro<3 rr1 s4 f1 w10 t6 tn10- r3".split(),
    *'tr6 >=6 vs 3x 2x[ [[ ]] [2:] [:5] [fire] "hit" @a:= @a @b:= @b (d4) {d8!,d6!} //'.split(),
    *"t6: x= ie 999999999 <@1> @everyone − × ｓ ² \u200b “ İ 火".split(),
    *SAVED,
]

# Small budgets reach both the exact and the sampled odds without slowing the run.
forecast.EXACT_WORK, forecast.SAMPLING_WORK = 8000, 200


def attempt(data: bytes) -> None:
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
