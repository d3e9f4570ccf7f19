"""A figure's state and numbers, in a few words each."""

from bot.render.markup import counted, escape, signed
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.stats import Stats
from bot.rules.rolls.bennies import is_hero
from bot.rules.state.effect import Effect, Ends, Modifier
from bot.rules.state.figure import FOES, PARTY, Figure, Health
from bot.rules.state.table import ROUND
from bot.rules.status.effects import is_condition

_FATIGUE = ("", "Fatigued", "Exhausted", "Fatigue 3")


def kind(figure: Figure, count: int = 1) -> str:
    if is_hero(figure) and figure.side == PARTY:
        return "hero" if figure.player else "unclaimed hero"
    side = {PARTY: "allied", FOES: "enemy"}.get(figure.side, escape(figure.side))
    return f"{side} {'Wild Card' if figure.wild else 'Extra'}{'s' * (count > 1)}"


def numbers(stats: Stats) -> list[str]:
    """Parry and Toughness, where they are known."""
    parry, tough = stats.parry, stats.toughness
    known = [] if parry is None else [f"Parry {parry}"]
    return known + ([] if tough is None else [toughness(tough, stats.armor)])


def power_points(figure: Figure) -> list[str]:
    most = figure.sheet.power_points
    return [] if most is None else [f"{most - figure.points_spent} of {most} Power Points"]


def state(figure: Figure, clock: int, *, known: bool) -> list[str]:
    """What play has done to a figure. Its Bennies, and its modifiers' sizes, only if `known`."""
    down = figure.down
    if down and (figure.dead or not figure.wild):
        return ["out" if down.health is Health.INCAPACITATED else down.health.value]

    marks = [f"**{down.health.value.title()}**"] if down else ["**Shaken**"] * figure.shaken
    marks += [counted(len(figure.wounds), "Wound")] if figure.wounds else []
    marks += [_FATIGUE[min(len(figure.fatigue), 3)]] if figure.fatigue else []
    marks += [f"{each.side.title()} {each.name}".strip() for each in figure.injuries]
    shown = dict.fromkeys(
        mark for each in figure.all_effects for mark in _marks(figure, each, clock, known)
    )
    marks += [mark for mark in shown if not any(each.startswith(f"{mark} (") for each in shown)]
    if known and (figure.wild or figure.bennies):
        marks.append(counted(figure.bennies, "Benny", "Bennies"))
    if known and figure.conviction:
        marks.append(f"{figure.conviction} Conviction")
    return marks


def _marks(figure: Figure, effect: Effect, clock: int, known: bool) -> list[str]:
    label, span, notes = escape(effect.label), effect.span, []
    if known and figure.empty_guns and is_condition(effect, Condition.UNLOADED):
        return [f"{label} ({escape(gun)}: {figure.loads[gun].work})" for gun in figure.empty_guns]
    if known and isinstance(effect, Modifier) and effect.on not in ("", Hook.NO_MOVE, Hook.NO_RUN):
        notes.append(f"{signed(effect.amount)} {escape(effect.on)}")
    if span.ends is Ends.CLOCK and span.when - clock <= 100 * ROUND:
        notes.append(counted(-((clock - span.when) // ROUND), "round"))
    return [label + (f" ({', '.join(notes)})" if notes else "")]


def toughness(value: int, armor: int) -> str:
    return f"Toughness {value}" + (f" ({armor})" if armor else "")
