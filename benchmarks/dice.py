"""The CPU time of a roll, text included, side by side with the d20 package.

    python benchmarks/dice.py [repeated | new | cold | json]...

d20 overwrites lark, so uv gives it an environment of its own. Both libraries run in workers of
this script, on the same version of Python, and take turns on the same expressions.
"""

import itertools
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path

PEER = "d20==1.1.2"
ROUNDS = 25
REPEATED = 200
NEW = 60
PRINTED, PRINTED_ROUNDS = 3000, 3
UNSEEN = itertools.count(3)
MEASURES = {
    "repeated": "The same expression again",
    "new": "An expression never seen",
    "cold": "The same, with its sequence of kinds of token never seen either",
    "json": "A line of `wilddie roll --times N --json`, against a like loop",
}

# Each means the same in both notations. The number makes an expression new.
EXPRESSIONS = [
    "1d20+{}",
    "2d20kh1+{}",
    "4d6kh3+{}",
    "8d6+{}",
    "2d6e6+{}",
    "1d8e8+1d6e6+{}",
    "(1d8e8,1d6e6)kh1+{}",
    "2d6ro<3+{}",
    "(1d4+1)*2+3d6 [fire]+{}",
]


Job = Callable[[str], object]


def d20_jobs() -> dict[str, Job]:
    import d20

    def shown(text: str) -> str:
        return str(d20.roll(text))

    def printed(text: str) -> None:
        for _ in range(PRINTED):
            rolled = d20.roll(text)
            print(json.dumps({"totals": [rolled.total], "text": str(rolled)}))

    return {"repeated": shown, "new": shown, "cold": shown, "json": printed}


def our_jobs() -> dict[str, Job]:
    from bot.__main__ import main as wilddie
    from bot.dice.rolling import roll
    from bot.render.views.rolls import show_roll
    from bot.rules.basics.chance import Fair
    from grammar import parse, parser

    dice = Fair()

    def shown(text: str) -> str:
        return show_roll(roll(parse(text), dice))

    def cold(text: str) -> str:
        parser._remembered.cache_clear()
        return shown(text)

    def printed(text: str) -> None:
        assert wilddie(["roll", text, "--times", str(PRINTED), "--json"]) == 0

    return {"repeated": shown, "new": shown, "cold": cold, "json": printed}


def work(library: str) -> None:
    """Answer each line, a measure and its expressions, with the CPU seconds that they took."""
    jobs = d20_jobs() if library == "d20" else our_jobs()
    jobs["new"]("1d6")
    for line in sys.stdin.buffer:
        measure, texts = json.loads(line)
        job = jobs[measure]
        with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            start = time.process_time()
            for text in texts:
                job(text)
            seconds = time.process_time() - start
        print(seconds, flush=True)


def start(python: list[str], library: str) -> subprocess.Popen[str]:
    command = [*python, __file__, "--as", library]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def seconds_each(worker: subprocess.Popen[str], measure: str, texts: list[str]) -> float:
    assert worker.stdin and worker.stdout
    print(json.dumps([measure, texts]), file=worker.stdin, flush=True)
    return float(worker.stdout.readline()) / (PRINTED if measure == "json" else len(texts))


def rounds(measure: str, pattern: str) -> list[list[str]]:
    if measure == "repeated":
        return [[pattern.format(2)] * REPEATED] * ROUNDS
    if measure == "json":
        return [[pattern.format(2)]] * PRINTED_ROUNDS
    return [[pattern.format(next(UNSEEN)) for _ in range(NEW)] for _ in range(ROUNDS)]


def report(title: str, ours: float, theirs: float) -> None:
    cells = f"{ours * 1e6:.1f} µs | {theirs * 1e6:.1f} µs | {theirs / ours:.2f}×"
    print(f"| {title} | {cells} | {os.getloadavg()[0]:.1f} |", flush=True)


def main(measures: list[str]) -> None:
    isolated = ["uv", "run", "--quiet", "--isolated", "--no-project", "--python", sys.executable]
    with (
        start([sys.executable], "wilddie") as ours,
        start([*isolated, "--with", PEER, "python"], "d20") as theirs,
    ):
        for measure in measures:
            print(f"\n| {MEASURES[measure]} | Wild Die | d20 | Speed | Load |")
            print("|---|--:|--:|--:|--:|")
            rows = []
            for pattern in EXPRESSIONS:
                times = [
                    [seconds_each(worker, measure, texts) for worker in (ours, theirs)]
                    for texts in rounds(measure, pattern)
                ]
                rows.append([statistics.median(own) for own in zip(*times, strict=True)])
                report(f"`{pattern.format(2)}`", *rows[-1])
            report("All alike", *map(statistics.mean, zip(*rows, strict=True)))


if __name__ == "__main__":
    if sys.argv[1:2] == ["--as"]:
        work(sys.argv[2])
    elif set(sys.argv[1:]) <= MEASURES.keys():
        main(sys.argv[1:] or list(MEASURES))
    else:
        sys.exit(__doc__)
