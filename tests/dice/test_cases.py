"""`cases.tsv`: how many totals an input gives, their means, deviations and range."""

import csv
import re
from math import sqrt
from pathlib import Path
from statistics import fmean

import pytest

from bot.dice.odds.forecast import odds
from bot.dice.rolling import roll
from bot.rules.basics.chance import Fair
from grammar import NotationError, parse
from tests.dice.throwing import deviation

ROLLS = 1500

with Path(__file__).with_name("cases.tsv").open(encoding="utf-8", newline="") as file:
    CASES = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def cases(*, refused):
    chosen = [case for case in CASES if (case["results"] == "refuse") == refused]
    return pytest.mark.parametrize("case", chosen, ids=lambda case: case["expression"][:30])


def figures(case, name):
    """The mean or deviation of each total."""
    if case[name]:
        return [float(case[name])] * int(case["results"])
    return [
        float(figure) for figure in re.search(rf"{name}s=([\d.,]+)", case["note"])[1].split(",")
    ]


@cases(refused=False)
def test_rolls_have_the_stated_means_and_range(case):
    script, dice = parse(case["expression"]), Fair(seed=1)
    columns = zip(*[roll(script, dice).totals for _ in range(ROLLS)], strict=True)
    for totals, mean, sd in zip(columns, figures(case, "mean"), figures(case, "sd"), strict=True):
        assert abs(fmean(totals) - mean) <= 5 * sd / sqrt(ROLLS)
        assert min(totals) >= float(case["min"] or "-inf")
        assert max(totals) <= float(case["max"] or "inf")


@cases(refused=False)
def test_the_odds_are_exact_and_have_the_stated_figures(case):
    found = odds(parse(case["expression"]))
    outlooks = found.outlooks * found.outlooks[0].times
    assert found.exact
    assert [each.mean for each in outlooks] == pytest.approx(figures(case, "mean"), abs=6e-5)
    assert [deviation(each) for each in outlooks] == pytest.approx(figures(case, "sd"), abs=6e-5)
    assert min(min(each.chances) for each in outlooks) == int(case["min"])
    if case["max"]:
        assert max(max(each.chances) for each in outlooks) == int(case["max"])


@cases(refused=True)
def test_refusals_have_the_stated_cause(case):
    with pytest.raises(NotationError) as refusal:
        roll(parse(case["expression"]), Fair(seed=1))
    assert refusal.value.cause == case["note"].split(":")[0]
