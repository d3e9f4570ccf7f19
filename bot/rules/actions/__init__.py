"""Trait rolls and every action that is not an attack."""

from bot.rules.actions.berserk import count_rounds
from bot.rules.actions.creative_combat import forget_insights, offer_boons
from bot.rules.actions.grappling import keep_holds_true
from bot.rules.actions.knacks import feel_drinks
from bot.rules.actions.multi_action import warn_of_breaches
from bot.rules.actions.party_roll import forget_closed_poll, forget_poll_before_fight
from bot.rules.actions.tests_and_tricks import end_provocation, forget_wills
from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Reaction, Trigger
from bot.rules.turns.deck import Drew

TRIGGERS = (Trigger(Drew, end_provocation),)
REACTIONS = (
    Reaction(Moment.ROUND_BEGINS, count_rounds, if_any="effects"),
    Reaction(Moment.ROUND_BEGINS, feel_drinks, if_any="timers"),
    Reaction(Moment.FIGHT_ENDS, feel_drinks),
    Reaction(Moment.ROUND_BEGINS, forget_closed_poll, if_table="poll"),
    Reaction(Moment.FIGHT_ENDS, forget_closed_poll),
    Reaction(Moment.FIGHT_ENDS, forget_wills),
    Reaction(Moment.FIGHT_ENDS, forget_insights),
    Reaction(Moment.TURN_BEGINS, offer_boons, if_fight="boons"),
    Reaction(Moment.MOVE_MADE, forget_poll_before_fight, if_table="poll"),
    Reaction(Moment.MOVE_MADE, keep_holds_true, if_any="effects"),
    Reaction(Moment.MOVE_MADE, warn_of_breaches),
)
