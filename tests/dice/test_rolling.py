"""What each form comes to, with fixed faces."""

import pytest

from bot.dice.rolling import roll
from bot.rules.basics.chance import Fair
from grammar import NotationError, parse
from tests.dice.throwing import Faces, thrown


@pytest.mark.parametrize(
    ("text", "faces", "totals"),
    [
        ("s8", (8, 8, 3, 6, 1), (19,)),
        ("s8", (2, 6, 1), (7,)),
        ("s8w10", (7, 10, 2), (12,)),
        ("s4-2", (1, 1), (-1,)),
        ("-2+s8", (5, 1), (3,)),
        ("3s8", (7, 2, 5, 4), (4, 5, 7)),
        ("3s8+2", (7, 2, 5, 1), (4, 7, 9)),
        ("3s8+d6", (7, 2, 5, 4, 3), (7, 8, 10)),
        ("3s8[3:6]", (7, 2, 5, 1), (3, 5, 6)),
        ("10-2s8", (7, 2, 5), (5, 3)),
        ("e6", (6, 2), (8,)),
        ("2e6+d6", (1, 2, 3, 4), (3, 7)),
        ("2e6-2+2", (1, 5), (1, 5)),
        ("2x2e6", (1, 2, 3, 4), (1, 2, 3, 4)),
        ("2x2s8", (1, 2, 3, 7, 5, 4), (2, 3, 5, 7)),
        ('2x["hit" s8 "dmg" d6!]', (1, 2, 3, 4, 5, 6, 1), (2, 3, 5, 7)),
        ("s8t6+2", (3, 1), (5,)),
        ("d8!+d6+2", (8, 1, 6), (17,)),
        ("0d6", (), (0,)),
        ("d%", (100,), (100,)),
        ("4d6k3", (1, 6, 3, 4), (13,)),
        ("2d6k5", (1, 6), (7,)),
        ("2d20kl", (15, 4), (4,)),
        ("4d6dh1", (1, 6, 3, 4), (8,)),
        ("2d6!k1", (6, 1, 5), (7,)),
        ("d20adv", (4, 15), (15,)),
        ("3d6dis2", (6, 1, 5, 2, 4), (7,)),
        ("1d20+5 adv", (4, 15), (20,)),
        ("2d6ro1", (1, 1, 4), (5,)),
        ("2d6ro<3", (3, 2, 5), (8,)),
        ("2d6ro<=3", (3, 2, 5), (7,)),
        ("d6ro>4", (4,), (4,)),
        ("d6ro>=4", (4, 1), (1,)),
        ("d6rr1", (1, 1, 4), (4,)),
        ("d6!rr1", (1, 6, 1), (7,)),
        ("3d6s4", (3, 4, 6), (2,)),
        ("4d10s7f1", (1, 1, 7, 5), (-1,)),
        ("2d6!s8", (6, 2, 5), (1,)),
        ("{2d6,d12}kh1", (3, 4, 6), (7,)),
        ("(d4+1,3,d6)kl2", (4, 1), (4,)),
        ("{d6,d8}", (2, 7), (9,)),
        ("{d8!,d8!,d6!}kh2", (7, 2, 5), (12,)),
        ("2d6+2d6[3:8]", (6, 6, 6, 6), (20,)),
        ("d6[2:]", (1,), (2,)),
        ("(d6+d8)[:4+6]", (6, 8), (10,)),
        ("(d4)d6", (2, 5, 6), (11,)),
        ("s(4+4)", (7, 1), (7,)),
        ("(d4)xd6", (2, 5, 6), (5, 6)),
        ("@a:=d6+10 @a+@a", (3,), (13, 6)),
        ("@n:=d4 @nd6", (2, 5, 6), (2, 11)),
        ('d20+("STR" 3)', (9,), (12,)),
        ("dF", (1, 1, 2, 3), (-1,)),
        ("2dF", (3, 3), (2,)),
        ("d66", (4, 2), (42,)),
        ("d666", (4, 2, 6), (426,)),
        ("1d66", (7,), (7,)),
        ("7/2*2", (), (6,)),
        ("-7/2", (), (-3,)),
        ("-7//2", (), (-4,)),
        ("-7%3", (), (-1,)),
        ("2+3*4", (), (14,)),
        ("(2+3)*4", (), (20,)),
        ("10-2-3", (), (5,)),
        ("d6--2", (3,), (5,)),
        ("sword+2", (3, 1), (6,)),
        ("2*might+1", (8, 1), (19,)),
        ("2xsword", (3, 1, 1, 5), (4, 6)),
        ("volley-2", (3, 5), (1, 3)),
        ("both", (3, 1, 2, 4), (3, 6)),
    ],
)
def test_totals(text, faces, totals):
    assert thrown(text, *faces).totals == totals


@pytest.mark.parametrize(
    ("text", "faces", "successes"),
    [
        ("s8", (3, 2), 0),
        ("s8", (4, 2), 1),
        ("s8", (7, 2), 1),
        ("s8+1", (7, 2), 2),
        ("s8t6", (5, 2), 0),
        ("s8t6r3", (8, 4, 2), 3),
        ("s8tr6", (8, 4, 2), 2),
        ("s8tn6", (8, 2, 2), 2),
        ("s8+9", (1, 1), 0),
        ("2d6!t7", (6, 4, 1), 2),
        ("2d6!>=7", (6, 4, 1), 2),
        ("2d6>=3", (6, 6), 1),
        ("2d6r3", (5, 5), 3),
        ("d20+3tn15", (11,), 0),
        ("3d6<=10", (3, 3, 4), 1),
        ("tn10-:3d6", (3, 4, 4), 0),
        ("3d6tn10-2", (4, 4, 4), 1),
        ("t(d6):e8", (6, 5), 0),
        ("e8t(d6)", (6, 5), 1),
    ],
)
def test_successes_and_raises(text, faces, successes):
    (result,) = thrown(text, *faces).results
    assert result.successes(result.totals[0]) == successes


@pytest.mark.parametrize(
    ("text", "faces", "critical"),
    [
        ("s8", (1, 1), True),
        ("s8", (1, 2), False),
        ("s8", (8, 1, 1), False),
        ("e6", (1,), False),
        ("2s8", (1, 5, 1), True),
        ("2s8", (1, 1, 5), False),
        ("3s8", (1, 5, 5, 1), False),
        ("3s8", (1, 1, 5, 1), True),
        ("{d8!,d6!}kh1+3", (1, 1), True),
        ("{d8!+2,d6!-1}kh1", (1, 1), True),
        ("{d8!+2,d6!-1}kh1", (1, 2), False),
        ("{d8,d6}kh1", (1, 1), False),
        ("(s4)d6", (1, 1, 3), False),
    ],
)
def test_a_critical_failure_is_a_wild_1_among_a_majority_of_1s(text, faces, critical):
    assert thrown(text, *faces).critical is critical


def test_attempts_rank_by_critical_failure_then_traits_that_succeed_then_totals():
    assert thrown("s8+9", 1, 2).rank > thrown("s8+9", 1, 1).rank
    assert thrown("2s8", 4, 4, 2).rank > thrown("2s8", 8, 8, 1, 3, 2).rank
    assert thrown("s8 d6!t1", 4, 2, 1).rank > thrown("s8 d6!t1", 3, 2, 6, 5).rank
    assert thrown("s8<=4", 2, 2).rank > thrown("s8<=4", 3, 2).rank


class Aces:
    def face(self, sides):
        return sides


@pytest.mark.parametrize(
    ("text", "dice", "limit"),
    [
        ("d6!", Aces(), "50,000"),
        ("d6rr6", Aces(), "50,000"),
        ("10000d100rr<100", Fair(seed=1), "50,000"),
        ("(d20000)d6", Aces(), "10,000"),
        ("(d100)x200d6", Aces(), "10,000"),
        ("(d200)xd6", Aces(), "100"),
        ("(d6+500)s8", Fair(seed=1), "500"),
        ("d999999999*d999999999", Aces(), "1,000,000,000,000,000"),
    ],
)
def test_what_cannot_be_known_beforehand_is_counted_while_rolling(text, dice, limit):
    script = parse(text)
    with pytest.raises(NotationError, match=f"the limit is {limit}\\.") as refusal:
        roll(script, dice)
    assert refusal.value.cause == "limit"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("6/(d2-1)", "arithmetic"),
        ("d(d2-1)", "bad-value"),
        ("d(d2)!", "endless"),
        ("(d2-1)xd6", "bad-value"),
        ("7[5:d2]", "bad-value"),
    ],
)
def test_a_rolled_number_is_checked_like_a_typed_one(text, cause):
    with pytest.raises(NotationError) as refusal:
        roll(parse(text), Faces((1,)))
    assert refusal.value.cause == cause
