"""How long the heaviest inputs hold the loop and the lock, against an ordinary attack.

`python -m benchmarks.stalls [WORDS]`, where the words choose rows by their titles. The times are
the CPU time of the bot's process, with the database's thread and without the workers. These rows
are chosen; `benchmarks.costly` searches for others.
"""

import asyncio
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from unittest.mock import patch

from benchmarks import heavy_maps
from bot.client import tuning
from bot.service.work.workers import Job
from bot.terminal.session import Terminal

ROUNDS = 3
TRAITS = ", ".join(
    f"{trait} d8"
    for trait in ("agility", "smarts", "spirit", "strength", "vigor", "fighting", "shooting")
)
STATS = f'traits:"{TRAITS}" parry:2 weapon:"Sabre (Str+d6), Gun (9/18/36, 2d6)" edges:Sweep'
DUEL = f"""/fight start edition:swade
/fight add Ana wild:true {STATS} toughness:6
/fight add Giant wild:true {STATS} toughness:200
/fight deal"""
BATTLE = f"""/fight start edition:swade
/fight add Orc count:200 {STATS} toughness:6
/fight add Ally count:200 side:party {STATS} toughness:12
/fight deal"""
UNITS = f"""/fight start edition:swade
/unit add Reds 100 {STATS} toughness:6
/unit add Blues 100 side:party {STATS} toughness:6
/fight add Orc count:200 {STATS} toughness:6
/fight deal"""
ATTACK = "/attack Giant who:Ana"


def army(count: int, then: str = "") -> str:
    return f"""/fight start edition:swade
/gm settings high_altitude:true
/fight add Ally count:{count} side:party traits:"{TRAITS}" edges:"Very Resilient" toughness:6
/fight end
{then}"""


CASTER = f"{TRAITS}, faith d12, healing d12"
MAGIC = f"""/fight start edition:swade
/fight add Mage wild:true side:party traits:"{CASTER}" toughness:6
/gm set Mage power_points:200
/fight add Orc count:199 {STATS} toughness:6
/fight add Ally count:200 side:party traits:"{TRAITS}" edges:"Very Resilient" toughness:6
/fight deal"""
SAGE = "Sage\nAttributes: Strength d8, Vigor d6\nSkills: Fighting d8\nParry: 2; Toughness: 5\n"
SAGE += "Gear: Sabre (Str+d6)\nSpecial Abilities:\n"
SAGE += "".join(f"* Lore {number}: {'long tale ' * 165}\n" for number in range(30))
"""A sheet of 50,000 bytes."""
SAGES = "/fight start edition:swade\n/fight add Sage count:400\n/fight deal"
VERSIONS = SAGES + "".join(f'\n/gm set "Sage {n}" toughness:{n + 5}' for n in range(1, 39))
CLIMB, WOUNDED = "/gm altitude 12000 hours:240", "/gm set Ally wounds:2"
ROWS = {
    "Preview, a sabre": (DUEL, f"{ATTACK} preview:true"),
    "Preview, `3d8 shots:6`": (DUEL, f"{ATTACK} weapon:3d8 shots:6 preview:true"),
    "Preview, `50d100 shots:6`": (DUEL, f"{ATTACK} weapon:50d100 shots:6 preview:true"),
    "Preview, the same with Conviction, at −20": (
        f"{DUEL}\n/condition Conviction who:Ana",
        f"{ATTACK} weapon:50d100 shots:6 mod:-20 preview:true",
    ),
    "240 hours' climb, 8 allies": (army(8), CLIMB),
    "240 hours' climb, 200 wounded": (army(200, WOUNDED), CLIMB),
    "90 days unfed, 399 allies": (army(399), "/gm time days:90 fed:false"),
    "90 days' rest, 399 wounded": (army(399, WOUNDED), "/gm time days:90"),
    "A range typed 82 times": (BATTLE, f'/attack "Orc {"1-200," * 81}1" who:"Ally 1"'),
    "One attack, among 400 figures": (BATTLE, '/attack "Ally 1" who:"Orc 1"'),
    "30 Sweep 30": (BATTLE, '/attack "Ally 1-30" who:"Orc 1-30" edge:sweep'),
    "4 Sweep 30": (BATTLE, '/attack "Ally 1-30" who:"Orc 1-4" edge:sweep'),
    "30 fire 4 shots of `4d6`": (BATTLE, '/attack "Ally 1-30" who:"Orc 1-30" weapon:4d6 shots:4'),
    "The same, all at one target": (
        f'{BATTLE}\n/gm set "Ally 1" toughness:90',
        '/attack "Ally 1" who:"Orc 1-30" weapon:4d6 shots:4',
    ),
    "A unit of 100 fires": (UNITS, "/unit fire Reds Blues"),
    "A unit of 100 fires `19d100`": (UNITS, "/unit fire Reds Blues weapon:19d100"),
    "`/damage` of `2d6` to 100": (BATTLE, '/damage "Orc 1-50, Ally 1-50" 2d6'),
    "`/damage` of `19d100` to 100": (BATTLE, '/damage "Orc 1-50, Ally 1-50" 19d100'),
    "`/damage` of `50d100` to 100": (BATTLE, '/damage "Orc 1-50, Ally 1-50" 50d100'),
    "30 Soak prompts, with Conviction": (
        f"{DUEL}\n/fight add Lord count:30 wild:true {STATS}\n/condition Conviction who:Lord",
        '/damage "Lord 1-30" 900',
    ),
    "`/trait` for 400": (BATTLE, '/trait vigor who:"Orc, Ally"'),
    "`/gm ask`, 399 allies": (army(399), "/gm ask vigor"),
    "`/fight end`, 200 fallen": (f"{BATTLE}\n/gm set Ally health:incapacitated", "/fight end"),
    "`/heal`, among 400 figures": (f"{MAGIC}\n{WOUNDED}", '/heal "Ally 1" who:Mage'),
    "The healing power, likewise": (f"{MAGIC}\n{WOUNDED}", '/heal "Ally 1" who:Mage how:power'),
    "A power cast on 20": (MAGIC, '/power cast Armor who:Mage target:"Ally 1-20" cost:1'),
    "A Burst on 30": (MAGIC, '/power cast Burst who:Mage target:"Orc 1-30"'),
    "A large template of `4d6` on 30": (
        BATTLE,
        '/attack "Ally 1-30" who:"Orc 1" weapon:4d6 template:large',
    ),
    "4 such templates": (BATTLE, '/attack "Ally 1-30" who:"Orc 1-4" weapon:4d6 template:large'),
    "One attack, among 400 with one long sheet": (SAGES, '/attack "Sage 1" who:"Sage 2"'),
    "`/gm set` on those 400": (SAGES, "/gm set Sage parry:3"),
    "One attack, among 39 different long sheets": (VERSIONS, '/attack "Sage 1" who:"Sage 2"'),
    "`/gm set` on all of those": (VERSIONS, "/gm set Sage parry:3"),
    **heavy_maps.ROWS,
}


async def timed(terminal: Terminal, line: str) -> tuple[float, float]:
    """The CPU time of one command, in the bot and in its worker."""
    workers = terminal.service._workers
    began_apart = await workers.run(Job(time.process_time))
    # The terminal draws a map in characters by itself, where the bot has a worker draw it.
    with patch.object(terminal.service, "sketch", return_value=None):
        began = time.process_time()
        await terminal.run_line(line)
        held = time.process_time() - began
    return held, await workers.run(Job(time.process_time)) - began_apart


async def measure(terminal: Terminal, name: str, setup: str, line: str) -> str:
    """The command takes turns with ordinary attacks, and is undone after each."""
    await terminal.run_line(f".in {name}")
    for step in filter(None, setup.splitlines()):
        printed = await terminal.run_line(step)
        assert not terminal.last_reply.refused, printed
    ordinary, heavy = [], []
    for _ in range(ROUNDS):
        await terminal.run_line(".in duel")
        ordinary += [(await timed(terminal, ATTACK))[0] for _ in range(15)]
        await terminal.run_line(f".in {name}")
        heavy_maps.forget_geometry()
        heavy.append(await timed(terminal, line))
        refused = terminal.last_reply.refused
        if not (refused or "preview" in line or line.startswith(".press")):
            await terminal.run_line("/gm undo")
    held, apart = median(each[0] for each in heavy), max(each[1] for each in heavy)
    worker = f"{apart * 1000:.0f} ms" if "preview" in line else ""
    remark = "Refused" if refused else worker
    return f"{held * 1000:.1f} ms | {held / median(ordinary):.1f}× | {remark}"


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        terminal = await Terminal.open(Path(folder) / "stalls.db", seed=1)
        try:
            (Path(folder) / "sage.txt").write_text(SAGE)
            await terminal.run_line(f"/sheet import {folder}/sage.txt")
            heavy_maps.write_files(Path(folder))
            for step in (".in duel", *DUEL.splitlines(), f"{ATTACK} mod:1 preview:true"):
                await terminal.run_line(step)
            tuning.settle()
            for place, (title, row) in enumerate(ROWS.items()):
                if " ".join(sys.argv[1:]) not in title:
                    continue
                setup, line = (each.replace("FOLDER", folder) for each in row)
                result = await measure(terminal, f"table{place}", setup, line)
                print(f"| {title} | {result} | load {os.getloadavg()[0]:.1f} |", flush=True)
        finally:
            await terminal.close()


if __name__ == "__main__":
    asyncio.run(main())
