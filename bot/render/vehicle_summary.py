"""A vehicle's numbers, its crew and its damage, for the tracker and for a closer look."""

from bot.render.audience import Audience
from bot.render.figure_summary import handling_and_speed, numbers, state
from bot.render.markup import escape, number, shorten
from bot.rules.basics.names import together
from bot.rules.engine.audience import who_is
from bot.rules.engine.crews import aboard, driver_of, speed
from bot.rules.engine.stats import Stats
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.sheets.writing import weapon_entry

_LONGEST_CREW = 120


def vehicle_lines(table: Table, audience: Audience) -> list[str]:
    """A tracker's line for each vehicle, or for each run of them that are alike."""
    alike: dict[tuple[str, ...], list[str]] = {}
    for vehicle in filter(audience.sees, table.vehicles):
        marks = _marks(table, vehicle, audience)
        if audience.gm:
            marks += numbers(Stats(vehicle, table)) if vehicle.standing else []
            marks += ["*hidden*"] * vehicle.hidden
        alike.setdefault(tuple(marks), []).append(vehicle.name)
    return [
        " · ".join((f"Vehicle: **{escape(together(names))}**", *marks))
        for marks, names in alike.items()
    ]


def _marks(table: Table, vehicle: Figure, audience: Audience) -> list[str]:
    known = audience.knows(who_is(table, vehicle))
    marks = state(vehicle, table, known=known, pictures=True)
    if not vehicle.standing:
        return marks
    driver = driver_of(table, vehicle)
    crew = [each for each in aboard(table, vehicle) if audience.sees(each)]
    riders = together(each.name for each in crew if each is not driver)
    does = "drives" if driver and driver.standing else "is down at the controls"
    people = [f"{escape(driver.name)} {does}"] if driver and driver in crew else []
    people += [f"with {escape(shorten(riders, _LONGEST_CREW))}"] if riders else []
    said = [] if vehicle.craft.mph is None else [f"at {speed(table, vehicle)} mph"]
    return [
        ", ".join(people) or "empty",
        *said,
        *marks,
        *handling_and_speed(vehicle, table) * known,
    ]


def vehicle_card(stats: Stats, table: Table, audience: Audience) -> list[str]:
    vehicle, built = stats.figure, stats.sheet.vehicle
    assert built is not None
    lines = [" · ".join((f"**{escape(vehicle.name)}**", *_marks(table, vehicle, audience)))]
    if not audience.knows(who_is(table, vehicle)):
        return lines
    facts = [*numbers(stats), *["Heavy Armor"] * stats.sheet.heavy_armor]
    facts += [f"Size {number(stats.size)}", f"Wounds {len(vehicle.wounds)} of {stats.wound_limit}"]
    facts += [f"Crew {built.crew}+{built.passengers}", built.medium.title()]
    arms = [each for each in stats.sheet.weapons if not vehicle.craft.has_lost(each.name)]
    systems = [each for each in stats.sheet.gear if not vehicle.craft.has_lost(each)]
    lists = {"Weapons": list(map(weapon_entry, arms)), "Systems, yours to apply": systems}
    lines.append(f"-# {' · '.join(facts)}")
    return lines + [f"-# {key}: {escape(', '.join(each))}" for key, each in lists.items() if each]
