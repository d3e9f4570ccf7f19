"""What powers add to one figure's rolls against another."""

from bot.rules.basics.roll_plans import Mod, offsetting
from bot.rules.basics.settings import Edition
from bot.rules.content.hooks import Hook
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure


def concealment(view: View, figure: Figure, foe: Figure) -> list[Mod]:
    """The penalty for a foe whom magic hides, and as much of it as the figure sees through."""
    veils = [Mod(each.label, n) for each in foe.charms if (n := each.total(Hook.UNSEEN))]
    if not veils:
        return []
    veil = min(veils, key=lambda mod: mod.amount)
    eyes = view.stats(figure).mods(Hook.SEES_MAGIC)[:1]
    if view.book.edition is Edition.SWADE and not view.stats(foe).has(Hook.NO_WARMTH):
        warmth = [
            Mod(each.cause, -veil.amount // 2) for each in view.stats(figure).mods(Hook.INFRAVISION)
        ]
        eyes = sorted(eyes + warmth, key=lambda mod: -mod.amount)[:1]
    return [veil, *offsetting(eyes, veil.amount)]


def insight(figure: Figure, foe: Figure, trait: str) -> list[Mod]:
    """What the figure's charms add to a trait against this one foe."""
    return [Mod(each.label, each.total(trait)) for each in figure.charms if each.against == foe.id]
