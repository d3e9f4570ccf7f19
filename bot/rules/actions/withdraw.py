"""Leaving melee: which foes get a free attack, and which of them Extraction avoids."""

from enum import Enum, auto

from bot.rules.actions.action_args import ActionArgs
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import typed_mod
from bot.rules.content.hooks import Hook
from bot.rules.engine.figure_lookup import several
from bot.rules.engine.play import Play
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.figure import Figure
from bot.rules.status.action_economy import unfit

MOST_FOES = 8


class WithdrawFact(Enum):
    LEAVES = auto()
    SLIPS_PAST = auto()
    OPEN_TO = auto()


def withdraw(play: Play, figure: Figure, args: ActionArgs) -> None:
    """Leave the foes that are named. Extraction avoids the first of those who could strike."""
    named = several(play, args.named_target())
    if not figure.standing:
        raise Refusal(f"{figure.name} is out of the fight.")
    if figure in named:
        raise Refusal(f"The target must be someone other than {figure.name}.")
    if len(named) > MOST_FOES:
        raise Refusal(f"A figure is in melee with {MOST_FOES} foes at most, not {len(named)}.")

    foes = [foe for foe in named if not unfit(play, foe, free=True)]
    foes.sort(key=lambda foe: foe.hidden)
    play.note(WithdrawFact.LEAVES, figure)
    avoided = extraction(play, figure, args.mod or 0) if foes else 0
    if foes[:avoided]:
        play.note(WithdrawFact.SLIPS_PAST, figure, group=foes[:avoided])
    if foes[avoided:]:
        play.note(WithdrawFact.OPEN_TO, figure, group=foes[avoided:])


def extraction(play: Play, figure: Figure, mod: int = 0) -> int:
    """How many foes lose their free attack."""
    stats = play.stats(figure)
    most = stats.total(Hook.EXTRACTION)
    if not stats.has(Hook.ROLLS_TO_EXTRACT):
        return most
    plan = plan_trait(play, figure, "agility", mods=[typed_mod(mod)])
    successes = check(play, figure, plan, "Extraction").successes
    return most if successes > 1 else successes
