"""The words of the private panel on which a unit is given its orders."""

from bot.render.controls.panel import LONGEST_NAMES
from bot.render.hints import hint
from bot.render.markup import escape, shorten, signed
from bot.rules.attack.situation import BANDS, COVERS
from bot.rules.basics.names import together
from bot.rules.basics.sheet import Weapon
from bot.rules.content.features import AttackEdge
from bot.rules.engine.view import View
from bot.rules.options.unit_orders import Force
from bot.rules.showdown.troops import broken, inches, pace, typical
from bot.rules.state.unit import Unit


def heading(view: View, unit: Unit, foe: Force, why_not: str, *, ahead: bool) -> str:
    against = f"{escape(unit.name)} against {escape(shorten(foe.name, LONGEST_NAMES))}"
    lines = [f"**{against}**" + ", next turn. Press the order to queue." * ahead]
    lines += [escape(why_not)] * bool(why_not)
    if unit.formation and not why_not:
        half = inches(pace(view.table, unit) / 2)
        lines.append(f"-# They cannot fire on a turn of moving more than {half}.")
    troop = typical(view.table, unit)
    if view.stats(troop).technique(AttackEdge.SWEEP) and not (why_not or ahead):
        beside = together(each.name for each in foe.figures[:2])
        sweep = hint("attack", target=beside, who=troop.name, edge="sweep")
        lines.append(f"-# A Sweep is one figure's, at those beside it: {sweep}")
    return "\n".join(lines)


def given(unit: Unit, label: str, foe: Force | None) -> str:
    """An order in plain text."""
    return f"{unit.name}: {label}" + (f" · {shorten(foe.name, LONGEST_NAMES)}" if foe else "")


def folded(order: str) -> str:
    return f"-# **{escape(order)}**"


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
