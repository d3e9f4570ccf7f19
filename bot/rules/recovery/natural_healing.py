"""What a hurt body does by itself: it dies, wakes or heals."""

from enum import Enum, auto
from functools import partial

from bot.rules.basics.clock import DAY, HOUR, MINUTE, ROUND
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod
from bot.rules.content.hooks import Hook
from bot.rules.damage.down import get_up
from bot.rules.damage.injury import lift_healed
from bot.rules.damage.resolve import enqueue
from bot.rules.engine import figure_lookup
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.play import Move, Play
from bot.rules.recovery.schedule import Due, Stretch, every
from bot.rules.recovery.treatment import GOLDEN_HOUR, felled, harms, mend, require_patient, worsen
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.damage_steps import Blow, Danger, Peril
from bot.rules.state.figure import Figure, Health, Lasts, Timer

HEALING_DAYS = 5
FAST_HEALER_DAYS = 3
FAST_BRUISE_HOURS = 4

_PERILS = {Health.DYING: (Danger.DYING, ROUND), Health.BLEEDING_OUT: (Danger.BLEEDING_OUT, MINUTE)}


class NatureFact(Enum):
    HOUR_CLOSES = auto()
    NO_VIGOR = auto()


def has_vigor(play: Play, figure: Figure) -> bool:
    return play.stats(figure).die("vigor") is not None


def dying(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    down = figure.down
    if down is None or down.health not in _PERILS:
        return None
    danger, period = _PERILS[down.health]
    roll = partial(enqueue, play, figure, Peril(danger, down.blow or Blow()))
    return every(play, figure, Timer.DYING, period, down.at, roll)


def waking(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    if figure.down is None or figure.down.wakes is None:
        return None
    return Due(figure.down.wakes, partial(get_up, play, figure))


def coming_round(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    down = felled(figure)
    if not (down and down.health is Health.INCAPACITATED and figure.wild):
        return None
    if not (play.book.medicine.comes_round_daily and has_vigor(play, figure)):
        return None

    def roll() -> None:
        if check(play, figure, plan_trait(play, figure, "vigor"), "Coming round").successes:
            get_up(play, figure)

    return every(play, figure, Timer.COMING_ROUND, DAY, down.at, roll)


def golden_hour(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    if figure.dead or not figure.wounds or play.stats(figure).has(Hook.REPAIRED):
        return None
    closes = max(wound.at for wound in figure.wounds) + GOLDEN_HOUR
    if figure.timers.get(Timer.GOLDEN_HOUR, closes - 1) >= closes:
        return None

    def close() -> None:
        figure.timers[Timer.GOLDEN_HOUR] = closes
        play.note(NatureFact.HOUR_CLOSES, figure)

    return Due(closes, close)


def day_long_injuries(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    taken = [injury.at for injury in figure.injuries if injury.lasts is Lasts.DAY]
    return Due(min(taken) + DAY, partial(lift_healed, play, figure)) if taken else None


def _never_knits(play: Play, figure: Figure) -> str:
    """The name of what keeps the figure from healing by itself, or nothing."""
    stats = play.stats(figure)
    return "" if stats.has(Hook.SLOW_REGENERATION) else stats.source(Hook.NO_NATURAL_HEALING)


def heals_fast(play: Play, figure: Figure) -> bool:
    return play.table.settings.fast_healing and figure.wild


def _healing_period(play: Play, figure: Figure) -> int:
    stats = play.stats(figure)
    if heals_fast(play, figure):
        return HOUR if stats.has(Hook.SLOW_REGENERATION) else DAY
    days = FAST_HEALER_DAYS if stats.has(Hook.FAST_HEALER) else HEALING_DAYS
    return DAY if stats.has(Hook.SLOW_REGENERATION) else days * DAY


def natural_healing(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    hurt = harms(figure)
    if figure.dead or not hurt or _never_knits(play, figure):
        return None
    period = _healing_period(play, figure)
    since = min(harm.at for harm in hurt)
    if not has_vigor(play, figure):
        ask = partial(play.note, NatureFact.NO_VIGOR, figure, rule="Natural healing", for_gm=True)
        told = figure.timers.get(Timer.ASKED_FOR_VIGOR, since) > since
        return None if told else every(play, figure, Timer.ASKED_FOR_VIGOR, period, since, ask)
    return every(
        play, figure, Timer.HEALING, period, since, partial(_heal, play, figure, stretch.care)
    )


def _heal(play: Play, figure: Figure, care: int) -> None:
    mods = [Mod("Care", care)]
    plan = plan_trait(play, figure, "vigor", Hook.NATURAL_HEALING, mods=mods, mishap=True)
    reason = play.stats(figure).source(Hook.SLOW_REGENERATION) or "Natural healing"
    roll = check(play, figure, plan, reason)
    mend(play, figure, roll)
    if roll.mishap:
        worsen(play, figure)


class HealNaturally(Move, frozen=True, tag="HealNaturally"):
    """A natural healing roll now, for a table that counts its own days."""

    target: Ref
    mod: int = 0

    def apply(self, play: Play) -> None:
        patient = figure_lookup.target(play, self.target)
        figure_lookup.require_command(play, patient)
        require_patient(patient)
        if cause := _never_knits(play, patient):
            raise Refusal(f"{cause}: {patient.name} does not heal naturally.")
        patient.timers[Timer.HEALING] = play.table.clock
        _heal(play, patient, self.mod)
