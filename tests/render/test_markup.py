import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.render.markup import escape, pages, percent, shorten

TEXT = st.text(alphabet="ab \n🐉é", max_size=60)


def units(text):
    return len(text.encode("utf-16-le")) // 2


@given(TEXT, st.integers(2, 40))
def test_shortened_text_fits_in_utf16_units(text, limit):
    assert units(shorten(text, limit)) <= limit
    assert (shorten(text, limit) == text) == (units(text) <= limit)


@given(st.lists(TEXT, max_size=6), st.integers(4, 40))
def test_pages_fit_in_utf16_units_and_lose_nothing(lines, limit):
    paged = pages(lines, limit)
    assert all(units(page) <= limit for page in paged)
    assert "".join("".join(paged).split()) == "".join("".join(lines).split())


@pytest.mark.parametrize(
    "name", ["discord.gg/abc", "Discord.com/invite/abc", ":skull:", ":skull_crossbones:", ":+1:"]
)
def test_a_name_draws_no_invite_or_emoji(name):
    shown = escape(name).replace("\\", "")
    assert name not in shown
    assert shown.replace("\u200b", "") == name


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = (0, 1e-6, 0.005, 0.007, 0.5, 0.995, 1 - 1e-6, 1 - 1e-15)
    whole = ["0%", "<1%", "<1%", "1%", "50%", ">99%", ">99%", "100%"]
    finer = ["0%", "<0.1%", "0.5%", "0.7%", "50.0%", "99.5%", ">99.9%", "100%"]
    assert [percent(each) for each in chances] == whole
    assert [percent(each, 1) for each in chances] == finer
