"""The rules alone, on a fight of 13 figures: this checkout against another, on the same moves.

python -m benchmarks.engine OTHER_CHECKOUT

Each checkout runs this file and times only `apply`. Every attack is undone, so that the two stay
in step whatever their dice. They take turns, so that the machine's other work falls on both. A
figure is the median round's, since one full collection of garbage takes as long as several rounds.
"""

import asyncio
import os
import subprocess
import sys
import time
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from statistics import median

from bot.terminal.session import Terminal

_RULES, _FIRST_RULES = "bot.rules.apply", "bot.rules.engine"
"""Where `apply` is, and where the first release had it."""
ROUNDS = 40
TRAITS = "agility d8, smarts d6, spirit d6, strength d8, vigor d6, fighting d8, shooting d6"
STATS = f'traits:"{TRAITS}" weapon:"Sabre (Str+d6), Bow (12/24/48, 2d6)"'
HEROES = ("Ana", "Bo", "Cy", "Di")
SETUP = [
    "/fight start edition:swade",
    *(f'/fight add {name} wild:true side:party {STATS} edges:"Block, Quick"' for name in HEROES),
    f"/fight add Orc count:8 {STATS}",
    f"/fight add Chief wild:true {STATS}",
]
ATTACKS = [
    *(f'/attack "Orc {number}" who:{name}' for number, name in enumerate(HEROES, 1)),
    '/attack "Ana, Bo" who:"Orc 1-8"',
    "/attack Cy who:Chief",
]


async def one_side() -> None:
    """Play a round for each line of input, and print the CPU time of its attacks and its turns."""
    apply = import_module(_RULES if find_spec(_RULES) else _FIRST_RULES).apply
    terminal, spent = await Terminal.open(None, seed=1), [0.0]

    def timed(*args: object, **named: object) -> object:
        began = time.process_time()
        try:
            return apply(*args, **named)
        finally:
            spent[0] += time.process_time() - began

    async def play(line: str) -> float:
        spent[0] = 0
        printed = await terminal.run_line(line)
        assert not printed.startswith("Refused"), printed
        return spent[0]

    for name, module in list(sys.modules.items()):
        if name.startswith("bot.") and getattr(module, "apply", None) is apply:
            vars(module)["apply"] = timed
    try:
        for line in (*SETUP, "/fight deal"):
            await play(line)
        for _ in sys.stdin:
            attacks = turns = 0.0
            for line in ATTACKS:
                attacks += await play(line)
                await play("/gm undo")
                turns += await play("/next")
            print(attacks, turns, flush=True)
    finally:
        await terminal.close()


def main(other: Path) -> None:
    sides = [
        subprocess.Popen(
            (sys.executable, "-P", __file__),
            env=os.environ | {"PYTHONPATH": str(checkout)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        for checkout in (Path(__file__).parents[1], other)
    ]
    rounds: list[list[tuple[float, float, float]]] = [[] for _ in sides]
    with sides[0], sides[1]:
        for _ in range(ROUNDS):
            for side, times in zip(sides, rounds, strict=True):
                assert side.stdout
                print(file=side.stdin, flush=True)
                attacks, turns = (1000 * float(each) for each in side.stdout.readline().split())
                times.append((attacks, turns, attacks + turns))
    print("| In one round | This checkout | The other | Speed |\n|---|---|---|---|")
    titles = "13 attacks", "6 turns passed, and a deal", "Both"
    medians = (map(median, zip(*times, strict=True)) for times in rounds)
    for title, ours, theirs in zip(titles, *medians, strict=True):
        print(f"| {title} | {ours:.1f} ms | {theirs:.1f} ms | {theirs / ours:.2f}× |")


if __name__ == "__main__":
    if sys.argv[1:]:
        main(Path(sys.argv[1]))
    else:
        asyncio.run(one_side())
