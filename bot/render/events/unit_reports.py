"""Words for a Showdown unit as it stands: its line on the tracker, and its particulars."""

from bot.render.audience import Audience, bold
from bot.render.events.showdown import COHESION, RETREAT, cell_sizes, guarding
from bot.render.figure_summary import numbers
from bot.render.markup import counted, escape
from bot.render.words import Words
from bot.rules.engine.events import Who
from bot.rules.showdown.add_unit import USUAL_DIE, Mustered, MusterFact, Source
from bot.rules.showdown.cells import FULL_CELL
from bot.rules.showdown.report import Inspected, Report, Status, report
from bot.rules.showdown.troops import inches
from bot.rules.state.table import Table
from bot.rules.state.unit import Formation, Unit

MOST_CONDITIONS = 3
MOST_WEAPONS = 4

_FIRE = {
    Formation.FORMED: "One volley, then a turn of reloading; at most {half} on either turn.",
    Formation.IRREGULAR: "Each full cell fires one shot a turn, if it moved at most {half}.",
    None: "No formation, so no reloading: every figure may fire every turn.",
}
_SOURCES = {
    Source.SHEET: "From its sheet",
    Source.ORDINARY: f"No sheet matched, so they are ordinary troops, {USUAL_DIE} in everything",
    Source.ALTERED: f"No sheet matched, so they are ordinary troops ({USUAL_DIE}) but for "
    "what you gave",
}

WORDS = Words(
    {
        MusterFact.NO_FIGHT: "-# When both sides are here: `/fight start`, then deal.",
        MusterFact.REMOVED: "Removed from play: {who}.",
    }
)


def unit_line(table: Table, unit: Unit, audience: Audience) -> str:
    state = report(table, unit)
    known = numbers(state.stats) if audience.gm and state.standing else []
    return " · ".join((_line(state), *known))


def _line(unit: Report) -> str:
    if not unit.standing:
        return f"{escape(unit.who.name)} · all {unit.strength} out"
    marks = [f"{bold(unit.who)} {unit.standing} of {unit.strength}", *_state(unit)]
    if unit.status is not Status.PRISONER:
        marks += ["unarmed"] if unit.disarmed else _powder(unit)
    conditions = list(unit.conditions.items())[:MOST_CONDITIONS]
    marks += [f"{count} {escape(name)}" for name, count in conditions]
    return " · ".join(marks + ["*hidden*"] * unit.who.hidden)


def _state(unit: Report) -> list[str]:
    if watch := unit.watch:
        return ["prisoners", guarding(watch)]
    marks = ["**broken**"] if unit.status is Status.BROKEN else []
    marks += [f"retreating {inches(unit.pace / 2)}"] * unit.retreating
    marks += ["**asking for quarter**"] * unit.pleading
    return marks + [f"{unit.shaken} Shaken"] * (unit.shaken > 0)


def _powder(unit: Report) -> list[str]:
    if unit.formation is Formation.FORMED:
        return [f"Formed, {'loaded' if unit.loaded else 'reloading'}"]
    if unit.formation is Formation.IRREGULAR:
        short = sum(size < FULL_CELL for size in unit.cells)
        silent = f" ({short} under {FULL_CELL})" if short else ""
        return [f"Irregular, {counted(len(unit.cells), 'cell')}{silent}"]
    return []


def _numbers(unit: Report) -> str:
    weapons = [
        escape(each.name if each.name == str(each.damage) else f"{each.name} {each.damage}")
        for each in unit.stats.sheet.weapons[:MOST_WEAPONS]
    ]
    return ", ".join((f"Pace {unit.pace:g}", *numbers(unit.stats), *weapons))


def _side(unit: Report) -> str:
    return f"side: {escape(unit.stats.figure.side)}"


def _led_by(leader: Who, commands: bool) -> str:
    return f"Led by {bold(leader)}" + ("" if commands else " (no Command Edge, so no bonus)")


def _drill(unit: Report) -> str:
    fire = _FIRE[unit.formation].format(half=inches(unit.pace / 2))
    return f"-# {COHESION[unit.formation]} {fire}"


@WORDS.tells
def _mustered(event: Mustered, audience: Audience) -> list[str]:
    unit = event.report
    facts = [f"{counted(unit.standing, 'Extra')} ({escape(event.figures)})", _side(unit)]
    if unit.formation is Formation.IRREGULAR:
        facts.append(f"Irregular, in {cell_sizes(unit.cells)}")
    else:
        facts += _powder(unit)
    facts += ["Bloodthirsty"] * unit.bloodthirsty + ["hidden"] * unit.who.hidden
    lines = [f"{bold(unit.who)}: {' · '.join(facts)}"]

    if audience.knows(unit.who):
        lines.append(f"-# {_SOURCES[event.source]}: {_numbers(unit)}.")
    if unit.leader and audience.sees(unit.leader):
        new = {
            None: ", who keeps a separate card",
            Source.SHEET: ", who joins on their card",
            Source.ORDINARY: " (no sheet matched), a Wild Card with Command on their card",
        }
        lines.append(f"-# {_led_by(unit.leader, unit.led)}{new[event.new_leader]}.")
    return lines + [_drill(unit)] * event.first_of_its_kind


@WORDS.tells
def _inspected(event: Inspected, audience: Audience) -> list[str]:
    if not event.in_full:
        return [_line(unit) for unit in event.reports]
    (unit,) = event.reports
    lines = [_line(unit)]
    if not unit.standing:
        return lines
    facts = [_side(unit), *["Bloodthirsty"] * unit.bloodthirsty]
    lines.append(" · ".join(facts + [_numbers(unit)] * audience.knows(unit.who)))
    if unit.leader and audience.sees(unit.leader):
        lines.append(f"{_led_by(unit.leader, unit.led)}.")
    if watch := unit.watch:
        captors = watch.captors
        return lines + ([f"Held by {bold(captors)}."] if captors and audience.sees(captors) else [])
    if unit.retreating:
        lines.append(RETREAT.format(inches=f"{unit.pace / 2:g}"))
    if unit.cells:
        numbered = (f"no. {place} has {size}" for place, size in enumerate(unit.cells, 1))
        lines.append(f"Cells: {', '.join(numbered)}.")
    return [*lines, _drill(unit)]
