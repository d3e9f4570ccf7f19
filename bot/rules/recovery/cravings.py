"""Going without a Habit or a Dependency, and the end of Liquid Courage."""

from functools import partial

from bot.rules.basics.clock import DAY, HOUR
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.damage.down import kill
from bot.rules.damage.fatigue import tire
from bot.rules.engine.play import Play
from bot.rules.hazards.exposure import has_collapsed
from bot.rules.recovery.natural_healing import has_vigor
from bot.rules.recovery.schedule import Due, Stretch, every
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.figure import Figure, Timer

DEPRIVATION = "deprivation"
"""The cause of Fatigue that does not lift while its figure is Deprived."""
HANGOVER = 4 * HOUR


def craving(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    """The end of each day for which a figure has been Deprived."""
    counting = Timer.DEPRIVED in figure.timers
    if figure.dead or not figure.has(Condition.DEPRIVED):
        return Due(stretch.began, partial(figure.timers.pop, Timer.DEPRIVED)) if counting else None
    since = figure.timers.get(Timer.DEPRIVED)
    if since is None:
        return Due(stretch.began, partial(figure.timers.setdefault, Timer.DEPRIVED, stretch.began))
    return every(play, figure, Timer.DEPRIVED, DAY, since, partial(_go_without, play, figure))


def _go_without(play: Play, figure: Figure) -> None:
    stats = play.stats(figure)
    if stats.has(Hook.DEPENDS):
        if has_collapsed(figure):
            kill(play, figure)
        else:
            tire(play, figure, DEPRIVATION)
    elif (habit := stats.source(Hook.CRAVES)) and has_vigor(play, figure):
        plan = plan_trait(play, figure, "vigor", Hook.RESIST_FATIGUE)
        if not check(play, figure, plan, habit).successes:
            tire(play, figure, DEPRIVATION)


def sobering(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    def sober_up() -> None:
        del figure.timers[Timer.SOBERS]
        tire(play, figure, "drink", HANGOVER)

    at = figure.timers.get(Timer.SOBERS)
    return None if at is None else Due(at, sober_up)
