"""What a creature's own way of attacking costs it: a turn for breath, and Parry for a leap."""

from bot.rules.attack.intent import Intent
from bot.rules.attack.weapons import WeaponInUse
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Tag
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.state.effect import UNTIL_NEXT_TURN, Modifier, Source
from bot.rules.state.figure import Figure
from bot.rules.status.effects import add_own_effect


def takes_the_turn(view: View, wielded: WeaponInUse, intent: Intent) -> bool:
    breath = wielded.weapon.has(Tag.BREATH) and not intent.spell
    return breath and view.book.edition is Edition.SWADE


def require_breath(view: View, figure: Figure, wielded: WeaponInUse, intent: Intent) -> None:
    """Refuse a breath weapon in a turn that holds any other action."""
    turn = figure.turn
    if takes_the_turn(view, wielded, intent) and (
        turn.acted or max(turn.declared, intent.situation.actions) > 1
    ):
        why = "has already acted" if turn.acted else "has declared several actions"
        raise Refusal(f"{wielded.weapon.name} takes a whole turn, and {figure.name} {why}.")


def land_from_leap(play: Play, figure: Figure) -> None:
    for mod in play.stats(figure).mods(Hook.LEAP_PARRY):
        lowered = Modifier(mod.cause, Hook.PARRY, mod.amount, Source.LEAP, span=UNTIL_NEXT_TURN)
        add_own_effect(play, figure, lowered)
