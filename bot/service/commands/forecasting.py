"""A forecast's budget: a first answer soon, and then more fights until it is close enough."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from math import inf

from bot.forecast.fairness import Score, Trial, nearest, next_trial
from bot.forecast.fights import Fought, Verdict, play_fights
from bot.forecast.matchup import Matchup, TooLarge
from bot.forecast.tally import share, tally
from bot.render.views.forecast import chart_in_words, show_forecast, show_found, show_search
from bot.render.views.forecast_chart import forecast_chart
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.missing import MissingNumber
from bot.service.orders import Request
from bot.service.reply import File, Message, Reply
from bot.service.work.errands import Lane
from bot.service.work.workers import Job

FIGHTS = 400
"""Enough for ±5 points, whatever the chance."""
SEED = 0
"""So that asking twice gives one answer."""
SLICE = 0.5
FIRST_ANSWER = 2.5
BETWEEN_REPORTS = 3.0
"""Of a search's progress."""
BUDGET = 90.0
"""Seconds of a worker, for one forecast or for one search."""
LONGEST_FIGHT = 10.0

_REFINING = "Refining…"
_OUT_OF_TIME = "This fight is too large to play more often in the time allowed."
_CUT_SHORT = "It was stopped there."
SEARCH_STOPPED = "That search was stopped."


class _Run:
    """The fights of one matchup so far."""

    def __init__(self, matchup: Matchup) -> None:
        self.matchup = matchup
        self.fought: list[Fought] = []

    async def play(self, lane: Lane, fights: int, seconds: float = inf) -> None:
        """Play up to so many in all. The first is played whatever the budget says."""
        fought, due = self.fought, lane.now() + seconds
        while not fought or (
            len(fought) < fights and lane.wanted and lane.spent < BUDGET and lane.now() < due
        ):
            numbers = range(len(fought), fights)
            fought += await lane.run(
                Job(play_fights, self.matchup, SEED, numbers, SLICE, LONGEST_FIGHT)
            )

    @property
    def score(self) -> Score:
        return Score(share(self.fought, Verdict.WON), len(self.fought))


class Forecasting:
    """One forecast, a step at a time: a first answer, and then the refined one."""

    def __init__(self, matchup: Matchup, frame: Message, footnote: str = "") -> None:
        self._run = _Run(matchup)
        self._frame = frame
        self._footnote = footnote
        self._first: Message | None = None

    async def step(self, lane: Lane) -> Message | Reply:
        """Return a message to show meanwhile, or the last reply. Both fill in the frame."""
        run = self._run
        if self._first is None:
            await run.play(lane, FIGHTS, FIRST_ANSWER)
            self._first = await self._shown(lane, _REFINING)
            return self._first if len(run.fought) < FIGHTS else Reply((self._first,))
        try:
            await run.play(lane, FIGHTS)
        except MissingNumber:
            raise
        except Refusal as refusal:
            remark = _OUT_OF_TIME if isinstance(refusal, TooLarge) else _CUT_SHORT
        else:
            remark = _OUT_OF_TIME if lane.spent >= BUDGET else _CUT_SHORT
        with suppress(Refusal):
            return Reply((await self._shown(lane, remark),))
        return Reply((replace(self._first, text=self._first.text.replace(_REFINING, _CUT_SHORT)),))

    async def _shown(self, lane: Lane, remark: str) -> Message:
        run = self._run
        remark = remark if len(run.fought) < FIGHTS else ""
        shown = await lane.run(Job(_filled, self._frame, run.matchup, run.fought, remark))
        return replace(shown, text=f"{shown.text}\n{self._footnote}".strip())


def _filled(frame: Message, matchup: Matchup, fought: list[Fought], remark: str) -> Message:
    result = tally(matchup, fought)
    words = chart_in_words(result)
    chart = File("forecast.png", forecast_chart(result), words, words)
    text = f"{frame.text}\n{show_forecast(result, remark)}".strip()
    return replace(frame, text=text, files=(chart,))


class Searching:
    """The search for a fair number of one foe, a step at a time."""

    def __init__(self, matchup: Matchup, foe: str, then: Callable[[int, str], Request]) -> None:
        """`then` is given the number that is found, and what to say of it."""
        self._matchup = matchup
        self._foe = foe
        self._then = then
        self._most = matchup.room_for(foe)
        self._runs: dict[int, _Run] = {}
        self._unfinished: Trial | None = None
        self._announced = False

    async def step(self, lane: Lane) -> Message | Request:
        """Return a report of its progress, or in the end the request that follows from it."""
        if not self._announced:
            self._announced = True
            return self._progress()
        due = lane.now() + BETWEEN_REPORTS
        while trial := self._next():
            await self._play(lane, trial, due - lane.now())
            if not lane.wanted:
                raise Refusal(SEARCH_STOPPED)
            if lane.spent >= BUDGET:
                break
            if lane.now() >= due and self._next():
                return self._progress()
        scores = self._scores
        count, settled = nearest(scores), self._next() is None
        return self._then(count, show_found(self._foe, count, scores, self._most, settled=settled))

    async def _play(self, lane: Lane, trial: Trial, seconds: float) -> None:
        if trial.foes not in self._runs:
            self._runs[trial.foes] = _Run(self._matchup.with_counts({self._foe: trial.foes}))
        run = self._runs[trial.foes]
        await run.play(lane, trial.fights, seconds)
        # Where the clock cuts a trial must not change what is tried next, or the answer would vary.
        self._unfinished = trial if len(run.fought) < trial.fights else None

    def _next(self) -> Trial | None:
        start = len(self._matchup.foes[self._foe])
        return self._unfinished or next_trial(self._scores, start, self._most, FIGHTS)

    @property
    def _scores(self) -> dict[int, Score]:
        return {count: run.score for count, run in self._runs.items()}

    def _progress(self) -> Message:
        return Message(show_search(self._foe, self._scores), private=True)
