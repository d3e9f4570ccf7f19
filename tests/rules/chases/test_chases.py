"""Chases, with values worked out from the rules."""

import pytest

from bot.rules.actions.take_action import TakeAction
from bot.rules.attack.attack import Attack
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Power, Sheet, Vehicle
from bot.rules.chases.bumps import BumpFact, TurnBump
from bot.rules.chases.complications import peril_of
from bot.rules.chases.maneuvers import Maneuver, What
from bot.rules.chases.starting import BeginChase, PlaceInChase, StartFact
from bot.rules.content.conditions import Condition
from bot.rules.damage.manual_conditions import SetCondition
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.engine.audience import PLAYERS
from bot.rules.engine.events import Checked
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.view import View
from bot.rules.options.outlook import Outlook
from bot.rules.powers.casting import CastPower
from bot.rules.powers.heal_command import Treat
from bot.rules.scene_running.moves import EndScene, SceneRoll
from bot.rules.state.effect import ActiveCondition, Link, Tie
from bot.rules.state.figure import StandingOrders
from bot.rules.state.scene import Outcome
from bot.rules.state.turn import Action
from bot.rules.state.vehicle import Craft
from bot.rules.turns.initiative import Deal, EndTurn
from bot.rules.vehicles.boarding import BoardVehicle
from bot.rules.vehicles.control import ControlFact
from bot.rules.vehicles.driving import RamWithVehicle
from bot.service.data.validate.table import check_table
from tests.rules.tabletop import ANA, BO, GM, Tabletop

ROW = "4H 9S KD 7C 2H JS 5D QC 8H"
PISTOL = "Pistol (2d6, Range 12/24/48), Knife (Str+d4)"


def on_foot(edition="swade", thief="Thief", **ana):
    t = Tabletop(edition)
    t.hero("Ana", "athletics d8, shooting d8, fighting d8, riding d8", weapon=PISTOL, **ana)
    t.add(thief, "athletics d6, shooting d6, riding d6", weapon=PISTOL)
    return t


def put_in(t, name, *crew, mph=120, handling=0, toughness=11, size=4):
    built = Vehicle(mph, handling, 1, 3)
    sheet = Sheet(name, vehicle=built, toughness=toughness, size=size)
    car = t.add(name, sheet=sheet, side=t[crew[0]].side, craft=Craft(t[crew[0]].id))
    for each in crew:
        t[each].effects += (ActiveCondition(Condition.ABOARD, Link(Tie.ABOARD, car.id)),)


def driving():
    t = Tabletop("swade")
    t.hero("Ana", "driving d8, shooting d8", weapon=PISTOL)
    t.hero("Bo", "shooting d8", BO.user, weapon=PISTOL)
    t.add("Thug", "driving d6, fighting d6")
    put_in(t, "Coupe", "Ana", "Bo", mph=160, handling=2, toughness=10)
    put_in(t, "Sedan", "Thug")
    return t


def start(t, cards="10H 6H", dice="", **terms):
    t.do(BeginChase(**terms), dice, f"{ROW} {cards}")
    return t


def places(t, *names):
    return [t.table.scene.terms.places[t[name].id] for name in names]


def totals(t):
    return [event.roll.total for event in t.play.events if isinstance(event, Checked)]


def to_hit(t, who, target, **options):
    outlook = Outlook(View(t.table, GM), Attack(target, who, **options))
    if outlook.refusal:
        raise outlook.refusal
    return {mod.cause: mod.amount for mod in outlook.plans[0].roll.mods}


def refused(t, move, words, by=GM):
    with pytest.raises(Refusal, match=words):
        t.do(move, by=by)


def test_worked_example_on_foot():
    t = start(on_foot(), "10H 6C")
    assert places(t, "Ana", "Thief") == [1, 3]
    t.do(Maneuver(), "7 3", by=ANA)
    assert places(t, "Ana") == [2]
    assert Outlook(View(t.table, GM), Attack("Thief")).plans[0].intent.situation.inches == 5
    t.do(EndTurn(), "5")
    assert (totals(t), places(t, "Thief")) == ([3], [2])
    t.do(Maneuver(action=True), "6 1")
    assert (totals(t), places(t, "Thief")) == ([9], [4])
    assert Outlook(View(t.table, GM), Attack("Ana")).plans[0].intent.situation.inches == 10


def test_worked_example_of_a_getaway():
    t = start(driving(), places="Coupe at 6, Sedan at 2")
    t.do(TakeAction(Action.DECLARE, actions=2), by=ANA)
    t.do(Maneuver(action=True), "4 2", by=ANA)
    assert (totals(t), places(t, "Coupe", "Bo")) == ([7], [7, 7])
    t.do(Maneuver(What.FLEE), "6 1", by=ANA)
    assert totals(t) == [4]
    assert (t.table.scene.outcome, t.table.fight) == (Outcome.WON, None)
    assert not any(each.benched for each in t.table.figures)
    assert t["Ana"].card_group != t["Bo"].card_group


def test_all_aboard_share_a_card_and_only_the_driver_maneuvers():
    t = start(driving())
    assert [hand.card for hand in t.table.fight.hands] == ["10H", "6H"]
    assert t.table.hand(t["Bo"]) is t.table.hand(t["Ana"])
    refused(t, Maneuver(), "goes along with Ana", by=BO)


def test_a_chase_that_breaks_out_of_a_fight_deals_afresh_and_hands_the_fight_back():
    t = driving()
    t.mid_fight(Ana="AS", Bo="KS", Thug="QS")
    start(t)
    assert (t.table.scene.round, [hand.card for hand in t.table.fight.hands]) == (1, ["10H", "6H"])
    t.do(EndScene(), cards="3D")
    assert t.table.fight.turn == t["Thug"].card_group


def test_a_pursuer_stops_level_unless_told_to_pass_and_moves_once_a_round():
    t = start(on_foot(), lead=1)
    before = t.table
    t.do(Maneuver(), "8 1 1")
    assert places(t, "Ana") == [2]
    refused(t, Maneuver(What.DROP_BACK), "once a round")
    t.table = before
    t.do(Maneuver(cards=2), "8 1 1")
    assert places(t, "Ana") == [3]


def test_the_row_grows_at_either_end():
    t = start(on_foot(), places="Thief at 9")
    t.do(Maneuver(What.DROP_BACK, cards=2), cards="AS 3D")
    t.do(Maneuver(who="Thief"), "5", "6H")
    row = t.table.chase.row
    assert (row[0], row[-1], row[10], len(row)) == ("AS", "3D", "6H", 12)


@pytest.mark.parametrize(("pace", "bonus"), [(6, 0), (8, 1), (12, 2)])
def test_speed_counts_against_the_fastest_rival(pace, bonus):
    t = start(on_foot(pace=pace))
    t.do(Maneuver(), "3 2")
    assert totals(t) == [3 + bonus]


def test_explorers_run_on_agility_and_a_free_runner_adds_two():
    t = start(on_foot("explorer"))
    t.do(Maneuver(), "4 2")
    assert t.play.rolls[0].plan.trait == "agility"
    t = start(on_foot(edges="Free Runner"))
    t.do(Maneuver(), "3 2")
    assert totals(t) == [5]


def test_extras_run_as_a_group_that_harm_to_one_does_not_bump():
    t = on_foot(thief="Thug 1")
    t.add("Thug 2", "athletics d6", card_group=t["Thug 1"].card_group)
    start(t, "6H 10H")
    t.do(Maneuver(), "2 5")
    assert places(t, "Thug 1", "Thug 2") == [4, 4]
    t.do(DealDamage("Thug 1", "5"))
    assert (t["Thug 1"].shaken, places(t, "Thug 1")) == (True, [4])


@pytest.mark.parametrize(("gap", "total"), [(4, 1), (5, 3), (6, 5), (8, 5)])
def test_fleeing_is_easier_with_the_gap(gap, total):
    t = start(on_foot(), fleeing=True, lead=gap)
    t.do(Maneuver(What.FLEE), "5 2")
    assert totals(t) == [total]
    assert t.table.scene.outcome == (Outcome.WON if total >= 4 else None)


def test_one_who_flees_is_out_until_the_chase_is_over():
    t = on_foot()
    t.hero("Bo", "athletics d6", BO.user)
    start(t, "10H 6H 8H", fleeing=True, lead=6)
    t.do(Maneuver(What.FLEE), "5 2")
    assert t.table.fight.turn == t["Bo"].card_group and t["Ana"].benched
    t.do(SetCondition("surrendered", "Bo"))
    assert (t.table.scene.outcome, t["Ana"].benched) == (Outcome.ENDED, False)


def test_what_a_maneuver_needs_is_named():
    t = start(on_foot(), lead=3)
    refused(t, Maneuver(What.FLEE), "gap of 4 .* it is 3")
    refused(t, Maneuver(What.FORCE), "on the same card")
    refused(t, Maneuver(What.EVADE, cards=1), "no use for cards")
    refused(t, Maneuver(cards=0), "1 or 2 cards")
    refused(t, Maneuver(who="Ana, Thief"), "one party")
    refused(on_foot(), Maneuver(), "no chase")
    refused(on_foot(), BeginChase(places="Ana at 1, Thief"), "has no card")
    refused(on_foot(), BeginChase(finish=3), "ahead of everyone")


@pytest.mark.parametrize(
    ("card", "city", "terms"),
    [
        *[("9S", False, (0, 0)), ("4H", False, (0, 1)), ("KD", False, (-2, 1))],
        *[("7C", False, (-2, 0)), ("RED JOKER", True, (2, 2)), ("4H", True, (-2, 1))],
    ],
)
def test_the_chase_card_gives_a_complications_terms(card, city, terms):
    assert peril_of(card, city=city)[1:] == terms


def test_a_heros_complication_comes_first_and_is_rolled_if_left():
    t = start(on_foot(), "10C 6H", places="Ana at 5")
    assert "Complication" in [offer.subject for offer in t.play.offers]
    refused(t, Maneuver(), "first roll for the Complication. Press Complication")
    refused(t, Attack("Thief"), "first roll for the Complication. Press Complication")
    t.do(EndTurn(), "3 2")
    assert (places(t, "Ana"), t.table.chase.due) == ([4], ())


def test_a_complication_is_rolled_in_a_turn_that_an_early_deal_skips():
    t = start(on_foot(), "6C 10H", places="Ana at 5")
    t.do(Deal(), "3 2", "6H 10S")
    assert (places(t, "Ana"), t.table.chase.due) == ([4], ())


def test_a_crash_that_lacks_a_toughness_asks_for_it_and_is_not_left_half_done():
    t = Tabletop("explorer")
    t.hero("Ana", "driving d8")
    t.add("Thug", "driving d6", attributes={}, quick=True)
    put_in(t, "Coupe", "Ana")
    put_in(t, "Sedan", "Thug")
    start(t, "10H 6C", places="Sedan at 2")
    with pytest.raises(MissingNumber, match="Toughness"):
        t.do(EndTurn(), "2  6 6  1")


def test_a_foe_without_the_skill_gets_a_button_for_its_complication():
    t = Tabletop("swade")
    t.hero("Ana", "athletics d8")
    t.add("Thief", attributes={}, quick=True)
    start(t, "10H 6C").do(EndTurn())
    assert t.table.chase.due == (t["Thief"].id,)


def test_standing_orders_roll_a_complication_unasked():
    t = start(on_foot(orders=StandingOrders(control=True)), "10C 6H", "5 2")
    assert (totals(t), t.table.chase.due) == ([5], ())


@pytest.mark.parametrize(
    ("mounted", "face", "lost", "tired", "winded"),
    [
        *[(False, 2, True, 0, 0), (False, 3, False, 1, 0)],
        *[(True, 2, True, 0, 0), (True, 4, False, 0, 1), (True, 5, False, 1, 0)],
    ],
)
def test_a_failure_on_spades_is_critical(mounted, face, lost, tired, winded):
    saddle = (ActiveCondition(Condition.MOUNTED),) * mounted
    t = start(on_foot(effects=saddle), "10C 6H", places="Ana at 2")
    t.do(SceneRoll(), f"3 2 {face}", by=ANA)
    assert (len(t["Ana"].fatigue), places(t, "Ana")) == (tired, [2])
    if lost:
        refused(t, Maneuver(), "Stumbling")
        refused(t, Attack("Thief"), "Stumbling")
    else:
        t.do(Maneuver(), "3 2")
        assert totals(t) == [3 + 2 * mounted - tired - winded]


def test_a_mount_goes_with_its_rider_and_its_fatigue_counts():
    t = on_foot()
    t.add("Horse", pace=8, side="party")
    t.do(TakeAction(Action.MOUNT, "Ana", "Horse"))
    start(t)
    t.do(Maneuver(), "1 1 3")
    assert len(t["Horse"].fatigue) == 1
    t.do(EndTurn())
    t.do(EndTurn(), cards="AH 2H")
    t.do(Maneuver(), "4 2")
    assert (totals(t), places(t, "Ana", "Horse")) == ([4], [2, 2])


@pytest.mark.parametrize(("who", "mounted"), [("Ana", False), ("Horse", True)])
def test_a_stunned_rider_or_mount_is_bumped(who, mounted):
    t = on_foot()
    t.add("Horse", pace=8, side="party")
    t.do(TakeAction(Action.MOUNT, "Ana", "Horse"))
    start(t, places="Ana at 3, Thief at 5")
    t.do(SetCondition("Stunned", who))
    assert (places(t, "Ana"), t["Ana"].has(Condition.MOUNTED)) == ([2], mounted)


def test_a_vehicles_critical_failure_is_out_of_control():
    t = start(driving())
    t.do(Maneuver(who="Coupe"), "1 1 3 4")
    assert t["Bo"].has(Condition.DISTRACTED)


def test_force_bumps_and_the_other_side_may_turn_the_bump():
    t = start(on_foot(), places="Ana, Thief at 3")
    t.do(Maneuver(What.FORCE), "5 2 3", by=ANA)
    assert places(t, "Thief") == [2]
    (turn,) = [offer.move for offer in t.play.offers if isinstance(offer.move, TurnBump)]
    refused(t, turn, "other side's choice", by=BO)
    t.do(turn, by=ANA)
    assert places(t, "Thief") == [4]
    refused(t, turn, "moved on")


def test_a_raise_on_force_is_a_critical_failure_and_a_fumble_turns_it_round():
    t = start(on_foot(), places="Ana, Thief at 3")
    before = t.table
    t.do(Maneuver(What.FORCE), "7 2 3 1")
    assert (places(t, "Thief"), len(t["Thief"].fatigue)) == ([2], 1)
    t.table = before
    t.do(Maneuver(What.FORCE), "1 1 3 1")
    assert (places(t, "Ana", "Thief"), len(t["Ana"].fatigue)) == ([2, 3], 1)


def test_a_ram_that_reaches_toughness_bumps_once():
    t = start(driving(), places="Coupe, Sedan at 3")
    # 6 against 4. The coupe deals 3 dice for Scale and 2 for speed; the tougher sedan 1 more.
    t.do(Maneuver(What.RAM), "4 2 4  2 2 2 2 3  5  1 1 1 1 1 1", by=ANA)
    assert places(t, "Coupe", "Sedan", "Thug") == [3, 2, 2]


@pytest.mark.parametrize(("lurks", "left"), [(False, ["Van"]), (True, ["Sedan", "Van"])])
def test_a_chase_names_the_vehicles_that_nobody_is_seen_to_be_in(lurks, left):
    t = driving()
    t.add("Van", sheet=Sheet("Van", vehicle=Vehicle(90, 0, 1, 3), toughness=12))
    t["Thug"].hidden = lurks
    assert [each.who.name for each in start(t).told(StartFact.LEFT_BEHIND)] == left


def test_a_boarded_vehicle_can_only_struggle_free():
    t = start(driving(), places="Coupe, Sedan at 3")
    t.do(Maneuver(What.BOARD), "4 2 4", by=ANA)
    assert t.table.hand(t["Thug"]).holding
    refused(t, Maneuver(What.EVADE, "Thug"), "has been boarded")
    t.do(EndTurn(), cards="9H 8H")
    assert t["Bo"].card_group != t["Ana"].card_group
    t.do(Maneuver(who="Thug"), "6 2")
    assert (totals(t), places(t, "Sedan"), t.table.chase.joined) == ([4], [3], {})


def test_a_rider_who_wins_a_board_may_climb_in_and_keeps_her_own_card():
    t = on_foot()
    put_in(t, "Coach", "Thief", mph=16)
    start(t, lead=0, riders="party")
    refused(t, BoardVehicle("Coach"), "Foes hold", by=ANA)
    t.do(Maneuver(What.BOARD), "5 1 2", by=ANA)
    (climb,) = (each.move for each in t.play.offers if each.subject == "Climb aboard")
    t.do(climb, by=ANA)
    assert t["Ana"].has(Condition.ABOARD) and not t["Ana"].has(Condition.MOUNTED)
    assert (t.table.chase.joined, t.table.scene.outcome) == ({}, None)
    t.do(EndTurn())
    t.do(EndTurn(), cards="9H 8H")
    assert t["Ana"].card_group != t["Thief"].card_group


def test_range_comes_from_the_gap_and_melee_needs_none():
    t = start(on_foot(), lead=3)
    assert to_hit(t, "Ana", "Thief") == {'Medium range (gap 3, 15")': -2}
    assert to_hit(t, "Ana", "Thief", situation="long range") == {"Long range": -4}
    refused(t, Attack("Thief", weapon="Knife"), "the gap is 3")
    refused(t, TakeAction(Action.GRAPPLE, target="Thief"), "the gap is 3")
    refused(t, TakeAction(Action.TEST, target="Thief", trait="fighting"), "the gap is 3")
    refused(t, Treat("Thief"), "the gap is 3")
    t.do(Attack("Thief"), "2 2")
    t.do(PlaceInChase("Thief", 1))
    assert to_hit(t, "Ana", "Thief", weapon="Pistol") == to_hit(t, "Ana", "Thief", weapon="Knife")


def test_a_power_reaches_only_so_many_cards():
    t = on_foot(powers=(Power("Bolt"),), power_points=10)
    t["Ana"].sheet.skills["spellcasting"] = t["Ana"].sheet.skills["shooting"]
    start(t, lead=3)
    refused(t, CastPower("Bolt", target="Thief"), 'reaches 12", and that is 15"')


def test_stances_footing_and_streets_count_until_the_next_turn():
    t = start(driving(), city=True)
    streets = {"City streets": -2}
    assert to_hit(t, "Bo", "Thug") == {"Unstable platform": -2, **streets}
    t.do(Maneuver(What.HOLD_STEADY), by=ANA)
    refused(t, Maneuver(What.EVADE), "cannot both")
    t.do(EndTurn())
    t.do(Maneuver(What.EVADE, action=True))
    assert to_hit(t, "Bo", "Thug") == {"Target evades": -4, **streets}
    t.do(PlaceInChase("Sedan", 1))
    assert to_hit(t, "Thug", "Bo") == {"Evading": -4, "Target holds steady": 2}
    t["Bo"].effects += (ActiveCondition(Condition.VULNERABLE),)
    assert to_hit(t, "Thug", "Bo") == {"Evading": -4, "Vulnerable": 2}
    t.do(EndTurn(), cards="AH 2H")
    assert to_hit(t, "Bo", "Thug") == {"Unstable platform": -2, "Target evades": -4, **streets}


def test_being_shaken_bumps_once_for_each_attacker_and_still_lets_one_run():
    t = on_foot()
    t["Thief"].wild = True
    start(t)
    t.do(Attack("Thief"), "5 2 2 3")
    assert (t["Thief"].shaken, places(t, "Thief")) == (True, [2])
    t.do(Attack("Thief"), "5 2 2 3")
    assert (len(t["Thief"].wounds), places(t, "Thief")) == (1, [2])
    refused(t, Maneuver(who="Thief", action=True), "Shaken")
    t.do(Maneuver(who="Thief"), "5 2")
    assert places(t, "Thief") == [3]


def test_it_ends_when_a_side_is_stopped_or_at_the_card_or_round_that_was_set():
    t = start(on_foot())
    t.do(DealDamage("Thief", "20"), "4")
    assert t.table.scene.outcome is Outcome.WON
    t = start(on_foot(), finish=4)
    t.do(Maneuver(who="Thief"), "4")
    assert t.table.scene.outcome is Outcome.LOST
    t = start(on_foot(), rounds=1)
    t.do(EndTurn())
    t.do(EndTurn())
    assert (t.table.scene.outcome, t.table.fight) == (Outcome.ENDED, None)


def test_a_side_whose_last_vehicle_is_wrecked_is_stopped():
    t = start(driving())
    t.do(DealDamage("Sedan", "60"), "1 1 1")
    assert t["Thug"].standing and t.table.scene.outcome is Outcome.WON


def test_a_hero_aboard_a_foes_vehicle_is_still_in_the_chase():
    t = start(driving())
    refused(t, BoardVehicle("Sedan", "Bo"), "the gap is 2")
    t.do(PlaceInChase("Coupe", 3))
    t.do(BoardVehicle("Sedan", "Ana, Bo"))
    assert t.table.scene.outcome is None


def test_an_export_of_a_chase_is_checked():
    t = start(driving())
    check_table(t.table, 1)
    t.table.chase.places[t["Ana"].id] = 12
    with pytest.raises(Refusal):
        check_table(t.table, 1)


def test_a_hidden_party_changes_nothing_that_the_players_are_told():
    t = on_foot()
    t.add("Lurker", "athletics d6", hidden=True, pace=20)
    start(t, "10H 6H AC", "2", places="Ana at 9, Lurker at 5", fleeing=True)
    assert not any(PLAYERS.hears(event) for event in t.told(BumpFact.BACK))
    for move, dice in ((Maneuver(who="Lurker"), "3"), (PlaceInChase("Lurker", 9), "")):
        assert not any(map(PLAYERS.hears, t.do(move, dice)))
    refused(t, Maneuver(What.FORCE), "on the same card", by=ANA)
    t.do(Maneuver(What.FLEE), "4 2", by=ANA)
    assert t.table.scene.outcome is Outcome.WON


def test_a_vehicles_ram_is_the_chases_own_maneuver():
    t = start(driving(), mod=-1)
    refused(t, RamWithVehicle("Sedan"), "on the same card", by=ANA)
    t.do(PlaceInChase("Sedan", 1))
    t.do(RamWithVehicle("Sedan", mod=1), "1 1 5 3 4", by=ANA)
    assert [roll.total for roll in t.play.rolls] == [1 + 2 - 1 + 1, 5 - 1]
    assert t["Bo"].has(Condition.DISTRACTED)


@pytest.mark.parametrize("passenger", [False, True])
def test_a_vehicle_in_sight_shows_no_sign_of_its_hidden_driver(passenger):
    t = on_foot()
    t.add("Ghost", "driving d12", hidden=True)
    put_in(t, "Sedan", "Ghost", *["Thief"] * passenger)
    start(t, "10H 6C" if passenger else "10H 2H 6C")
    assert View(t.table, GM).stats(t["Sedan"]).parry == 2
    for move in (DealDamage("Sedan", "11"), EndTurn()):
        t.do(move)
        (passed_over,) = t.told(ControlFact.UNSEEN_DRIVER)
        assert not PLAYERS.hears(passed_over)
        assert not t.play.rolls


def test_with_the_driver_down_the_controls_are_offered_to_whoever_aboard_is_up():
    t = on_foot()
    t.add("Guard", "riding d6")
    put_in(t, "Coach", "Thief", "Guard", "Ana", mph=16)
    start(t, cards="10H 6H")
    t.do(DealDamage("Thief", "1 wound"))
    t.do(EndTurn())
    offered = [each.who.name for each in t.play.offers if each.subject == "Take the controls"]
    assert offered == [each.name for each in t.table.up if each.standing]
