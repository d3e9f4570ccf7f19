"""The GM's view of a table as plain data, for `.state` at the terminal."""

from bot.rules.attack.ammunition import shots_left
from bot.rules.basics.cards import JOKERS
from bot.rules.basics.names import together
from bot.rules.engine.stats import Stats
from bot.rules.engine.view import REFEREE, View
from bot.rules.scene_running.kinds import KINDS
from bot.rules.showdown.report import unit_states
from bot.rules.state.figure import Figure, Health
from bot.rules.state.scene import Scene
from bot.rules.state.table import Table


def state_of(table: Table) -> dict[str, object]:
    fight = table.fight
    up = table.up
    return {
        "round": fight.round if fight else 0,
        "turn": together(figure.name for figure in up if figure.standing) or None,
        "edition": table.settings.edition.value,
        "clock": table.clock,
        "pool": table.pool,
        "figures": [_figure(table, figure) for figure in table.pieces],
        "units": unit_states(table),
        "counters": {each.name: each.count for each in table.counters},
        "scene": _scene(table, table.scene) if table.scene else None,
    }


def _scene(table: Table, scene: Scene) -> dict[str, object]:
    return {
        "kind": scene.kind,
        "round": scene.round,
        "tokens": KINDS[scene.kind].standing(View(table, REFEREE), scene).tokens,
        "outcome": scene.outcome.value if scene.outcome else None,
    }


def _figure(table: Table, figure: Figure) -> dict[str, object]:
    stats, hand = Stats(figure, table), table.hand(figure)
    card = hand.card if hand else None
    conditions = [name.lower() for name in stats.conditions]
    if figure.down and figure.down.health is Health.BLEEDING_OUT:
        conditions.append("dying")
    points = figure.sheet.power_points
    return {
        "name": figure.name,
        "card": "JOKER" if card in JOKERS else card,
        "holding": bool(hand and hand.holding),
        "wild": figure.wild,
        "side": figure.side,
        "hidden": figure.hidden,
        **({"at": figure.at.name if figure.at else None} if table.field else {}),
        "wounds": len(figure.wounds),
        "fatigue": len(figure.fatigue),
        "bennies": figure.bennies,
        **({"chips": list(figure.chips)} if table.settings.coloured_bennies else {}),
        "power_points": None if points is None else points - figure.points_spent,
        "parry": stats.parry,
        "toughness": stats.toughness,
        "pace": stats.pace,
        "waiting": figure.waiting is not None,
        "conditions": conditions,
        "loads": {gun: left for gun, (left, _) in shots_left(table, figure).items()},
        "injuries": [{"name": each.name, "lasts": each.lasts.value} for each in figure.injuries],
    }
