"""What darkness takes from an attack, and what keen eyes and powers win back."""

from bot.rules.attack.intent import Intent
from bot.rules.basics.roll_plans import Mod, added, offsetting
from bot.rules.content.hooks import Hook
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure
from bot.rules.state.table import Light


def _on(figure: Figure | None, hook: Hook) -> list[Mod]:
    charms = figure.charms if figure else ()
    return [Mod(each.label, amount) for each in charms if (amount := each.total(hook))]


def _conjured_gloom(figure: Figure, target: Figure | None, gloom: Mod, dim: int) -> Mod:
    """The penalty for darkness, where a power has lit the target or darkened either figure."""
    lit = _on(target, Hook.LIT)
    shadows = _on(target, Hook.DARKENED) + _on(figure, Hook.DARKENED)
    if lit:
        return Mod("Dim", dim if shadows else 0)
    return min((gloom, *shadows), key=lambda mod: mod.amount)


def _with_charmed_eyes(figure: Figure, target: Figure | None, light: list[Mod]) -> list[Mod]:
    """The modifiers for light, with what darksight and a glowing target win back."""
    eyes = _on(figure, Hook.DARKSIGHT) + _on(target, Hook.GLOWING)
    return light + offsetting(eyes, added(light)) if eyes else light


def farsight(figure: Figure, penalty: int) -> list[Mod]:
    """Half of a range penalty, won back."""
    return [Mod(each.cause, -penalty // 2) for each in _on(figure, Hook.HALF_RANGE)[:1]]


def light_mods(view: View, figure: Figure, target: Figure | None, intent: Intent) -> list[Mod]:
    """The penalty for darkness, and what the attacker's eyes win back."""
    light = intent.situation.light or view.table.light
    charmed = figure.effects or (target and target.effects)
    if light is Light.BRIGHT and not charmed:
        return []
    penalties = dict(zip(Light, (0, *view.book.light), strict=True))
    gloom = Mod(light.value.capitalize(), penalties[light])
    if not charmed:
        return _seen_in(view, figure, target, gloom)
    if not intent.situation.light:
        gloom = _conjured_gloom(figure, target, gloom, penalties[Light.DIM])
    return _with_charmed_eyes(figure, target, _seen_in(view, figure, target, gloom))


def _seen_in(view: View, figure: Figure, target: Figure | None, gloom: Mod) -> list[Mod]:
    if not gloom.amount:
        return []
    stats = view.stats(figure)
    if gloom.amount > view.book.light[-1] and (eyes := stats.source(Hook.LOW_LIGHT)):
        return [gloom, Mod(eyes, -gloom.amount)]
    cold = target is not None and view.stats(target).has(Hook.NO_WARMTH)
    if not cold and (eyes := stats.source(Hook.INFRAVISION)):
        return [gloom, Mod(eyes, -(gloom.amount // 2))]
    return [gloom]
