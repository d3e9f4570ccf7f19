"""A forecast's budget: a first answer soon, and then more fights until it is close enough."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.forecast.fairness import EVEN, fair_count
from bot.forecast.fights import Fought, Verdict, play_fights
from bot.forecast.matchup import MOST_FIGURES, Matchup, TooLarge
from bot.forecast.tally import margin, share, tally
from bot.render.views.forecast import chart_in_words, show_forecast
from bot.render.views.forecast_chart import forecast_chart
from bot.rules.basics.refusal import Refusal
from bot.service.errands import Lane
from bot.service.reply import File, Message, Reply
from bot.service.workers import Job

FIGHTS = 400
"""Enough for ±5 points, whatever the chance."""
SEED = 0
"""So that asking twice gives one answer."""
SLICE = 0.5
FIRST_ANSWER = 2.5
BUDGET = 90.0
"""Seconds of a worker, for one forecast or for one search."""
LONGEST_FIGHT = 10.0
_PROBES = (12, 30, 60)
"""The fights after which a search asks whether a number of foes is plainly too few or too many."""

_REFINING = "Refining…"
_OUT_OF_TIME = "This fight is too large to play more often in the time allowed."
_CUT_SHORT = "It was stopped there."


class _Run:
    """The fights of one matchup so far."""

    def __init__(self, lane: Lane, matchup: Matchup) -> None:
        self._lane = lane
        self._matchup = matchup
        self.fought: list[Fought] = []

    async def play(self, fights: int, goes_on: Callable[[], bool] = lambda: True) -> None:
        """Play up to so many in all. The first is played whatever the budget says."""
        lane, fought = self._lane, self.fought
        while not fought or (
            len(fought) < fights and lane.wanted and lane.spent < BUDGET and goes_on()
        ):
            numbers = range(len(fought), fights)
            job = Job(play_fights, self._matchup, SEED, numbers, SLICE, LONGEST_FIGHT)
            fought += await lane.run(job)


async def forecast(lane: Lane, matchup: Matchup, frame: Message) -> Reply:
    """Return a first answer, and as its sequel the refined one. Both fill in the `frame`."""
    run, due = _Run(lane, matchup), lane.now() + FIRST_ANSWER

    async def shown(remark: str) -> Message:
        remark = remark if len(run.fought) < FIGHTS else ""
        return await lane.run(Job(_filled, frame, matchup, run.fought, remark))

    async def refined() -> Message:
        with suppress(Refusal):
            await run.play(FIGHTS)
        with suppress(Refusal):
            return await shown(_OUT_OF_TIME if lane.spent >= BUDGET else _CUT_SHORT)
        return replace(first, text=first.text.replace(_REFINING, _CUT_SHORT))

    await run.play(FIGHTS, lambda: lane.now() < due)
    first = await shown(_REFINING)
    return Reply((first,), sequel=refined if len(run.fought) < FIGHTS else None)


def _filled(frame: Message, matchup: Matchup, fought: list[Fought], remark: str) -> Message:
    result = tally(matchup, fought)
    words = chart_in_words(result)
    chart = File("forecast.png", forecast_chart(result), words, words)
    text = f"{frame.text}\n{show_forecast(result, remark)}".strip()
    return replace(frame, text=text, files=(chart,))


async def find_fair_count(lane: Lane, matchup: Matchup, foe: str) -> int:
    async def wins(count: int) -> float:
        run = _Run(lane, matchup.with_counts({foe: count}))
        for fights in _PROBES:
            await run.play(fights)
            if len(run.fought) < fights:
                raise TooLarge if lane.wanted else Refusal("That search was stopped.")
            chance = share(run.fought, Verdict.WON)
            if abs(chance - EVEN) > margin(chance, fights):
                break
        return chance

    now = len(matchup.foes[foe])
    return await fair_count(wins, now, now + MOST_FIGURES - len(matchup.table.present))
