"""What the map's picture shows, and what it keeps back."""

from functools import cache
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageDraw

from bot.render.battlemap.board import board_of
from bot.render.battlemap.characters import characters
from bot.render.battlemap.describing import alt_text
from bot.render.battlemap.painting import LARGEST, labelled, paint, picture
from bot.render.battlemap.tokens import Look, sprite
from bot.rules.basics.sheet import Sheet
from bot.rules.basics.templates import Template
from bot.rules.field.fog import looked_from
from bot.rules.state.field import Area, Block, Door, Field, Ground, Layout, Mark, Square, Trail
from bot.rules.state.fight import Fight
from bot.rules.state.figure import PARTY, Down, Figure, Health, Wound
from bot.rules.state.table import Table
from bot.rules.state.unit import Unit
from tests.maps.files import saved

ROOMS = Layout(12, 8, (((6, 0), (6, 3)), ((6, 4), (6, 8))), (Door((6, 3), (6, 4)),), "rooms")
FOGGED = looked_from(Field(ROOMS, fog=True, eyes=(Square(1, 1),)), [Square(1, 1)])
OPEN = Field(Layout(60, 40))


def figure(id, name, at, **state):
    return Figure(id, name, Sheet(name), id, at=Square(*at), **state)


ANA = figure(1, "Ana", (1, 1), side=PARTY, player=7, wounds=(Wound(),))
ORC = figure(2, "Orc 1", (4, 2), shaken=True)


def board(field, *figures, turn=1, **viewer):
    table = Table(figures=list(figures), fight=Fight(round=2, turn=turn), field=field)
    return board_of(table, field, **viewer)


def painted(*args, stored=None, **options):
    return paint(board(*args, **options), stored or {})


@cache
def pixels(field, turn, whole):
    return painted(field, ANA, ORC, turn=turn, whole=whole).tobytes()


@settings(max_examples=10, deadline=None)
@given(
    field=st.sampled_from([OPEN, FOGGED]),
    name=st.sampled_from(["Anna", "Ogre 1", "Orc 2"]),
    side=st.sampled_from([PARTY, "foes", "wolves"]),
    turn=st.sampled_from([1, 3]),
    whole=st.booleans(),
    random=st.randoms(),
)
def test_the_players_picture_is_the_same_wherever_a_hidden_figure_stands(
    field, name, side, turn, whole, random
):
    def anywhere():
        return Square(random.randrange(field.layout.columns), random.randrange(field.layout.rows))

    lurker = figure(3, name, anywhere(), hidden=True, side=side)
    crept = replace(field, trails=(Trail(3, (anywhere(), lurker.at)),))
    without = board(field, ANA, ORC, turn=turn, whole=whole)
    with_it = board(crept, lurker, ANA, ORC, turn=turn, whole=whole)
    assert with_it == without
    assert paint(with_it, {}).tobytes() == pixels(field, turn, whole)
    assert name in alt_text(board(crept, lurker, ANA, ORC, gm=True))


def test_nothing_behind_the_fog_reaches_the_players_picture():
    def backdrop(beyond):
        image = Image.new("RGB", (12 * 16, 8 * 16), "grey")
        image.paste(beyond, (7 * 16, 0, *image.size))
        return {"rooms": saved(image, "JPEG", subsampling=0)}

    vault = replace(
        ROOMS, walls=(*ROOMS.walls, ((9, 0), (9, 8))), doors=(*ROOMS.doors, Door((8, 2), (8, 3)))
    )
    furnished = replace(
        FOGGED,
        layout=vault,
        marks=(Mark(Ground.COVER, Block(Square(7, 1), Square(8, 5))),),
        area=Area(Template.SMALL, (10, 5), (0, 0)),
    )
    bare = painted(FOGGED, ANA, stored=backdrop("red"))
    assert painted(furnished, ANA, figure(3, "Lich", (7, 3)), stored=backdrop("blue")) == bare
    assert painted(furnished, ANA, stored=backdrop("blue"), gm=True) != bare


@pytest.mark.parametrize("field", [Field(ROOMS), FOGGED])
@pytest.mark.parametrize(
    "area", [Area(Template.LARGE, (4.5, 3.5), (1, 1)), Area(Template.STREAM, (2, 1.5), (14, 1.5))]
)
def test_a_template_is_drawn_up_to_a_wall_and_no_farther(field, area):
    across = [x for x, _ in board(replace(field, area=area), ANA).template]
    assert (min(across), max(across)) == pytest.approx((1.75, 6), abs=0.26)
    assert max(across) <= 6


def test_a_template_passes_an_open_door_and_shows_no_wall_that_is_under_fog():
    area = Area(Template.LARGE, (4.5, 3.5), (1, 1))
    ajar = replace(FOGGED, opened=(0,), area=area)
    assert max(x for x, _ in board(ajar, ANA).template) == pytest.approx(7.5, abs=0.01)
    screened = replace(ajar, layout=replace(ROOMS, walls=(*ROOMS.walls, ((7, 0), (7, 8)))))
    assert board(screened, ANA).template == board(ajar, ANA).template


def test_the_last_move_is_not_drawn_for_a_figure_that_has_since_been_put_elsewhere():
    walked = replace(OPEN, trails=(Trail(1, (Square(0, 1), Square(1, 1))),))
    assert board(walked, ANA).trails == (((0.5, 1.5), (1.5, 1.5)),)
    assert board(walked, replace(ANA, at=Square(9, 9))).trails == ()


def test_a_units_turn_is_called_by_its_name():
    reds = [replace(figure(n, f"Red {n}", (n, 0), unit=9), card_group=1) for n in (1, 2, 4)]
    table = Table(figures=reds, fight=Fight(round=2, turn=1), units=[Unit(9, "Reds", 1, 3)])
    assert board_of(table, OPEN).title == "Round 2 · Reds' turn"


def test_the_window_is_cropped_to_the_action_and_holds_whoever_is_up():
    near = board(OPEN, figure(1, "Ana", (20, 20)), figure(2, "Orc", (32, 20)))
    assert (near.window.first.column, near.window.last.column) == (18, 34)
    volley = board(OPEN, ANA, figure(2, "Orc", (31, 1)))
    assert all(map(volley.in_view, volley.tokens))
    far = board(OPEN, ANA, figure(2, "Orc", (58, 38)), turn=2)
    assert [far.in_view(token) for token in far.tokens] == [False, True]
    assert "Ana at B2" in alt_text(far)
    assert board(OPEN, ANA, whole=True).window == Block(Square(0, 0), Square(59, 39))


def test_no_two_tokens_share_a_label():
    names = ["Ana", "Anna", "Orc 1", "Ogre 1", "Orc 12", "Old Tom", "李", "王", "7"]
    labels = [t.label for t in board(OPEN, *(figure(1, n, (0, 0)) for n in names)).tokens]
    assert labels[:6] == ["An", "Aa", "O1", "Og1", "O12", "OT"]
    assert len(set(labels)) == len(names)


def test_sides_and_states_differ_in_more_than_colour():
    def outline(look):
        return sprite(look, 40).getchannel("A").point(lambda alpha: alpha > 128).tobytes()

    assert len({outline(Look("An", side)) for side in range(5)}) == 5
    plain = sprite(Look("An"), 40).convert("L")
    for state in ("wild", "up", "shaken", "wounds", "fallen", "aloft", "secret"):
        marked = sprite(Look("An", **{state: 1}), 40).convert("L")
        assert ImageChops.difference(plain, marked).getextrema()[1] > 100, state


def test_the_map_in_characters_and_in_words():
    field = Field(
        Layout(4, 2, (((2, 0), (2, 1)),), (Door((2, 1), (2, 2)),)),
        marks=(Mark(Ground.COVER, Block(Square(2, 0), Square(2, 0))),),
        trails=(Trail(1, (Square(0, 1), Square(1, 1))),),
    )
    shown = board(field, ANA, figure(2, "Orc 1", (3, 0), down=Down(Health.DEAD)))
    assert characters(shown).splitlines() == [
        "Round 2 · Ana's turn",
        "     A   B   C   D",
        "           #",
        "  1  .   . # %  o1",
        "           #",
        "  2  o  An + .   .",
        "Party  >An: Ana at B2 (1 Wound)",
        "Foes  O1: Orc 1 at D1 (fallen)",
        "# wall · + shut door · % cover · o last move",
    ]
    assert alt_text(shown) == (
        "Round 2 · Ana's turn. Squares A1 to D2. Ana at B2 (1 Wound). Orc 1 at D1 (fallen)."
    )


@pytest.mark.parametrize("size", [(1, 1), (1, 100), (100, 1)])
def test_a_field_of_any_shape_is_drawn_even_if_its_picture_is_damaged(size):
    field = Field(Layout(*size, picture="key"), area=Area(Template.CONE, (0.5, 0.5), (9, 9)))
    image = painted(field, figure(1, "Ana", (0, 0)), stored={"key": b"\xff\xd8\xff"}, whole=True)
    assert max(image.size) < 2500


def test_a_picture_of_pure_noise_still_fits_its_limit():
    noise = Image.frombytes("RGB", (700, 700), Random(1).randbytes(3 * 700**2))
    shown = board(Field(Layout(10, 10, picture="key")), ANA)
    data = picture(shown, {"key": saved(noise, "JPEG")})
    assert len(data) <= LARGEST and Image.open(BytesIO(data)).width > 600


def test_labels_that_would_crowd_give_way_to_that_of_whoever_is_up():
    assert labelled(0, 9, 3, [4]) == [0, 4, 9]
    assert labelled(2, 5, 1, [4]) == [2, 3, 4, 5]


@pytest.mark.parametrize("size", [(16, 10), (42, 32), (60, 40), (100, 100), (20, 90)])
def test_the_whole_map_s_labels_are_ten_pixels_on_a_phone_and_do_not_touch(size, monkeypatch):
    written, write = [], ImageDraw.ImageDraw.text

    def text(draw, at, words, colour, font, anchor, **options):
        if anchor in ("ms", "rm") and len(words) < 3:
            written.append((font.size, draw.textbbox(at, words, font, anchor)))
        write(draw, at, words, colour, font, anchor, **options)

    painted(Field(Layout(*size)), ANA, ORC, whole=True)  # Its tokens are then drawn already.
    monkeypatch.setattr(ImageDraw.ImageDraw, "text", text)
    image = painted(Field(Layout(*size)), ANA, ORC, whole=True)
    assert len(written) >= 20
    assert min(height for height, _ in written) * 390 / image.width >= 10
    for (_, a), (_, b) in combinations(written, 2):
        assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]
