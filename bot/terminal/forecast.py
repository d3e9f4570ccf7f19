"""`wilddie forecast`: a script sets the table, and its fight is played many times."""

import asyncio
import json
import os
import secrets
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from bot.forecast.fights import Fought, play_fights
from bot.forecast.matchup import Matchup, matchup_of
from bot.forecast.tally import Forecast, tally
from bot.render.views.forecast import chart_in_words, show_forecast
from bot.rules.basics.refusal import Refusal
from bot.rules.tactics.brief import Tactic
from bot.service.work.workers import Job, Processes, Workers
from bot.terminal.plain import plain, printable
from bot.terminal.play import read_script
from bot.terminal.session import Terminal

_BATCH = 20
_LONGEST_BATCH = 600.0
_MOST_WORKERS = 8
_BAR = 30


async def forecast(
    script: Path | None, fights: int, seed: int | None, tactic: Tactic, workers: int | None
) -> Forecast:
    matchup = await _set_table(script, seed, tactic)
    pool = Processes(workers or min(os.cpu_count() or 1, _MOST_WORKERS), _LONGEST_BATCH)
    seed = secrets.randbits(32) if seed is None else seed
    try:
        fought = await play_all(pool, matchup, seed, fights, lambda done: _bar(done, fights))
    finally:
        _write("\r\x1b[K")
        await pool.close()
    return tally(matchup, fought)


async def play_all(
    workers: Workers, matchup: Matchup, seed: int, fights: int, tell: Callable[[int], None]
) -> list[Fought]:
    """Play the fights in batches, and tell how many are done after each."""
    batches = (range(first, min(first + _BATCH, fights)) for first in range(0, fights, _BATCH))
    tasks = [asyncio.create_task(workers.run(Job(play_fights, matchup, seed, b))) for b in batches]
    fought: list[Fought] = []
    try:
        for task in tasks:
            tell(len(fought))
            fought += await task
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    return fought


async def _set_table(script: Path | None, seed: int | None, tactic: Tactic) -> Matchup:
    lines: Iterable[str] = read_script(script) if script else sys.stdin
    terminal = await Terminal.open(None, seed)
    terminal.folder = script.parent if script else Path()
    try:
        for number, line in enumerate(lines, 1):
            before = terminal.last_reply
            printed = await terminal.run_line(line.removeprefix("\ufeff"))
            if terminal.last_reply is not before and terminal.last_reply.refused:
                # A script may go on to give the number that a line was refused for.
                print(f"wilddie: line {number}: {printed}", file=sys.stderr)
            if terminal.done:
                break
        await terminal.leave_form()
        table, stamp = await terminal.service.table(terminal.caller)
    finally:
        await terminal.close()
    if not table.figures:
        raise Refusal("The script leaves nobody at its last table, so there is no fight to play.")
    return matchup_of(table, stamp, tactic=tactic)


def _bar(done: int, fights: int) -> None:
    filled = _BAR * done // fights
    _write(f"\r{'█' * filled}{'░' * (_BAR - filled)} {done:,} of {fights:,} fights")


def _write(progress: str) -> None:
    if sys.stderr.isatty():
        print(progress, end="", file=sys.stderr, flush=True)


def in_words(result: Forecast, colour: bool) -> str:
    return f"{plain(show_forecast(result), {}, colour)}\n{printable(chart_in_words(result))}"


def as_json(result: Forecast) -> str:
    heroes = {name: risk._asdict() for name, risk in result.heroes.items()}
    return json.dumps(_rounded(result._asdict() | {"heroes": heroes}), ensure_ascii=False)


def _rounded(value: object) -> object:
    if isinstance(value, dict):
        return {key: _rounded(each) for key, each in value.items()}
    return round(value, 4) if isinstance(value, float) else value
