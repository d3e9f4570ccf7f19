"""What is in a figure's guns. Each of several alike is fired and loaded by itself."""

from bot.rules.basics.sheet import Weapon
from bot.rules.state.figure import Figure, Load


def guns(figure: Figure, weapon: Weapon) -> list[str]:
    """The id of each gun of this kind that the figure carries, such as “Pistol 2”."""
    name, count = weapon.handling.each or weapon.title, weapon.handling.count
    if count == 1:
        count = sum(each.title == weapon.title for each in figure.sheet.weapons)
    return [f"{name} {number + 1}" for number in range(count)] if count > 1 else [name]


def loaded(figure: Figure, weapon: Weapon) -> list[str]:
    """The ids of those that can still fire."""
    return [gun for gun in guns(figure, weapon) if gun not in figure.empty_guns]


def fire(figure: Figure, weapon: Weapon, bullets: int) -> str | None:
    """Take bullets from the first gun that is loaded, and give back its id if that empties it."""
    gun, handling = loaded(figure, weapon)[0], weapon.handling
    left = figure.loads[gun].shots if gun in figure.loads else handling.shots
    figure.loads[gun] = Load(max(left - bullets, 0), handling.reload)
    return None if left > bullets else gun
