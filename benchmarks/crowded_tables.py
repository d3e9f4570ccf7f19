"""Tables at their limits, and files at theirs, for `benchmarks.costly`."""

from pathlib import Path

from benchmarks import heavy_maps
from benchmarks.stalls import SAGE, VERSIONS
from bot.rules.basics.switches import SWITCHES
from bot.rules.content.skills import LINKED
from bot.rules.damage.manual_conditions import MAX_TABLE_EFFECTS
from bot.rules.figures.joining import MAX_FIGURES
from bot.rules.gm.table_packs import MAX_PACKS
from bot.rules.state.unit import MOST_ON_A_MAP
from bot.sheets.limits import MAX_ENTRIES, MAX_SHEETS
from bot.sheets.packs.pack_limits import MAX_CREATURES, MAX_LIST, MAX_ROWS
from tests.maps.files import picture

_SKILLS = ("fighting", "shooting", "athletics", "notice", "healing", "spellcasting", "driving")
_TRAITS = ", ".join(
    f"{trait} d8" for trait in ("agility", "smarts", "spirit", "strength", "vigor", *_SKILLS)
)
_ARMS = "Sabre (Str+d6), Gun (24/48/96, 2d8, RoF 4), Grenade (5/10/20, 3d6, LBT)"
_EDGES = "Improved Sweep, Improved Frenzy, First Strike, Counterattack, Command, Level Headed"
PLAIN = f'traits:"{_TRAITS}" weapon:"{_ARMS}"'
VETERAN = f'{PLAIN} edges:"{_EDGES}, Arcane Background (Magic)"'
_ODD = ", ".join(f"Knack {pack}x{row}" for pack in range(MAX_PACKS) for row in range(7))
_RULES = (
    *("bystanders", "creative_combat", "dumb_luck", "fanatics", "gritty_damage", "high_altitude"),
    *("coloured_bennies", "auto_morale", "stream_template", "dynamic_backlash"),
)
assert set(_RULES) <= SWITCHES.keys()
_OPTIONAL = "\n".join(f"/gm settings rule:{rule} value:on" for rule in _RULES)


def _start(edition: str = "swade") -> str:
    return f"""/fight start edition:{edition}
/fight add Ana wild:true player:Ana {VETERAN}
/gm set Ana power_points:200"""


def _sides(allies: int, orcs: int, stats: str = VETERAN, edition: str = "swade") -> str:
    return f"""{_start(edition)}
/fight add Ally count:{allies} side:party {stats}
/fight add Orc count:{orcs} {stats}"""


_ANA_UP = ".cards AS 2C 3C 4C 5C 6C\n/fight deal"
_ORCS_UP = ".cards 2C 3C 4C 5C AS 6C\n/fight deal"
_CROWD = _sides(199, 200)
_LORDS = "\n".join(
    f"/fight add Lord{chr(97 + n % 26) * (1 + n // 26)} count:11 {VETERAN}"
    + (" side:party" if n % 2 else "")
    for n in range(35)
)
_ARMIES = (
    *(("Reds", "formed", "foes"), ("Greys", "irregular", "foes")),
    *(("Blues", "formed", "party"), ("Greens", "irregular", "party")),
)
_RESERVES = [
    (name, "formed", ("foes", "party")[place % 2])
    for place, name in enumerate(("Pikes", "Bows", "Axes", "Slings", "Spears"))
]
_UNITS, _MAPPED_UNITS = (
    "\n".join(
        f"/unit add {name} {size} {PLAIN} formation:{formation} side:{side}"
        for name, formation, side in units
    )
    for size, units in ((99, _ARMIES), (MOST_ON_A_MAP, (*_ARMIES, *_RESERVES)))
)
_EFFECTS = "\n".join(
    f'/effect name:Omen{n}x who:"Ana, Ally, Orc" mod:1 on:attacks rounds:{1 + n % 3}'
    for n in range(MAX_TABLE_EFFECTS // MAX_FIGURES)
)
_CHARMS = "\n".join(
    f'.dice 7 5\n/power cast Armor who:Ana cost:1 rounds:2 mod:50 target:"Ally {n + 1}-{n + 19}"'
    for n in range(0, 200, 20)
)
_PACKS = "\n".join(f"/pack import FOLDER/pack{n}.toml" for n in range(MAX_PACKS))
_THICKET = "/map new file:FOLDER/thicket.dd2vtt fog:true"
_GROUNDS = ("cover", "difficult", "dark")
_MARKS = "\n".join(
    f"/map mark {_GROUNDS[n % 3]} {chr(65 + n % 26)}{1 + n // 3}:CV{9 + n // 3}" for n in range(199)
)
TABLES = {
    "empty": "/gm settings edition:swade",
    "crowd": f"{_CROWD}\n{_ORCS_UP}",
    "busy": f"""/sheet new Hero {VETERAN} bestiary:false
/macro save sabre s8
{_CROWD}
/gm prepare name:Horde names:"200 Orcs"
/gm settings rule:coloured_bennies value:on
/draw 20 keep:true who:Ana
/gm set "Ana, Ally" wild:true wounds:1
/gm set Orc shaken:true
{_ANA_UP}
{_CHARMS}
/power save Zap power:Bolt who:Ana
/trait notice who:Ana""",
    "explorer": f"{_sides(199, 200, edition='explorer')}\n{_OPTIONAL}\n{_ANA_UP}",
    "groups": f"{_start()}\n{_LORDS}\n{_OPTIONAL}\n/gm set Lorda wild:true\n/fight deal",
    "wounded": f"""{_CROWD}
/gm set "Ally, Orc" wild:true wounds:2 shaken:true bennies:3 fatigue:1
{_ORCS_UP}""",
    "camp": f"""{_sides(398, 1)}
{_OPTIONAL}
/fight end
/gm set Ally wild:true wounds:2""",
    "effects": f"{_CROWD}\n{_EFFECTS}\n{_ORCS_UP}",
    "long sheets": f"/sheet import FOLDER/sage.txt\n{VERSIONS}",
    "armoury": """/sheet import FOLDER/armoury.txt
/fight start edition:swade
/fight add "Smith 0x" count:200 side:party
/fight add "Smith 1x" count:200
/fight deal""",
    "packs": f"""/fight start
{_PACKS}
/sheet import FOLDER/sheets.txt
/fight end
{_sides(199, 200, f'{PLAIN} edges:"{_ODD}"')}
{_ORCS_UP}""",
    "units": f"{_start()}\n{_UNITS}\n{_OPTIONAL}\n/fight deal",
    "walls": f"{_sides(10, 30)}\n{_THICKET} apart:6\n{_ORCS_UP}",
    "walls and crowd": f"{_CROWD}\n{_THICKET} apart:4\n{_ANA_UP}",
    "walls and units": f"{_start()}\n{_MAPPED_UNITS}\n{_THICKET} apart:6\n/fight deal",
    "giants": f"{_sides(30, 30, f'{VETERAN} size:12')}\n{_THICKET} apart:8\n{_ORCS_UP}",
    "marks": f"{_CROWD}\n/map new 100x100 apart:1 fog:true\n{_MARKS}\n{_ORCS_UP}",
    "task": f"{_sides(390, 9)}\n/gm set Ally wild:true\n/scene task 100 20",
    "quick": f"{_sides(390, 9)}\n/fight end\n/scene quick dangerous:true who:Ally",
    "battle": f"{_CROWD}\n/fight end\n/scene battle 10000000 10000000",
    "chase": f"""{_sides(170, 170)}
/fight add "Family car (starter)" count:50
/vehicle board "Family car 1" who:"Orc 1-4"
/vehicle board "Family car 2" who:"Ana, Ally 1-3"
/scene chase""",
    "automatic": f"{_start()}\n{_LORDS}\n/fight deal\n/orders automatic:true who:Lorda",
    "automatic walls": f"""{_CROWD}
{_THICKET} apart:6
{_ANA_UP}
/orders automatic:true who:"Ally, Orc\"""",
    "post": f"{_start()}\n{_LORDS}\n/gm settings style:post\n/fight deal",
}
"""Scripts by their names. FOLDER stands for the folder that `write_files` has filled."""
_MAPPED = ("walls", "walls and crowd", "walls and units", "giants", "marks", "automatic walls")
SUITED = {
    "unit": ("units", "walls and units"),
    "scene": ("task", "quick", "battle", "chase", "camp"),
    "vehicle": ("chase",),
    "pack": ("packs",),
    "sheet": ("busy", "packs", "long sheets", "armoury"),
    "map": _MAPPED,
    "go": _MAPPED,
}
"""The tables that have what some families of commands need. For the rest it is "busy"."""


def _pack(number: int) -> str:
    """Return a pack of the most entries, each Edge of which has the most bonuses."""
    hooks = ("attacks", "damage", "parry", "toughness", "fighting", "vigor")
    bonuses = ", ".join(f'{{on="{hooks[n % 6]}",amount={n // 6 * 2 - 1}}}' for n in range(MAX_LIST))
    edges = range(MAX_ROWS - MAX_CREATURES)
    rows = [f'[[edge]]\nname = "Knack {number}x{n}"\nbonus = [{bonuses}]' for n in edges]
    beasts = (_block(f"Beast {number}x{n}x", 12) for n in range(MAX_CREATURES))
    rows += [f'[[creature]]\ntext = """\n{beast}"""' for beast in beasts]
    return "\n".join([f'name = "Tome {number}"', *rows])


def _block(name: str, entries: int) -> str:
    return f"""{name}
Attributes: Agility d8, Smarts d6, Spirit d6, Strength d8, Vigor d8
Skills: {", ".join(f"{skill} d6" for skill in list(LINKED)[:entries])}
Pace: 6; Parry: 5; Toughness: 6
Gear: {", ".join(f"Axe {n}x (Str+d6, AP 1)" for n in range(entries))}
"""


def write_files(folder: Path) -> dict[str, list[str]]:
    """Write the files that the tables need, and return those that each command may attach."""
    heavy_maps.write_files(folder)
    texts = {
        "sage.txt": SAGE,
        "sheets.txt": "\n".join(_block(f"Guard {n}x", 50) for n in range(MAX_SHEETS)),
        "armoury.txt": "\n".join(_block(f"Smith {n}x", MAX_ENTRIES) for n in range(15)),
        **{f"pack{n}.toml": _pack(n) for n in range(MAX_PACKS)},
    }
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    (folder / "face.png").write_bytes(picture((4000, 4000)))
    attached = {
        "sheet import": ("sage.txt", "sheets.txt", "armoury.txt"),
        "pack import": ("pack0.toml",),
        "map new": ("dungeon.dd2vtt", "thicket.dd2vtt"),
        "sheet portrait": ("face.png",),
        "gm restore": ("export.json",),
    }
    return {command: [str(folder / name) for name in names] for command, names in attached.items()}
