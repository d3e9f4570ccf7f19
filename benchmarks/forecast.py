"""How soon a forecast of 13 figures answers, and what it costs another table meanwhile.

python -m benchmarks.forecast

The times are by the wall clock, so the machine should be otherwise idle. Spells with and without
a forecast alternate.
"""

import asyncio
import os
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles

from benchmarks.stalls import ATTACK, DUEL
from bot.service.commands.forecast import ShowForecast
from bot.terminal.session import Terminal

SPELLS = 6
SPELL = 1.5
PARTY = ("Fighter", "Rogue", "Wizard", "Cleric")
FOES = ("8 Goblins", "Orc Warlord")
NAMES = ", ".join(f"{name} (starter)" for name in (*PARTY, *FOES))


async def attacks(terminal: Terminal) -> list[float]:
    times, until = [], time.monotonic() + SPELL
    while (began := time.monotonic()) < until:
        await terminal.run_line(ATTACK)
        times.append((time.monotonic() - began) * 1000)
        await asyncio.sleep(0.01)
    return times


async def measure(terminal: Terminal) -> None:
    await terminal.run_line(f'/fight start edition:swade names:"{NAMES}"')
    service, gm = terminal.service, replace(terminal.caller, user=99)
    for line in (".in duel", *DUEL.splitlines()):
        await terminal.run_line(line)

    began = time.monotonic()
    reply = await service.handle(gm, ShowForecast())
    assert reply.sequel, reply.messages[0].text
    print(f"{time.monotonic() - began:.1f} s: {reply.messages[0].text.splitlines()[1]}")
    refined = (await reply.sequel()).messages[0]
    print(f"{time.monotonic() - began:.1f} s: {refined.text.splitlines()[1]}")

    alone: list[float] = []
    beside: list[float] = []
    for _ in range(SPELLS):
        alone += await attacks(terminal)
        first = asyncio.create_task(service.handle(gm, ShowForecast()))
        beside += await attacks(terminal)
        await first
    print("| Another table's `/attack` | Alone | Beside a forecast | Ratio |\n|---|---|---|---|")
    for title, of in (("Median", median), ("95th percentile", lambda t: quantiles(t, n=20)[-1])):
        quiet, busy = of(alone), of(beside)
        print(f"| {title} | {quiet:.1f} ms | {busy:.1f} ms | {busy / quiet:.2f}× |")
    print(f"Load: {os.getloadavg()[0]:.1f}")


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        terminal = await Terminal.open(Path(folder) / "forecast.db", seed=1)
        try:
            await measure(terminal)
        finally:
            await terminal.close()


if __name__ == "__main__":
    asyncio.run(main())
