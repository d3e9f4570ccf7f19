"""Units on a map: marching, cohesion, fire and melee, retreat and surrender."""

import pytest

from bot.rules.attack.events import Swung
from bot.rules.engine.events import Checked
from bot.rules.map_moves.go import Go
from bot.rules.map_moves.march_unit import MarchUnit
from bot.rules.movement.mapping import PlaceFigures
from bot.rules.showdown.black_powder import ReloadUnit
from bot.rules.showdown.cohesion import CohesionFact
from bot.rules.showdown.fighting import Exchanged, UnitFire, UnitMelee
from bot.rules.showdown.idle import Idle
from bot.rules.showdown.intimidation import IntimidateUnit
from bot.rules.showdown.losses import UnitLosses
from bot.rules.showdown.marching import MarchFact
from bot.rules.showdown.morale import UnitMorale
from bot.rules.showdown.surrender import GiveQuarter, HeadsCounted, UnitSurrender
from tests.rules.attack.mapped import lay_out, paint
from tests.rules.showdown.field import FAIL, MISS, PASS, Field


def battle(redcoats, militia, formation="formed", edition="explorer", **options):
    """Round 1, on the card of the Redcoats. Each unit has a figure on each of its squares."""
    field = Field(edition, auto_morale=False)
    field.unit("Redcoats", len(redcoats.split()), formation, **options)
    field.unit("Militia", len(militia.split()), side="rebels")
    troops = [figure.name for figure in field.table.figures if figure.unit]
    for name, square in zip(troops, f"{redcoats} {militia}".split(), strict=True):
        lay_out(field, f"{name} {square}")
    field.deal()
    return field


def squares(field, name):
    return " ".join(f.at.name for f in field.table.figures if f.name.startswith(name))


@pytest.mark.parametrize("edition", ["explorer", "swade"])
def test_a_unit_keeps_its_shape_and_its_leader_goes_along(edition):
    field = battle("C4 C5 C6 B5", "Z5", edition=edition, leader="Sergeant")
    lay_out(field, "Sergeant A5")
    field.do(Go("F7", "Redcoats"))
    assert (squares(field, "Redcoat"), squares(field, "Sergeant")) == ("F6 F7 F8 E7", "D7")
    field.refused(UnitFire("Redcoats", "Militia"), "no volley on a turn of moving more than half")


def test_one_running_die_serves_the_unit():
    field = battle("C4 C5", "Z5")
    field.do(MarchUnit("Redcoats", "Militia", 12), "2")
    assert squares(field, "Redcoat") == "K4 K5"


def test_a_line_goes_round_a_wall_and_stops_whole_at_the_edge():
    field = battle("C4 C5 C6", "Z5")
    paint(field, "wall", "E6")
    field.do(Go("G5", "Redcoats"))
    assert squares(field, "Redcoat") == "G4 G5 G6"
    field = battle("C4 C5 C6", "Z5")
    field.do(Go("C1", "Redcoats"))
    assert squares(field, "Redcoat") == "C1 C2 C3"


def test_one_figure_is_bound_by_its_units_fire_and_reloading():
    field = battle("C4 C5", "M5")
    field.do(UnitFire("Redcoats", "Militia"), MISS * 2)
    field.refused(Go("G4", "Redcoat 1"), '3" of Pace left')
    field.deal()
    field.do(ReloadUnit("Redcoats"))
    field.do(Go("G4", "Redcoat 1"))
    assert not field.state("Redcoats")["loaded"]


@pytest.mark.parametrize(
    "formation, redcoats, astray",
    [
        ("formed", "C1 C3 C5", []),
        ("formed", "C1 C3 D5", [3]),
        (None, "C1 C6 C12", [3]),
        ("irregular", "C1 C2 C4 H1 H2 H3", [1, 3]),
        ("irregular", "C1 C2 C3 H1 H2 H3", []),
        ("irregular", "C1 C2 C3 I1 I2 I3", [1, 2, 3, 4, 5, 6]),
    ],
)
def test_cohesion_is_checked_and_ranks_can_be_closed(formation, redcoats, astray):
    field = battle(redcoats, "Z5", formation)
    told = [who.name for event in field.told(CohesionFact.LOST) for who in event.group]
    assert told == [f"Redcoat {number}" for number in astray]
    if astray:
        field.do(MarchUnit("Redcoats", "close ranks"))
        assert field.told(CohesionFact.REGAINED)


def test_each_shot_has_its_own_range_and_a_wall_silences_some():
    field = battle("C1 C2 C3 C9", "M1 M2")
    paint(field, "wall", "D7:D12")
    field.do(UnitFire("Redcoats", "Militia"), MISS * 3)
    (volley,) = field.told(Exchanged)
    assert (volley.attacks, volley.idle, volley.inches) == (3, (Idle.NO_SHOT,), (10, 10, 11))
    assert [roll.bonus for roll in volley.measured] == [0, 0, -2]


def test_a_volley_that_nobody_can_fire_is_refused_unless_its_range_is_typed():
    field = battle("C1 C2", "M1")
    paint(field, "wall", "E1:E9")
    field.refused(UnitFire("Redcoats", "Militia"), "A wall hides Militia")
    field.do(UnitFire("Redcoats", "Militia", "long range"), MISS * 2)
    assert field.told(Exchanged)[0].roll.bonus == -4


def test_only_those_in_contact_fight_unless_a_count_is_typed():
    field = battle("C1 C2 C4", "D1 D9")
    field.do(UnitMelee("Redcoats", "Militia"), "2 2")
    swings = [each for each in field.play.events if isinstance(each, Swung)]
    assert [(s.only.who.name, s.roll.plan.bonus) for s in swings] == [("Militia 1", 1)] * 2

    field = battle("C1 C2 C4", "M1 M9")
    field.refused(UnitMelee("Redcoats", "Militia"), "Nobody of Redcoats is within reach")
    field.do(UnitMelee("Redcoats", "Militia", count=2), "2 2")


@pytest.mark.parametrize("square, bonus", [("H5", 1), ("I5", 0)])
def test_a_leader_steadies_morale_only_in_range(square, bonus):
    field = battle("C4 C5", "Z5", leader="Sergeant")
    lay_out(field, f"Sergeant {square}").do(UnitMorale("Redcoats"), PASS)
    assert field.told(Checked)[0].roll.plan.bonus == bonus


@pytest.mark.parametrize(
    "redcoats, wall, ends",
    [
        ("C4 C5 C6", None, "S4 S5 S6"),
        ("P16 P17", None, "P1 P2 P3"),
        ("P16 P17", "A12:Z12", "S4 S5 S6"),
    ],
)
def test_broken_troops_fall_back_from_enemies_in_sight_or_else_to_their_edge(redcoats, wall, ends):
    field = battle(" ".join(f"C{4 + n}" for n in range(len(redcoats.split()))), "P4 P5 P6")
    lay_out(field, ", ".join(f"Redcoat {n} {at}" for n, at in enumerate(redcoats.split(), 1)))
    if wall:
        paint(field, "wall", wall)
    field.break_("Militia")
    field.end_turn(FAIL)
    assert squares(field, "Militia") == ends
    assert bool(field.told(MarchFact.TO_THE_REAR)) == bool(wall)
    field.refused(Go("away", "Militia"), "broken troops move no more than half Pace")


def test_each_broken_figure_surrenders_to_more_than_twice_its_friends():
    field = battle("C1 C2 C3", "K1 M1")
    field.add("Friend", side="rebels", card_group=field["Militia 1"].card_group)
    field.add("Spy", side="rebels", hidden=True, card_group=field["Militia 1"].card_group)
    lay_out(field, "Friend L2, Spy L3, Redcoat 1 D1, Redcoat 2 D2")
    field.break_("Militia")
    field.do(UnitSurrender("Militia"))
    counts = [(e.who.name, e.enemies, e.most_enemies, e.friends) for e in field.told(HeadsCounted)]
    assert counts == [("Militia", 0, 2, 1)] and field.state("Militia")["status"] == "broken"

    field.do(PlaceFigures("Redcoat 3", "D3"))
    assert field.state("Militia detachment")["status"] == "prisoner"
    assert field["Militia 1"].unit != field["Militia 2"].unit
    assert field.state("Militia")["status"] == "broken"


def test_a_refused_surrender_is_not_offered_again_that_round():
    field = battle("C1 C2", "H1 H2", bloodthirsty=True)
    field.break_("Militia")
    field.do(GiveQuarter("Militia", False))
    field.do(Go("D2", "Redcoats"))
    assert not field.told(HeadsCounted) and field.state("Militia")["status"] == "broken"


def test_intimidation_needs_an_enemy_within_eight_inches():
    field = battle("C1 C2", "L1 L2")
    field.add("Friend", side="rebels", card_group=field["Militia 1"].card_group)
    lay_out(field, "Friend M1").break_("Militia")
    field.refused(IntimidateUnit("Redcoats", "Militia"), 'within 8"')
    field.do(Go("E1", "Redcoats"))
    field.do(IntimidateUnit("Redcoats", "Militia"), "5 3 1 2")
    assert field.state("Militia")["status"] == "prisoner"


def test_a_march_out_of_melee_draws_a_free_attack_and_holds_up_only_that_figure():
    field = battle("C4 C5 C6", "D3 Z9")
    field.do(Go("A5", "Redcoats"))
    assert squares(field, "Redcoat") == "C4 A5 A6"
    assert [halt.figures for halt in field.table.fight.halts] == [(field["Redcoat 1"].id,)]


def test_a_march_runs_into_a_hidden_foe_and_is_planned_without_it():
    field = battle("C4 C5", "Z9")
    field.add("Spy", side="rebels", hidden=True, card_group=field["Militia"].card_group)
    lay_out(field, "Spy E5").do(Go("F4", "Redcoats"))
    assert squares(field, "Redcoat") == "F4 D5" and not field["Spy"].hidden


def test_those_who_do_not_fire_each_have_a_cause():
    field = battle("C1 C2 C3 C4", "D5 M1", None)
    field["Redcoat 2"].shaken = True
    field.do(UnitFire("Redcoats", "Militia"), MISS * 2)
    assert field.told(Exchanged)[0].idle == (Idle.SHAKEN, Idle.IN_MELEE)


def test_those_who_do_not_fight_each_have_a_cause():
    field = battle("C1 C2 C3 C4", "D5")
    field["Redcoat 2"].shaken = True
    field.do(UnitMelee("Redcoats", "Militia"), MISS)
    assert field.told(Exchanged)[0].idle == (Idle.OUT_OF_REACH, Idle.SHAKEN, Idle.OUT_OF_REACH)


def test_a_cell_that_is_short_is_told_of_as_such():
    field = battle("C1 C2 C3 C4 C5 C6", "M1", "irregular")
    field.do(UnitLosses("Redcoats", 1))
    field.do(UnitFire("Redcoats", "Militia"), MISS)
    assert field.told(Exchanged)[0].idle == (Idle.SHORT_CELL,)


@pytest.mark.parametrize(
    ("militia", "ends_on"), [("M1 M2", "I1 I2"), ("H1 H2", "F1 F2"), ("E1 E2", "C1 C2")]
)
def test_an_advance_to_fire_stops_short_of_melee(militia, ends_on):
    field = battle("C1 C2", militia, None)
    field.do(MarchUnit("Redcoats", "Militia", 6, then=UnitFire("Redcoats", "Militia")), MISS * 2)
    assert (squares(field, "Redcoat"), field.told(Exchanged)[0].attacks) == (ends_on, 2)


def test_cohesion_is_not_told_of_once_the_last_foe_has_fallen():
    field = battle("C1 C2", "M1")
    field.do(UnitLosses("Militia", 1))
    lay_out(field, "Redcoat 2 C9")
    assert not field.told(CohesionFact.LOST)
