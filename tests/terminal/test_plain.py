import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.render.markup import code, escape
from bot.terminal.plain import plain

NAMES = {"<@1>": "A_n_a", "<@&1>": "Narrators", "<#1>": "inn"}
PIECES = st.sampled_from([*"*_~|`[]()\\#>-. a1", "<@1>", "@here", "https://a", "<t:5>"])


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("**Ana** hits *Bo* and ***Cy***, __twice__", "Ana hits Bo and Cy, twice"),
        ("## Round 1\n-# small", "Round 1\nsmall"),
        ("`2*3*4` and 2 * 3 * 4 and a_b_c", "2*3*4 and 2 * 3 * 4 and a_b_c"),
        ("```text\n**1** ##\n```", "**1** ##"),
        ("[5, ~~2~~]", "[5, ~2~]"),
        ("<@1> <@&1> <#1> <@2>", "@A_n_a @Narrators #inn @someone"),
        ("<t:86400:R>", "1970-01-02 00:00 UTC"),
        ("\x1b[2JOrc\x07", "[2JOrc"),
    ],
)
def test_markdown_becomes_plain_text(markdown, text):
    assert plain(markdown, NAMES) == text


@given(st.lists(PIECES, min_size=1).map("".join).filter(str.strip))
def test_a_name_is_printed_as_it_was_typed(name):
    tidy = " ".join(name.split())
    assert plain(f"**{escape(name)}** {escape(name)}", NAMES) == f"{tidy} {tidy}"
    assert plain(code(name), NAMES) == tidy.replace("`", "'")


def test_colour_marks_bold_text_and_red_cards():
    assert plain("**Ana** K♥ K♠", colour=True) == "\x1b[1mAna\x1b[22m \x1b[31mK♥\x1b[39m K♠"
