import random

import pytest
from msgspec import json
from msgspec.structs import replace

from bot.rules.actions.take_action import TakeAction
from bot.rules.attack.attack import Attack
from bot.rules.attack.events import Swung
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Style
from bot.rules.content.conditions import Condition
from bot.rules.engine.choice import Choice
from bot.rules.engine.objections import Objection, OutOfReach
from bot.rules.engine.view import View
from bot.rules.field.measuring import adjacent, cover, distance
from bot.rules.field.squares import block_at
from bot.rules.map_moves.go import Go
from bot.rules.map_moves.walking import GoOn, WalkFact, Went
from bot.rules.movement.mapping import MarkMap, PlaceFigures
from bot.rules.movement.running import ChangeGait, Gait, Skipped
from bot.rules.options.outings import closings, outings
from bot.rules.state.field import Ground, Square
from bot.rules.state.figure import PARTY, StandingOrders
from bot.rules.state.turn import Action
from tests.rules.field.ground import at, field_of, fight_on
from tests.rules.tabletop import ANA, GM

OPEN = field_of()
CORRIDOR = field_of([(0, 4), (20, 4)], [(0, 5), (20, 5)])
EDITIONS = pytest.mark.parametrize("edition", ["explorer", "swade"])
ASLEEP = {"shaken": True}


def refusal(top, move, by=ANA, kind=Objection):
    with pytest.raises(kind) as caught:
        top.do(move, by=by)
    return caught.value


def offered(top, kind):
    return [offer.move for offer in top.play.offers if offer.kind is kind]


def menu(top, by=ANA):
    found = outings(View(top.table, by), top.table.field, [top["Ana"]])
    return {each.label: [threat.foe.name for threat in each.threats] for each in found}


@EDITIONS
def test_a_move_may_be_split_around_an_action_but_not_beyond_pace(edition):
    top = fight_on(OPEN, edition, Orc=("F5", ASLEEP))
    top.do(Go("Orc"), by=ANA)
    top.do(Attack("Orc"), "2 2", by=ANA)
    assert refusal(top, Go("A5")).cause == 'A5 is 4" away, and Ana has 3" of Pace left.'
    top.do(Go("B5"), by=ANA)
    assert top["Ana"].at == at("B5")


def test_going_too_far_offers_to_run_and_a_short_run_goes_as_far_as_it_can():
    top = fight_on(OPEN)
    ways = refusal(top, Go("L5")).ways
    assert list(ways) == ["Run", "All-Out Move", 'Go 6" of the way']
    top.do(ways["Run"], "2", by=ANA)
    assert top["Ana"].at == at("J5")
    assert top["Ana"].has(Condition.RUNNING)


def test_an_all_out_move_is_twice_pace_and_the_running_die():
    top = fight_on(OPEN)
    top.do(ChangeGait(Gait.ALL_OUT), "3", by=ANA)
    top.do(Go("T5", partly=True), by=ANA)
    assert distance(top["Ana"], at("B5")) == 15


@pytest.mark.parametrize(("edition", "square"), [("explorer", "E5"), ("swade", "H5")])
def test_the_shaken_move_half_pace_in_explorers_edition(edition, square):
    top = fight_on(OPEN, edition)
    top["Ana"].shaken = True
    top.do(Go("T5", partly=True), by=ANA)
    assert top["Ana"].at == at(square)


def test_standing_up_takes_two_inches():
    top = fight_on(OPEN)
    top.do(ChangeGait(Gait.PRONE), by=ANA)
    top.do(Go("T5", partly=True), by=ANA)
    assert (top["Ana"].at, top["Ana"].has(Condition.PRONE)) == (at("F5"), False)


@pytest.mark.parametrize(("edges", "square"), [("", "E5"), ("Free Runner", "H5")])
def test_difficult_ground_halves_all_but_a_free_runner(edges, square):
    top = fight_on(field_of(difficult="A1:T12"), "swade", ana_edges=edges)
    top.do(Go("T5", partly=True), by=ANA)
    assert top["Ana"].at == at(square)


def test_nobody_aims_after_moving():
    top = fight_on(OPEN)
    top.do(Go("C5"), by=ANA)
    assert "has moved" in refusal(top, TakeAction(Action.AIM)).cause


def test_only_standing_foes_block_a_path():
    top = fight_on(CORRIDOR, Pip=("C5", {"side": PARTY}), Orc=("F5", ASLEEP))
    assert refusal(top, Go("H5")).cause == "Ana has no open way to H5."
    top.do(Attack("Orc", "Pip", situation="adjacent"), "5 5 5")
    top.do(Go("H5"), by=ANA)
    assert (top["Orc"].standing, top["Ana"].at) == (False, at("H5"))


def test_a_flier_passes_over_foes_and_rough_ground_at_its_flying_pace():
    field = replace(CORRIDOR, marks=field_of(difficult="A5:T5").marks)
    top = fight_on(field, ana="F5", Bat=("A5", {"abilities": ["Flight: Pace 10."]}))
    top.do(Go("T5", "Bat", aloft=True, partly=True))
    assert (top["Bat"].at, top["Bat"].aloft, top.table.fight.halts) == (at("K5"), True, ())
    assert "cannot fly" in refusal(top, Go("G5", aloft=True), kind=Refusal).cause


def test_a_rider_goes_at_the_pace_of_the_mount_and_both_arrive():
    top = fight_on(OPEN, Horse=("C5", {"side": PARTY, "pace": 10}))
    top.do(TakeAction(Action.MOUNT, "Ana", "Horse"))
    top.do(Go("T5", partly=True), by=ANA)
    assert top["Ana"].at == top["Horse"].at == at("M5")


def test_a_mount_that_was_moved_by_name_has_only_the_rest_of_its_pace_for_the_rider():
    top = fight_on(OPEN, Horse=("C5", {"side": PARTY, "pace": 10}))
    top.do(TakeAction(Action.MOUNT, "Ana", "Horse"))
    top.do(Go("J5", "Horse"))
    top.do(Go("T5", partly=True), by=ANA)
    assert top["Ana"].at == at("M5")


def test_a_mount_must_be_within_reach():
    top = fight_on(OPEN, Horse=("M5", {"side": PARTY}))
    refused = refusal(top, TakeAction(Action.MOUNT, "Ana", "Horse"))
    assert 'it is 11" away' in refused.cause and top["Ana"].at == at("B5")


def test_the_gm_can_overrule_pace_and_walls():
    top = fight_on(CORRIDOR)
    for square in ("T5", "A1"):
        top.do(Go(square), by=replace(ANA, overrules=True))
        assert top["Ana"].at == at(square)


def test_a_way_through_a_shut_door_goes_as_far_as_the_door():
    top = fight_on(field_of([(6, 0), (6, 1)], [(6, 2), (6, 12)], doors=[((6, 1), (6, 2))]))
    top.do(Go("H5", partly=True), by=ANA)
    assert top["Ana"].at == at("F2")


@EDITIONS
def test_leaving_melee_waits_for_the_free_attack_and_then_goes_on(edition):
    top = fight_on(OPEN, edition, ana="F5", Orc="G5")
    assert list(menu(top).values()) == [["Orc"]]
    top.do(Go("B5"), by=ANA)
    assert top["Ana"].at == at("F5")
    (strike,) = offered(top, Choice.FREE_ATTACK)
    top.do(strike, "2")
    assert (top["Ana"].at, top["Ana"].turn.moved, top.table.fight.halts) == (at("B5"), 4, ())


def test_a_free_attack_that_fells_the_mover_stops_it():
    top = fight_on(OPEN, ana="F5", Orc="G5")
    top["Ana"].orders = StandingOrders(strike=True)
    top.do(Go("L5", "Orc"), "5 2 5 5")
    assert (top["Orc"].at, top["Orc"].standing) == (at("G5"), False)


@pytest.mark.parametrize(
    ("edges", "orc", "settings"),
    [("Extraction", {}, {}), ("", ASLEEP, {}), ("", {}, {"style": Style.SIMPLE})],
    ids=["Extraction", "a Shaken foe", "a simple table"],
)
def test_some_leave_melee_freely(edges, orc, settings):
    top = fight_on(OPEN, "swade", "F5", edges, settings, Orc=("G5", orc))
    assert not any(menu(top).values())
    top.do(Go("B5"), by=ANA)
    assert top["Ana"].at == at("B5")


def test_a_path_keeps_clear_of_a_foe_only_where_pace_allows():
    near, far = (fight_on(OPEN, Orc="D6") for _ in "ab")
    near.do(Go("F5"), by=ANA)
    assert (near["Ana"].at, near["Ana"].turn.moved) == (at("F5"), 5)
    far.do(Go("H5"), by=ANA)
    assert far["Ana"].at == at("E5")
    assert offered(far, Choice.FREE_ATTACK)


@EDITIONS
def test_first_strike_comes_between_the_move_and_the_attack_and_only_once(edition):
    top = fight_on(OPEN, edition, Orc=("F5", {"edges": "First Strike"}))
    lack = refusal(top, Attack("Orc"), kind=OutOfReach)
    (way,) = closings(View(top.table, ANA), Attack("Orc"), lack)
    assert (way.label, [each.foe.name for each in way.threats]) == ('Move and attack (3")', ["Orc"])
    top.do(way.move, by=ANA)
    assert (top["Ana"].at, top.told(Swung)) == (at("E5"), [])
    top.do(*offered(top, Choice.LET_PASS), "2 2")
    assert len(top.told(Swung)) == 1
    assert not top.table.fight.halts


def test_a_group_moves_and_attacks_and_only_the_one_who_is_held_up_waits():
    pip = ("J2", {"side": PARTY})
    top = fight_on(OPEN, Pip=pip, **{"Orc 1": "F4", "Orc 2": "F6", "Orc 3": "I2", "Orc 4": "T5"})
    attack = Attack("Ana", "Orcs")
    (way,) = closings(View(top.table, GM), attack, refusal(top, attack, GM, OutOfReach))
    top.do(way.move, "2 2")
    assert [adjacent(OPEN, top[f"Orc {n}"], top["Ana"]) for n in (1, 2, 3, 4)] == [1, 1, 0, 0]
    assert len(top.told(Swung)) == 2
    assert top["Orc 4"].turn.moved == 6


def test_a_held_mover_stops_short_of_a_square_that_has_since_been_taken():
    top = fight_on(CORRIDOR, ana="F5", Orc="G5", Pip=("A5", {"side": PARTY}))
    top.do(Go("C5"), by=ANA)
    (let_pass,) = offered(top, Choice.LET_PASS)
    top.do(PlaceFigures("Pip", "C5"))
    top.do(let_pass)
    assert (top["Pip"].at, top["Ana"].at) == (at("C5"), at("D5"))


def test_an_attack_that_comes_to_nothing_does_not_name_a_hidden_target_to_the_players():
    top = fight_on(OPEN, ana="F5", Orc="G5", Lurker=("A5", {"hidden": True}))
    (way,) = closings(View(top.table, GM), Attack("Lurker", "Ana"))
    top.do(way.move)
    (let_pass,) = offered(top, Choice.LET_PASS)
    top.do(Go("A1", "Lurker"))
    top.do(let_pass)
    assert [each.for_gm for each in top.told(Skipped)] == [True]


def test_a_spear_stops_at_its_reach():
    top = fight_on(OPEN, Orc=("J5", {"weapon": "Spear (Str+d6, Reach 1)"}))
    (way,) = closings(View(top.table, GM), Attack("Ana", "Orc"))
    top.do(way.move, "2")
    assert top["Orc"].at == at("D5")


def test_a_crowd_fills_the_squares_around_a_foe_and_the_rest_wait_behind():
    top = fight_on(OPEN, ana="F6", **{f"Orc {n}": (f"I{n}", {"pace": 12}) for n in range(1, 11)})
    top.do(Go("Ana", "Orcs"))
    orcs = top.table.figures[1:]
    assert sum(adjacent(OPEN, each, top["Ana"]) for each in orcs) == 8
    assert len({each.at for each in orcs}) == 10


def test_away_and_into_cover():
    top = fight_on(field_of(cover="H7"), ana="G5", Orc="T7")
    assert list(menu(top)) == ['Up to Orc (12.5")', 'Away (6")', 'Into cover (2")']
    top.do(Go("into cover"), by=ANA)
    assert cover(top.table.field, top["Orc"], top["Ana"]) == 1
    top.do(Go("away"), by=ANA)
    assert distance(top["Orc"], top["Ana"]) == 17


def test_a_hidden_foe_is_found_by_running_into_it():
    top = fight_on(CORRIDOR, Lurker=("F5", {"hidden": True}))
    top.do(Go("H5"), by=ANA)
    assert (top["Ana"].at, top["Lurker"].hidden) == (at("E5"), False)
    assert top.told(WalkFact.RUNS_INTO)


def test_a_player_is_told_nothing_of_what_is_under_fog():
    top = fight_on(field_of([(6, 0), (6, 12)], fog=True), Orc="J5")
    top.do(MarkMap(Ground.WALL, "K5"))
    assert [label.split()[0] for label in menu(top)] == ["West", "North", "South", "East"]
    assert refusal(top, Go("Orc"), kind=Refusal).cause == "Orc is nowhere in sight."
    assert {refusal(top, Go(f"{n}5")).cause[:-3] for n in "JKL"} == {"The party has not yet seen "}
    assert list(refusal(top, Go("K5")).ways) == ["Go toward it, to F5"]
    top.do(Go("M5", "Orc"))
    assert [each.for_gm for each in top.told(Went)] == [True]
    assert top.table.field.trails == ()


def all_that_ana_learns(top, goals):
    found = [menu(top), [each.label for each in closings(View(top.table, ANA), Attack("Orc"))]]
    trodden, start = {top["Ana"].at}, top.table
    for goal in goals:
        top.table = start
        try:
            found.append((top.do(Go(goal), by=ANA), top.table.field, top.play.offers))
        except Refusal as lack:
            found.append((lack.cause, list(getattr(lack, "ways", ()))))
        trodden.update(square for trail in top.table.field.trails for square in trail.squares)
        for held in top.table.fight.halts:
            trodden.update(stop.square for stop in json.decode(held.move, type=GoOn).stops)
    top.table = start
    return found, trodden


@pytest.mark.parametrize("seed", range(4))
def test_a_players_menus_and_paths_are_the_same_wherever_a_hidden_foe_stands(seed):
    dice, squares = random.Random(seed), block_at(Square(0, 0), 9).squares
    field = field_of([(4, 2), (4.5, 6.2)], cover="B7", size=(9, 9))
    lurker = {"hidden": True, "edges": "First Strike"}

    def table(square):
        top = fight_on(field, Orc=orc, Lurker=("A1", lurker))
        top["Lurker"].at = square
        return top

    orc = dice.choice(["G3", "H7", "F8", "C6"])
    goals = ["Orc", "away", "cover", *(each.name for each in dice.sample(squares, 3))]
    expected, trodden = all_that_ana_learns(table(None), goals)
    free = [each for each in squares if each not in {*trodden, at("B5"), at(orc)}]
    beside = [each for each in free if min(distance(each, step) for step in trodden) < 2]
    for square in dice.sample(beside, 5):
        assert all_that_ana_learns(table(square), goals)[0] == expected


@pytest.mark.parametrize(("edition", "square"), [("swade", "E5"), ("explorer", "F5")])
def test_first_strike_waits_for_reach_in_adventure_edition_and_else_until_adjacent(edition, square):
    spearman = {"edges": "First Strike", "weapon": "Spear (Str+d4, Reach 1)"}
    top = fight_on(CORRIDOR, edition, Orc=("G5", spearman))
    top.do(Go("Orc"), by=ANA)
    assert top["Ana"].at == at(square)
    top.do(*offered(top, Choice.FREE_ATTACK), "2")
    assert (len(top.told(Swung)), top["Ana"].at, top.table.fight.halts) == (1, at("F5"), ())


def test_those_who_are_held_up_on_their_way_are_bound_for_different_squares():
    guard = ("F5", {"side": PARTY, "edges": "First Strike"})
    hall = field_of([(0, 3), (20, 3)], [(0, 6), (20, 6)])
    top = fight_on(hall, ana="C5", Pip=guard, **{"Orc 1": "H4", "Orc 2": "I4"})
    top.do(Go("Ana", "Orcs"))
    assert len({held.bound_for for held in top.table.fight.halts}) == 2
    while passes := offered(top, Choice.LET_PASS):
        top.do(passes[0])
    assert [adjacent(hall, top[f"Orc {n}"], top["Ana"]) for n in (1, 2)] == [True, True]


def round_a_corner(**orc):
    """Ana has seen the whole field, and now has a wall between her and the Orc."""
    top = fight_on(field_of([(4, 0), (4, 6)], fog=True), "swade", ana="D6", Orc=("F6", orc))
    top.table.field = replace(top.table.field, seen=b"\xff" * 30)
    top.do(MarkMap(Ground.DARK, "A1"))
    return top


def test_under_fog_a_foe_on_known_ground_shows_only_while_the_party_sees_it():
    top = round_a_corner()
    assert refusal(top, Go("Orc"), kind=Refusal).cause == "Orc is nowhere in sight."
    for square, secret in (("F3", True), ("F8", False), ("F5", True)):
        top["Orc"].turn = replace(top["Orc"].turn, moved=0)
        top.do(Go(square, "Orc"))
        assert [each.for_gm for each in top.told(Went)] == [secret]
    top.do(Go("E8"), by=ANA)
    assert any(label.startswith("Up to Orc") for label in menu(top))


def test_a_foe_who_is_come_upon_in_the_fog_has_its_first_strike():
    top = round_a_corner(edges="First Strike")
    top.do(Go("F7"), by=ANA)
    assert offered(top, Choice.FREE_ATTACK)


def test_a_crowd_that_has_no_way_in_is_not_refused_for_searching():
    orcs = {f"Orc {n}": f"Z{n}" for n in range(1, 13)}
    top = fight_on(field_of(wall="B40:F44", clear="D42", size=(60, 60)), ana="D42", **orcs)
    top.do(Go("Ana", "Orc", partly=True))
    assert len(top.told(Went)[0].strides) == 12
