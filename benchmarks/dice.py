"""Rolls per second of CPU time, text included, side by side with the d20 package.

    python benchmarks/dice.py

d20 overwrites lark, so uv gives it an environment of its own. Both libraries run in workers of
this script, on the same version of Python, and take turns on the same expressions.
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

PEER = "d20==1.1.2"
ROUNDS = 45
REPEATED = 500
NEW = 150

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


def roller(library: str) -> Callable[[str], str]:
    if library == "d20":
        import d20

        return lambda text: str(d20.roll(text))

    from bot.dice.rolling import roll
    from bot.render.views.rolls import show_roll
    from bot.rules.basics.chance import Fair
    from grammar import parse

    dice = Fair()
    return lambda text: show_roll(roll(parse(text), dice))


def work(library: str) -> None:
    """Answers each line of expressions with the CPU seconds that they took."""
    roll = roller(library)
    roll("1d6")
    for line in sys.stdin:
        texts = json.loads(line)
        start = time.process_time()
        for text in texts:
            roll(text)
        print(time.process_time() - start, flush=True)


def start(python: list[str], library: str) -> subprocess.Popen[str]:
    command = [*python, __file__, library]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def seconds_each(worker: subprocess.Popen[str], texts: list[str]) -> float:
    assert worker.stdin and worker.stdout
    print(json.dumps(texts), file=worker.stdin, flush=True)
    return float(worker.stdout.readline()) / len(texts)


def race(workers: list[subprocess.Popen[str]], rounds: list[list[str]]) -> list[float]:
    """Each worker's median seconds for a roll."""
    times = [[seconds_each(worker, texts) for worker in workers] for texts in rounds]
    return [statistics.median(own) for own in zip(*times, strict=True)]


def cells(ours: float, theirs: float) -> str:
    return f"{1 / ours:,.0f} | {1 / theirs:,.0f} | {theirs / ours:.2f}"


def main() -> None:
    isolated = ["uv", "run", "--quiet", "--isolated", "--no-project", "--python", sys.executable]
    with (
        start([sys.executable], "wilddie") as ours,
        start([*isolated, "--with", PEER, "python"], "d20") as theirs,
    ):
        print("| Expression | Repeated: Wild Die | d20 | Ratio | New: Wild Die | d20 | Ratio |")
        print("|---|--:|--:|--:|--:|--:|--:|")
        rows = []
        for pattern in EXPRESSIONS:
            same = [[pattern.format(2)] * REPEATED] * ROUNDS
            fresh = [
                [pattern.format(3 + turn * NEW + index) for index in range(NEW)]
                for turn in range(ROUNDS)
            ]
            row = race([ours, theirs], same) + race([ours, theirs], fresh)
            rows.append(row)
            print(f"| `{pattern.format(2)}` | {cells(*row[:2])} | {cells(*row[2:])} |", flush=True)
        mixed = [statistics.mean(column) for column in zip(*rows, strict=True)]
        print(f"| All alike | {cells(*mixed[:2])} | {cells(*mixed[2:])} |")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        work(sys.argv[1])
    else:
        main()
