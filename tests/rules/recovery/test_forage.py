import pytest

from bot.rules.basics.clock import DAY, HOUR
from bot.rules.basics.sheet import Die
from bot.rules.engine.events import Checked
from bot.rules.recovery.forage import Forage, Foraged
from bot.rules.recovery.passing_time import Elapsed, PassTime
from bot.rules.state.figure import PARTY
from tests.rules.recovery.patients import fatigue
from tests.rules.tabletop import Tabletop


def band(size, edition="explorer", **scout):
    top = Tabletop(edition)
    for number in range(1, size):
        top.add(f"Porter {number}", "vigor d12", side=PARTY)
    top.add("Scout", "survival d10, vigor d12", side=PARTY, **scout)
    return top


def fed(top):
    return [who.name for who in top.told(Foraged)[0].fed]


@pytest.mark.parametrize(("dice", "mouths"), [("3", 0), ("4", 1), ("7", 1), ("8", 5), ("10 9", 5)])
def test_a_success_feeds_one_and_a_raise_five_with_food_and_water_both(dice, mouths):
    top = band(6)
    top.do(Forage(), dice + " 9 9" * (6 - mouths))
    assert (len(fed(top)), top.table.clock) == (mouths, DAY)
    reasons = [each.reason for each in top.told(Checked)[1:]]
    assert reasons == ["Hunger"] * (6 - mouths) + ["Thirst"] * (6 - mouths)


def test_those_named_eat_first_then_foragers_then_the_hungriest():
    top = band(3)
    top.do(Forage(rations=1, water=True), "4  9")
    assert fed(top) == ["Scout", "Porter 1"]
    top.do(Forage(rations=1, water=True), "4  9")
    assert fed(top) == ["Scout", "Porter 2"]
    top.do(Forage(water=True, first="Porter 1"), "4  9 9")
    assert fed(top) == ["Porter 1"]


def test_several_foragers_add_up():
    top = band(2)
    top.do(Forage("Scout, Porter 1", mod=3), "2  3")
    assert len(fed(top)) == 2


@pytest.mark.parametrize(
    ("edition", "hours", "rolls", "thirst"),
    [("explorer", [24, 30, 36, 42, 48], 8, -2), ("swade", [24, 32, 40, 48], 6, -4)],
)
def test_rolls_start_after_a_day_without_and_are_harder(edition, hours, rolls, thirst):
    top = band(1, edition)
    top["Scout"].sheet.attributes["vigor"] = Die(12)
    top.do(PassTime(days=2, fed=False), "9 " * rolls)
    assert [each.seconds // HOUR for each in top.told(Elapsed)] == hours
    totals = {(each.reason, each.roll.total) for each in top.told(Checked)}
    assert totals == {("Hunger", 7), ("Thirst", 9 + thirst)}


def test_hunger_lifts_only_after_eating():
    top = band(1)
    top.do(Forage(water=True), "2  5")
    top.do(PassTime(hours=5))
    assert len(top["Scout"].fatigue) == 1
    top.do(PassTime(59, fed=True))
    assert len(top["Scout"].fatigue) == 1
    top.do(PassTime(1))
    assert not top["Scout"].fatigue


def test_a_day_or_more_includes_meals():
    top = band(1, fatigue=fatigue(2, "Hunger"))
    top.do(PassTime(hours=23))
    assert len(top["Scout"].fatigue) == 2
    top.do(PassTime(days=1))
    assert not top["Scout"].fatigue


def starved(edition):
    """Collapsed from hunger just now, with 9 hours to live."""
    top = band(1, edition)
    top.do(Forage(water=True), "2  2")
    if edition == "swade":  # It rolls once a day, and not twice.
        top.do(Forage(water=True), "2  2")
        top.do(Forage(water=True), "2  2  2 3 4")
    else:
        top.do(Forage(water=True), "2  2 2  2 3 4")
    return top


def test_the_starved_die_in_3d6_hours():
    top = starved("explorer")
    top.do(PassTime(59, 8))
    assert top["Scout"].down and not top["Scout"].dead
    top.do(PassTime(1))
    assert top["Scout"].dead


def test_thirst_kills_in_2d6_hours():
    top = band(1)
    top.do(PassTime(hours=32, fed=False), "2 2  2  1 1")
    assert top["Scout"].dead


@pytest.mark.parametrize(("edition", "hours"), [("explorer", 12), ("swade", 1)])
def test_fed_in_time_they_recover(edition, hours):
    top = starved(edition)
    top.do(PassTime(59, hours - 1, fed=True))
    assert top["Scout"].down
    top.do(PassTime(1))
    assert (top["Scout"].standing, len(top["Scout"].fatigue)) == (True, 2)
