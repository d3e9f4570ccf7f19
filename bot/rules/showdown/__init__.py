"""Showdown units: ordinary figures on one card, with morale, surrender and black powder."""

from bot.rules.engine.events import Contested
from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Reaction, Trigger
from bot.rules.showdown import reactions
from bot.rules.showdown.add_unit import AddUnit, RemoveUnit
from bot.rules.showdown.black_powder import ReloadUnit
from bot.rules.showdown.fighting import UnitFire, UnitMelee
from bot.rules.showdown.formation import ChangeFormation, Regroup
from bot.rules.showdown.intimidation import IntimidateUnit, notice_intimidation
from bot.rules.showdown.losses import UnitLosses
from bot.rules.showdown.marching import MoveUnit
from bot.rules.showdown.morale import Nerve, UnitMorale
from bot.rules.showdown.prisoners import FreePrisoners, GuardPrisoners
from bot.rules.showdown.report import ShowUnits, unit_states
from bot.rules.showdown.surrender import GiveQuarter, UnitSurrender
from bot.rules.showdown.troops import unit_names

__all__ = [
    "REACTIONS",
    "TRIGGERS",
    "AddUnit",
    "ChangeFormation",
    "FreePrisoners",
    "GiveQuarter",
    "GuardPrisoners",
    "IntimidateUnit",
    "MoveUnit",
    "Nerve",
    "Regroup",
    "ReloadUnit",
    "RemoveUnit",
    "ShowUnits",
    "UnitFire",
    "UnitLosses",
    "UnitMelee",
    "UnitMorale",
    "UnitSurrender",
    "unit_names",
    "unit_states",
]

REACTIONS = (
    Reaction(Moment.ROUND_BEGINS, reactions.round_begins, if_table="units"),
    Reaction(Moment.TURN_BEGINS, reactions.turn_begins, if_table="units"),
    Reaction(Moment.TURN_ENDS, reactions.turn_ends, if_table="units"),
    Reaction(Moment.FIGHT_ENDS, reactions.fight_ends),
    Reaction(Moment.MOVE_MADE, reactions.move_made, if_table="units"),
)
TRIGGERS = (Trigger(Contested, notice_intimidation),)
