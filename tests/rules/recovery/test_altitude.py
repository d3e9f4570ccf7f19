import pytest

from bot.rules.basics.clock import HOUR
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.events import Checked
from bot.rules.recovery.altitude import Altitude, read_height
from bot.rules.recovery.passing_time import PassTime
from bot.rules.state.figure import Health
from tests.rules.tabletop import Tabletop


def climbers(edition="explorer", edges="", **settings):
    top = Tabletop(edition, **settings)
    top.hero(traits="vigor d10", edges=edges)
    top.add("Yeti")
    return top


@pytest.mark.parametrize(
    ("text", "feet"),
    [
        ("12000", 12000),
        ("12,000 ft", 12000),
        ("12 000 feet", 12000),
        ("12000'", 12000),
        ("3048 m", 10000),
        ("3.048 metres", 10000),
        ("4,572 Meters", 15000),
        ("3.048 km", 10000),
        ("1 mile", 5280),
        ("10000.5", 10001),
    ],
)
def test_heights(text, feet):
    assert read_height(text) == feet


@pytest.mark.parametrize("text", ["", "high", "-6000", "12 parsecs", "1,5 km", "1e9", "9" * 50])
def test_what_is_not_a_height(text):
    with pytest.raises(Refusal, match="not a height"):
        read_height(text)


@pytest.mark.parametrize(
    ("height", "penalty", "acclimated"),
    [
        ("5280", 0, 0),
        ("10000", 0, 0),
        ("10001", -2, 0),
        ("15000", -2, 0),
        ("15001", -4, -2),
        ("3048 m", 0, 0),
        ("3049 m", -2, 0),
        ("4572 m", -2, 0),
        ("4573 m", -4, -2),
    ],
)
def test_the_penalty_starts_above_each_height_and_is_never_a_bonus(height, penalty, acclimated):
    for top, named, expected in (
        (climbers(), None, penalty),
        (climbers(), "Ana", acclimated),
        (climbers(), "all", acclimated),
        (climbers(edges="Acclimated"), None, acclimated),
    ):
        top.do(Altitude(height, acclimated=named), "9 1")
        assert [each.roll.total for each in top.told(Checked)] == [9 + expected]


def test_below_a_mile_or_switched_off_it_is_refused_by_name():
    with pytest.raises(Refusal, match="High Altitude starts at 5,280 feet"):
        climbers().do(Altitude("5279"))
    with pytest.raises(Refusal, match="High Altitude is switched off"):
        climbers(high_altitude=False).do(Altitude("12000"))


@pytest.mark.parametrize("edition", ["explorer", "swade"])
def test_each_four_hours_a_failure_is_a_level_of_fatigue(edition):
    top = climbers(edition)
    top.do(Altitude("6000", 12), "3 2  5 2  4 2")
    assert (len(top["Ana"].fatigue), top.table.clock) == (2, 12 * HOUR)


def test_hours_left_over_count_toward_the_next_roll():
    top = climbers()
    top.do(Altitude("6000", 3))
    top.do(PassTime(hours=2))
    top.do(Altitude("6000", 1), "2 2")
    assert len(top["Ana"].fatigue) == 1


def test_collapse_is_2d6_hours_that_do_not_ace_and_rest_lifts_a_level_an_hour():
    top = climbers()
    top.do(Altitude("6000", 16), "2 2  2 2  2 2  6 6")
    assert (top["Ana"].down.health, top["Ana"].down.wakes) == (Health.UNCONSCIOUS, 24 * HOUR)
    for left in (2, 1, 0):
        top.do(PassTime(hours=1))
        assert (len(top["Ana"].fatigue), top["Ana"].standing) == (left, False)
    top.do(PassTime(hours=5))
    assert top["Ana"].standing


def test_travellers_can_be_named():
    top = climbers()
    top.do(Altitude("6000", who="Yeti"), "3")
    assert (len(top["Yeti"].fatigue), top["Ana"].fatigue) == (1, ())
