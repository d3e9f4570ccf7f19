"""What a user typed comes back in one form, whichever rule refuses it."""

import pytest

from bot.rules.basics.cards import cards_called
from bot.rules.basics.names import pick
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import Damage, Die
from bot.rules.basics.switches import switch_named
from bot.rules.damage.amounts import read_damage


def test_a_quotation_is_one_line():
    assert quoted(" long\n  range\x00") == "“long range”"


@pytest.mark.parametrize(
    "read",
    [
        *(cards_called, Die.read, Damage.read, read_damage, switch_named),
        lambda typed: pick("trait", typed, ["Notice"]),
    ],
)
def test_a_refusal_cuts_long_text_at_60_characters_and_shows_the_cut(read):
    with pytest.raises(Refusal, match=r"“q{59}…”"):
        read("q" * 200)
