"""Each power that the bot knows, in words made from its row of the catalogue."""

from functools import partial

from bot.render.markup import counted
from bot.render.rulings.lasting import lasting_effects
from bot.render.rulings.shape import Ruling
from bot.rules.basics.settings import Settings
from bot.rules.content.power_rules import PowerRule
from bot.rules.content.ruleset import catalogue, ruleset


def _described(name: str, settings: Settings) -> str:
    rows = ruleset(settings.edition).powers.values()
    power = next((row for row in rows if name in (row.name, *row.also)), None)
    if power is None:
        return "The bot has no numbers for it in this edition. Cast it with `cost:` and `rounds:`."
    lasts = f"for {counted(power.rounds, 'round')}" if power.rounds else "at once"
    does = "; ".join(_effects(power)) or "what it does is the GM's to apply"
    return f"{counted(power.cost or 0, 'Power Point')}, {lasts}: {does}."


def summary(power: PowerRule) -> str:
    return "; ".join(_effects(power)) or "what it does is the GM's to apply"


def _effects(power: PowerRule) -> list[str]:
    shape = f" in a {power.template.rule}" if power.template else ""
    attack, bands = power.attack, power.range
    parts = (
        *lasting_effects(power),
        attack and f"{attack.damage} damage{shape}",
        isinstance(bands, tuple) and f"range {'/'.join(map(str, bands))}",
        attack and attack.bolts > 1 and f"up to {attack.bolts} bolts, each paid for",
        power.resist and f"opposed by {power.resist.trait.title()}",
        power.heal and "it heals a Wound, or two with a raise",
    )
    return [part for part in parts if isinstance(part, str) and part]


_NAMES = sorted({row.name for pack in catalogue() for row in pack.power if not row.heal})
RULINGS = tuple(Ruling(name, (partial(_described, name),)) for name in _NAMES)
