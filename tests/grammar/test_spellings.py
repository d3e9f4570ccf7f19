"""Different spellings of one roll come to the same core; plain words are kept as words."""

import pytest
from msgspec import Struct, structs

from grammar import parse

_SPELLING = {"span", "top", "first"}


def meaning(node):
    """A part of the core, without where and how it was written."""
    if isinstance(node, Struct):
        fields = structs.asdict(node)
        kept = [meaning(fields[name]) for name in fields if name not in _SPELLING]
        return type(node).__name__, *kept
    if isinstance(node, tuple):
        is_step = len(node) == 3 and isinstance(node[0], str)
        return tuple(map(meaning, node[:2] if is_step else node))
    return node


@pytest.mark.parametrize(
    "spellings",
    [
        "s8|sw8|S8|s8w6|s8!|1s8|!s8|ｓ８|s\u200b8|s(4+4)",
        "s8|/r s8|/roll s8|!r s8|!roll s8|/roll dice:s8",
        "e6|e6!|E6",
        "4e6|4xe6|4x e6|4 x e6",
        "2d6!|2d6!!|2d6x|2d6x=|2d6e|2d6ie|2d6e6|2d6x6|2d6x=6|2d6!6|2d6 ie6|2d6 ie|2d6 e",
        "s8+2t6|s8t6+2|t6:s8+2|t6 : s8+2|s8+2 t6|s8+2 t 6|s8+2 tn 6|s8+2>=6|s8+2 vs 6|s8+2 >= 6",
        "s8t6r3|s8r3t6|t6r3:s8|s8 t6 r3",
        "s8tr6|s8t6r6",
        "s8w10t6|s8 w10 t6",
        "2d6!t7|2d6!>=7|2d6! vs 7|2d6!!>=7",
        "d20+3tn15|d20+3>=15|d20+3 vs 15|tn15:d20+3|d20+3tn15+",
        "tn10-:3d6|3d6<=10|3d6tn10-",
        "3d6tn10-2|3d6-2tn10",
        "s8-2|s8 - 2|s8 -2|s8−2|s8–2|s8—2|s8\u00a0-\u20092",
        "2d6*2|2d6×2",
        "4d6k3|4d6kh3|4d6 k3",
        "4d6dl1|4d6pl1|4d6d1|4d6 d1|4d6dl",
        "4d6dh1|4d6ph1|4d6ph",
        "d20adv+5|1d20+5 adv|d20 adv+5|d20adv1+5",
        "2d6ro1|2d6ro=1|2d6 ro1",
        "4d6ro1!k3|4d6k3!ro1|4d6!ro1k3",
        "12d10s7f1|12d10f1s7",
        "d%|d100|1d100",
        "dF|4dF|df",
        "{2d6!}|[[2d6!]]|(2d6!)|( 2d6! )",
        "{d8!,d6!}kh1|(1d8e8,1d6e6)kh1|{1d8x=, 1d6x=}kh|{d8!!,d6!!}k1",
        "2d6[fire]|2d6 [fire]",
        "s8 2d6!|s8; 2d6!|s8, 2d6!|s8,2d6!|hit s8 and 2d6! now|s8\n2d6!",
        '3x["hit" s8 "dmg" 2d6!]|3x[“hit” s8; “dmg” 2d6!]|3 x [ hit s8 dmg 2d6! ]',
        "4d6 d2|4d6; d2",
        "3d6 e8|3d6; e8",
        "3d6! e6|3d6!; e6",
        "2d6 s8|2d6; s8",
    ],
)
def test_spellings_of_one_roll(spellings):
    first, *others = spellings.split("|")
    expected = [meaning(line.item) for line in parse(first).lines]
    for other in others:
        assert [meaning(line.item) for line in parse(other).lines] == expected, other


@pytest.mark.parametrize(
    "words",
    [
        *("at bandit 2", "2nd shot", "AP2 Guard3", "keep 3", "(at the orc)", '"d6 or 2d"'),
        *("<@123>", "@bob", "vs Orc", "for 1,000 gold", "Überraschung", "dodge", "see Ana's"),
    ],
)
def test_plain_words_after_a_roll_are_text(words):
    script = parse(f"s8 {words}")
    assert ([line.source for line in script.lines], script.words) == (["s8"], words)


def test_words_go_with_the_roll_that_follows_them():
    lines = parse("Huey shoots S8 Damage: 2d6!").lines
    assert [(line.words, line.source) for line in lines] == [
        ("Huey shoots", "S8"),
        ("Damage:", "2d6!"),
    ]


@pytest.mark.parametrize("text", ["2d6 # Then d6+", "2d6#Then d6+", "2d6 ! Then d6+"])
def test_nothing_in_a_comment_is_rolled(text):
    script = parse(text)
    assert (len(script.lines), script.comment) == (1, "Then d6+")
