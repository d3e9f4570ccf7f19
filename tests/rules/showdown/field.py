"""A battlefield for the tests of units."""

import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.figures.joining import Recruit
from bot.rules.showdown.add_unit import AddUnit
from bot.rules.showdown.morale import Nerve, UnitMorale
from bot.rules.showdown.report import unit_states
from bot.rules.state.fight import Fight
from bot.rules.state.unit import Formation
from bot.rules.turns.initiative import Deal, EndTurn
from bot.service.commands.typed_numbers import Typed
from tests.rules.tabletop import GM, Tabletop

CARDS = ("AS", "KS", "QS", "JS", "10S", "9S")
MISS = "1 "
KILL = "4 7 7 "
"""A hit for 14: two Wounds over Toughness 5."""
SHAKE = "4 2 3 "
FAIL, PASS, RAISE = "2 3", "4 2", "6 2 2"
"""Group rolls of a d6 and the Wild Die."""


class Field(Tabletop):
    def __init__(self, edition="explorer", **settings):
        super().__init__(edition, **settings)
        self.table.fight = Fight()

    def unit(self, name, count, formation=None, *, side=None, player=None, hidden=False, **options):
        leader = Recruit(options.pop("leader")) if "leader" in options else None
        bloodthirsty = options.pop("bloodthirsty", False)
        numbers = Typed(**options).read(self.table.rules)
        recruit = Recruit(name, count, numbers, side=side, player=player, hidden=hidden)
        self.do(AddUnit(recruit, formation and Formation(formation), bloodthirsty, leader))

    def deal(self, dice=""):
        """A new round, in which the card groups act in the order that they joined."""
        cards = [card[:-1] + "SHDC"[self.table.fight.round % 4] for card in CARDS]
        card_groups = {figure.card_group for figure in self.table.present}
        self.do(Deal(), dice, " ".join(cards[: len(card_groups)]))

    def end_turn(self, dice=""):
        self.do(EndTurn(), dice)

    def state(self, name):
        return next(each for each in unit_states(self.table) if each["name"] == name)

    def out(self):
        return [figure.name for figure in self.table.figures if not figure.standing]

    def break_(self, name):
        self.do(UnitMorale(name, result=Nerve.BROKEN))

    def refused(self, move, match, by=GM):
        with pytest.raises(Refusal, match=match) as caught:
            self.do(move, by=by)
        return caught.value


def skirmish(formation=None, redcoats=4, militia=8, edition="explorer", settings=None, **options):
    """Round 1, on the card of the Redcoats, whom `options` describe. The Militia are next."""
    field = Field(edition, **(settings or {}))
    field.unit("Redcoats", redcoats, formation, **options)
    field.unit("Militia", militia, side="rebels")
    field.deal()
    return field
