"""The heaviest things that a map allows, as rows for `benchmarks.stalls`."""

import json
import math
from pathlib import Path
from random import Random

from benchmarks.maps import dungeon
from bot.maps.limits import MOST_DOORS, MOST_WALLS
from bot.rules.field import fog, measuring, steps, terrain, walls
from bot.rules.state.field import MAX_SIDE, Point

STATS = (
    'traits:"agility d8, spirit d8, strength d8, vigor d8, fighting d8, shooting d8" parry:5 '
    'toughness:6 weapon:"Sabre (Str+d6), Gun (12/24/48, 2d6)"'
)


def thicket() -> bytes:
    """Return the largest map, strewn with as many walls and doors as a file may have."""
    random = Random(1)

    def piece(length: float) -> list[dict[str, float]]:
        x, y, turn = (random.uniform(2, MAX_SIDE - 2) for _ in range(3))
        ends: list[Point] = [(x, y), (x + length * math.cos(turn), y + length * math.sin(turn))]
        return [{"x": x, "y": y} for x, y in ends]

    return json.dumps(
        {
            "resolution": {"map_size": {"x": MAX_SIDE, "y": MAX_SIDE}},
            "line_of_sight": [piece(0.5) for _ in range(MOST_WALLS)],
            "portals": [{"bounds": piece(1)} for _ in range(MOST_DOORS)],
        }
    ).encode()


def write_files(folder: Path) -> None:
    (folder / "dungeon.dd2vtt").write_bytes(dungeon())
    (folder / "thicket.dd2vtt").write_bytes(thicket())


def forget_geometry() -> None:
    """Empty the caches of walls, steps and sight, as a restart or many other maps would."""
    for module in (fog, measuring, steps, terrain, walls):
        for each in vars(module).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()


def _fight(heroes: int, foes: int, then: str) -> str:
    return f"""/fight start edition:swade
/fight add Ana player:Ana wild:true {STATS}
/fight add Ally count:{heroes - 1} side:party {STATS}
/fight add Orc count:{foes} {STATS}
{then}"""


_DEAL = "\n.cards AS 3C 2C\n/fight deal"
_DUNGEON = "/map new file:FOLDER/dungeon.dd2vtt fog:true"
_THICKET = "/map new file:FOLDER/thicket.dd2vtt fog:true"
_UNITS = f"""/fight start edition:swade
/unit add Reds 40 {STATS}
/unit add Blues 40 side:party {STATS}
"""
_CRATES = "/map new size:60x40\n/map mark cover AD1:AD40\n/map mark wall AC20\n/fight deal"
ROWS = {
    "Map: laying out a dungeon, 30 figures": (_fight(10, 20, ""), _DUNGEON),
    "Map: **Move** there": (_fight(10, 20, f"{_DUNGEON} apart:6{_DEAL}"), ".press Move"),
    "Map: 20 go up to a hero there": (_fight(10, 20, _DUNGEON + _DEAL), "/go Ana who:Orc run:true"),
    "Map: laying out the most walls, 30 figures": (_fight(10, 20, ""), _THICKET),
    "Map: the same, 400 figures": (_fight(200, 200, ""), _THICKET),
    "Map: **Move** among the most walls": (_fight(10, 20, _THICKET + _DEAL), ".press Move"),
    "Map: the same, among 400 figures": (_fight(200, 200, _THICKET + _DEAL), ".press Move"),
    "Map: 30 of them attack from afar": (
        _fight(200, 200, _THICKET + _DEAL),
        '/attack "Ally 1-30" who:"Orc 1-30" weapon:Sabre',
    ),
    "Map: 10 cross them in fog": (_fight(10, 20, _THICKET), '/go Orc who:"Ana, Ally"'),
    "Map: a walk to their far corner": (_fight(10, 20, _THICKET), "/go CV100 who:Ana"),
    "Map: 30 seek a way into a sealed room": (
        _fight(10, 30, f"{_THICKET}\n/map mark wall B2:F6\n/map mark clear D4"),
        "/go D4 who:Orc",
    ),
    "Map: a unit of 40 fires past cover": (_UNITS + _CRATES, "/unit fire Reds Blues"),
    "Map: a unit of 40 fires at a wall": (
        f"{_UNITS}/map new size:60x40\n/map mark wall AD1:AD40\n/fight deal",
        "/unit fire Reds Blues",
    ),
    "Map: a unit of 40 fires among the most walls": (
        f"{_UNITS}{_THICKET} apart:4\n/fight deal",
        "/unit fire Reds Blues",
    ),
    "Map: a unit of 40 marches there": (
        f"{_UNITS}{_THICKET} apart:40\n/fight deal",
        "/unit move Blues to:Reds inches:6",
    ),
}
