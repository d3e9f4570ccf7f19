"""What powers do to the light and the range of an attack."""

from bot.rules.basics.roll_plans import Mod, added
from bot.rules.content.hooks import Hook
from bot.rules.state.figure import Figure


def _on(figure: Figure | None, hook: Hook) -> list[Mod]:
    charms = figure.charms if figure else ()
    return [Mod(each.label, amount) for each in charms if (amount := each.total(hook))]


def conjured_gloom(figure: Figure, target: Figure | None, gloom: Mod, dim: int) -> Mod:
    """The penalty for darkness, where a power has lit the target or darkened either figure."""
    lit = _on(target, Hook.LIT)
    shadows = _on(target, Hook.DARKENED) + _on(figure, Hook.DARKENED)
    if lit:
        return Mod("Dim", dim if shadows else 0)
    return min((gloom, *shadows), key=lambda mod: mod.amount)


def with_charmed_eyes(figure: Figure, target: Figure | None, light: list[Mod]) -> list[Mod]:
    """The modifiers for light, with what darksight and a glowing target win back."""
    for mod in _on(figure, Hook.DARKSIGHT) + _on(target, Hook.GLOWING):
        light = [*light, Mod(mod.cause, min(mod.amount, -added(light)))]
    return light


def farsight(figure: Figure, penalty: int) -> list[Mod]:
    """Half of a range penalty, won back."""
    return [Mod(each.cause, -penalty // 2) for each in _on(figure, Hook.HALF_RANGE)[:1]]
