from bot.rules.figures.benny_awards import ResetBennies
from bot.rules.state.figure import Down, Health
from tests.rules.tabletop import Tabletop


def test_the_pool_has_no_benny_for_a_dead_hero():
    top = Tabletop()
    top.hero("Ana")
    top.hero("Old Tom", down=Down(Health.DEAD))
    top.do(ResetBennies())
    assert top.table.pool == 1
