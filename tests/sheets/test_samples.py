"""The sample files, as they are and as people save them."""

import codecs
import json
import random
import textwrap
from pathlib import Path

import pytest

from bot.rules.basics.refusal import Refusal
from bot.sheets import export, read_file, read_text, stat_block, summary

SAMPLES = Path(__file__).parent / "samples"
INPUTS = sorted(p for p in SAMPLES.glob("[0-9]*") if ".expected" not in p.name)
BLOCKS = [path for path in INPUTS if path.suffix == ".txt"]


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def text_of(path):
    return path.read_bytes().decode()


def assert_as_expected(reading, path):
    expected = json.loads(path.with_suffix(".expected.json").read_bytes())
    found = summary(reading.sheet)
    assert {key: found.get(key) for key in expected} == expected


def test_all_eighteen_samples_are_here():
    assert (len(INPUTS), len(BLOCKS)) == (18, 14)


@each(INPUTS)
def test_a_sample_gives_its_expected_values(path):
    [reading] = read_file(path.read_bytes())
    assert_as_expected(reading, path)


@each(INPUTS)
def test_a_sample_survives_an_export_and_a_stat_block(path):
    sheet = read_file(path.read_bytes())[0].sheet
    assert read_file(export(sheet))[0].sheet == sheet
    assert read_text(stat_block(sheet))[0].sheet == sheet


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n---\n"])
def test_a_file_of_all_the_blocks_gives_each_of_them(gap):
    paths = [path for path in BLOCKS if gap != "\n" or "one_line" not in path.name]
    random.Random(1).shuffle(paths)
    readings = read_text(gap.join(text_of(path).strip() for path in paths))
    for reading, path in zip(readings, paths, strict=True):
        assert_as_expected(reading, path)


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
@each([INPUTS[2], INPUTS[14]])
def test_any_unicode_encoding_is_read(path, encoding):
    assert_as_expected(read_file(text_of(path).encode(encoding))[0], path)


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@each([INPUTS[0], INPUTS[11]])
def test_older_encodings_are_read(path, encoding):
    assert_as_expected(read_file(text_of(path).encode(encoding))[0], path)


def test_text_that_was_encoded_twice_is_mended():
    mangled = INPUTS[0].read_bytes().decode("cp1252").encode()
    assert_as_expected(read_file(codecs.BOM_UTF8 + mangled)[0], INPUTS[0])


@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\u2028", " \t\n"])
def test_any_line_end_is_read(line_end):
    assert_as_expected(read_text(text_of(INPUTS[1]).replace("\n", line_end))[0], INPUTS[1])


@pytest.mark.parametrize("case", [str.upper, str.lower])
@each([BLOCKS[n] for n in (0, 2, 3, 4, 5, 6, 8, 9, 12, 13)])
def test_letter_case_changes_no_statistic(path, case):
    recased = summary(read_text(case(text_of(path)))[0].sheet)
    original = summary(read_text(text_of(path))[0].sheet)
    assert json.dumps(recased).lower() == json.dumps(original).lower()


@each([BLOCKS[n] for n in (0, 2, 3, 4, 8, 12, 13)])
def test_a_block_wrapped_at_any_width_is_the_same_block(path):
    name, *lines = text_of(path).splitlines()
    if path.name.startswith("09"):
        name += "\n" + lines.pop(0)
    for width in range(24, 70, 3):
        wrapped = (textwrap.fill(line, width, break_on_hyphens=False) for line in lines)
        assert_as_expected(read_text("\n".join([name, *wrapped]))[0], path)


@each(BLOCKS)
def test_a_damaged_block_is_read_or_refused_and_never_crashes(path):
    chance = random.Random(path.name)
    scraps = [*"():;,.•\n-+/ *[]<0d", "\n\n", "Gear:", "Pace ", "Str+", "\ud800", "²", "٣"]
    read = 0
    for _ in range(15):
        text = text_of(path)
        for _ in range(8):
            place = chance.randrange(len(text))
            text = text[:place] + chance.choice(scraps) + text[place + chance.randrange(6) :]
        try:
            sheets = [reading.sheet for reading in read_text(text)]
        except Refusal:
            continue
        assert [read_file(export(sheet))[0].sheet for sheet in sheets] == sheets
        read += 1
    assert read > 7
