"""Treating a heart attack, with Healing at a penalty."""

from bot.rules.actions.action_args import ActionArgs
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.hazards.heart_attack import TO_TREAT, HeartFact, end_heart_attack
from bot.rules.rolls.trait_rolls import check
from bot.rules.state.figure import Figure


def resuscitate(play: Play, figure: Figure, args: ActionArgs) -> None:
    patient = args.other(play, figure)
    if not patient.has(Condition.HEART_ATTACK):
        cause = f"{patient.name} is not having a heart attack. Anything else is for /heal."
        raise Refusal(cause, Hint("heal", target=patient.name))
    plan = args.plan(play, figure, {"healing": 0}, Hook.HEAL)
    if check(play, figure, plan.plus(TO_TREAT), "Resuscitate").successes:
        end_heart_attack(patient)
        play.note(HeartFact.SAVED, patient)
