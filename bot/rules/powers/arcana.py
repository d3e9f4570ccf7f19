"""Where the editions' powers differ, as data."""

from typing import NamedTuple

from bot.rules.play import Play
from bot.rules.settings import Edition


class Arcana(NamedTuple):
    usual_rounds: int
    renewal: int | None
    """The rounds that upkeep buys; None for the power's whole duration again."""
    failure_cost: int | None
    further_target_cost: int | None
    """For these two, None is the power's full cost."""
    maintaining_penalty: int
    disruption: bool
    backlash_fatigues: bool
    """A critical failure tires the caster and ends his powers. Otherwise a mage's 1 Shakes him."""
    points_an_hour: int
    points_for_a_benny: int


ARCANA = {
    Edition.EXPLORER: Arcana(
        usual_rounds=3,
        renewal=1,
        failure_cost=None,
        further_target_cost=None,
        maintaining_penalty=-1,
        disruption=True,
        backlash_fatigues=False,
        points_an_hour=1,
        points_for_a_benny=0,
    ),
    Edition.SWADE: Arcana(
        usual_rounds=5,
        renewal=None,
        failure_cost=1,
        further_target_cost=1,
        maintaining_penalty=0,
        disruption=False,
        backlash_fatigues=True,
        points_an_hour=5,
        points_for_a_benny=5,
    ),
}


def arcana(play: Play) -> Arcana:
    return ARCANA[play.book.edition]
