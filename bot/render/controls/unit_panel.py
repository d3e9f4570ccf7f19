"""The words of the private panel on which a unit is given its orders."""

from bot.render.controls.panel import LONGEST_NAMES
from bot.render.markup import escape, shorten, signed
from bot.rules.attack.situation import BANDS, COVERS
from bot.rules.basics.sheet import Weapon
from bot.rules.engine.view import View
from bot.rules.options.unit_orders import Force
from bot.rules.showdown.troops import broken, inches, pace
from bot.rules.state.unit import Unit


def heading(view: View, unit: Unit, foe: Force, why_not: str) -> str:
    lines = [f"**{escape(unit.name)} against {escape(shorten(foe.name, LONGEST_NAMES))}**"]
    lines += [escape(why_not)] * bool(why_not)
    if unit.formation and not why_not:
        half = inches(pace(view.table, unit) / 2)
        lines.append(f"-# They cannot fire on a turn of moving more than {half}.")
    return "\n".join(lines)


def given(unit: Unit, label: str) -> str:
    return f"-# **{escape(unit.name)}: {label}**"


def about_force(view: View, force: Force) -> str:
    parts = [] if force.inches is None else [f'{force.inches}" away']
    parts += [f"{len(force.figures)} standing"] * (len(force.figures) > 1)
    parts += ["broken"] * bool(force.unit and broken(view.table, force.unit))
    return " · ".join(parts)


def about_bands(view: View, gun: Weapon) -> dict[str, str]:
    """Each range by name, with how far it reaches and what it takes off the roll."""
    reaches = [f'up to {each}"' for each in gun.range] or [""] * len(view.book.ranges)
    return {
        name: " · ".join(filter(None, (reach, f"{signed(amount)} to hit" if amount else "")))
        for name, amount, reach in zip(BANDS, view.book.ranges, reaches, strict=False)
    }


def about_covers(view: View) -> dict[str, str]:
    covers = zip(COVERS, view.book.cover, strict=False)
    return {name: f"{signed(amount)} to hit" for name, amount in covers}
