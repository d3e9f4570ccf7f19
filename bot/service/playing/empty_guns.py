"""The ways on for a figure whose gun holds too little: Reload, and Fire anyway."""

from bot.render.markup import escape
from bot.rules.actions.take_action import TakeAction
from bot.rules.attack.ammunition import OutOfShots
from bot.rules.engine.play import Move
from bot.rules.state.turn import Action
from bot.service.context import Context
from bot.service.reply import Reply
from bot.service.telling.messages import messages
from bot.store.buttons import Life


def ways_on(lack: OutOfShots) -> dict[str, Move]:
    """Each move by its label. A gun that is full, and still too small, cannot be reloaded."""
    ways: dict[str, Move] = {}
    if lack.gun:
        ways["Reload"] = TakeAction(Action.RELOAD, lack.figures, weapon=lack.gun)
    if lack.anyway:
        ways["Use one anyway" if lack.supply else "Fire anyway"] = lack.anyway
    return ways


def out_of_shots(context: Context, lack: OutOfShots) -> Reply:
    buttons = [context.button(label, move, Life.ONCE) for label, move in ways_on(lack).items()]
    return Reply(messages([escape(lack.cause)], private=True, buttons=buttons), refused=True)
