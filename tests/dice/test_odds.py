from collections import Counter
from fractions import Fraction
from io import BytesIO

import pytest
from PIL import Image

from bot.dice.odds import forecast
from bot.dice.odds.forecast import odds
from bot.render.views.chart import chart
from bot.render.views.odds import alt_text, bars, show_odds
from grammar import NotationError, parse
from tests.dice.throwing import every_way


def outlook(text):
    (only,) = odds(parse(text)).outlooks
    return only


def test_a_wild_cards_d8():
    found = outlook("s8")
    fails = Fraction(3, 8) * Fraction(3, 6)
    no_raise = Fraction(7, 8) * (1 - Fraction(1, 6) * Fraction(5, 6))
    assert found.successes[:2] == pytest.approx([1 - fails, 1 - no_raise], abs=1e-12)
    assert found.critical == pytest.approx(1 / 48, abs=1e-12)


def test_no_modifier_makes_a_critical_failure_succeed():
    assert outlook("s8+20").successes[0] == pytest.approx(47 / 48, abs=1e-12)


@pytest.mark.parametrize("sides", [2, 4, 6, 12, 100])
def test_an_acing_die_has_the_mean_of_its_geometric_series(sides):
    assert outlook(f"d{sides}!").mean == pytest.approx((sides + 1) / 2 * sides / (sides - 1), 1e-9)


def test_json_lists_every_total_down_to_a_chance_of_one_in_a_billion():
    at_least = odds(parse("d10!")).as_json()["at_least"]
    assert list(at_least)[:90] == [str(total) for total in range(1, 91)]
    assert (at_least["1"], at_least["10"], at_least["11"], at_least["12"]) == (1, 0.1, 0.1, 0.09)
    assert "92" not in at_least


@pytest.mark.parametrize(
    "text",
    [
        "s4w3+1t5r2",
        "2s3w2-1",
        "2s6w4[:5]",
        "{d4!+2,d3!-1}kh1",
        "d4!+d3!t4",
        "2d4!k1",
        "3d3!dl1",
        "d4!rr1",
        "d4!ro4",
        "2d4ro<3kl1",
        "d4ro>0",
        "3d4s3f1",
        "2d3!s4",
        "2d4dis2",
        "3dFk2",
        "d66%7",
        "(d6-4)/2*d3//2",
        "{d4,2d3,2}kl2",
        "{d4,d3,d2}k(d2)",
        "(d3)d(d2+1)",
        "d6[d2:2+d3]",
        "@a:=d4 @a*@a-d2",
        "@a:=d3 @ad4<=5",
        "@a:=s3w2+@a",
        "t(d4):s3w3",
        "e4t3r(d2)",
    ],
)
def test_the_odds_are_those_of_every_way_the_dice_can_fall(text):
    found = odds(parse(text))
    tallies = [Counter() for _ in found.outlooks]
    for chance, rolled in every_way(text):
        totals = [(result, total) for result in rolled.results for total in result.totals]
        for tally, (result, total) in zip(tallies, totals, strict=True):
            tally[total] += chance
            tally["critical"] += chance * result.critical
            tally["success"] += chance * (result.successes(total) >= 1)
            tally["raise"] += chance * (result.successes(total) >= 2)

    assert found.exact
    for each, tally in zip(found.outlooks, tallies, strict=True):
        success, raised = (*each.successes, 0, 0)[:2]
        stated = {**each.chances, "critical": each.critical, "success": success, "raise": raised}
        for key in stated.keys() | tally.keys():
            assert stated.get(key, 0) == pytest.approx(tally[key], abs=1e-6), key


@pytest.mark.parametrize("text", ["100d6", "20d6!", "10s12", "12d10!k3", "100x5s8", "d1000"])
def test_large_rolls_that_a_table_might_make_are_exact(text):
    assert odds(parse(text)).exact


def test_what_is_too_costly_is_sampled_and_says_so(monkeypatch):
    monkeypatch.setattr(forecast, "SAMPLING_WORK", 50_000)
    found = odds(parse("d1000000+d1000000"))
    assert found.as_json()["exact"] is False
    assert found.outlooks[0].mean == pytest.approx(1_000_001, rel=0.05)
    for words in (show_odds, bars, alt_text):
        assert f"{found.samples:,} sampled rolls, so not exact" in words(found)


def test_a_roll_that_might_divide_by_zero_has_no_odds():
    with pytest.raises(NotationError, match="divides by zero"):
        odds(parse("6/(d100-1)"))


def test_the_reply_gives_the_mean_and_each_verdict():
    assert show_odds(odds(parse("e4"))).splitlines() == [
        "`e4` vs 4: mean **3.33**, usually 1 to 9",
        "Success\xa0**25.0%** · Raise\xa0**6.2%** · 2\xa0raises\xa0**1.6%** · "
        "3\xa0raises\xa0**0.4%**",
    ]


def test_the_odds_of_many_rolls_fit_a_message_and_count_those_left_out():
    found = odds(parse("s8 " * 100))
    assert len(show_odds(found)) <= 1800
    assert "more totals not shown" in show_odds(found)
    assert len(alt_text(found)) <= 1024


def test_terminal_bars_are_in_proportion():
    rows = [row.split() for row in bars(odds(parse("2d2"))).splitlines()[2:]]
    assert [(total, chance, or_more, len(bar)) for total, chance, or_more, bar in rows] == [
        ("2", "25.0%", "100%", 16),
        ("3", "50.0%", "75.0%", 32),
        ("4", "25.0%", "25.0%", 16),
    ]


@pytest.mark.parametrize("text", ["s8", "7", "9s8", "-d100*999999999", "e6t(d6)", "d6 [火]"])
def test_a_chart_is_a_small_png_with_bars_in_it(text):
    picture = chart(odds(parse(text)))
    image = Image.open(BytesIO(picture))
    assert (image.format, image.width) == ("PNG", 900)
    assert len(picture) < 200_000
    assert any(
        count > 2000 and max(colour) - min(colour) > 100 for count, colour in image.getcolors(9999)
    )
