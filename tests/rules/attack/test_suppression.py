import pytest

from bot.rules.attack.attack import Attack
from bot.rules.attack.events import Drifted
from bot.rules.attack.preview import PreviewAttack, Previewed
from bot.rules.content.conditions import Condition
from bot.rules.damage.resolve import Damaged
from bot.rules.state.recollection import Bearing
from tests.rules.attack.duel import EDITIONS, Duel

CARBINE = "Carbine (24/48/96, 2d8, RoF 3, Shots 40)"
SUPPRESS = "suppressive fire"


def hit(duel):
    return [each.who.name for each in duel.told(Damaged)]


def distracted(duel):
    return [each.name for each in duel.table.figures if each.has(Condition.DISTRACTED)]


def test_one_roll_distracts_many_and_hits_as_many_as_the_rate_of_fire():
    duel = Duel("swade", CARBINE, orcs=6)
    orcs = [f"Orc {number}" for number in range(1, 7)]
    cover = {duel["Orc 5"].id: Bearing(cover=0), duel["Orc 6"].id: Bearing(cover=2)}
    duel.do(Attack(", ".join(orcs), situation=SUPPRESS, bearings=cover), "8 3 2" + " 1 1" * 3)
    assert (duel.roll.total, distracted(duel), hit(duel)) == (9, orcs[:5], orcs[:3])
    assert duel["Ana"].loads["Carbine"].shots == 10


def test_dodge_shelters_a_figure():
    duel = Duel("swade", CARBINE)
    duel.foe("Thief", edges="Dodge")
    duel.do(Attack("Thief, Orc", situation=SUPPRESS), "8 3 2  1 1")
    assert (distracted(duel), hit(duel)) == (["Orc", "Thief"], ["Orc"])


def test_in_explorers_each_rolls_spirit_with_its_cover_and_a_one_is_a_hit():
    duel = Duel("explorer", CARBINE, orcs=3)
    duel.do(Attack("Orc 1, Orc 2, Orc 3", situation=f"{SUPPRESS}, light cover"), "7 2  3  2  1 1 1")
    assert (duel.roll.total, hit(duel)) == (5, ["Orc 3"])
    assert (duel["Orc 1"].shaken, duel["Orc 2"].shaken) == (False, True)
    assert duel["Ana"].loads["Carbine"].shots == 25


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_failure_touches_nobody_and_nothing_drifts(edition):
    duel = Duel(edition, CARBINE)
    duel.do(Attack("Orc", situation=SUPPRESS), "5 2")
    assert not (distracted(duel) or hit(duel) or duel.told(Drifted) or duel["Orc"].shaken)


@pytest.mark.parametrize(
    ("edition", "chance"),
    [("swade", 1 - (1 - 7 / 64) * (1 - 1 / 12)), ("explorer", (1 - 5 / 8 * 5 / 6) / 6)],
)
def test_the_preview_gives_the_chance_of_a_hit(edition, chance):
    """In Adventure Edition the dice must reach 10. In Explorer's they must reach 6, then a 1."""
    duel = Duel(edition, CARBINE)
    duel.do(PreviewAttack(Attack("Orc", situation=SUPPRESS)))
    assert 1 - duel.told(Previewed)[0].prospects[0].miss == pytest.approx(chance)
