import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.figures.benny_awards import GiveBennies
from tests.rules.tabletop import ANA, BO, GM, Tabletop


@pytest.fixture(params=["explorer", "swade"])
def top(request):
    top = Tabletop(request.param)
    top.hero("Ana", edges="Common Bond", bennies=2)
    top.hero("Bo", player=BO.user, bennies=1)
    return top


@pytest.mark.parametrize(("giver", "by"), [(None, ANA), ("Ana", GM)])
def test_common_bond_hands_over_a_benny(top, giver, by):
    top.do(GiveBennies("Bo", giver=giver), by=by)
    assert (top["Ana"].bennies, top["Bo"].bennies) == (1, 2)


@pytest.mark.parametrize(
    ("move", "by", "cause"),
    [
        (GiveBennies("Ana"), BO, "Bo needs Common Bond"),
        (GiveBennies("Bo", giver="Ana"), BO, "not yours"),
        (GiveBennies("Bo", 3), ANA, "too few"),
        (GiveBennies("Bo", -1), ANA, "of one's own"),
        (GiveBennies("Bo", conviction=True), ANA, "of one's own"),
        (GiveBennies(), ANA, "who is named"),
        (GiveBennies("Ana"), ANA, "cannot be given"),
    ],
)
def test_it_gives_only_ones_own_bennies_to_another(top, move, by, cause):
    with pytest.raises(Refusal, match=cause):
        top.do(move, by=by)
