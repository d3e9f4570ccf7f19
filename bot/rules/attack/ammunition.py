"""What is in a figure's guns. Each of several alike is fired and loaded by itself."""

from enum import Enum, auto

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Ammunition
from bot.rules.basics.sheet import Tag, Weapon
from bot.rules.engine.play import Move, Play
from bot.rules.state.figure import Figure, Load
from bot.rules.state.table import Table
from bot.rules.state.turn import Grip


class AmmunitionFact(Enum):
    SPENT = auto()
    LEFT = auto()
    EMPTY = auto()
    FIRED_ANYWAY = auto()
    SUPPLY_LEFT = auto()
    SUPPLY_GONE = auto()


class OutOfShots(Refusal):
    """A gun holds too little for an attack, which may be made all the same."""

    figures: tuple[int, ...]
    gun: str = ""
    """The one to reload; nothing if all of its kind are full, and just too small."""
    supply: bool = False
    """Whether it is grenades or the like that have run out."""
    anyway: Move | None = None


def guns(figure: Figure, weapon: Weapon) -> list[str]:
    """The id of each gun of this kind that the figure carries, such as “Pistol 2”."""
    name, count = weapon.handling.each or weapon.title, weapon.handling.count
    if count == 1:
        count = sum(each.title == weapon.title for each in figure.body.weapons)
    return [f"{name} {number + 1}" for number in range(count)] if count > 1 else [name]


def is_dry(figure: Figure, weapon: Weapon) -> bool:
    """Whether every gun of this kind is empty."""
    return bool(figure.loads) and all(gun in figure.empty_guns for gun in guns(figure, weapon))


def capacity(weapon: Weapon) -> int:
    """The shots that it holds; 0 where that is unknown, or where loading is part of the shot."""
    handling = weapon.handling
    if handling.reload:
        return handling.shots or 1
    thrown = weapon.damage.strength or (weapon.has(Tag.MISSILE) and not weapon.has(Tag.LAUNCHED))
    return 0 if thrown or weapon.has(Tag.NOCKED) else handling.shots


def is_counted(table: Table, figure: Figure, weapon: Weapon) -> bool:
    settings = table.settings
    if not capacity(weapon) or settings.simple:
        return False
    if figure.wild:
        return settings.ammunition is not Ammunition.OFF or weapon.handling.reload > 0
    # A unit's troops fire and load together, by the unit's own rules.
    return settings.ammunition is Ammunition.EVERYONE and figure.unit is None


def _left(figure: Figure, weapon: Weapon) -> dict[str, int]:
    full, loads = capacity(weapon), figure.loads
    return {g: min(loads[g].shots, full) if g in loads else full for g in guns(figure, weapon)}


def shots_left(table: Table, figure: Figure) -> dict[str, tuple[int, int]]:
    """What is in each gun that is counted, and what it holds when it is full."""
    return {
        gun: (left, capacity(weapon))
        for weapon in figure.body.weapons
        if is_counted(table, figure, weapon)
        for gun, left in _left(figure, weapon).items()
    }


def forget_uncounted(table: Table) -> None:
    """Load the guns that a change of settings has stopped counting."""
    for figure in table.figures:
        if figure.loads:
            counted = shots_left(table, figure)
            figure.loads = {gun: load for gun, load in figure.loads.items() if gun in counted}


def require_shots(table: Table, figure: Figure, weapon: Weapon, bullets: int) -> None:
    if not is_counted(table, figure, weapon):
        return
    left = _left(figure, weapon)
    most = max(left.values())
    if most >= bullets:
        return
    gun = max(left, key=left.__getitem__)
    state = f"has {most} left, and this attack needs {bullets}" if most else "is empty"
    full = most == capacity(weapon)
    cause = f"{figure.name}'s {weapon.handling.each or weapon.name} {state}."
    refusal = OutOfShots(cause, None if full else Hint("action", what="reload"))
    refusal.figures, refusal.gun = (figure.id,), "" if full else gun
    raise refusal


def fire(play: Play, figure: Figure, weapon: Weapon, bullets: int, grip: Grip | None) -> None:
    """Take bullets from the first gun that has enough, or else from the fullest, and report it.

    The off hand starts from the last of several alike.
    """
    if not is_counted(play.table, figure, weapon):
        if bullets > 1 and not play.table.settings.simple:
            play.note(AmmunitionFact.SPENT, figure, number=bullets)
        return
    held = _left(figure, weapon)
    in_order = reversed(held) if grip is Grip.OFF else held
    gun = max(in_order, key=lambda each: min(held[each], bullets))
    left, work = max(held[gun] - bullets, 0), _work(play.table, weapon)
    figure.loads[gun] = Load(left, work)
    if held[gun] < bullets:
        play.note(AmmunitionFact.FIRED_ANYWAY, figure, gun=gun)
    elif bullets > 1:
        play.note(AmmunitionFact.SPENT, figure, number=bullets)
    if not left:
        unit = "action" if work == 1 else "actions"
        play.note(AmmunitionFact.EMPTY, figure, number=work, gun=gun, unit=unit)
    elif not play.who(figure).veiled:
        play.note(AmmunitionFact.LEFT, figure, number=left, gun=gun, full=capacity(weapon))


def supply_left(table: Table, figure: Figure, weapon: Weapon) -> int | None:
    """Return how many grenades or the like are left, or None where they are not counted."""
    settings, supply = table.settings, weapon.handling.supply
    if not supply or settings.simple or settings.ammunition is Ammunition.OFF:
        return None
    if not (figure.wild or settings.ammunition is Ammunition.EVERYONE):
        return None
    return max(supply - figure.used_up.get(weapon.title, 0), 0)


def uses_left(table: Table, figure: Figure, weapon: Weapon) -> int | None:
    """Return what is left of a supply, or in every gun of a kind; None where it is not counted."""
    if is_counted(table, figure, weapon):
        return sum(_left(figure, weapon).values())
    return supply_left(table, figure, weapon)


def is_used_up(figure: Figure, weapon: Weapon) -> bool:
    """Whether the last of a supply has been thrown or laid."""
    return 0 < weapon.handling.supply <= figure.used_up.get(weapon.title, 0)


def require_supply(table: Table, figure: Figure, weapon: Weapon) -> None:
    if supply_left(table, figure, weapon) == 0:
        refusal = OutOfShots(
            f"{figure.name} has no {weapon.called} left. A new number on the sheet, or a new "
            "game night, starts the count again."
        )
        refusal.figures, refusal.supply = (figure.id,), True
        raise refusal


def use_one(play: Play, figure: Figure, weapon: Weapon) -> None:
    """Take one from a supply that is counted, and say how many are left."""
    if left := supply_left(play.table, figure, weapon):
        carried = {each.title for each in figure.body.weapons}
        used = {title: n for title, n in figure.used_up.items() if title in carried}
        figure.used_up = used | {weapon.title: weapon.handling.supply - left + 1}
        fact = AmmunitionFact.SUPPLY_LEFT if left > 1 else AmmunitionFact.SUPPLY_GONE
        veiled, full = play.who(figure).veiled, weapon.handling.supply
        play.note(fact, figure, number=left - 1, for_gm=veiled, gun=weapon.called, full=full)


def _work(table: Table, weapon: Weapon) -> int:
    """The actions that reloading takes."""
    rules = table.book.guns
    if weapon.handling.reload:
        return weapon.handling.reload
    if weapon.has(Tag.BLACK_POWDER):
        return rules.powder_reload
    return rules.machine_gun_reload if weapon.has(Tag.MACHINE_GUN) else 1
