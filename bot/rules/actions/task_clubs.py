"""The Complication that a Club brings, to a roll in a Dramatic Task and to any help with it."""

from bot.rules.basics.cards import Card
from bot.rules.basics.roll_plans import Mod
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure
from bot.rules.state.scene import TaskTerms

COMPLICATION = -2
_ATTACKS = ("fighting", "shooting")


def is_club(card: Card | None) -> bool:
    return card is not None and card.endswith("C")


def has_complication(view: View, figure: Figure) -> bool:
    hand = view.table.hand(figure)
    return hand is not None and is_club(hand.card)


def complications(view: View, figure: Figure, ally: Figure | None = None) -> list[Mod]:
    """The penalties for a figure's own Club, and for that of the ally whom it Supports."""
    mods = [Mod("Complication", COMPLICATION)] * has_complication(view, figure)
    if ally and has_complication(view, ally):
        mods.append(Mod(f"{ally.name}'s Complication", COMPLICATION))
    return mods


def helps_a_task(view: View, ally: Figure, aided: str | None) -> bool:
    """Whether help with this trait, or with whatever comes next, can go to a task's roll."""
    scene = view.table.live_scene
    if not (scene and isinstance(scene.terms, TaskTerms)):
        return False
    called_for = {scene.trait, *(step.trait for step in scene.terms.steps)} - {""}
    fits = aided is None or (aided in called_for if called_for else aided not in _ATTACKS)
    return fits and ally.in_party
