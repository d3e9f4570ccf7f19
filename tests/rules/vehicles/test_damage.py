import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Medium
from bot.rules.content.conditions import Condition
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.resolve import Damaged
from bot.rules.engine.choice import Choice
from bot.rules.engine.crews import aboard, handling, top_speed
from bot.rules.engine.events import Checked
from bot.rules.figures.absence import GiveOrders
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.state.vehicle import Critical
from bot.rules.vehicles.boarding import LeaveVehicle, SetSpeed
from bot.rules.vehicles.control import ControlFact
from bot.rules.vehicles.criticals import CriticalHit
from bot.rules.vehicles.driving import RamWithVehicle, RollForControl
from bot.rules.vehicles.repair import RepairFact, RepairVehicle, Workplace
from bot.sheets import read_weapons
from tests.rules.tabletop import ANA, BO, Tabletop
from tests.rules.vehicles.garage import on_the_road, park

BODY, KEEPS_CONTROL = "3 4", "7"


def rows(top):
    return [hit.row for hit in top.told(CriticalHit)]


def dealt(top):
    return {each.who.name: each.roll for each in top.told(Damaged)}


def ana_drives(edition="swade", **fields):
    top = Tabletop(edition)
    top.hero("Ana", "driving d8", **fields)
    top.add("Cy")
    park(top, "Car", "Ana", "Cy")
    return top


def test_a_family_car_takes_17_damage():
    top = ana_drives()
    top.do(DealDamage("Car", "17", ap=2), "2 3")
    car = top["Car"]
    assert (len(car.wounds), handling(top.table, car), top_speed(top.table, car)) == (2, -2, 108)
    assert not car.shaken
    (button,) = top.play.offers
    assert (button.kind, button.who.player) == (Choice.CONTROL, ANA.user)

    with pytest.raises(Refusal, match="not yours"):
        top.do(button.move, by=BO)
    top.do(button.move, "5 3  3 4", by=ANA)
    assert top.told(Checked)[0].roll.total == 3
    assert top["Ana"].has(Condition.DISTRACTED)
    assert top["Cy"].has(Condition.DISTRACTED)
    assert not top["Car"].queue


def test_an_off_road_car_rams_a_small_one():
    top = Tabletop("swade")
    top.hero("Ana", "driving d8")
    top.add("Cy", "driving d6")
    park(top, "Jeep", "Ana", size=5, toughness=14)
    park(top, "Mini", "Cy", toughness=10, handling=1)
    top.do(RamWithVehicle("Mini"), f"8 2 1  4  3 2 4 1 5 2  {BODY}  5  4 3 2 3", by=ANA)
    assert {name: roll.total for name, roll in dealt(top).items()} == {"Mini": 17, "Jeep": 12}
    assert (len(top["Mini"].wounds), len(top["Jeep"].wounds)) == (1, 0)
    assert rows(top) == [Critical.BODY]
    assert [each.reason for each in top.told(Checked)] == ["Control"]


@pytest.mark.parametrize(("mph", "dice"), [(59, 3), (60, 4), (120, 4), (121, 5)])
def test_a_rams_dice_by_the_rammers_top_speed(mph, dice):
    top = on_the_road(mph=mph, toughness=20)
    park(top, "Wall", toughness=20, mph=1)
    top.do(RamWithVehicle("Wall", "Cy"), "4" + " 1" * 2 * dice)
    assert [len(roll.dice) for roll in dealt(top).values()] == [dice, dice]


def test_heavy_armor_halves_a_ram_and_twice_the_toughness_adds_two_dice():
    top = on_the_road(mph=30, toughness=10)
    park(top, "Tank", size=8, toughness=20, heavy_armor=True)
    top.do(RamWithVehicle("Tank", "Cy"), "4  6 6 6 6 6 5 2 2" + " 1" * 6)
    assert dealt(top)["Tank"].total == 39
    assert not top["Tank"].wounds
    assert not top.told(Checked)[1:]


def test_an_explorers_collision_goes_by_speed_and_hits_all_aboard():
    top = on_the_road("explorer")
    top.add("Orc", "agility d4")
    top.do(SetSpeed(30))
    top.do(RamWithVehicle("Orc", "Cy"), "5 2" + " 1 2" * 4)
    dice = {name: len(roll.dice) for name, roll in dealt(top).items()}
    assert dice == {"Orc": 2, "Cy": 2, "Dee": 2, "Car": 2}


@pytest.mark.parametrize("edition", ["explorer", "swade"])
def test_reaching_toughness_twice_calls_for_control_and_never_wounds(edition):
    top = on_the_road(edition)
    top.do(DealDamage("Car", "10"))
    for _ in range(2):
        top.do(DealDamage("Car", "11"), KEEPS_CONTROL)
    assert not (top["Car"].shaken or top["Car"].wounds)


def test_a_vehicle_that_stands_still_needs_no_control():
    top = on_the_road()
    top.do(LeaveVehicle("Cy"))
    top.do(DealDamage("Car", "15"), BODY)
    assert not top.told(Checked)


def test_a_fallen_driver_loses_control_unrolled():
    top = on_the_road()
    top.do(CorrectFigure("Cy", health="incapacitated"))
    top.do(DealDamage("Car", "11"), "5 5")
    assert top["Car"].has(Condition.VULNERABLE)
    assert top["Dee"].has(Condition.VULNERABLE)


def test_standing_orders_roll_for_control_which_takes_a_benny():
    top = ana_drives(bennies=1)
    top.do(GiveOrders(control=True), by=ANA)
    top.do(DealDamage("Car", "11"), "2 3  3 4")
    assert [(each.who.name, each.what) for each in top.play.retakes] == [("Ana", "Driving")]


@pytest.mark.parametrize(("edition", "total"), [("swade", 4), ("explorer", 4 + 2 - 2)])
def test_an_ace_soaks_for_the_vehicle_with_driving(edition, total):
    top = ana_drives(edition, edges="Ace", bennies=1)
    top.do(DealDamage("Car", "15"))
    top.do(AnswerWait(), "4 2", by=ANA)
    roll = top.told(Checked)[0].roll
    assert (roll.plan.trait, roll.total) == ("driving", total)
    assert (top["Ana"].bennies, top["Car"].wounds) == (0, ())
    assert [each.kind for each in top.play.offers] == [Choice.CONTROL]


def test_nobody_else_can_soak_for_a_vehicle():
    top = ana_drives(bennies=3)
    top.do(DealDamage("Car", "15"), BODY)
    with pytest.raises(Refusal, match="no fresh Wounds"):
        top.do(AnswerWait(), by=ANA)


def test_every_wound_is_a_critical_hit_in_explorers_edition():
    top = on_the_road("explorer", handling=2)
    top.do(DealDamage("Car", "19"), "2 2  2 3  6")
    assert rows(top) == [Critical.DRIVE, Critical.STEERING]
    assert (top_speed(top.table, top["Car"]), top.told(Checked)[0].roll.total) == (60, 4)


def test_handling_and_top_speed_have_their_floors():
    top = on_the_road(size=12, handling=-2)
    top.do(SetSpeed(0))
    for _ in range(5):
        top.do(DealDamage("Car", "15"), "2 2")
    assert (handling(top.table, top["Car"]), top_speed(top.table, top["Car"])) == (-4, 72)


@pytest.mark.parametrize(
    ("edition", "dice", "total"), [("swade", "", 15 - 2), ("explorer", "1 1 2", 4 - 2)]
)
def test_a_hit_on_the_crew_is_less_the_armor(edition, dice, total):
    top = on_the_road(edition)
    top.do(DealDamage("Car", "3d6"), f"5 5 5  4 5  2 {dice}  {KEEPS_CONTROL}")
    assert dealt(top)["Dee"].total == total


def test_a_lost_weapon_leaves_the_crews_hands_and_then_the_row_is_the_body():
    top = on_the_road(weapons=read_weapons("Gun (12/24/48, 2d8)"), gear=("Radio",))
    assert [each.name for each in top["Dee"].body.weapons] == ["Gun"]
    seen = []
    for faces in ("5 6", "6 6", "5 6"):
        top.do(DealDamage("Car", "15"), f"{faces} {KEEPS_CONTROL}")
        seen += [(hit.row, hit.lost) for hit in top.told(CriticalHit)]
    assert seen == [(Critical.WEAPON, "Gun"), (Critical.SYSTEM, "Radio"), (Critical.BODY, "")]
    assert not top["Dee"].body.weapons


@pytest.mark.parametrize(
    ("dice", "wounds", "hits", "distracted"),
    [
        (f"1 1  3  {BODY}", 3, [Critical.BODY], True),
        (f"1 3  {BODY}", 1, [Critical.BODY], False),
        ("4 5", 0, [], True),
        ("6 6  4 5  1 2", 0, [Critical.STEERING], False),
    ],
)
def test_out_of_control(dice, wounds, hits, distracted):
    top = on_the_road()
    top.do(RollForControl(lost=True), dice)
    assert (len(top["Car"].wounds), rows(top)) == (wounds, hits)
    assert top["Dee"].has(Condition.DISTRACTED) == distracted


def test_a_collisions_hit_on_the_crew_shakes_them_all():
    top = on_the_road()
    top.do(RollForControl(lost=True), "2 2  5 5")
    assert (top["Cy"].shaken, top["Dee"].shaken) == (True, True)


@pytest.mark.parametrize(
    ("dice", "fact", "hurt"),
    [
        ("1 1  3 2" + " 1" * 12, ControlFact.ROLLS_OVER, 3),
        ("1 3  3 11", ControlFact.SPINS, 0),
        ("4 5  4", ControlFact.SKIDS, 0),
        ("5 5  6", ControlFact.SKIDS, 0),
        ("6 6  2" + " 1" * 12, ControlFact.FLIPS, 3),
    ],
)
def test_out_of_control_in_explorers_edition(dice, fact, hurt):
    top = on_the_road("explorer")
    top.do(RollForControl(lost=True), dice)
    assert (len(top.told(fact)), len(dealt(top))) == (1, hurt)


@pytest.mark.parametrize(
    ("edition", "size", "most"),
    [("swade", 3, 3), ("swade", 4, 4), ("swade", 14, 6), ("explorer", 14, 3)],
)
def test_the_wounds_that_it_carries(edition, size, most):
    assert on_the_road(edition, size=size).stats("Car").wound_limit == most


@pytest.mark.parametrize(
    ("mph", "built", "dice"),
    [(60, {}, 3), (61, {}, 5), (9, {"medium": Medium.WATER, "size": 8}, 0)],
)
def test_a_wreck_by_an_attack(mph, built, dice):
    top = on_the_road(**built)
    top.do(SetSpeed(mph))
    top.do(DealDamage("Car", "6 wounds"), "1 " * 2 * dice)
    assert not (top["Car"].standing or aboard(top.table, top["Car"]))


@pytest.mark.parametrize(("belts", "dice"), [(False, 3), (True, 1)])
def test_a_wreck_by_a_collision(belts, dice):
    top = on_the_road(belts=belts)
    top.do(CorrectFigure("Car", wounds=2))
    top.do(RollForControl(lost=True), "1 1  3" + " 1" * 2 * dice)
    assert not top["Car"].standing


def test_an_explorers_wreck_goes_out_of_control():
    top = on_the_road("explorer")
    top.do(DealDamage("Car", "15"), "6 6  3 4  2")
    assert top.told(ControlFact.SKIDS)
    assert not top["Car"].standing


@pytest.mark.parametrize(
    ("where", "dice", "left", "fact", "hours"),
    [
        (Workplace.FIELD, "5", 2, RepairFact.NO_BETTER, 4),
        (Workplace.GARAGE, "5", 1, RepairFact.PATCHED, 4),
        (Workplace.FINE_GARAGE, "6", 0, RepairFact.AS_NEW, 4),
        (Workplace.GARAGE, "8 4", 0, RepairFact.AS_NEW, 2),
    ],
)
def test_repair(where, dice, left, fact, hours):
    top = on_the_road()
    top.add("Mo", "repair d8")
    top.do(DealDamage("Car", "19"), f"1 2  {KEEPS_CONTROL}")
    top.do(RepairVehicle(who="Mo", where=where), dice)
    assert (len(top["Car"].wounds), top.told(fact)[0].number) == (left, hours)
    assert bool(top["Car"].craft.faults) == (fact is RepairFact.NO_BETTER)


def test_a_wreck_needs_a_day_in_a_garage():
    top = Tabletop("swade")
    top.add("Mo", "repair d8")
    park(top, "Car")
    top.do(DealDamage("Car", "5 wounds"))
    with pytest.raises(Refusal, match="garage"):
        top.do(RepairVehicle(who="Mo"))
    top.do(RepairVehicle(who="Mo", where=Workplace.GARAGE), "4")
    assert (top["Car"].standing, top.told(RepairFact.PATCHED)[0].number) == (True, 24 + 8)
