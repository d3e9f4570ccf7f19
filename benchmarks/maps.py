"""What a map costs: `python -m benchmarks.maps [FILE]`, for a Universal VTT file.

With no file it draws a dungeon of its own. Times are CPU time, and each ratio is of two things that
are measured by turns in one run.
"""

import asyncio
import json
import math
import sys
import tempfile
import time
from base64 import b64encode
from collections.abc import Awaitable, Callable
from dataclasses import replace
from io import BytesIO
from itertools import islice
from pathlib import Path
from statistics import median

from PIL import Image, ImageOps

from bot.maps.reading import read_map
from bot.render.battlemap import painting, tokens
from bot.rules.attack.attack import Attack
from bot.rules.field.measuring import distance, in_sight
from bot.rules.field.squares import base
from bot.rules.movement.placing import around
from bot.service.telling.illustrations import Sketch
from bot.terminal.session import Terminal

REDRAWS, ATTACKS = 7, 100
NUMBERS = (
    'traits:"fighting d8, shooting d8, strength d6, vigor d6" parry:5 toughness:30 '
    'weapon:"Sword (Str+d8), Bow (12/24/48, 2d6)"'
)
CAST = [
    "/fight start edition:swade",
    "/gm settings rule:ammunition value:off",
    *(f"/fight add {name} player:{name} wild:true {NUMBERS}" for name in ("Ana", "Bo", "Cy", "Di")),
    f"/fight add Guard count:6 side:party {NUMBERS}",
    f"/fight add Skeleton count:20 {NUMBERS}",
]
DEAL = [".cards AS 2C 3C 4C 5C 6C", "/fight deal"]


def dungeon() -> bytes:
    """Return a file of 48 by 27 squares, with six rooms and a round pillar in each."""

    def line(*points: tuple[float, float]) -> list[dict[str, float]]:
        return [{"x": x, "y": y} for x, y in points]

    walls = [line((0, 0), (48, 0), (48, 27), (0, 27), (0, 0)), line((0, 13), (44, 13))]
    doors = [{"bounds": line((x, y), (x, y + 1))} for x in (16, 32) for y in (6, 20)]
    walls += [line((x, a), (x, b)) for x in (16, 32) for a, b in ((0, 6), (7, 20), (21, 27))]
    turns = [math.tau * step / 24 for step in range(25)]
    for x, y in ((x, y) for x in (4, 20, 36) for y in (3, 24)):
        walls.append(line(*((x + math.cos(turn), y + math.sin(turn)) for turn in turns)))
    stone = Image.effect_noise((768, 432), 40).resize((3072, 1728))
    ImageOps.colorize(stone, "#403c34", "#b8b09c").save(picture := BytesIO(), "JPEG")
    return json.dumps(
        {
            "resolution": {"map_size": {"x": 48, "y": 27}},
            "line_of_sight": walls,
            "portals": doors,
            "image": b64encode(picture.getvalue()).decode(),
        }
    ).encode()


def cpu(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def redraw(what: str, sketch: Sketch) -> None:
    """Time a redraw from the table to the file, with no token remembered from the one before."""
    image = painting.paint(sketch.board(), sketch.stored)
    whole, encoding = [], []
    for _ in range(REDRAWS):
        tokens.sprite.cache_clear()
        whole.append(cpu(sketch.drawn))
        encoding.append(cpu(lambda: image.save(BytesIO(), **painting.ENCODING)))
    print(
        f"{what}: {median(whole):.0f} ms, {median(whole) / median(encoding):.2f}x encoding alone; "
        f"{image.width}x{image.height}, {len(sketch.drawn().data) / 1000:.0f} KB"
    )


async def attacks(terminal: Terminal, run: Callable[..., Awaitable[None]], blow: Attack) -> None:
    """Time the service's work on one blow, at each of the two tables by turns."""
    spent: dict[str, list[float]] = {"plain": [], "mapped": []}
    for _ in range(ATTACKS):
        for channel, times in spent.items():
            await run(f".in {channel}")
            began = time.process_time()
            reply = await terminal.service.handle(terminal.caller, blow)
            times.append(1000 * (time.process_time() - began))
            assert not reply.refused, reply
            await run("/gm undo")
    plain, mapped = map(median, spent.values())
    print(f"/attack with a {blow.weapon}: {mapped:.2f} ms, {mapped / plain:.2f}x one with no map")


async def shot(terminal: Terminal, run: Callable[..., Awaitable[None]]) -> Attack:
    """Stand a skeleton as far from Ana as she can see, up to 12", and return her shot at it."""
    sketch = await terminal.service.sketch(terminal.caller)
    assert sketch
    field, ana = sketch.field, sketch.table.figures[0]
    near = islice(around(field, base(ana).first), 300)
    seen = (each for each in near if distance(ana, each) <= 12 and in_sight(field, ana, each))
    await run(f'/map place "Skeleton 1" {max(seen, key=lambda each: distance(ana, each)).name}')
    return Attack(who="Ana", target="Skeleton 1", weapon="Bow")


async def main(file: Path, database: Path) -> None:
    print(f"Import: {cpu(lambda: read_map(file.read_bytes())):.0f} ms")
    terminal = await Terminal.open(database, seed=1)

    async def run(*lines: str) -> None:
        for line in lines:
            printed = await terminal.run_line(line)
            assert not printed.startswith("Refused"), f"{line}\n{printed}"

    try:
        await run(".in plain", *CAST, *DEAL)
        await run(".in mapped", *CAST, f'/map new file:"{file}" apart:8 fog:true', *DEAL)
        fogged = await terminal.service.sketch(terminal.caller)
        await run(f'/map new file:"{file}" apart:8')
        sketch = await terminal.service.sketch(terminal.caller)
        assert sketch and fogged
        redraw("Redraw", sketch)
        redraw("Redraw under fog", fogged)
        redraw("Redraw of the whole map", replace(sketch, whole=True))

        ana = sketch.table.figures[0].at
        assert ana
        await run("/map place Guard off", '/map place "Bo, Cy, Di" off')
        await run(
            f'/map place "Skeleton 1" {ana.name}', f'/map place "Bo, Cy, Di, Guard" {ana.name}'
        )
        await attacks(terminal, run, Attack(who="Ana", target="Skeleton 1", weapon="Sword"))

        await attacks(terminal, run, await shot(terminal, run))
    finally:
        await terminal.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(sys.argv[1]) if sys.argv[1:] else Path(folder, "dungeon.dd2vtt")
        if not sys.argv[1:]:
            path.write_bytes(dungeon())
        asyncio.run(main(path, Path(folder, "maps.db")))
