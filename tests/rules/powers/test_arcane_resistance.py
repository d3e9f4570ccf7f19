import pytest

from bot.rules.content.conditions import Condition
from bot.rules.powers.casting import CastPower
from bot.rules.powers.points import points_left
from bot.rules.rolls.wards import WardFact
from tests.rules.attack.duel import EDITIONS, Duel

GRADES = pytest.mark.parametrize(
    ("edge", "amount"), [("Arcane Resistance", 2), ("Improved Arcane Resistance", 4)]
)


def mage_and_troll(edition, edge="Arcane Resistance"):
    duel = Duel(edition, orcs=0)
    duel.hero("Mage", "spellcasting d12", power_points=10)
    duel.foe("Troll", edges=edge, toughness=4, armor=0)
    duel.foe("Orc", toughness=4, armor=0)
    return duel


def cast(name, target="Troll", **options):
    return CastPower(name, target, "Mage", **options)


@GRADES
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("enough", [False, True])
def test_magical_damage_must_be_so_much_greater(edition, edge, amount, enough):
    duel = mage_and_troll(edition, edge)
    penalty = amount * (edition == "swade")
    duel.do(cast("Bolt"), f"{5 + penalty} 2  {amount + enough} 3")
    assert duel.roll.total == 5
    assert duel["Troll"].shaken == enough


@pytest.mark.parametrize(("face", "left"), [(5, 7), (3, 9)])
def test_a_casting_that_fails_only_by_it_is_paid_for(face, left):
    duel = mage_and_troll("swade")
    duel.do(cast("Bolt", cost=3), f"{face} 2")
    assert (duel.damage, points_left(duel["Mage"])) == ([], left)


def test_it_spares_only_its_bearer_under_a_template():
    duel = mage_and_troll("swade")
    duel.do(cast("Blast", "Troll, Orc"), "5 2  2 2")
    assert (duel["Troll"].shaken, duel["Orc"].shaken) == (False, True)
    assert [each.who.name for each in duel.told(WardFact.TURNS_ASIDE)] == ["Troll"]


def test_it_takes_the_raise_from_a_hostile_power():
    duel = mage_and_troll("swade")
    duel.do(cast("Entangle", "Troll, Orc"), "9 2")
    assert [duel[name].has(Condition.BOUND) for name in ("Troll", "Orc")] == [False, True]
    assert duel["Troll"].has(Condition.ENTANGLED)


def test_it_does_not_hinder_a_friendly_power():
    duel = mage_and_troll("swade")
    duel.do(cast("Protection"), "4 2")
    assert duel.stats("Troll").armor == 2


@GRADES
def test_in_explorers_edition_it_adds_to_the_roll_to_resist(edge, amount):
    duel = mage_and_troll("explorer", edge)
    duel.do(cast("Lower Trait", trait="fighting"), f"7 2  {7 - amount}")
    assert duel.stats("Troll").die("fighting").sides == 8


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_bolt_can_be_a_called_shot(edition):
    duel = mage_and_troll(edition)
    duel.do(cast("Bolt", "Orc", called="head"), "9 2  1 1")
    assert (duel.roll.total, duel.damage) == (5, [6])
