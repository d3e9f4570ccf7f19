"""Moving the clock: it stops wherever a slow rule falls due, so all is told in order."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import partial

from bot.rules.basics.clock import DAY, HOUR, MINUTE
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.content.hazards import Hazard
from bot.rules.damage import injury
from bot.rules.engine.events import Checked, Event, Groups, Summary, Who
from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Move, Play
from bot.rules.hazards import ordeals
from bot.rules.hazards.exposure import ordeal_of
from bot.rules.recovery import cravings, hunger, natural_healing, regeneration, rest
from bot.rules.recovery.agenda import Agenda
from bot.rules.recovery.schedule import Due, SlowRule, Stretch
from bot.rules.recovery.tidings import tidings
from bot.rules.state.damage_steps import Peril, Wounding
from bot.rules.state.figure import PARTY, Figure, Lasts
from bot.rules.status import effects

MAX_DAYS = 90
MAX_ROLLS_TOLD = 20
_SURROUNDINGS = (
    *(Hazard.COLD, Hazard.HEAT, Hazard.DROWNING),
    *(Hazard.SLEEP, Hazard.SMOKE, Hazard.RADIATION),
)


def _ordeals(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    at = ordeals.next_due(figure) if figure.ordeals else None
    return None if at is None else Due(at, partial(ordeals.undergo, play, figure))


SLOW_RULES: tuple[SlowRule, ...] = (
    regeneration.fast_regeneration,
    natural_healing.dying,
    natural_healing.waking,
    natural_healing.golden_hour,
    natural_healing.day_long_injuries,
    cravings.sobering,
    cravings.craving,
    _ordeals,
    rest.collapse,
    rest.recovering,
    rest.recharged,
    natural_healing.coming_round,
    natural_healing.natural_healing,
    *(partial(hunger.privation, need) for need in hunger.NEEDS),
)


class TimeFact(Enum):
    STEADIED = auto()
    FED = auto()
    ROLLS_UNTOLD = auto()
    HALTED_BY_CHOICE = auto()
    HALTED_BY_LIMIT = auto()


class TimePassed(Summary, frozen=True):
    seconds: int
    resting: bool
    clock: int
    untold: int
    """The number of its rolls, where they are too many to read."""
    waiting: tuple[Checked, ...]
    """The rolls that a player has still to accept."""


class Elapsed(Event, frozen=True):
    """What follows happened this long into the stretch."""

    seconds: int


class StillWithout(Event, frozen=True):
    figures: tuple[Who, ...]


class StillExposed(Event, frozen=True):
    hazard: Hazard
    figures: tuple[Who, ...]

    @property
    def subjects(self) -> Groups:
        return [self.figures]


def party(play: Play) -> list[Figure]:
    return [figure for figure in play.table.present if figure.side == PARTY and not figure.dead]


def pass_time(play: Play, seconds: int, stretch: Stretch, also: Sequence[SlowRule] = ()) -> None:
    """Move the clock on, as far as it goes without a choice."""
    table = play.table
    if waiting := _waiting(play):
        raise Refusal(
            f"Time cannot pass while {waiting.name} has a choice to make. You may answer for them.",
            Hint("soak", who=waiting.name),
        )
    first = len(play.events)
    for figure in table.creatures:
        _steady(play, figure)
    play.reach(Moment.TIME_PASSES, table.creatures)

    for figure in () if stretch.resting else table.creatures:
        rest.put_off_recharging(play, figure, table.clock + seconds)

    end, agenda = table.clock + seconds, Agenda(play, stretch, (*SLOW_RULES, *also))
    headed = None
    while True:
        stop = agenda.next_stop(end)
        # The first stop is always made, so that giving the command again gets further.
        if agenda.stops and not agenda.affords(stop):
            break
        table.clock = stop
        elapsed = _roughly(table.clock - stretch.began, end - stretch.began)
        if elapsed != headed:
            play.tell(Elapsed(headed := elapsed))
        agenda.run()
        if table.clock == end or _waiting(play):
            break

    if not stretch.resting:
        for figure in table.creatures:
            rest.toil(play, figure)
    _sum_up(play, stretch, play.events[first:])
    if table.clock < end:
        waiting = _waiting(play)
        fact = TimeFact.HALTED_BY_CHOICE if waiting else TimeFact.HALTED_BY_LIMIT
        play.note(fact, waiting, number=-((table.clock - end) // MINUTE))


def _roughly(seconds: int, whole: int) -> int:
    """A time to the nearest minute, or after a day to the nearest hour.

    A fight leaves the clock some seconds past the minute, which no heading needs to show.
    """
    grain = 1 if seconds < MINUTE or seconds == whole else MINUTE if seconds < DAY else HOUR
    return min((seconds + grain // 2) // grain * grain, whole)


def _waiting(play: Play) -> Figure | None:
    return next((figure for figure in play.table.present if figure.queue and figure.waiting), None)


def _steady(play: Play, figure: Figure) -> None:
    """End whatever a few turns would end, such as being Shaken, as time starts to pass."""
    brief = (Condition.STUNNED, Condition.UNLOADED)
    effects.end(play, figure, lambda each: each.span.by_turns or effects.is_condition(each, *brief))
    if figure.empty_guns:
        play.note(effects.EffectFact.ENDED, figure, effect=Condition.UNLOADED.title())
    figure.turn, figure.loads = figure.turn.ended(), {}
    if not play.table.fight:
        injury.lift(play, figure, lambda each: each.lasts is Lasts.FIGHT)
    if figure.shaken:
        figure.shaken = False
        play.note(TimeFact.STEADIED, figure)


def _sum_up(play: Play, stretch: Stretch, events: Sequence[Event]) -> None:
    """Report the stretch as a whole. With too many rolls to read, none is offered a Benny."""
    rolls = [event for event in events if isinstance(event, Checked)]
    waiting = _awaiting_choice(play, rolls)
    untold = len(rolls) - len(waiting) if len(rolls) - len(waiting) > MAX_ROLLS_TOLD else 0
    latest = {(each.who.id, each.free, each.means): each for each in play.retakes}
    play.retakes = [] if untold else list(latest.values())
    clock, resting = play.table.clock, stretch.resting
    play.tell(
        TimePassed(clock - stretch.began, resting, clock, untold, waiting, covers=len(events))
    )


def _awaiting_choice(play: Play, rolls: Iterable[Checked]) -> tuple[Checked, ...]:
    steps = {figure.id: figure.waiting for figure in play.table.figures}
    return tuple(
        each
        for each in rolls
        if isinstance(step := steps.get(each.who.id), Wounding | Peril) and step.best is each.roll
    )


class PassTime(Move, frozen=True, tag="PassTime"):
    gm_only = True
    private = True

    minutes: int = 0
    hours: int = 0
    days: int = 0
    resting: bool = True
    care: int = 0
    """Added to natural healing."""
    fed: bool | None = None
    """Unless told, a day or more includes meals, and less leaves the hungry as they are."""

    def apply(self, play: Play) -> None:
        seconds = self.minutes * MINUTE + self.hours * HOUR + self.days * DAY
        if min(self.minutes, self.hours, self.days) < 0 or not 0 < seconds <= MAX_DAYS * DAY:
            raise Refusal(
                f"Say how much time passes, from 1 minute to {MAX_DAYS} days.",
                Hint("gm time", hours=1),
            )
        mouths = party(play)
        if self.fed is False and len(mouths) > hunger.MAX_MOUTHS:
            raise Refusal(
                f"Going without is limited to {hunger.MAX_MOUTHS} at once, and the party is "
                f"{len(mouths)}. Start their hunger and their thirst one at a time.",
                Hint("gm hazard", kind="hunger"),
            )
        for figure in mouths:
            if self.fed is False:
                hunger.go_without(play, figure)
            elif self.fed or seconds >= DAY:
                if hunger.in_want(figure):
                    play.note(TimeFact.FED, figure)
                hunger.provide(play, figure)
        with tidings(play):
            pass_time(play, seconds, Stretch(play.table.clock, self.resting, self.care))
        if wanting := [play.who(figure) for figure in party(play) if hunger.in_want(figure)]:
            play.tell(StillWithout(tuple(wanting)))
        exposed = [figure for figure in play.table.figures if figure.ordeals]
        for hazard in _SURROUNDINGS if exposed else ():
            if still := [figure for figure in exposed if ordeal_of(figure, hazard)]:
                play.tell(StillExposed(hazard, play.roll_call(still)))
