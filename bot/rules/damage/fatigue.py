"""Fatigue: gaining a level, collapsing, and losing a level."""

from enum import Enum, auto

from bot.rules.basics.clock import HOUR
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import tidy
from bot.rules.basics.refusal import Refusal
from bot.rules.content.hazards import HAZARDS, hazard_behind
from bot.rules.damage.down import get_up, put_down
from bot.rules.engine.figure_lookup import acting_figures
from bot.rules.engine.play import Move, Play
from bot.rules.state.figure import FATIGUE_LIMIT, Fatigue, Figure, Health


class FatigueFact(Enum):
    FATIGUED = auto()
    EXHAUSTED = auto()
    COLLAPSED = auto()
    RESTED = auto()


def tire(play: Play, figure: Figure, cause: str = "", lasts: int = 0) -> None:
    """Add one level of Fatigue. The third Incapacitates, and the cause says for how long."""
    if figure.dead or len(figure.fatigue) > FATIGUE_LIMIT:
        return
    figure.fatigue += (Fatigue(str(cause), play.table.clock, lasts),)
    facts = (FatigueFact.FATIGUED, FatigueFact.EXHAUSTED, FatigueFact.COLLAPSED)
    play.note(facts[len(figure.fatigue) - 1], figure, number=-play.stats(figure).fatigue_penalty)
    if len(figure.fatigue) > FATIGUE_LIMIT and figure.standing:
        put_down(play, figure, Health.INCAPACITATED, by_fatigue=True)


def refresh(play: Play, figure: Figure, level: Fatigue) -> None:
    """Lift one level of Fatigue. One who merely collapsed gets up; one knocked out sleeps on."""
    levels = list(figure.fatigue)
    levels.remove(level)
    figure.fatigue = tuple(levels)
    play.note(FatigueFact.RESTED, figure, number=len(levels))
    if figure.down and figure.down.by_fatigue and figure.down.health is Health.INCAPACITATED:
        get_up(play, figure)


class ChangeFatigue(Move, frozen=True, tag="ChangeFatigue"):
    who: str | None = None
    levels: int = 1
    cause: str = ""

    def apply(self, play: Play) -> None:
        figures = acting_figures(play, self.who)
        for figure in figures:
            for _ in range(min(self.levels, FATIGUE_LIMIT + 1)):
                tire(play, figure, tidy(self.cause).lower() if self.cause else "")
            for level in self._first_to_lift(play, figure)[: max(-self.levels, 0)]:
                refresh(play, figure, level)
        if not play.events:
            limit = "can take no more Fatigue" if self.levels > 0 else "has no Fatigue to lose"
            cause = f"{figures[0].name} {limit}." if self.levels else "That is no change."
            raise Refusal(cause, Hint("fatigue", levels=-1))

    def _first_to_lift(self, play: Play, figure: Figure) -> list[Fatigue]:
        """Levels of the cause that was named come first, then the quickest, then the newest."""
        cause, rules = self.cause.strip().lower(), HAZARDS[play.table.settings.edition]

        def place(level: Fatigue) -> tuple[bool, bool, int]:
            hazard = hazard_behind(level.cause)
            named = cause in level.cause or (hazard and hazard is hazard_behind(cause))
            held = any(each.hazard is hazard for each in figure.ordeals)
            left = level.lasts and level.at + level.lasts - play.table.clock
            return not named, held, left or (hazard and rules[hazard].lifts) or HOUR

        newest_first = figure.fatigue[::-1]
        return sorted(newest_first, key=place)
