"""A day of living off the land."""

from bot.rules.basics.clock import DAY
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import typed_mod
from bot.rules.engine import figure_lookup
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Move, Play
from bot.rules.recovery.hunger import HUNGER, MAX_MOUTHS, THIRST, go_without, provide
from bot.rules.recovery.passing_time import party, pass_time
from bot.rules.recovery.schedule import Stretch
from bot.rules.recovery.tidings import tidings
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.figure import Figure

FEEDS = (0, 1, 5)
"""For a failure, a success and a raise."""


class Foraged(Event, frozen=True):
    found: int
    rations: int
    fed: tuple[Who, ...]
    unfed: tuple[Who, ...]
    water: bool


class Forage(Move, frozen=True, tag="Forage"):
    gm_only = True
    private = True

    who: str | None = None
    mod: int = 0
    rations: int = 0
    """How many more are fed from stores."""
    water: bool = False
    """There is water to drink, whatever is found."""
    first: str | None = None

    def apply(self, play: Play) -> None:
        if self.rations < 0:
            raise Refusal("Rations cannot be fewer than none.", Hint("gm forage", rations=2))
        with tidings(play):
            self._live_a_day(play)

    def _live_a_day(self, play: Play) -> None:
        foragers = self._foragers(play)
        mouths = self._mouths(play, foragers)
        found = sum(self._forage(play, forager) for forager in foragers)

        fed, unfed = mouths[: found + self.rations], mouths[found + self.rations :]
        for figure in fed:
            provide(play, figure)
        for figure in unfed:
            play.stats(figure).needed_die("vigor")
            go_without(play, figure)
            if self.water:
                provide(play, figure, [THIRST])

        eat, starve = (tuple(map(play.who, each)) for each in (fed, unfed))
        play.tell(Foraged(found, self.rations, eat, starve, self.water))
        pass_time(play, DAY, Stretch(play.table.clock))

    def _mouths(self, play: Play, foragers: list[Figure]) -> list[Figure]:
        """Return those who need feeding, in the order in which they eat."""
        now = play.table.clock
        hungriest = sorted(party(play), key=lambda each: each.timers.get(HUNGER.unmet, now))
        first = figure_lookup.several(play, self.first) if self.first else []
        mouths = list({each.id: each for each in (*first, *foragers, *hungriest)}.values())
        if len(mouths) > MAX_MOUTHS + self.rations:
            raise Refusal(
                f"Foraging is limited to {MAX_MOUTHS} mouths, and there are {len(mouths)}. "
                "Feed the rest from stores.",
                Hint("gm forage", rations=len(mouths) - MAX_MOUTHS),
            )
        return mouths

    def _foragers(self, play: Play) -> list[Figure]:
        if self.who:
            named = figure_lookup.several(play, self.who)
            if fallen := next((figure for figure in named if figure.down), None):
                raise Refusal(f"{fallen.name} is Incapacitated and cannot forage.")
            return named
        able = [figure for figure in party(play) if figure.standing]
        if not able:
            raise Refusal("Nobody in the party is up to forage.", Hint("fight join", name="Ana"))

        def skill(figure: Figure) -> int:
            die = play.stats(figure).die("survival")
            return die.sides + die.bonus if die else 0

        return [max(able, key=skill)]

    def _forage(self, play: Play, forager: Figure) -> int:
        plan = plan_trait(play, forager, "survival", mods=[typed_mod(self.mod)])
        return FEEDS[min(check(play, forager, plan, "Foraging").successes, len(FEEDS) - 1)]
