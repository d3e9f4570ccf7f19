import json
import re
from math import sqrt
from statistics import fmean

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.dice.odds.forecast import odds
from bot.dice.rolling import roll
from bot.render.views.rolls import show_error, show_roll
from bot.rules.basics.chance import Fair
from bot.terminal.dice import rolls
from bot.terminal.plain import plain
from grammar import NotationError, parse
from tests.dice.throwing import PIECES, SAVED, deviation

SIGNS = list("+-*/%()[]{},;:#!\"'.@0123456789dsex    ")
scraps = st.lists(st.sampled_from(PIECES + SIGNS), max_size=10).map("".join)


def spelled(*choices):
    """One of each group of choices, joined."""
    return st.tuples(*[st.sampled_from(group.split("|")) for group in choices]).map("".join)


dice = spelled("2|3|4", "d4|d6|d10", "||ro1|rr<3", "|!", "||k2|kl1|dl1|ph1|adv|dis2")
traits = spelled("s|e", "4|8|12") | spelled("s", "6|10", "w4|w8")
terms = dice | traits | st.integers(0, 9).map(str)
sums = st.builds(
    lambda first, rest: first + "".join(sign + term for sign, term in rest),
    dice | traits,
    st.lists(st.tuples(st.sampled_from("+-"), terms), max_size=3),
)
expressions = st.one_of(
    sums,
    st.builds("({})*2/3".format, sums),
    st.builds("({})[3:12]".format, sums),
    st.builds("{{{},{}}}kh1".format, sums, dice),
    st.builds("@a:=d4+{}+@a".format, sums),
    st.builds("2s8+{}".format, sums),
    st.builds("(d3)d6+{}".format, sums),
)


def seeded(examples):
    return settings(derandomize=True, database=None, deadline=None, max_examples=examples)


@seeded(1500)
@given(scraps | st.text(max_size=30))
def test_any_text_rolls_or_is_refused_with_our_own_error(text):
    try:
        rolled = roll(parse(text, SAVED), Fair(seed=0))
    except NotationError as error:
        assert error.message
        assert len(show_error(error)) <= 2000
    else:
        assert rolled.totals
        assert show_roll(rolled)


@seeded(60)
@given(expressions)
def test_rolled_means_agree_with_the_exact_odds(text):
    script, fair, rolls = parse(text), Fair(seed=0), 600
    found = odds(script)
    columns = zip(*[roll(script, fair).totals for _ in range(rolls)], strict=True)
    assert found.exact
    for outlook, totals in zip(found.outlooks, columns, strict=True):
        assert abs(fmean(totals) - outlook.mean) <= 5 * deviation(outlook) / sqrt(rolls) + 0.02
        assert set(totals) <= outlook.chances.keys()


@seeded(300)
@given(sums, st.integers(0, 10_000))
def test_the_faces_shown_add_up_to_the_total(text, seed):
    reply = show_roll(roll(parse(text), Fair(seed)))
    working, total = re.match(r"`.*` (.*) = \*\*(.*?)\*\*", reply.replace("−", "-")).groups()

    added = 0
    for sign, term in re.findall(
        r"([+-]) (.*?)(?= [+-] |$)", "+ " + re.sub("~~.*?~~", "", working)
    ):
        sets = re.findall(r"\[(.*?)\]", term) or [term]
        added += int(f"{sign}1") * max(sum(map(int, re.findall(r"\d+", each))) for each in sets)
    assert added == int(total)


@seeded(200)
@given(expressions, st.integers(0, 10_000))
def test_case_width_dashes_and_spaces_round_operators_change_nothing(text, seed):
    spellings = [
        text,
        text.upper(),
        "".join(chr(ord(character) + 0xFEE0) for character in text),
        text.replace("-", "−").replace("*", "×"),
        re.sub(r"[-+*/]", "\u00a0\\g<0> ", text),
        "\u200b".join(text),
    ]
    assert len({roll(parse(each), Fair(seed)).totals for each in spellings}) == 1


remarks = st.lists(st.sampled_from([*"*_~|`\\[]<>#:@ a", "**", "~~", "<@1>", "\n", "é"])).map(
    "".join
)
remarked = st.builds(
    str.format,
    st.sampled_from(["{}", "{} [a{}]", "(2 [a{1}])d6 {0}", "{} # {}", '"{1}" 2x{0}', "100x9d6"]),
    expressions,
    remarks,
)


@seeded(150)
@given(remarked | st.just("{d8!,d8!,d6!}dl1"))
def test_the_terminal_s_short_way_prints_what_reading_the_markdown_would(text):
    try:
        rolled = roll(parse(text), Fair(seed=1))
    except NotationError:
        return
    line = json.dumps({"totals": rolled.totals, "text": plain(show_roll(rolled))})
    assert list(rolls(text, 1, seed=1, as_json=True, colour=False)) == [line]
