"""The requests that only explain the bot or a rule, and change nothing."""

from bot.render.rulings import ruling
from bot.render.views.guide import TOUR
from bot.service.context import Context
from bot.service.messages import messages
from bot.service.orders import Request
from bot.service.reply import Reply, whisper


class ShowRule(Request, frozen=True, tag="ShowRule"):
    topic: str

    async def run(self, context: Context) -> Reply:
        table = context.table
        return Reply(messages(ruling(self.topic, table.settings, table.packs).splitlines()))


class ShowHelp(Request, frozen=True, tag="ShowHelp"):
    private = True
    anywhere = True
    page: str = next(iter(TOUR))

    async def run(self, context: Context) -> Reply:
        others = (context.button(page, ShowHelp(page)) for page in TOUR if page != self.page)
        return whisper(TOUR.get(self.page) or TOUR[ShowHelp().page], *others)
