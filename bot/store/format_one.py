"""A figure of format 1, in which English names were state, as the typed records of format 2."""

import re
from typing import Any

import msgspec

from bot.rules.basics.sheet import Sheet, Weapon
from bot.sheets.parts.handling import handled
from bot.sheets.parts.worn import with_worn

Json = dict[str, Any]

_CONDITIONS = (
    "prone, distracted, vulnerable, stunned, entangled, bound, grappled, grappling, whirling, "
    "whirlwind, berserk, burning, very flammable, volatile, mounted, surrendered, hesitant, "
    "conviction, surge, wild attack, defend, tricked, aim, unloaded, running, all-out move"
)
_ONLY_BY_RULE = ("Broken", "Heart Attack")
_SOURCES = {
    "Support": "support",
    "Cooperation": "support",
    "Test of Wills": "wills",
    "Full Defense": "full defense",
}
_WHOLE_TURNS = {
    "Defend": "defend",
    "Full Defense": "full-defense",
    "Aim": "aim",
    "Calming down": "calm",
    "Whirlwind": "whirlwind",
    "All-Out Move": "all-out move",
    "Recovering from Shaken": "recover",
}
_COUNTED = {
    "Attack": "attack",
    "Wild Attack": "wild attack",
    "Reload": "reload",
    "All-Out Move": "all-out move",
    "unshake": "unshake",
    "calm": "calm",
}
_EDGES = {
    "Sweep": "sweep",
    "Frenzy": "frenzy",
    "First Strike": "first-strike",
    "Charge In": "charge-in",
}
_ONCE_A_ROUND = ("Calculating", "Dead Shot", "Mighty Blow")
_ACTED = "acted"


def retype_figure(figure: Json) -> None:
    """Part `effects` and `used` into conditions, modifiers, loads and the record of a turn."""
    turn = figure["turn"] = _round_so_far(figure.pop("used", []))
    effects, taken = [], dict[str, Json]()
    for old in figure.get("effects", ()):
        name, on, by_turns = old["name"], old.get("on", ""), "turn" in old.get("ends", "")
        if on in ("no actions", "no movement", "no running"):
            action = taken.setdefault(name, {"action": _WHOLE_TURNS[name]})
            action |= {"cost": "turn"} if on == "no actions" else {"forgoes": on}
        elif by_turns and name == "Multi-action":
            turn["declared"] = 1 - old["amount"] // 2
        elif by_turns and name == "Running":
            taken[name] = {"action": "run", "cost": "nothing"}
        elif old.get("weapon"):
            figure.setdefault("loads", {})[old["weapon"]] = {"shots": 0, "work": old["amount"]}
        else:
            effects.append(_effect(old))
    figure["effects"], turn["taken"] = effects, list(taken.values())


def read_handling(weapons: list[Json]) -> None:
    """Give each weapon the reading of its name and notes, which format 1 made at every attack."""
    for weapon in weapons:
        weapon["handling"] = msgspec.to_builtins(handled(msgspec.convert(weapon, Weapon)).handling)


def read_worn(sheet: Json) -> None:
    """Find the armor and the shield in a sheet's gear, which format 1 kept only as text."""
    if sheet.get("gear"):
        read = msgspec.to_builtins(with_worn(msgspec.convert(sheet, Sheet)))
        sheet |= {key: read[key] for key in ("worn", "shield") if key in read}


def retype_unit(unit: Json, figures: list[Json]) -> None:
    """Move what a unit remembered of each troop's turn to the troop, once that is retyped."""
    read_handling(unit.get("arms", []))
    so_far = unit.get("round", {})
    duties, moved = so_far.pop("duties", {}), so_far.pop("moved", {})
    for figure in figures:
        if duty := duties.get(str(figure["id"])):
            figure["turn"]["earlier"].append({"action": duty, "cost": "nothing"})
        if inches := moved.get(str(figure["id"])):
            figure["turn"]["moved"] = inches


def _round_so_far(used: list[str]) -> Json:
    """Format 1 listed names, each followed by a mark if it cost an action."""
    earlier, features = [], []
    for name, following in zip(used, [*used[1:], ""], strict=False):
        if name in _EDGES or name in _ONCE_A_ROUND:
            features.append(_EDGES.get(name, name.lower()))
        if name in _COUNTED or following == _ACTED:
            action = "attack" if name in _EDGES else _COUNTED.get(name, "cast")
            earlier.append({"action": action, "cost": "action" if following == _ACTED else "free"})
    return {"earlier": earlier, "used": features}


def _effect(old: Json) -> Json:
    name, on, other = old["name"], old.get("on", ""), old.get("other")
    span = {"ends": old.get("ends", "never"), "when": old.get("when", 0)}
    new = {"span": span, "once": old.get("once", False), "power": old.get("power")}
    id = "palpitations" if on == "no recovery from shaken" else None if on else _condition(name)
    if id:
        link = other and {"kind": "riding" if id == "mounted" else "held by", "other": other}
        return new | {"is": "condition", "id": id, "link": link, "level": old.get("amount", 0)}

    by_rule = new["once"] or "turn" in span["ends"]
    source = "power" if new["power"] else _SOURCES[name] if by_rule else "table"
    number = {"on": on, "amount": old.get("amount", 0), "against": other}
    return new | number | {"is": "modifier", "label": name, "source": source}


def _condition(name: str) -> str | None:
    """The condition that format 1 applied for this name, whatever its case or punctuation."""
    if name in _ONLY_BY_RULE:
        return name.lower()
    words = set(re.findall("[a-z]+", name.lower()))
    known = _CONDITIONS.split(", ")
    return next((id for id in known if set(re.findall("[a-z]+", id)) == words), None)
