"""A table with a caster, a friend and a foe."""

from bot.rules.turns.initiative import EndTurn
from tests.rules.tabletop import BO, Tabletop


def circle(edition="explorer", skill="faith", edges="", points=10, **settings):
    top = Tabletop(edition, **settings)
    top.hero(traits=f"{skill} d12", edges=edges, power_points=points)
    top.hero("Bo", "fighting d8", BO.user)
    top.add("Orc", "fighting d6", weapon="Str+d6")
    return top


def fighting(*arguments, **settings):
    """In Ana's turn, the first of round 1."""
    top = circle(*arguments, **settings)
    top.mid_fight(Ana="AS", Bo="KS", Orc="QS")
    return top


def next_round(top):
    """On to Ana's next turn."""
    number = top.table.fight.round
    top.do(EndTurn())
    top.do(EndTurn())
    top.do(EndTurn(), cards=" ".join(f"{number + 1}{suit}" for suit in "SHD"))


def running(top):
    return [power.name for power in top.table.powers]
