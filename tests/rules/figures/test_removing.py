import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.figures.leaving import Remove
from bot.rules.state.figure import PARTY
from tests.rules.tabletop import ANA, BO, Tabletop


@pytest.mark.parametrize(
    "whose", [{}, {"wild": True}, {"player": BO.user, "side": PARTY}], ids=["foe", "boss", "ally"]
)
def test_a_figure_that_is_only_lent_cannot_be_removed_for_good(whose):
    top = Tabletop()
    top.add("Orc", lent_to=ANA.user, **whose)
    with pytest.raises(Refusal, match="Orc is only lent to you"):
        top.do(Remove("Orc"), by=ANA)
    top.do(Remove("Orc"))
    assert not top.table.figures


def test_a_player_removes_an_ally_of_their_own():
    top = Tabletop()
    top.add("Dog", player=ANA.user, side=PARTY)
    top.do(Remove("Dog"), by=ANA)
    assert not top.table.figures


def test_a_borrowed_hero_can_be_benched():
    top = Tabletop()
    top.hero(lent_to=BO.user)
    top.do(Remove("Ana"), by=BO)
    assert top["Ana"].benched
