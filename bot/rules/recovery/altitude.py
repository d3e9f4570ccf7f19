"""High Altitude: Vigor every four hours, from a mile up."""

import re
from fractions import Fraction
from functools import partial
from math import ceil

from bot.rules.basics.clock import DAY, HOUR
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.roll_plans import Mod
from bot.rules.content.hooks import Hook
from bot.rules.damage.down import knock_out
from bot.rules.damage.fatigue import tire
from bot.rules.engine import figure_lookup
from bot.rules.engine.events import Event
from bot.rules.engine.play import Move, Play
from bot.rules.hazards.terms import FEET_A_METRE
from bot.rules.recovery.passing_time import party, pass_time
from bot.rules.recovery.rest import ALTITUDE
from bot.rules.recovery.schedule import Due, Stretch
from bot.rules.recovery.tidings import tidings
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.figure import Figure, Timer

MILE = 5280
THIN_AIR = ((15_000, -4), (10_000, -2))
"""The penalty above each height in feet."""
ACCLIMATED = 2
HOURS_BETWEEN_ROLLS = 4
MAX_HOURS = 240

_FEET_IN = {
    r"|ft|feet|foot|['’]": Fraction(1),
    r"m|met(?:re|er)s?": FEET_A_METRE,
    r"km": 1000 * FEET_A_METRE,
    r"mi|miles?": Fraction(MILE),
}
_HEIGHT = re.compile(r"([0-9]{1,3},[0-9]{3}(?!km|mi)|[0-9]{1,6}(?:\.[0-9]{1,3})?)(\D*?)\.?")
_EXAMPLE = Hint("gm altitude", height="12,000 ft", hours=8)


class Climbed(Event, frozen=True):
    feet: int
    penalty: int


def read_height(text: str) -> int:
    """A typed height in feet, rounded up, so that a hair above a threshold is above it."""
    found = _HEIGHT.fullmatch("".join(text.lower().split()))
    for unit, feet in _FEET_IN.items():
        if found and re.fullmatch(unit, found[2]):
            # In feet or metres, three figures after a comma or a point are thousands.
            number = re.sub(r"[,.](?=[0-9]{3}$)", "", found[1]) if feet < 1000 else found[1]
            return ceil(Fraction(number) * feet)
    raise Refusal(f"{quoted(text)} is not a height. Give it in feet or metres.", _EXAMPLE)


def penalty_at(feet: int) -> int:
    return next((penalty for height, penalty in THIN_AIR if feet > height), 0)


class Altitude(Move, frozen=True, tag="Altitude"):
    gm_only = True
    private = True

    height: str
    hours: int = HOURS_BETWEEN_ROLLS
    acclimated: str | None = None
    who: str | None = None

    def apply(self, play: Play) -> None:
        if not play.table.settings.high_altitude:
            raise Refusal(
                "High Altitude is switched off here.", Hint("gm settings", high_altitude=True)
            )
        feet = read_height(self.height)
        if feet < MILE:
            raise Refusal(f"High Altitude starts at {MILE:,} feet, or 1,610 metres.", _EXAMPLE)
        if not 1 <= self.hours <= MAX_HOURS:
            raise Refusal(f"Give from 1 to {MAX_HOURS} hours.", _EXAMPLE)
        travellers = figure_lookup.several(play, self.who) if self.who else party(play)
        if not travellers:
            raise Refusal("There is no party here to travel.", Hint("fight join", name="Ana"))

        penalty, acclimated = penalty_at(feet), self._acclimated(play, travellers)
        mods = {figure.id: [Mod("Thin air", penalty)] for figure in travellers}
        for figure in travellers:
            _set_out(play, figure)
            if figure in acclimated or play.stats(figure).has(Hook.ACCLIMATED):
                mods[figure.id].append(Mod("Acclimated", min(-penalty, ACCLIMATED)))

        play.tell(Climbed(feet, penalty))
        stretch = Stretch(play.table.clock, resting=False)
        with tidings(play):
            pass_time(play, self.hours * HOUR, stretch, [partial(_thin_air, mods)])
        for figure in travellers:
            figure.timers[Timer.CLIMB_ENDED] = play.table.clock

    def _acclimated(self, play: Play, travellers: list[Figure]) -> list[Figure]:
        if self.acclimated is None:
            return []
        everyone = plain(self.acclimated) in ("all", "everyone")
        return travellers if everyone else figure_lookup.several(play, self.acclimated)


def _set_out(play: Play, figure: Figure) -> None:
    """Start a figure's climbing timer.

    Hours left over from a climb within the last day count toward the next roll.
    """
    now, timers = play.table.clock, figure.timers
    recent = Timer.CLIMB_ENDED in timers and now - timers[Timer.CLIMB_ENDED] < DAY
    left_over = timers[Timer.CLIMB_ENDED] - timers[Timer.CLIMBING_SINCE] if recent else 0
    timers[Timer.CLIMBING_SINCE] = now - left_over


def _thin_air(
    mods: dict[int, list[Mod]], play: Play, figure: Figure, stretch: Stretch
) -> Due | None:
    if figure.id not in mods:
        return None

    def roll() -> None:
        figure.timers[Timer.CLIMBING_SINCE] = play.table.clock
        if figure.down or figure.sheltered("thin air", "vacuum"):
            return
        plan = plan_trait(play, figure, "vigor", Hook.RESIST_FATIGUE, mods=mods[figure.id])
        if not check(play, figure, plan, "High Altitude").successes:
            tire(play, figure, ALTITUDE)
            if not figure.standing:
                knock_out(play, figure, None, 6, 6, by_fatigue=True)

    return Due(figure.timers[Timer.CLIMBING_SINCE] + HOURS_BETWEEN_ROLLS * HOUR, roll)
