"""Edges that are used by choice, outside an attack: a quick study, a rigged device, a drink."""

from enum import Enum, auto

from bot.rules.actions.action_args import ActionArgs
from bot.rules.basics.clock import HOUR
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import typed_mod
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import ATTRIBUTES
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.content.skills import STANDARD
from bot.rules.engine.play import Play
from bot.rules.rolls.trait_names import trait_named
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.effect import Ends, Modifier, Source, Span
from bot.rules.state.figure import Figure, Timer
from bot.rules.status.effects import condition, end, gain, is_from


class KnackFact(Enum):
    RIGS_NOTHING = auto()
    RIGS = auto()
    RIGS_WELL = auto()
    DEVICE = auto()
    BETTER_DEVICE = auto()
    DRINKS = auto()


def untrained(figure: Figure) -> list[str]:
    return [skill for skill in STANDARD[Edition.SWADE] if skill not in figure.sheet.skills]


def study(play: Play, figure: Figure, args: ActionArgs) -> None:
    """Roll Smarts for a d4 in an untrained skill, or with a raise a d6, in place of the last."""
    example = args.example.plus(trait="Repair")
    skill = trait_named(play, args.trait, [figure], example) if args.trait else None
    if skill is None or skill in (*ATTRIBUTES, *figure.sheet.skills):
        raise Refusal(f"Add trait: to name a skill that {figure.name} lacks.", example)
    end(play, figure, lambda effect: is_from(effect, Source.STUDY))
    edge = play.stats(figure).source(Hook.STUDIES)
    plan = plan_trait(play, figure, "smarts", Hook.ACTION, mods=[typed_mod(args.mod or 0)])
    if steps := min(check(play, figure, plan, edge).successes, 2):
        gain(play, figure, Modifier(edge, f"{skill} die", steps, Source.STUDY))


def rig(play: Play, figure: Figure, args: ActionArgs) -> None:
    edge, plan = play.stats(figure).source(Hook.RIGS), args.plan(play, figure, {"repair": 0})
    verdicts = (KnackFact.RIGS_NOTHING, KnackFact.RIGS, KnackFact.RIGS_WELL)
    if level := check(play, figure, plan, edge, *verdicts).successes:
        play.note(KnackFact.BETTER_DEVICE if level > 1 else KnackFact.DEVICE, figure)


def drink(play: Play, figure: Figure, args: ActionArgs) -> None:
    figure.timers[Timer.DRINK] = play.table.clock
    if play.dealt:
        play.note(KnackFact.DRINKS, figure)
    else:
        feel_drinks(play, [figure])


def feel_drinks(play: Play, figures: list[Figure]) -> None:
    """Begin an hour of Liquid Courage for each who has had a drink. `recovery` ends it."""
    for figure in figures:
        if figure.timers.pop(Timer.DRINK, None) is not None:
            figure.timers[Timer.SOBERS] = until = play.table.clock + HOUR
            gain(play, figure, condition(Condition.LIQUID_COURAGE, Span(Ends.CLOCK, until)))
