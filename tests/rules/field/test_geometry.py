import math
import random
import subprocess
import sys
from itertools import pairwise

import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.templates import Template
from bot.rules.field.areas import catches, lay
from bot.rules.field.doors import doors_beside
from bot.rules.field.measuring import TOTAL_COVER, adjacent, cover, distance, in_sight
from bot.rules.field.paths import Effort, Walker, explore
from bot.rules.field.squares import base, block_at, block_named, size_named
from bot.rules.state.field import Square
from tests.rules.field.ground import at, field_of, fight_on

OPEN = field_of(size=(30, 20))


def inches(field, start, end, wide=1):
    ways = explore(field, at(start), Walker(wide), Effort())
    return next((way.inches for way in ways if way.square == at(end)), None)


def under(field, area):
    squares = block_at(Square(0, 0), 20).squares
    return {square.name for square in squares if catches(field, area, square)}


def test_columns_run_from_a_to_z_and_then_aa():
    assert [Square(n, 0).name for n in (0, 25, 26, 51, 52)] == ["A1", "Z1", "AA1", "AZ1", "BA1"]
    assert block_named(OPEN, "ad20").first == (29, 19)
    assert block_named(OPEN, "F5:C3").name == "C3:F5"
    assert block_named(OPEN, "Orc 2") is None


@pytest.mark.parametrize("text", ["AE1", "A21", "A0", "A1:A99"])
def test_a_square_off_the_field_is_refused(text):
    with pytest.raises(Refusal, match="runs from A1 to AD20"):
        block_named(OPEN, text)


@pytest.mark.parametrize("text", ["1x9", "101x5", "30", "big", "-3x4"])
def test_a_size_out_of_bounds_is_refused(text):
    with pytest.raises(Refusal, match="from 2 to 100"):
        size_named(text)


def test_range_is_by_the_ruler_and_a_diagonal_step_is_an_inch_and_a_half():
    assert distance(at("A1"), at("D5")) == 5
    assert inches(OPEN, "A1", "D5") == 3 * 1.5 + 1


def test_difficult_ground_doubles_a_step():
    assert inches(field_of(difficult="B1:C12"), "A1", "D1") == 2 + 2 + 1


def test_corners_touch_and_reach_adds_squares():
    assert adjacent(OPEN, at("B2"), at("C3"))
    assert not adjacent(OPEN, at("B2"), at("D4"))
    assert adjacent(OPEN, at("B2"), at("D4"), reach=1)
    assert not adjacent(field_of([(2, 0), (2, 9)]), at("B2"), at("C2"))


@pytest.mark.parametrize(("size", "last"), [(3, "C3"), (4, "D4"), (8, "E5"), (12, "F6")])
def test_large_figures_take_more_squares(size, last):
    top = fight_on(OPEN, ana="H3", Beast=("C3", {"size": size}))
    assert base(top["Beast"]).last == at(last)
    assert distance(top["Beast"], top["Ana"]) == at("H3").column - at(last).column


def test_a_flier_aloft_is_adjacent_only_to_others_aloft():
    top = fight_on(OPEN, Bat=("C5", {"aloft": True}), Owl=("D5", {"aloft": True}))
    assert not adjacent(OPEN, top["Ana"], top["Bat"])
    assert adjacent(OPEN, top["Owl"], top["Bat"])


@pytest.mark.parametrize(
    ("share", "level"), [(0.1, None), (0.3, 0), (0.55, 1), (0.8, 2), (0.93, 3), (1.6, TOTAL_COVER)]
)
def test_a_wall_gives_cover_by_how_much_it_hides(share, level):
    # The wall ends just before the target, whose base runs from y = 4 to 5.
    assert cover(field_of([(19, 0), (19, 4 + share)], size=(30, 20)), at("A5"), at("T5")) == level


@pytest.mark.parametrize(
    ("square", "level"),
    [("F5", 1), ("I5", 1), ("C5", None), ("J5", None), ("K5", None), ("F6", None)],
)
def test_a_cover_square_counts_only_between_and_not_beside_the_shooter(square, level):
    assert cover(field_of(cover=square), at("B5"), at("J5")) == level


def test_a_small_burst_catches_nine_squares_or_four_on_a_corner():
    assert len(under(OPEN, lay(Template.SMALL, at("A1"), at("F6").centre))) == 9
    assert under(OPEN, lay(Template.SMALL, at("A1"), (5, 5))) == {"E5", "F5", "E6", "F6"}


def test_a_stream_is_one_square_wide_and_twelve_long():
    stream = lay(Template.STREAM, at("A5"), at("C5").centre)
    assert under(OPEN, stream) == {f"{column}5" for column in "BCDEFGHIJKLM"}


def test_a_cone_is_nine_long_and_three_wide_at_its_end():
    caught = under(OPEN, lay(Template.CONE, at("A5"), at("C5").centre))
    assert {"B5", "J5", "I4", "I6"} <= caught
    assert not {"A5", "K5", "B4", "I3", "I7"} & caught


def test_a_template_stops_at_a_wall_even_when_it_is_centred_on_it():
    field = field_of([(5, 0), (5, 12)])
    assert under(field, lay(Template.SMALL, at("A5"), (5, 5))) == {"E5", "E6"}
    assert under(field, lay(Template.STREAM, at("A5"), at("C5").centre)) == {"B5", "C5", "D5", "E5"}


@pytest.mark.parametrize(
    ("walls", "door", "start", "end"),
    [
        ([[(5, -9), (5, 4.7)], [(5, 5.3), (5, 40)]], ((5, 4.7), (5, 5.3)), "E5", "F5"),
        ([[(-2, -2), (4.2, 4.2)], [(4.8, 4.8), (40, 40)]], ((4.2, 4.2), (4.8, 4.8)), "D6", "F4"),
        ([[(-2, -2), (4.7, 4.7)], [(5.3, 5.3), (40, 40)]], ((4.7, 4.7), (5.3, 5.3)), "E6", "F5"),
    ],
    ids=["straddling", "slanted through a centre", "slanted through a corner"],
)
def test_a_door_is_a_wall_until_it_is_opened(walls, door, start, end):
    shut, opened = field_of(*walls, doors=[door]), field_of(*walls, doors=[door], opened=(0,))
    assert inches(shut, start, end) is None
    assert not in_sight(shut, at(start), at(end))
    assert doors_beside(shut, at(start)) == [0] or distance(at(start), at(end)) > 2
    assert inches(opened, start, end) <= 3
    assert in_sight(opened, at(start), at(end))


def test_nobody_slips_between_walls_that_meet_at_a_corner():
    assert inches(field_of([(0, 3), (3, 3)], [(3, 3), (3, 0)]), "C3", "D4") is None


def test_a_large_figure_needs_a_wide_gap():
    narrow, wide = (field_of([(6, 0), (6, 4)], [(6, 4 + gap), (6, 12)]) for gap in (1, 2))
    assert inches(narrow, "B5", "J5", wide=2) is None
    assert inches(wide, "B5", "J5", wide=2) == 8


def crosses(one, other):
    def turn(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    return all(turn(*a, b[0]) * turn(*a, b[1]) < 0 for a, b in ((one, other), (other, one)))


def tangle(dice):
    """Straight walls on the grid and off it, and a curved one. Some run off the field."""

    def point():
        return tuple(round(dice.uniform(-3, 15), dice.choice((0, 3))) for _ in "xy")

    (x, y), radius = point(), dice.uniform(2, 6)
    arc = [(x + radius * math.cos(n / 4), y + radius * math.sin(n / 4)) for n in range(20)]
    return field_of(arc, *([point(), point(), point()] for _ in range(3)), size=(12, 12))


@pytest.mark.parametrize("seed", range(12))
def test_a_path_never_crosses_a_wall_and_distance_and_sight_are_symmetric(seed):
    dice = random.Random(seed)
    field, squares = tangle(dice), block_at(Square(0, 0), 12).squares
    walls = [line for wall in field.layout.walls for line in pairwise(wall)]
    walked = 0
    for start in dice.sample(squares, 3):
        ways = list(explore(field, start, Walker(), Effort()))
        for way in ways[1:]:
            step, walked = (way.before.square.centre, way.square.centre), walked + 1
            assert not any(crosses(step, wall) for wall in walls)
        assert inches(field, ways[-1].square.name, start.name) == ways[-1].inches
    assert walked
    for one, other in (dice.sample(squares, 2) for _ in range(15)):
        assert distance(one, other) == distance(other, one)
        assert adjacent(field, one, other, 2) == adjacent(field, other, one, 2)
        assert (cover(field, one, other) == TOTAL_COVER) == (not in_sight(field, other, one))


def test_the_rules_do_not_load_the_geometry_library_until_there_is_a_wall():
    script = "import sys, bot.rules.apply; sys.exit('shapely' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
