import re

import pytest

from bot.dice.rolling import roll
from bot.render.views.rolls import show_error, show_roll
from bot.rules.basics.chance import Fair
from grammar import NotationError, parse
from tests.dice.throwing import shown, thrown


@pytest.mark.parametrize(
    ("text", "faces", "reply"),
    [
        ("s8+1", (8, 3, 4), "d8 [8+3] · Wild [4] + 1 = **12** vs 4: success with 2 raises"),
        ("s8w10", (3, 2), "d8 [3] · Wild d10 [2] = **3** vs 4: failure"),
        ("s8+9", (1, 1), "d8 [1] · Wild [1] + 9 = **10** vs 4: **critical failure**"),
        ("e6-3", (2,), "d6 [2] − 3 = **−1** vs 4: failure"),
        ("2d6!t5", (6, 1, 2), "2d6 [6+1, 2] = **9** vs 5: Shaken and 1 Wound"),
        ("2d6!t5", (1, 2), "2d6 [1, 2] = **3** vs 5: no effect"),
        ("d20tn15", (11,), "d20 [11] = **11** vs 15: failure by 4"),
        ("3d6<=10", (1, 2, 3), "3d6 [1, 2, 3] = **6** vs 10 or less: success by 4"),
        ("3d6k2", (4, 1, 5), "3d6 [4, ~~1~~, 5] = **9**"),
        ("2d6ro<3", (2, 1, 3), "2d6 rerolling 1–2 [~~2~~→1, 3] = **4**"),
        ("d6 [Fire]", (2,), "d6 [2] Fire = **2**"),
        ("d6 [Dex 2]", (2,), "d6 [2] Dex 2 = **2**"),
        ("dF+2", (3, 3, 2, 1), "4dF [+, +, 0, −] + 2 = **3** (Good)"),
    ],
)
def test_a_reply_repeats_the_roll_then_every_face_and_the_verdict(text, faces, reply):
    assert shown(text, *faces) == f"`{text}` {reply}"


def test_words_and_comments_are_all_shown():
    assert shown("Huey shoots d8 damage d6 at Orc 2 # or d4", 3, 2) == (
        "Huey shoots `d8` d8 [3] = **3**\ndamage `d6` d6 [2] = **2** · at Orc 2\n> or d4"
    )


def test_three_acing_dice_keeping_two_mention_the_roll_for_two_shots():
    assert "`2s8`" in shown("{d8!,d8!,d6!}kh2", 1, 2, 3)


@pytest.mark.parametrize("place", ["{} d6", "d6 # {}", "d6 [{}]", '("{}" d6)', '1x["{}" d6]'])
@pytest.mark.parametrize("words", ["@everyone", "a <@12>", "a <@&12>", "a **b", "a ||b", "a `b"])
def test_echoed_text_neither_pings_nor_formats(place, words):
    reply = shown(place.format(words), 3)
    assert not re.search(r"@everyone|<@", reply)
    outside_code = re.sub(r"\\.|`[^`]*`", "", reply)
    assert not re.search(r"[*|`]", outside_code.replace("**3**", ""))


def test_a_refusal_cannot_ping_or_leave_its_code_block():
    with pytest.raises(NotationError) as refusal:
        parse("@everyone ``` s8+")
    reply = show_error(refusal.value)
    assert "@everyone" not in reply
    assert reply.count("```") == 2


def test_a_long_roll_loses_its_dice_first_and_says_so():
    reply = show_roll(thrown("fire 1000d6t7", *[2] * 1000))
    assert reply == (
        "fire `1000d6t7` **2000** vs 7: Shaken and 498 Wounds\n*Too long to show every die.*"
    )


@pytest.mark.parametrize(
    "text", ["100xs8", "100x5s8", "100x5e6", "word " * 390 + "50xd6", "d6 " * 500, "100x100d6"]
)
def test_a_shortened_reply_keeps_every_total_in_order(text):
    rolled = roll(parse(text), Fair(seed=2))
    reply = show_roll(rolled)
    numbers = iter(re.findall(r"\d+", reply))
    assert len(reply) <= 1800
    assert "Too long" in reply
    assert all(str(total) in numbers for total in rolled.totals)


def test_bare_totals_still_mark_critical_failures():
    reply = show_roll(thrown("100xs8+9", 1, 1, *[2, 3] * 99))
    assert "10†, 12, 12" in reply
    assert reply.endswith("† critical failure")
