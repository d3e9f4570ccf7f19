import pytest

from bot.rules.attack.attack import Attack
from bot.rules.attack.events import Swung
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Damage, Die, Power, Sheet
from bot.rules.basics.templates import Template
from bot.rules.damage.resolve import Struck
from bot.rules.engine.events import Checked
from bot.rules.powers.casting import CastPower
from bot.rules.powers.maintaining import DropPower
from bot.rules.powers.points import ChangePoints
from bot.rules.recovery.passing_time import PassTime
from bot.rules.state.figure import StandingOrders
from tests.rules.powers.casters import circle, running
from tests.rules.tabletop import ANA, BO


@pytest.mark.parametrize(("dice", "toughness"), [("3 2", 5), ("4 2", 7), ("8 2", 9)])
def test_armor_adds_two_or_four_with_a_raise_and_ends_with_the_power(dice, toughness):
    top = circle()
    top.do(CastPower("armor", "Bo"), dice, by=ANA)
    assert (top.stats("Bo").toughness, top.stats("Bo").armor) == (toughness, toughness - 5)
    if running(top):
        top.do(DropPower(), by=ANA)
    assert (top.stats("Bo").toughness, running(top)) == (5, [])


@pytest.mark.parametrize(
    ("edition", "dice", "spent"),
    [("explorer", "4 2", 3), ("explorer", "3 2", 3), ("swade", "4 2", 3), ("swade", "3 2", 1)],
)
def test_a_failure_costs_everything_in_explorers_and_one_point_in_adventure(edition, dice, spent):
    top = circle(edition)
    top.do(CastPower("Fly"), dice, by=ANA)
    assert top["Ana"].points_spent == spent


@pytest.mark.parametrize(("edition", "spent"), [("explorer", 4), ("swade", 3)])
def test_a_further_target_costs_more(edition, spent):
    top = circle(edition)
    top.do(CastPower("Smite", "Ana, Bo"), "4 2", by=ANA)
    assert (top["Ana"].points_spent, top.table.powers[0].upkeep) == (spent, 2)


def test_the_last_point_can_be_spent_and_no_more():
    top = circle(points=3)
    top.do(CastPower("Fly"), "4 2", by=ANA)
    with pytest.raises(Refusal, match="costs 1, and Ana has 0"):
        top.do(CastPower("Speed"), by=ANA)


def test_a_quick_figure_is_not_blocked_by_points_that_nobody_gave():
    top = circle()
    top.add("Hag", sheet=Sheet("Hag", skills={"spellcasting": Die(8)}), quick=True)
    top.do(CastPower("Curse", "Bo", "Hag", rounds=2, bonus=-2), "5")
    assert (top["Hag"].points_spent, top.stats("Bo").total("all traits")) == (0, -2)


def test_a_one_on_the_spellcasting_die_shakes_a_mage_even_if_the_power_works():
    mage, priest = circle(skill="spellcasting"), circle()
    for top in (mage, priest):
        top.do(CastPower("Armor"), "1 5", by=ANA)
        assert running(top) == ["Armor"]
    assert (mage["Ana"].shaken, priest["Ana"].shaken) == (True, False)


def test_adventure_backlash_is_fatigue_and_the_end_of_every_power():
    top = circle("swade", "spellcasting")
    top.do(CastPower("Armor"), "1 5", by=ANA)
    assert (running(top), top["Ana"].shaken) == (["Protection"], False)
    top.do(CastPower("Fly"), "1 1", by=ANA)
    ana = top["Ana"]
    assert (running(top), ana.effects, len(ana.fatigue), ana.points_spent) == ([], (), 1, 2)


def test_boost_trait_raises_the_die_and_what_follows_from_it():
    top = circle()
    top.do(CastPower("boost", "Bo", trait="Fighting"), "8 2", by=ANA)
    assert (top.stats("Bo").die("fighting"), top.stats("Bo").parry) == (Die(12), 8)


def test_boosting_an_untrained_skill_starts_it_at_d4():
    top = circle()
    top.do(CastPower("boost", "Bo", trait="stealth"), "4 2", by=ANA)
    assert top.stats("Bo").die("stealth") == Die(4)


@pytest.mark.parametrize(("dice", "sides"), [("5 2  5 1", 8), ("5 2  4 1", 6), ("7 2  3 1", 4)])
def test_lower_trait_must_beat_a_spirit_roll(dice, sides):
    top = circle()
    top["Bo"].orders = StandingOrders(resist=True)
    top.do(CastPower("Lower Trait", "Bo", trait="fighting"), dice, by=ANA)
    assert top.stats("Bo").die("fighting") == Die(sides)
    assert (bool(running(top)), top["Ana"].points_spent) == (sides < 8, 2)


def test_the_same_power_twice_does_not_stack():
    top = circle()
    top.do(CastPower("Armor", "Ana, Bo"), "4 2", by=ANA)
    top.do(CastPower("Armor", "Bo"), "8 2", by=ANA)
    assert (top.stats("Ana").armor, top.stats("Bo").armor) == (2, 4)
    assert [power.upkeep for power in top.table.powers] == [1, 1]
    top.do(DropPower(target="Bo"), by=ANA)
    assert (top.stats("Ana").armor, top.stats("Bo").armor) == (2, 0)


def test_deflection_is_taken_off_attacks():
    top = circle()
    top.do(CastPower("Deflection", "Bo"), "4 2", by=ANA)
    top.do(Attack("Bo", "Orc", situation="armed defender"), "6 1")
    assert top.told(Swung)[0].roll.total == 5


def test_a_condition_ends_with_its_power_and_an_instant_one_stays():
    top = circle("swade")
    top.do(CastPower("Glare", "Orc", cost=1, rounds=2, condition="distracted"), "4 2", by=ANA)
    top.do(CastPower("Entangle", "Orc"), "8 2", by=ANA)
    assert [effect.label for effect in top["Orc"].effects] == ["Distracted", "Bound"]
    top.do(DropPower("glare"), by=ANA)
    assert [effect.label for effect in top["Orc"].effects] == ["Bound"]


def test_a_bolt_is_a_ranged_attack_that_deals_magic():
    top = circle()
    top.do(CastPower("Bolt", "Orc", kind="fire", situation="medium range"), "10 2  2 3 4", by=ANA)
    (hit,) = top.told(Struck)
    assert (hit.blow.damage, hit.blow.kinds) == (9, ("magic", "fire"))
    assert (top["Orc"].standing, top["Ana"].points_spent, running(top)) == (False, 1, [])


def test_explorer_bolts_come_in_threes_at_a_point_each_and_without_recoil():
    top = circle()
    top.do(CastPower("Bolt", "Orc", bolts=3), "4 3 2 2  1 1", by=ANA)
    assert (len(top.told(Struck)), top["Ana"].points_spent) == (1, 3)


@pytest.mark.parametrize(("dice", "hits"), [("3 2", 0), ("5 2  5  1 2", 1), ("4 2  5", 0)])
def test_a_burst_must_be_cast_before_agility_opposes_it(dice, hits):
    top = circle()
    top.do(CastPower("Burst", "Orc", template=Template.STREAM), dice, by=ANA)
    assert (len(top.told(Struck)), top["Ana"].points_spent) == (hits, 2)


def test_a_sheets_numbers_come_before_the_usual_and_a_commands_before_both():
    top = circle()
    powers = (Power("bolt (ice)", 2, damage=Damage((8,))), Power("Armor", 1, 7))
    top.add("Hag", "spellcasting d8", powers=powers, power_points=20)
    top.do(CastPower("Bolt", "Orc", "Hag"), "4  7")
    assert (top.told(Struck)[0].blow.kinds, top["Hag"].points_spent) == (("cold", "magic"), 2)
    top.do(CastPower("Armor", who="Hag", cost=5, bonus=6), "4")
    assert (top.table.powers[0].until, top["Hag"].points_spent) == (7 * 6, 7)
    assert top.stats("Hag").armor == 6


def test_any_skill_can_be_named():
    top = circle()
    top.do(CastPower("Fly", skill="smarts"), "4 2", by=BO)
    assert top.told(Checked)[0].roll.plan.trait == "smarts"


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (CastPower("Armr"), "Did you mean Armor"),
        (CastPower("Hex", rounds=2), "Say what Hex costs"),
        (CastPower("Bolt"), "Add target"),
        (CastPower("Bolt", "Orc", bolts=4), "3 at most"),
        (CastPower("Bolt", "Orc", rounds=3), "no use for rounds"),
        (CastPower("Armor", kind="fire"), "no use for kind"),
        (CastPower("Armor", rounds=0), "at least one round"),
        (CastPower("Armor", cost=-1), "from 0 to 100"),
        (CastPower("Boost Trait"), "which trait"),
        (CastPower("Boost/Lower Trait"), "which way"),
        (CastPower("Fly", on="pace"), "by how much"),
        (CastPower("Fly", who="Bo"), "not yours"),
    ],
)
def test_refusals(move, cause):
    with pytest.raises(Refusal, match=cause):
        circle().do(move, by=ANA)


def test_the_shaken_and_the_untrained_cannot_cast():
    top = circle()
    with pytest.raises(Refusal, match="no arcane skill"):
        top.do(CastPower("Fly"), by=BO)
    top["Ana"].shaken = True
    with pytest.raises(Refusal, match="Shaken"):
        top.do(CastPower("Fly"), by=ANA)


@pytest.mark.parametrize(
    ("edition", "edges", "rate"),
    [
        ("explorer", "", 1),
        ("explorer", "Rapid Recharge", 2),
        ("swade", "", 5),
        ("swade", "Rapid Recharge", 10),
    ],
)
def test_points_recharge_by_the_whole_hour(edition, edges, rate):
    top = circle(edition, edges=edges, points=20)
    top.do(PassTime(30))
    top.do(ChangePoints(change=-15), by=ANA)
    top.do(PassTime(59))
    assert top["Ana"].points_spent == 15
    top.do(PassTime(1))
    assert top["Ana"].points_spent == 15 - rate
    top.do(PassTime(days=1))
    assert top["Ana"].points_spent == 0


def test_a_benny_buys_five_points_in_adventure_only():
    with pytest.raises(Refusal, match="only in Adventure"):
        circle().do(ChangePoints(benny=True), by=ANA)
    top = circle("swade")
    top["Ana"].bennies, top["Ana"].points_spent = 3, 7
    for spent in (2, 0):
        top.do(ChangePoints(benny=True), by=ANA)
        assert top["Ana"].points_spent == spent
    with pytest.raises(Refusal, match="no Power Points to regain"):
        top.do(ChangePoints(benny=True), by=ANA)
    assert top["Ana"].bennies == 1
