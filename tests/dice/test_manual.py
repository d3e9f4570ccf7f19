"""Every example in docs/dice.md rolls, with the mean that is printed, or is listed as refused."""

import re
from pathlib import Path

import pytest

from bot.dice.odds.forecast import odds
from bot.dice.rolling import roll
from bot.render.views.rolls import show_roll
from bot.rules.basics.chance import Fair
from grammar import NotationError, parse

PAGE = Path(__file__).parents[2].joinpath("docs/dice.md").read_text(encoding="utf-8")
# The fenced blocks are transcripts, which run with the others.
PROSE = re.sub(r"```.*?```", "", PAGE, flags=re.DOTALL)


def examples(text):
    return [span for span in re.findall(r"`([^`]+)`", text) if re.search(r"\d|d[F%]", span)]


def rows(heading):
    tables = re.findall(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", PROSE, flags=re.MULTILINE)
    assert tables
    return [row.strip("|").split("|") for table in tables for row in table.splitlines()]


REFUSED = [text for row in rows("Refused") for text in examples(row[0])]
MEANS = [(text, row[2]) for row in rows("Roll") for text in examples(row[0])]


@pytest.mark.parametrize("text", sorted({*examples(PROSE)} - {*REFUSED}))
def test_it_rolls(text):
    rolled = roll(parse(text), Fair(seed=1))
    assert f"**{rolled.totals[0]}**".replace("-", "−") in show_roll(rolled)


@pytest.mark.parametrize(("text", "means"), MEANS)
def test_its_mean_is_as_printed(text, means):
    found = [outlook.mean for outlook in odds(parse(text)).outlooks]
    assert found == pytest.approx([float(mean) for mean in means.split(",")], abs=0.0051)


@pytest.mark.parametrize("text", REFUSED)
def test_it_is_refused(text):
    with pytest.raises(NotationError):
        parse(text)
