"""Which of a figure's guns are loaded. Each of several alike is fired and loaded by itself."""

import re

from bot.rules.effects import UNLOADED
from bot.rules.figure import Figure
from bot.rules.sheet import Weapon

_SEVERAL = re.compile(r"(?:a )?(two|pair of|brace of|three|four|[2-6])\s*[x×]?\s+(.+?)s?", re.I)
_COUNTS = {"two": 2, "pair of": 2, "brace of": 2, "three": 3, "four": 4}


def loaded(figure: Figure, weapon: Weapon) -> list[str]:
    """The names of its loaded guns of this kind, such as “Pistol 2”."""
    name = weapon.title
    count = sum(each.title == name for each in figure.sheet.weapons)
    if several := _SEVERAL.fullmatch(name):
        name, count = several[2], _COUNTS.get(several[1].lower()) or int(several[1])
    guns = [f"{name} {number + 1}" for number in range(count)] if count > 1 else [name]
    empty = {effect.weapon for effect in figure.effects if effect.name == UNLOADED}
    return [gun for gun in guns if gun not in empty]
