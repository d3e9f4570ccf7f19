"""Scripts for `benchmarks.costly`, which reach what random options seldom do.

Each is played at one of the `crowded_tables`. Its last line is its command, which must be carried
out. The lines before that bring about what the command needs.
"""

_CARDS = ".cards 2D 3D 4D\n/draw 20 keep:true who:Ana"
_BROKEN = "/unit morale Greys result:broken"
_PLEA = f"{_BROKEN}\n.dice 1 1 1 1\n/unit surrender Greys 99 1 captor:Blues"
_GRIM = (
    "/unit remove Blues\n/unit add Blues 99 side:party bloodthirsty:true formation:formed\n" + _PLEA
)
_ORC_CASTS = '/gm set Orc power_points:200\n.dice 7\n/power cast who:"Orc 1" mod:50'

SCRIPTS = {
    "act": ("crowd", "/hold who:Orc\n/act who:Orc"),
    "action": ("walls and crowd", '/action defend who:"Ally 1-30"'),
    "adjust": ("marks", '/attack "Ally 1-30" who:"Orc 1-30" weapon:Gun\n/adjust mod:4'),
    "benny conviction": ("crowd", "/benny give Ana conviction:true\n/benny conviction who:Ana"),
    "damage": ("marks", '/damage "Ana, Ally 1-49, Orc 1-50" 19d100'),
    "edge": (
        "crowd",
        '/gm set Ana edges:"Liquid Courage"\n/edge liquid-courage who:Ana',
    ),
    "fight start": ("empty", '/fight start "200 Orcs, 200 Goblins"'),
    "fight surprise": ("camp", "/fight start\n/fight add Orc\n/fight surprise Orc"),
    "gm forage": ("camp", '/gm forage who:"Ally 1-30" rations:299 mod:-50'),
    "gm forecast": ("walls", "/gm forecast"),
    "gm hazard": ("camp", '/gm hazard poison who:"Ana, Ally 1-99" situation:lethal mod:-50'),
    "gm redo": ("automatic walls", "/next\n/gm undo\n/gm redo"),
    "gm time": ("task", "/gm hazard thirst rounds:1\n/gm hazard hunger hours:23\n/gm time hours:9"),
    "go": ("walls", "/go Ana who:Orc run:true"),
    "hand discard": ("crowd", f'{_CARDS}\n/hand discard "2D, 3D, 4D" who:Ana'),
    "hand give": ("crowd", f'{_CARDS}\n/hand give "2D, 3D, 4D" "Orc 1" who:Ana'),
    "hand play": ("crowd", f'{_CARDS}\n/hand play "2D, 3D, 4D" who:Ana'),
    "next": ("automatic walls", "/next"),
    "power delete": ("crowd", "/power save Spark power:Bolt who:Ana\n/power delete Spark who:Ana"),
    "power repel": (
        "explorer",
        '/gm set Ana edges:"Holy Warrior"\n/power repel "Orc 1-20" who:Ana',
    ),
    "power resist": (
        "crowd",
        f'/gm set Ally wild:true\n{_ORC_CASTS} Stun target:"Ana, Ally 1-19"\n/power resist who:Ana',
    ),
    "power shake": (
        "crowd",
        f'{_ORC_CASTS} "Lower Trait" target:Ana trait:Fighting\n'
        ".cards AS 2C 3C\n/fight deal\n/next\n/power shake who:Ana",
    ),
    "power use": (
        "crowd",
        '.dice 7 5\n/power cast "Damage Field" who:Ana mod:50\n/power use "Orc 1-20" who:Ana',
    ),
    "scene maneuver": ("chase", "/scene maneuver"),
    "scene place": ("chase", '/scene place "Orc 5-170" 4'),
    "soak": ("automatic walls", "/next\n/damage Ana 11\n/soak who:Ana"),
    "unit formation": (
        "units",
        "/gm settings change_formation:true\n/unit formation Greys",
    ),
    "unit free": ("units", f"{_PLEA}\n/unit free Greys"),
    "unit guard": ("units", f"{_PLEA}\n/unit guard Greys by:Blues count:17"),
    "unit intimidate": ("units", f"{_BROKEN}\n/unit intimidate Blues Greys mod:9"),
    "unit move": (
        "walls and units",
        "/map place Ana Q15\n/map place Grey J15\n/unit move Greys to:Ana",
    ),
    "unit quarter": ("units", f"{_GRIM}\n/unit quarter Greys accept:false"),
    "unit reload": (
        "units",
        "/unit remove Blues\n/unit add Blues 99 side:party formation:formed\n/fight deal\n"
        "/unit fire Blues Reds\n/fight deal\n/unit reload Blues",
    ),
    "unit surrender": ("units", _PLEA),
    "unshake": ("marks", "/gm set Orc shaken:true\n/unshake who:Orc"),
    "vehicle board": ("chase", '/vehicle board "Family car 3" who:"Orc 5-8"'),
    "vehicle control": ("chase", '/vehicle control "Family car 1" lost:true'),
    "vehicle ram": ("chase", '/scene end\n/vehicle ram "Family car 1" who:Ana'),
    "vehicle repair": (
        "chase",
        '/scene end\n/fight end\n/gm set "Family car 2" wounds:1\n'
        '/vehicle repair "Family car 2" who:Ana',
    ),
    "vehicle speed": ("chase", '/vehicle speed 30 vehicle:"Family car 1"'),
}
"""A table and a script for each of these commands."""
