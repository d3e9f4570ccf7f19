"""A tour in each edition carries out everything, and breaks nothing on the way."""

import pytest

from bot.rules.basics.settings import Edition, Style
from tests.random_play.tour import Tour


@pytest.mark.parametrize("edition", [each.value for each in Edition])
async def test_random_play_carries_out_everything_and_breaks_nothing(edition):
    tour = Tour(edition, seed=0)
    await tour.play()
    assert not tour.goals.missing
    assert tour.styles == {each.value for each in Style}
    assert tour.counts["refusals with dice"]
