import struct
import zlib
from contextlib import suppress
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.maps.limits import LARGEST_FILE, MOST_DOORS, MOST_POINTS, MOST_WALLS
from bot.maps.pictures import is_reduced, portrait
from bot.maps.reading import read_map
from bot.rules.basics.refusal import Refusal
from bot.rules.state.field import Door
from tests.maps.files import BLUE, RED, picture, points, saved, two_rooms


def opened(data):
    assert is_reduced(data)
    return Image.open(BytesIO(data))


def near(colour):
    return pytest.approx(colour, abs=30)


def webp_claiming(width, height):
    """A lossless WebP, whose header has 14 bits for each side."""
    data = bytearray(picture(form="WEBP", lossless=True))
    data[21:25] = (width - 1 | height - 1 << 14).to_bytes(4, "little")
    return bytes(data)


def claiming(width, height):
    """A small PNG whose header claims this size."""
    header = b"IHDR" + struct.pack(">II", width, height) + picture()[24:29]
    return picture()[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture()[33:]


@pytest.mark.parametrize(
    "kind", ["PNG RGB", "PNG P", "PNG RGBA", "JPEG RGB", "JPEG CMYK", "WEBP RGB"]
)
def test_a_picture_keeps_its_colours_and_places(kind):
    layout, _, stored, remarks = read_map(picture((120, 80), *kind.split()), (12, 8))
    image = opened(stored)
    assert (layout.columns, layout.rows, image.size, remarks) == (12, 8, (120, 80), ())
    assert image.resize((4, 1)).getpixel((0, 0)) == near(RED)
    assert image.resize((4, 1)).getpixel((3, 0)) == near(BLUE)


def test_a_large_picture_is_reduced_to_72_pixels_a_square():
    assert opened(read_map(picture((600, 400), "JPEG"), (3, 2)).picture).size == (216, 144)


def test_sixteen_bits_of_grey_stay_grey():
    stored = read_map(saved(Image.new("I;16", (20, 20), 0x8000)), (2, 2)).picture
    assert opened(stored).getpixel((5, 5)) == near((128, 128, 128))


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "Ana's phone"
    _, _, stored, remarks = read_map(picture((120, 80), "JPEG", exif=exif), (8, 12))
    assert opened(stored).size == (80, 120) and not remarks and b"Ana" not in stored
    assert opened(stored).getpixel((70, 10)) == near(RED)


def test_a_picture_of_another_shape_is_said_to_be_stretched():
    assert "12 squares across would be 8 down" in read_map(picture(), (12, 12)).remarks[0]


def test_walls_are_moved_by_the_origin_and_cut_to_the_picture():
    layout, open_doors, stored, _ = read_map(b"\xef\xbb\xbf\r\n" + two_rooms())
    assert layout.walls == (((6, -1), (6, 3)), ((6, 4), (6, 8)))
    assert (layout.doors, open_doors) == ((Door((6, 3), (6, 4)),), ())
    assert opened(stored).size == (120, 80)


def test_an_open_portal_starts_open_and_one_off_the_picture_is_dropped():
    portals = [{"bounds": points((x, 23), (x, 24)), "closed": False} for x in (90, 16)]
    assert read_map(two_rooms(portals=portals)).opened == (0,)


def test_a_file_may_lack_its_picture_and_its_lists():
    layout, _, stored, _ = read_map(two_rooms(image="", portals=None, line_of_sight=[[]]))
    assert (len(layout.walls), layout.doors, stored) == (1, (), b"")


def sized(x, y):
    return two_rooms(resolution={"map_size": {"x": x, "y": y}})


ZIGZAG = points(*((11 + n % 2, 21 + n / 1000) for n in range(MOST_WALLS + 2)))
DOOR = {"bounds": points((16, 23), (16, 24))}
REFUSED = {
    "empty": (lambda: b"", "not a map"),
    "a GIF": (lambda: picture(form="GIF"), "not a map"),
    "other JSON": (lambda: b'{"name": "Ana"}', "not a map"),
    "half a PNG": (lambda: picture()[:100], "damaged, or is cut short"),
    "half a WebP": (lambda: picture(form="WEBP")[:60], "damaged, or is cut short"),
    "half the JSON": (lambda: two_rooms()[:200], "cut short"),
    "deep JSON": (lambda: b'{"lights":' + b"[" * 10**5, "cut short"),
    "bytes": (lambda: bytes(LARGEST_FILE + 1), "limited to 20 MiB"),
    "pixels": (lambda: claiming(8000, 5001), "8,000 by 5,001"),
    "a WebP's pixels": (lambda: webp_claiming(6000, 4001), "A WebP is limited to 24 million"),
    "far more pixels": (lambda: claiming(10**5, 10**5), "40 million pixels"),
    "squares": (lambda: sized(101, 5), "101 by 5"),
    "no squares": (lambda: sized(0, 5), "0 by 5"),
    "not a number": (lambda: sized("NaN", 5), "damaged"),
    "a point": (lambda: two_rooms(line_of_sight=[[{"x": 1}]]), "missing required field y"),
    "points": (lambda: two_rooms(line_of_sight=[[]] * MOST_POINTS), "50,000 points"),
    "walls": (lambda: two_rooms(line_of_sight=[ZIGZAG]), "5,000 straight pieces"),
    "length": (
        lambda: two_rooms(line_of_sight=[points((10, 20), (22, 28))] * 900),
        "12,000 squares",
    ),
    "doors": (lambda: two_rooms(portals=[DOOR] * (MOST_DOORS + 1)), "300 doors"),
    "base64": (lambda: two_rooms(image="abcde"), "not base64"),
    "its picture": (lambda: two_rooms(image="abcd"), "not a PNG"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_file_is_refused_by_its_cause(case):
    make, cause = REFUSED[case]
    with pytest.raises(Refusal, match=cause):
        read_map(make(), (12, 8))


def test_a_picture_without_a_size_is_offered_one_of_its_shape():
    with pytest.raises(Refusal) as refused:
        read_map(picture())
    assert refused.value.hint.options == {"size": "30x20"}


@pytest.mark.filterwarnings("ignore")
def test_a_file_with_a_wrong_byte_is_read_or_refused():
    random = Random(1)
    for whole in (two_rooms(), *(picture(form=form) for form in ("PNG", "JPEG", "WEBP"))):
        for _ in range(40):
            data = bytearray(whole)
            data[random.randrange(len(data))] = random.randrange(256)
            with suppress(Refusal):
                assert read_map(bytes(data), (12, 8)).layout.columns > 0


def test_a_portrait_is_a_small_square():
    assert opened(portrait(picture((900, 300)))).size == (160, 160)
