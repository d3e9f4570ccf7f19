"""A figure's state and numbers, in a few words each."""

from collections import Counter

from bot.render.charms import charm_effects, charm_label
from bot.render.chips import colours
from bot.render.events.ordeals import ordeal_mark
from bot.render.markup import counted, escape, rating, signed
from bot.render.pictures import emoji
from bot.rules.attack.ammunition import shots_left, supply_left
from bot.rules.basics.clock import ROUND
from bot.rules.content.conditions import Condition
from bot.rules.content.hazards import hazard_behind
from bot.rules.content.hooks import Hook
from bot.rules.engine.crews import handling, in_inches, top_speed
from bot.rules.engine.stats import Stats
from bot.rules.powers.points import points_left
from bot.rules.rolls.bennies import draws_on_pool, is_hero
from bot.rules.state.effect import Charm, Effect, Ends, Modifier
from bot.rules.state.figure import FOES, PARTY, Figure, Health, Injury
from bot.rules.state.table import Table
from bot.rules.status.effects import is_condition

_NUMBERS = (Hook.PARRY, Hook.TOUGHNESS, Hook.ARMOR, Hook.PACE, Hook.CHARISMA)
_LONGEST_NOTE = 36
_FATIGUE = ("", "Fatigued", "Exhausted", "Fatigue 3")


def kind(figure: Figure, count: int = 1) -> str:
    if is_hero(figure) and figure.side == PARTY:
        return "hero" if figure.player else "unclaimed hero"
    side = {PARTY: "allied", FOES: "enemy"}.get(figure.side, escape(figure.side))
    if figure.sheet.vehicle:
        return f"vehicle{'s' * (count > 1)}"
    return f"{side} {'Wild Card' if figure.wild else 'Extra'}{'s' * (count > 1)}"


def numbers(stats: Stats) -> list[str]:
    """Parry and Toughness, where they are known."""
    parry, tough = stats.parry, stats.toughness
    parked = stats.sheet.vehicle and stats.figure.craft.driver is None
    known = [] if parry is None or parked else [f"Parry {parry}"]
    return known + ([] if tough is None else [toughness(tough, stats.armor)])


def handling_and_speed(vehicle: Figure, table: Table) -> list[str]:
    """What a vehicle has in place of Pace."""
    mph, steering = top_speed(table, vehicle), handling(table, vehicle)
    if table.book.vehicles_handle:
        return [f"Handling {rating(steering)}", f"Top Speed {mph} mph"]
    return [f'Top Speed {in_inches(table, mph)}" ({mph} mph)']


def power_points(figure: Figure) -> list[str]:
    most = figure.sheet.power_points
    return [] if most is None else [f"{points_left(figure)} of {most} Power Points"]


def state(figure: Figure, table: Table, *, known: bool, pictures: bool = False) -> list[str]:
    """What play has done to a figure. Its Bennies, dice and modifiers' sizes, only if `known`.

    With `pictures`, Shaken, Wounds and Bennies are emoji.
    """
    down = figure.down
    if down and figure.sheet.vehicle:
        return ["wrecked"]
    if down and (figure.dead or not figure.wild):
        return ["out" if down.health is Health.INCAPACITATED else down.health.value]

    marks = [f"**{down.health.value.title()}**"] if down else [emoji.SHAKEN] * figure.shaken
    marks += [emoji.wounds(len(figure.wounds))] if figure.wounds else []
    marks += [emoji.bennies(figure.bennies)] if known and (figure.wild or figure.bennies) else []
    marks = marks if pictures else [emoji.with_emoji(mark) for mark in marks]
    if figure.chips and known and table.settings.coloured_bennies and not draws_on_pool(figure):
        marks.append(colours(figure.chips))
    marks += [f"{figure.conviction} Conviction"] if known and figure.conviction else []
    marks += [_fatigue(figure)] if figure.fatigue else []
    if figure.ordeals:
        marks += filter(None, (ordeal_mark(each, table.clock) for each in figure.ordeals))
    marks += [_injury(figure, each, table, known) for each in figure.injuries]
    marks += _shots(figure, table) if known else []
    marks += _supplies(figure, table) if known and (table.fight or figure.used_up) else []
    marks += _faults(figure) if figure.craft.faults else []
    shown = dict.fromkeys(
        mark for each in figure.all_effects for mark in _marks(figure, each, table, known)
    )
    return marks + [m for m in shown if not any(each.startswith(f"{m} (") for each in shown)]


def _faults(vehicle: Figure) -> list[str]:
    counts = Counter(vehicle.craft.faults)
    return [
        (f"{escape(fault.lost)} lost" if fault.lost else f"{fault.row.value.title()} hit")
        + f" ×{count}" * (count > 1)
        for fault, count in counts.items()
    ]


def _fatigue(figure: Figure) -> str:
    """Its level, with any hazards that caused it: “Exhausted (cold, bruises)”."""
    causes = dict.fromkeys(filter(None, (hazard_behind(each.cause) for each in figure.fatigue)))
    return _FATIGUE[min(len(figure.fatigue), 3)] + (f" ({', '.join(causes)})" if causes else "")


def _shots(figure: Figure, table: Table) -> list[str]:
    """What is left in each repeater that has been fired, or else in a fight the first's: “5/6”."""
    if not (table.fight or figure.loads) or not (counted_guns := shots_left(table, figure)):
        return []
    held = {gun: shots for gun, shots in counted_guns.items() if shots[1] > 1}
    shown = [gun for gun in held if gun in figure.loads] or list(held)[:1]
    return [f"{escape(gun)} {held[gun][0]}/{held[gun][1]}" for gun in shown]


def _supplies(figure: Figure, table: Table) -> list[str]:
    """What is left of each supply that is counted: “dynamite 2/3”."""
    return [
        f"{escape(each.called)} {left}/{each.handling.supply}"
        for each in figure.body.weapons
        if each.handling.supply and (left := supply_left(table, figure, each)) is not None
    ]


def _injury(figure: Figure, injury: Injury, table: Table, known: bool) -> str:
    """Its name, with what it does: “Busted (Strength d6)”, “Leg (Lame)”."""
    name, does = injury.title, injury.hindrance
    if injury.lowers:
        die = Stats(figure, table).die(injury.lowers) if known else None
        does = f"{injury.lowers.title()} {die or 'lowered'}"
    return escape(f"{name} ({does})" if does and does != name else name)


def bonus(modifier: Modifier) -> str:
    """What a modifier adds, as in “+2 Parry” or “−2 to actions”."""
    amount, on = signed(modifier.amount), escape(modifier.on)
    if trait := modifier.stepped:
        return f"{escape(trait.title())} {amount} die type{'s' * (abs(modifier.amount) != 1)}"
    return f"{amount} {on.title()}" if modifier.on in _NUMBERS else f"{amount} to {on}"


def _marks(figure: Figure, effect: Effect, table: Table, known: bool) -> list[str]:
    label, span, clock, notes = escape(effect.label), effect.span, table.clock, []
    if known and figure.empty_guns and is_condition(effect, Condition.UNLOADED):
        repeaters = {gun for gun, (_, full) in shots_left(table, figure).items() if full > 1}
        work = {gun: figure.loads[gun].work for gun in figure.empty_guns}
        slow = [gun for gun in work if gun not in repeaters or work[gun] > 1]
        return [f"{label} ({escape(gun)}: {work[gun]})" for gun in slow]
    if isinstance(effect, Charm):
        label, notes = charm_label(effect), _charm_notes(figure, effect, table) if known else []
    elif (
        known and isinstance(effect, Modifier) and effect.on not in ("", Hook.NO_MOVE, Hook.NO_RUN)
    ):
        die = Stats(figure, table).die(effect.stepped) if effect.stepped else None
        notes.append(f"{escape(effect.stepped.title())} {die}" if die else bonus(effect))
    if span.ends is Ends.CLOCK and span.when - clock <= 100 * ROUND:
        notes.append(counted(-((clock - span.when) // ROUND), "round"))
    return [label + (f" ({', '.join(notes)})" if notes else "")]


def _charm_notes(figure: Figure, charm: Charm, table: Table) -> list[str]:
    """What it does, where that is short enough for a tracker's line."""
    if charm.stepped:
        return [f"{escape(charm.stepped.title())} {Stats(figure, table).die(charm.stepped)}"]
    does = charm_effects(charm) if charm in figure.charms and not charm.form else []
    return does if len(", ".join(does)) <= _LONGEST_NOTE else []


def toughness(value: int, armor: int) -> str:
    return f"Toughness {value}" + (f" ({armor})" if armor else "")
