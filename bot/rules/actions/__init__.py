"""Trait rolls and every action that is not an attack."""

from bot.rules.actions.asking import AskParty, forget_closed_poll
from bot.rules.actions.berserk import count_rounds
from bot.rules.actions.deed import Setback
from bot.rules.actions.fear import settle_stomachs
from bot.rules.actions.grappling import keep_holds_true
from bot.rules.actions.heart import watch_hearts
from bot.rules.actions.hindering import forget_wills
from bot.rules.actions.take_action import TakeAction
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.actions.traits import trait_names
from bot.rules.play import Moment, Reaction
from bot.rules.poll import Fear
from bot.rules.turn import Action

__all__ = ["Action", "AskParty", "Fear", "RollTrait", "Setback", "TakeAction", "trait_names"]

REACTIONS = (
    Reaction(Moment.ROUND_BEGINS, count_rounds),
    Reaction(Moment.ROUND_BEGINS, forget_closed_poll),
    Reaction(Moment.FIGHT_ENDS, forget_closed_poll),
    Reaction(Moment.FIGHT_ENDS, forget_wills),
    Reaction(Moment.FIGHT_ENDS, settle_stomachs),
    Reaction(Moment.TIME_PASSES, watch_hearts),
    Reaction(Moment.MOVE_MADE, watch_hearts),
    Reaction(Moment.MOVE_MADE, keep_holds_true),
)
