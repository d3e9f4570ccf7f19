"""Reloading a weapon, one action at a time."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.action_args import ActionArgs
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import pick
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod
from bot.rules.content.conditions import Condition
from bot.rules.engine.play import Play
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.figure import Figure, Load
from bot.rules.state.turn import Action
from bot.rules.status.effects import drop


class ReloadFact(Enum):
    RELOADING = auto()
    RELOADED = auto()
    FUMBLES = auto()
    MANAGES = auto()


def reload(play: Play, figure: Figure, args: ActionArgs) -> None:
    """One action's work on the weapon that is named, or else on the emptiest."""
    if figure.turn.times(Action.RELOAD) and figure.turn.declared == 1:
        cause = f"{figure.name} has already reloaded this turn, and declared only one action."
        raise Refusal(cause, Hint("action", what="declare", actions=2))
    # A figure that was only marked as Unloaded has one nameless gun to load.
    guns = figure.loads or {"weapon": Load(0, 1)}
    nearest = min(guns, key=lambda gun: (guns[gun].shots, guns[gun].work))
    gun = pick("weapon to reload", args.weapon, list(guns)) if args.weapon else nearest
    if not _keeps_hold(play, figure):
        return
    drop(figure, Condition.UNLOADED)
    load = guns.pop(gun)
    if left := load.work - 1:
        figure.loads[gun] = replace(load, work=left)
    play.note(ReloadFact.RELOADING if left else ReloadFact.RELOADED, figure, number=left, gun=gun)


def _keeps_hold(play: Play, figure: Figure) -> bool:
    """Roll for reloading on the run, in the edition that asks for it."""
    penalty = play.book.guns.reload_on_the_run
    if penalty is None or not figure.has(Condition.RUNNING):
        return True
    plan = plan_trait(play, figure, "agility", mods=[Mod("Running", penalty)])
    roll = check(play, figure, plan, "Reload", ReloadFact.FUMBLES, ReloadFact.MANAGES)
    return roll.successes > 0
