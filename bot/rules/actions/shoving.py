"""Push and Disarm, which anyone may try."""

from enum import Enum, auto

from bot.rules.actions.action_args import ActionArgs, usable
from bot.rules.attack.attack import Attack
from bot.rules.attack.intent import Called
from bot.rules.basics.roll_plans import Mod, TraitPlan
from bot.rules.basics.settings import Edition
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.movement.displacing import shove
from bot.rules.rolls.opposed import best, contest, resistance
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.figure import Figure
from bot.rules.status.effects import condition, gain

RUN_UP = Mod("Run-up", 2)
HARD_PUSH = Mod("Pushed hard", -2)


class PushFact(Enum):
    PUSHES = auto()
    PUSHED = auto()
    STANDS_FIRM = auto()


def push(play: Play, figure: Figure, args: ActionArgs) -> None:
    if play.stats(figure).has(Hook.PUSH):
        _blow_back(play, figure, args)
        return
    foe, swade = args.standing_other(play, figure), play.book.edition is Edition.SWADE
    choices = {"strength": 0, "athletics": 0} if swade else {"strength": 0}
    plan = _braced(figure, args.plan(play, figure, choices, foe=foe))
    if figure.has(Condition.RUNNING):
        plan = plan.plus(RUN_UP)
    resist = best(resistance(play, foe, each, "strength") for each in usable(play, foe, choices))
    result = min(contest(play, figure, plan, foe, _braced(foe, resist), "Push"), 2)
    if result > 0:
        knock_back(play, figure, foe, result)


def knock_back(play: Play, figure: Figure, foe: Figure, result: int) -> None:
    """Move the loser of a Push, by its success (1) or raise (2), and roll for its footing."""
    larger = play.stats(figure).scale > play.stats(foe).scale
    inches = result * (2 if larger else 1)
    play.note(PushFact.PUSHED, foe, number=inches)
    shove(play, foe, figure, inches)
    if not foe.has(Condition.PRONE):
        trait, mods = play.book.nimbleness, [HARD_PUSH] * (result > 1)
        if not check(play, foe, plan_trait(play, foe, trait, mods=mods), "Footing").successes:
            gain(play, foe, condition(Condition.PRONE))


def _braced(figure: Figure, plan: TraitPlan) -> TraitPlan:
    shield = figure.body.shield
    if not (shield and shield.parry):
        return plan
    return plan.plus(Mod("Shield", shield.parry))


def disarm(play: Play, figure: Figure, args: ActionArgs) -> None:
    foe = args.standing_other(play, figure)
    Attack((foe.id,), (figure.id,), args.weapon, args.mod or 0, called=Called.DISARM).apply(play)


def _blow_back(play: Play, figure: Figure, args: ActionArgs) -> None:
    """An air elemental's Push, which is its own rule."""
    foe = args.standing_other(play, figure)
    inches = play.throw(PushFact.PUSHES, figure, 6)
    inches -= check(play, foe, plan_trait(play, foe, "strength"), "Push").successes
    play.note(PushFact.PUSHED if inches > 0 else PushFact.STANDS_FIRM, foe, number=inches)
    shove(play, foe, figure, max(inches, 0))
