"""How a Berserk rage ends: by calming down, or by wearing out."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.action_args import ActionArgs
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, typed_mod
from bot.rules.content.conditions import Condition
from bot.rules.damage.fatigue import tire
from bot.rules.engine.play import Play
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action
from bot.rules.status.effects import add_effect, drop

_CALMING = Mod("Rage", -2)


class BerserkFact(Enum):
    RAGES_ON = auto()
    CALMS = auto()
    TIRES = auto()
    BURNS_OUT = auto()


def calm(play: Play, figure: Figure, args: ActionArgs) -> None:
    if figure.turn.times(Action.CALM):
        raise Refusal(f"{figure.name} has had this round's roll to calm down.")
    plan = plan_trait(play, figure, "smarts", mods=[_CALMING, typed_mod(args.mod or 0)])
    if check(play, figure, plan, "Calm down", BerserkFact.RAGES_ON, BerserkFact.CALMS).successes:
        drop(figure, Condition.BERSERK)


def count_rounds(play: Play, figures: list[Figure]) -> None:
    """Count a round of each rage, which may tire or end it. The round it began is its first."""
    tiring = play.book.tiring_rage
    for figure in figures:
        rage = figure.condition(Condition.BERSERK)
        if not (rage and tiring):
            continue
        rounds = rage.level + 1
        add_effect(figure, replace(rage, level=rounds))
        if rounds == tiring[-1]:
            drop(figure, Condition.BERSERK)
        if rounds in tiring:
            fact = BerserkFact.TIRES if figure.has(Condition.BERSERK) else BerserkFact.BURNS_OUT
            play.note(fact, figure, number=rounds)
            tire(play, figure, rage.label)
