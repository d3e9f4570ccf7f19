import re

import pytest

from grammar import NotationError, parse

REFUSED = {
    "no-roll": '| |hello|I|# s8|"s8"|/r',
    "syntax": "s8+|2d|(2d6|2d6)|{2d6|2(d6)|Str+d6|Str + d6|s8 Str+d6|e6w8|4d6k3k2|d6!!!|s8q|f1|d6²"
    "|s8 d6²|6d6f1|d6+2e6|2d6 !|t6|s8>=6+2|s8k1|2d6ro1rr2|d6[fire|s8 at -2|dF!|3x|d6+1!|d6 2d",
    "ambiguous": "d6x10|2d6 x 10|2x3|3d6 e6|d10r1|2d6r2|d6r<3|d6!>4|d6e>4|d6x>=5|d6e5|6d10>7|d20<5"
    "|d20==20|4d6p1|{4d6}kh3|2d6[3]|2d6[d4]|6 4d6|2 d6|s8 2|4d6 k 3|d20+d4 adv|2x2xd6"
    "|d1,000|1,000+d6|1,000d6|d6*1,5|d6+1,000+2",
    "unsupported": "d6*1.5|d6xo|d6!p|d6ra1|d6ir1|8d6mi2|d6ma5|d6min2|d6max5|d6cs>4|d6cf1"
    "|floor(d6/2)|d6+?{bonus}|d6+@{str}|4cod|sr6|dndstats",
    "bad-value": "d0|0s8|0e6|0xd6|2d6k0|d6d6|2d6dh2|s8r0|s8w0|d6[5:2]|d6[:]|(-1)d6",
    "endless": "d1!|s1|e1|s8w1|d6rr<7|d1rr1",
    "arithmetic": "d6/0|d6%0|d6//(1-1)|@x+1|3s8+2s6|s8t4+2t6|t4:s8t6|(3s8)d6|{2s8,d6}kh1|d6[2s8:]",
    "limit": "d20adv999999999|1000xs8|d6666666666|999999999*999999999*d6",
}
CASES = [(text, cause) for cause, texts in REFUSED.items() for text in texts.split("|")]


def refusal(text):
    with pytest.raises(NotationError) as caught:
        parse(text)
    return caught.value


@pytest.mark.parametrize(("text", "cause"), CASES)
def test_the_cause_is_named_and_every_roll_suggested_works(text, cause):
    error = refusal(text)
    assert error.cause == cause
    for spelling in re.findall(r"`([^`]*)`", error.reason):
        if re.search(r"[dse]\d", spelling) and spelling.lower() not in text.lower():
            assert parse(spelling).lines


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("s8+", "Expected a number or dice after `+`"),
        ("2d", "Expected a number after `d`"),
        ("(2d6", "`)`"),
        ("{2d6", "`}`"),
        ("2(d6)", "write `*`"),
        ("d6x10", "`d6*10`"),
        ("3d6 e6", "`3d6!` to ace, or `3d6; e6`"),
        ("6 4d6", "`6x4d6`"),
        ("2 d6", "`2d6`"),
        ("s8 2", "`s8+2`"),
        ("4d6 k 3", "`4d6 k3`"),
        ("6d10>7", "`6d10s7`"),
        ("d10r1", "`d10ro1`"),
        ("8d6mi2", "`mi`"),
    ],
)
def test_it_says_what_was_expected_or_what_was_likely_meant(text, told):
    assert told in refusal(text).reason


@pytest.mark.parametrize(
    ("text", "carets"),
    [
        ("s8+", "   ^"),
        ("s8 Str+d6", "   ^^^^^^"),
        ("d6 + 2d0", "     ^^^"),
        ("d6/0", "  ^"),
        ("火 d0", "   ^^"),
    ],
)
def test_it_points_at_the_place(text, carets):
    assert refusal(text).pointer == (text, carets)


def test_a_long_input_is_quoted_only_around_the_fault():
    line, carets = refusal("word " * 100 + "d0" + " word" * 100).pointer
    assert len(line) < 60
    assert line[carets.index("^") :].startswith("d0")


@pytest.mark.parametrize(
    ("most", "over", "limit"),
    [
        ("d6 " + "a" * 1997, "d6 " + "a" * 1998, "2,000"),
        ("(" * 50 + "d6" + ")" * 50, "(" * 51 + "d6" + ")" * 51, "50"),
        ("-" * 50 + "d6", "-" * 51 + "d6", "50"),
        ("10000d6", "10001d6", "10,000"),
        ("5000d6 5000d6", "5000d6 5001d6", "10,000"),
        ("100x100d6", "100x100d6adv", "10,000"),
        ("9998d6 s8", "9999d6 s8", "10,000"),
        ("100xd6", "101xd6", "100"),
        ("100x5s8", "100x5s8 d6", "500"),
        ("d1000000000", "d1000000001", "1,000,000,000"),
        ("1000000000*1000000", "1000000000*1000000+1", "1,000,000,000,000,000"),
    ],
    ids=lambda text: text[:20],
)
def test_each_limit_is_met_exactly_before_any_die_is_thrown(most, over, limit):
    assert parse(most).lines
    assert refusal(over).reason.endswith(f"the limit is {limit}.")


@pytest.mark.parametrize(
    "text",
    ["d6" + "[a]" * 600, "d6" + "[1:]" * 450, "@a:=" * 450 + "d6", "{" * 1999, "[[" * 999],
    ids=lambda text: text[:10],
)
def test_nothing_piled_up_overflows_the_stack(text):
    assert refusal(text).cause == "limit"


def test_runs_of_codes_that_can_be_split_in_many_ways_are_read_in_one_pass():
    assert parse("d6[1" + "tr" * 900 + "q]").lines
    assert refusal("s8 " + "t@at1" * 300).cause == "syntax"


def test_a_long_flat_sum_is_not_too_deep():
    assert len(parse("+".join(["d6"] * 600)).lines[0].item.term.steps) == 599
