"""The requests that only explain the bot or a rule, and change nothing."""

from bot.render.guide import TOUR
from bot.render.rulings import ruling
from bot.service.answers import messages
from bot.service.reply import Reply, whisper
from bot.service.request import Request
from bot.service.visit import Visit


class ShowRule(Request, frozen=True, tag="ShowRule"):
    topic: str

    async def run(self, visit: Visit) -> Reply:
        return Reply(messages(ruling(self.topic, visit.table.settings).splitlines()))


class ShowHelp(Request, frozen=True, tag="ShowHelp"):
    private = True
    anywhere = True
    page: str = next(iter(TOUR))

    async def run(self, visit: Visit) -> Reply:
        others = (visit.button(page, ShowHelp(page)) for page in TOUR if page != self.page)
        return whisper(TOUR.get(self.page) or TOUR[ShowHelp().page], *others)
