"""Small scenes that the tests of actions share."""

import pytest

from bot.rules.actions.take_action import TakeAction
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.events import Checked, Contested
from bot.rules.state.turn import Action
from bot.rules.turns.initiative import EndTurn
from tests.rules.tabletop import GM, Tabletop

EDITIONS = ("explorer", "swade")


def duel(edition="explorer", ana="", orc="", orc_edges="", **hero):
    """Ana's turn in round 1. The Orc, an Extra with Toughness 5, acts next."""
    top = Tabletop(edition)
    top.hero("Ana", ana, **hero)
    top.add("Orc", orc, orc_edges)
    top.mid_fight(Ana="KS", Orc="9S")
    return top


def act(top, what, dice="", by=GM, **options):
    return top.do(TakeAction(Action(what), **options), dice, by=by)


def refused(top, what, match, **options):
    with pytest.raises(Refusal, match=match) as caught:
        act(top, what, **options)
    return caught.value


def end_turn(top, cards=""):
    top.do(EndTurn(), cards=cards)


def next_round(top):
    """From Ana's turn in a duel to her next."""
    end_turn(top)
    used = set(top.table.fight.drawn)
    fresh = [rank + suit for rank in ("A", "K", "Q", "J", "10", "9", "8") for suit in "SHDC"]
    end_turn(top, " ".join([card for card in fresh if card not in used][:2]))


def rolled(top):
    """The last trait roll that was told, or the first half of an opposed one."""
    return [e for e in top.play.events if isinstance(e, Checked | Contested)][-1].roll


def mods(roll):
    return {mod.cause: mod.amount for mod in roll.plan.mods}


def conditions(top, name):
    return set(top.stats(name).conditions)
