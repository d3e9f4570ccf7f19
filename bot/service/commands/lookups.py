"""The requests that only explain the bot or a rule, and change nothing."""

from bot.render.rulings import ruling
from bot.render.views.guide import FIRST, PACKS, PICK, SIMPLE_TOUR, START, TOUR, first_page
from bot.service.commands.fights.first_fight import SetUpFight, may_start
from bot.service.commands.fights.starter_heroes import ShowHeroes
from bot.service.commands.packs import ways_to_write
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.reply import Button, Message, Reply
from bot.service.telling.messages import messages
from bot.store.snapshots import Unreadable


class ShowRule(Request, frozen=True, tag="ShowRule"):
    topic: str

    async def run(self, context: Context) -> Reply:
        table = context.table
        return Reply(messages(ruling(self.topic, table.settings, table.packs).splitlines()))


class ShowHelp(Request, frozen=True, tag="ShowHelp"):
    private = True
    anywhere = True
    page: str = FIRST

    async def run(self, context: Context) -> Reply:
        pages, ways_in = _guide(context)
        page = self.page if self.page in pages else FIRST
        others = [context.button(each, ShowHelp(each)) for each in pages if each != page]
        buttons = (*ways_in, *others) if page == FIRST else tuple(others)
        if page == PACKS and context.row.server is not None:
            buttons = (*ways_to_write(context), *buttons)
        text = pages[page]
        if page == FIRST:
            text = first_page(text, [button.label for button in ways_in])
        return Reply(redraw=Message(text, True, buttons))


def _guide(context: Context) -> tuple[dict[str, str], list[Button]]:
    """The pages for this table's style, and the buttons with which the caller can begin."""
    if context.row.server is None:
        return TOUR, []
    try:
        table = context.table
    except Unreadable:
        return TOUR, []
    ways_in: dict[str, Request] = {START: SetUpFight()} if may_start(context) else {}
    if not any(each.player == context.caller.user for each in table.present):
        ways_in[PICK] = ShowHeroes()
    buttons = [
        context.button(label, order, primary=place == 0)
        for place, (label, order) in enumerate(ways_in.items())
    ]
    return SIMPLE_TOUR if table.settings.simple else TOUR, buttons
