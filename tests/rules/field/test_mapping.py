import pytest

from bot.rules.actions.take_action import TakeAction
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.manual_conditions import SetCondition
from bot.rules.field.measuring import cover, distance
from bot.rules.field.squares import base
from bot.rules.field.terrain import terrain
from bot.rules.figures.joining import AddFigures, Recruit
from bot.rules.figures.start_and_end import EndFight
from bot.rules.map_moves.exploring import ways_to_explore
from bot.rules.map_moves.go import Go
from bot.rules.movement.doors import SwingDoor, UseDoor
from bot.rules.movement.mapping import EndMap, MarkMap, NewMap, PlaceFigures
from bot.rules.state.field import MAX_MARKS, Ground, Square
from bot.rules.state.turn import Action
from tests.rules.field.ground import at, field_of, fight_on
from tests.rules.tabletop import ANA, Tabletop

ROOMS = {"doors": [((6, 4), (6, 5))]}
PARTITION = [(6, 0), (6, 4)], [(6, 5), (6, 12)]


def crowd(hidden=0, orcs=4):
    top = Tabletop()
    top.hero("Ana")
    for number in range(hidden):
        top.add(f"Lurker {number}", hidden=True)
    for number in range(orcs):
        top.add(f"Orc {number}", size=4 * (number == 3))
    return top


def places(top):
    return {each.name: each.at for each in top.table.figures if not each.hidden}


def test_the_sides_line_up_so_far_apart_each_on_squares_of_its_own():
    top = crowd()
    top.do(NewMap(apart=9))
    assert min(distance(top["Ana"], each) for each in top.table.figures[1:]) == 9
    squares = [square for each in top.table.figures for square in base(each).squares]
    assert len(squares) == len(set(squares)) == 8


def test_the_hidden_leave_no_gap_in_the_line():
    plain, haunted = crowd(), crowd(hidden=3)
    for move in (NewMap(), PlaceFigures("Orcs", "U9"), AddFigures(Recruit("Wolf", 5))):
        plain.do(move), haunted.do(move)
        assert places(plain) == places(haunted)
        assert len({each.at for each in haunted.table.figures} - {None}) == len(places(plain)) + 3


def test_whoever_finds_no_room_is_left_off_the_map():
    top = crowd(orcs=7)
    top.do(NewMap("2x2"))
    assert sum(each.at is None for each in top.table.figures) == 4


def test_a_figure_that_is_taken_off_the_map_stays_off():
    top = fight_on(field_of(), Orc="F5")
    top.do(PlaceFigures("Orc", "off"))
    top.do(AddFigures(Recruit("Wolf")), cards="2C")
    assert top["Orc"].at is None
    assert distance(top["Ana"], top["Wolf"]) == 12


def test_marks_pile_up_until_they_are_cleared():
    top = fight_on(field_of())
    top.do(MarkMap(Ground.COVER, "F4:F6", "heavy"))
    top.do(MarkMap(Ground.DIFFICULT, "F5:G5"))
    top.do(MarkMap(Ground.CLEAR, "F6:G6"))
    ground = terrain(top.table.field)
    assert (set(ground.cover), ground.difficult) == ({at("F4"), at("F5")}, {at("F5"), at("G5")})
    assert cover(top.table.field, at("B5"), at("J5")) == 2


def test_marks_are_limited_but_can_always_be_cleared():
    top = fight_on(field_of(size=(30, 20)))
    for number in range(MAX_MARKS):
        top.do(MarkMap(Ground.DARK, Square(*divmod(number, 20)).name))
    with pytest.raises(Refusal, match="limited to 200 marks"):
        top.do(MarkMap(Ground.DARK, "Z1"))
    top.do(MarkMap(Ground.CLEAR, "A1:AD20"))
    assert top.table.field.marks == ()


def test_a_new_wall_moves_whoever_stood_there():
    top = fight_on(field_of())
    top.do(MarkMap(Ground.WALL, "B1:B12"))
    assert distance(top["Ana"], at("B5")) == 1


def test_a_player_opens_only_a_door_beside_their_hero():
    top = fight_on(field_of(*PARTITION, **ROOMS))
    for move in (SwingDoor("F5", True), UseDoor((top["Ana"].id,), 0, True)):
        with pytest.raises(Refusal):
            top.do(move, by=ANA)
    top.do(Go("F5"), by=ANA)
    (offer,) = top.play.offers
    top.do(offer.move, by=ANA)
    assert (offer.subject, top.table.field.opened) == ("Open door", (0,))


@pytest.mark.parametrize("name", ["Stunned", "Bound", "Paralyzed"])
def test_one_who_can_neither_move_nor_act_leaves_a_door_to_another(name):
    top = fight_on(field_of(*PARTITION, **ROOMS), "swade", ana="F5")
    top.table.fight = None
    top.hero("Bo", player=None, at=at("G5"))
    top.do(SetCondition(name, "Ana"))
    for move in (SwingDoor("F5", True), UseDoor((top["Ana"].id,), 0, True)):
        with pytest.raises(Refusal, match=name):
            top.do(move, by=ANA)
    assert [each for each in ways_to_explore(top.table) if "Open" in each] == ["Open door (Bo)"]


@pytest.mark.parametrize("name", ["Shaken", "Entangled", "Surrendered"])
def test_one_who_can_still_move_or_act_opens_a_door(name):
    top = fight_on(field_of(*PARTITION, **ROOMS), "swade", ana="F5")
    top.do(SetCondition(name, "Ana"))
    top.do(SwingDoor("F5", True), by=ANA)
    assert top.table.field.opened == (0,)


def test_fog_lifts_from_what_the_party_sees_and_does_not_come_back():
    top = fight_on(field_of(*PARTITION, fog=True, **ROOMS))
    top.do(Go("F5"))
    assert top.table.field.shows(at("A1"))
    assert not top.table.field.shows(at("J5"))
    top.do(SwingDoor("F5", True))
    top.do(SwingDoor("F5", False))
    assert top.table.field.shows(at("J5"))
    assert top.table.field.shows(at("G1")), "she has looked round the doorpost"


@pytest.mark.parametrize(("field", "square"), [(field_of(), "E5"), (field_of(wall="E1:E9"), "D5")])
def test_a_push_with_a_raise_moves_a_foe_two_inches_unless_a_wall_stops_it(field, square):
    top = fight_on(field, Orc="C5")
    top.do(TakeAction(Action.PUSH, "Ana", "Orc"), "6 5 2 1 6 5")
    assert top["Orc"].at == at(square)


@pytest.mark.parametrize(("field", "kept"), [(field_of(), False), (field_of(cover="D4"), True)])
def test_only_a_bare_field_ends_with_its_fight(field, kept):
    top = fight_on(field, Orc="F5")
    top.do(EndFight())
    assert (top.table.field is not None, top["Ana"].at is not None) == (kept, kept)


def test_ending_the_map_takes_everyone_off_it():
    top = fight_on(field_of(cover="D4"))
    top.do(EndMap())
    assert (top.table.field, top["Ana"].at) == (None, None)
