"""The picture of a chase."""

from io import BytesIO

from PIL import Image

from bot.render.chase_row.lineup import MOST_COLUMNS, lineup_of
from bot.rules.chases.starting import PlaceInChase
from bot.service.telling.illustrations import row_sketch
from tests.rules.chases.test_chases import driving, on_foot, start


def test_the_picture_has_each_party_on_its_card_and_says_so():
    file = row_sketch(start(driving(), name="The docks").table).drawn()
    assert file.alt == (
        "The docks, round 1, as a row of cards. Sedan on card 3 (K♦), with Thug. "
        'Coupe on card 1 (4♥), with Ana, Bo, up now. Gap 2 (10").'
    )
    image = Image.open(BytesIO(file.data))
    (red, _, not_blue), (not_red, _, blue) = image.getpixel((310, 326)), image.getpixel((80, 434))
    assert red > 2 * not_blue and blue > 2 * not_red


def test_a_hidden_party_leaves_the_picture_as_it_would_be_without_it():
    alone, watched = start(on_foot()), on_foot()
    watched.add("Lurker", hidden=True)
    start(watched, "10H 6H 2H").do(PlaceInChase("Lurker", 11), cards="AS KS")
    assert row_sketch(watched.table) == row_sketch(alone.table)


def test_a_vehicle_with_only_the_hidden_aboard_is_left_out_as_an_empty_one_is():
    t = driving()
    t["Thug"].hidden = True
    assert "Sedan" not in row_sketch(start(t).table).drawn().alt


def test_a_long_gap_is_left_out_of_the_row():
    t = start(on_foot())
    more = " ".join(f"{rank}{suit}" for rank in (3, 6, 10) for suit in "CDHS")
    t.do(PlaceInChase("Thief", 21), cards=more)
    columns = lineup_of(t.table, t.table.chase).columns
    assert len(columns) <= MOST_COLUMNS
    assert [each.card for each in columns] == ["4H", None, "10S"]
