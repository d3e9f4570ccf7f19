"""The buttons that make the move which a panel shows."""

from bot.rules.attack.again import Instant
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.service.context import Context
from bot.service.numbers.asking import make_and_fold
from bot.service.orders import Request
from bot.service.panel.draft import Draft, Panel
from bot.service.reply import Button, Reply
from bot.store.buttons import Life


class CommitPanel(Request, frozen=True, tag="CommitPanel"):
    """Make the move just as the panel showed it, unless its figures have acted since."""

    draft: Draft
    shown: Instant
    heading: str

    def lapsed(self, view: View) -> bool:
        return self.shown.passed(view)

    async def run(self, context: Context) -> Reply:
        self.draft.require_open(context)
        self.shown.require(context.look())
        move = context.orders.require_move(self.draft.move)
        return await make_and_fold(context, move, f"-# {self.heading}")


def commit_button(context: Context, panel: Panel, label: str, move: Move, heading: str) -> Button:
    shown = Instant.now(panel.view, panel.draft.figures)
    order = CommitPanel(panel.draft.holding(move), shown, heading)
    return context.button(label, order, Life.ONCE, primary=move is panel.move)
