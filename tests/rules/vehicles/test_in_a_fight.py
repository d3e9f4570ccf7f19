import pytest

from bot.rules.actions.party_roll import AskParty
from bot.rules.actions.take_action import TakeAction
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.attack.attack import Attack
from bot.rules.attack.events import Swung
from bot.rules.attack.grenades import GrenadeFact
from bot.rules.attack.intent import Called
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.templates import Template
from bot.rules.content.conditions import Condition
from bot.rules.damage.manual_conditions import SetCondition
from bot.rules.damage.manual_damage import DealDamage, Incapacitate
from bot.rules.damage.resolve import Damaged
from bot.rules.engine.crews import aboard, driver_of
from bot.rules.engine.view import View
from bot.rules.figures.last_side import SideFact
from bot.rules.figures.leaving import Remove
from bot.rules.figures.start_and_end import BeginFight, EndFight
from bot.rules.gm.concealing import Conceal
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.map_moves.go import Go
from bot.rules.movement.mapping import NewMap, PlaceFigures
from bot.rules.options.listing import options
from bot.rules.options.questions import questions
from bot.rules.powers.casting import CastPower
from bot.rules.recovery.passing_time import PassTime
from bot.rules.state.turn import Action
from bot.rules.state.vehicle import Critical
from bot.rules.status.effects import add_effect, condition
from bot.rules.status.halts import may_strike
from bot.rules.turns.initiative import Deal, EndTurn
from bot.rules.vehicles.boarding import BoardVehicle, LeaveVehicle, SetSpeed
from bot.rules.vehicles.criticals import CriticalHit
from bot.rules.vehicles.driving import RamWithVehicle, RollForControl
from bot.sheets import read_weapons
from tests.rules.attack.mapped import lay_out
from tests.rules.tabletop import ANA, GM, Tabletop
from tests.rules.vehicles.garage import on_the_road, park

ARMS = "Sword (Str+d6), Rifle (24/48/96, 2d8), Cannon (24/48/96, 2d10, Heavy Weapon)"


def with_ana(edition="swade", **built):
    top = on_the_road(edition, **built)
    top.hero("Ana", "fighting d8, shooting d8, spellcasting d8", weapon=ARMS, power_points=10)
    return top


def mods(top):
    return {mod.cause: mod.amount for mod in top.told(Swung)[0].roll.plan.mods}


def names(figures):
    return [figure.name for figure in figures]


def test_parry_is_the_drivers_while_it_moves():
    top = on_the_road(handling=1)
    assert top.stats("Car").parry == 2 + 4 + 1
    assert on_the_road("explorer", handling=1).stats("Car").parry == 2 + 4
    top.do(SetSpeed(0))
    assert top.stats("Car").parry == 2


def test_a_blow_at_a_vehicle_has_scale_and_no_unarmed_defender():
    top = with_ana()
    top.do(Attack("Car", "Ana", "Sword"), "2 3")
    assert mods(top) == {"Scale": 2}


def test_shots_from_a_moving_vehicle_are_unstable_and_its_guns_have_no_recoil():
    top = with_ana(weapons=read_weapons("Gun (12/24/48, 2d8, RoF 3)"))
    top.do(Attack("Ana", "Dee", "Gun", shots=2), "2 3")
    assert mods(top) == {"Unstable platform": -2}
    top.do(SetSpeed(0, "Car"))
    top.do(Attack("Ana", "Dee", "Gun", shots=2), "2 3")
    assert mods(top) == {}
    top.do(LeaveVehicle("Dee"))
    with pytest.raises(Refusal, match="no weapon called"):
        top.do(Attack("Ana", "Dee", "Gun"))


def test_a_called_shot_picks_the_critical_hit():
    top = with_ana()
    top.do(Attack("Car", "Ana", "Rifle", called=Called.DRIVE), "5 3  8 1 7  7")
    assert [hit.row for hit in top.told(CriticalHit)] == [Critical.DRIVE]
    for target, part in (("Car", Called.HEAD), ("Cy", Called.DRIVE)):
        with pytest.raises(Refusal, match="vehicle"):
            top.do(Attack(target, "Ana", "Rifle", called=part))


def test_heavy_armor_is_thinner_at_the_rear():
    top = with_ana(heavy_armor=True, toughness=24)
    top.do(Attack("Car", "Ana", "Cannon", situation="rear"), "4 3  1 1 1")
    assert top.told(Damaged)[0].roll.plan.dice == (10, 10, 10)


def test_a_vehicle_does_not_dodge_a_cone():
    top = with_ana("explorer")
    top.do(Attack("Car", "Ana", "Rifle", template=Template.CONE), "5 3  1 1")
    assert top.told(Damaged)


def test_a_bolt_hits_a_vehicle():
    top = with_ana()
    top.do(CastPower("Bolt", "Car", "Ana"), "4 3  1 1")
    assert top.told(Damaged)[0].who.name == "Car"


@pytest.mark.parametrize(
    "move",
    [
        RollTrait("vigor", "Car"),
        AskParty("notice", who="Car"),
        SetCondition("Shaken", "Car"),
        SetCondition("Stunned", "Car"),
        Incapacitate("Car"),
        Attack("Ana", "Car"),
        TakeAction(Action.GRAPPLE, "Ana", "Car"),
        CastPower("Entangle", "Car", "Ana"),
        CorrectFigure("Car", shaken=True),
        CorrectFigure("Car", wild=True),
    ],
    ids=repr,
)
def test_what_is_for_creatures_is_refused(move):
    with pytest.raises(Refusal, match="Car is a vehicle"):
        with_ana().do(move)


def test_it_draws_no_card_and_keeps_no_side_in_the_fight():
    top = with_ana()
    top.do(BeginFight())
    top.do(Deal(), cards="AS KS QS")
    assert top.table.hand(top["Car"]) is None
    top.do(DealDamage("Cy, Dee", "1 wound"))
    assert top.told(SideFact.FOES_DOWN)


def test_what_lasts_by_turns_follows_the_drivers():
    top = with_ana()
    top.do(BeginFight())
    top.do(Deal(), cards="KS QS AS")
    top.do(RollForControl("Car", lost=True), "5 5")
    top.do(EndTurn())
    assert top["Car"].has(Condition.VULNERABLE)
    top.do(EndTurn())
    assert not top["Car"].has(Condition.VULNERABLE)


def test_a_stolen_car_stays_with_the_party_after_the_fight():
    top = with_ana()
    top.do(BeginFight())
    with pytest.raises(Refusal, match="Foes hold Car"):
        top.do(BoardVehicle(), by=ANA)
    top.do(CorrectFigure("Cy, Dee", health="dead"))
    top.do(BoardVehicle(), by=ANA)
    with pytest.raises(Refusal, match="yours to remove"):
        top.do(Remove("Car"), by=ANA)
    top.do(EndFight())
    assert names(top.table.figures) == ["Car", "Ana"]
    assert driver_of(top.table, top["Car"]) is top["Ana"]


def test_seats_are_counted_and_a_refused_group_stays_out():
    top = with_ana(passengers=2)
    top.add("Eve")
    with pytest.raises(Refusal, match="holds 3"):
        top.do(BoardVehicle("Car", "Ana, Eve"))
    assert names(aboard(top.table, top["Car"])) == ["Cy", "Dee"]


def test_mounting_and_dismounting_serve_for_vehicles():
    top = with_ana()
    park(top, "Bike")
    top.do(TakeAction(Action.MOUNT, "Ana", "Bike"))
    assert driver_of(top.table, top["Bike"]) is top["Ana"]
    top.do(TakeAction(Action.DISMOUNT, "Ana"))
    assert (top["Bike"].craft.driver, top["Bike"].lent_to, top["Ana"].effects) == (None, None, ())


def test_removing_a_vehicle_or_its_driver_cuts_the_tie():
    top = on_the_road()
    top.do(Remove("Cy"))
    assert top["Car"].craft.driver is None
    top.do(Remove("Car"))
    assert not top["Dee"].effects


def test_a_vehicle_is_never_hidden_with_someone_seen_aboard():
    top = with_ana()
    with pytest.raises(Refusal, match="together"):
        top.do(Conceal("Car", True))
    top.do(Conceal("Car, Cy, Dee", True))
    with pytest.raises(Refusal, match="no vehicle here"):
        top.do(BoardVehicle(), by=ANA)
    top.do(Conceal("Dee", False))
    assert (top["Car"].hidden, top["Cy"].hidden) == (False, True)


def test_a_hidden_driver_does_not_stop_a_hero_from_taking_the_controls():
    top = with_ana()
    top.do(Conceal("Cy, Dee", True))
    top.do(BoardVehicle(), by=ANA)
    assert driver_of(top.table, top["Car"]) is top["Ana"]


def test_the_panel_offers_what_fits_the_seat():
    top = with_ana()

    def offered(name):
        listed = options(View(top.table, GM), top[name])
        return [each.name for each in listed if "Car" in each.name or each.name == "Ram"]

    top.do(SetSpeed(30, "Car"))
    assert offered("Cy") == ["Ram", "Leave Car"]
    assert offered("Dee") == ["Leave Car", "Drive Car"]
    assert offered("Ana") == ["Drive Car", "Ride in Car"]


def test_time_does_not_heal_it():
    top = on_the_road()
    top.do(CorrectFigure("Car", wounds=2))
    events = top.do(PassTime(days=6))
    assert len(top["Car"].wounds) == 2
    assert not [each for each in events if getattr(each, "who", None)]


def test_a_vehicle_takes_no_free_attack():
    top = on_the_road()
    assert [may_strike(View(top.table, GM), top[name], None) for name in ("Cy", "Car")] == [
        True,
        False,
    ]


def test_on_a_map_it_moves_with_its_driver_and_carries_the_rest():
    top = with_ana()
    top.do(BeginFight())
    top.do(NewMap())
    top.do(PlaceFigures("Car", "B2"))
    top.do(PlaceFigures("Ana", "Z15"))
    top.do(Deal(), cards="AS KS QS")
    with pytest.raises(Refusal, match="cannot reach"):
        top.do(RamWithVehicle("Ana", "Cy"))
    with pytest.raises(Refusal, match="goes with the driver"):
        top.do(Go("C8", "Dee"))
    top.do(Go("T2", "Car"))
    assert {top[name].at.name for name in ("Car", "Cy", "Dee")} == {"T2"}
    top.do(LeaveVehicle("Dee"))
    assert top["Dee"].at.name not in ("T2", "U2", "T3", "U3")
    assert top["Car"].at.name == "T2"


def beside_a_parked_car(**hero):
    top = Tabletop("swade")
    top.hero("Ana", "athletics d8, taunt d8", **hero)
    top.add("Orc", "athletics d6")
    park(top, "Car")
    return lay_out(top, "Ana C5, Orc D5, Car E5")


def test_a_stomp_falls_on_a_vehicle_which_makes_no_roll():
    top = beside_a_parked_car(edges="Gargantuan")
    top.do(TakeAction(Action.STOMP, "Ana", "Orc"), "4 2 5 3")
    assert [each.who.name for each in top.told(Damaged)] == ["Car"]


def test_a_rabble_rouser_does_not_taunt_a_vehicle():
    top = beside_a_parked_car(edges="Rabble-Rouser")
    top.do(TakeAction(Action.RABBLE_ROUSE, "Ana", "Orc"), "5 2 3")
    assert top["Orc"].has(Condition.DISTRACTED) and not top["Car"].effects


@pytest.mark.parametrize("answer", ["thrown back", "covered by a body"])
def test_a_vehicle_does_nothing_about_a_grenade(answer):
    top = Tabletop("swade")
    top.hero("Ana", "athletics d8", weapon="Grenade (5/10/20, 3d6, MBT)")
    park(top, "Car")
    top.do(Attack("Car", "Ana", situation=answer), "5 2 1 1 1")
    assert top.told(GrenadeFact.NOBODY_ABLE)


@pytest.mark.parametrize(("trait", "dice"), [(None, ""), ("athletics", "5 2")])
def test_a_burning_vehicle_can_be_put_out(trait, dice):
    top = beside_a_parked_car()
    park(top, "Van")
    lay_out(top, "Car C6")
    add_effect(top["Car"], condition(Condition.BURNING))
    douse = TakeAction(Action.DOUSE, (top["Ana"].id,))
    _, (whom,) = questions(View(top.table, ANA), douse)
    assert {each.name for each in whom.answers} == {"Ana", "Orc", "Car"}
    top.do(TakeAction(Action.DOUSE, "Ana", "Car", trait), dice, by=ANA)
    assert not top["Car"].has(Condition.BURNING)


def test_a_push_on_one_aboard_does_not_move_the_vehicle():
    top = lay_out(with_ana(), "Ana C5, Car D5, Cy D5, Dee D5")
    top.do(TakeAction(Action.PUSH, "Ana", "Dee"), "5 2 3 3")
    assert top["Car"].at.name == top["Dee"].at.name == "D5"


def test_one_who_teleports_leaves_the_vehicle_behind():
    top = with_ana()
    top.do(BoardVehicle("Car", "Ana"))
    lay_out(top, "Car D5, Ana D5, Cy D5, Dee D5")
    top.do(CastPower("Teleport", "K5", "Ana"), "5 2")
    assert (top["Ana"].at.name, top["Car"].at.name) == ("K5", "D5")
    assert [each.name for each in aboard(top.table, top["Car"])] == ["Cy", "Dee"]
