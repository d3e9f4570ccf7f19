"""`/gm forecast`, and its buttons. Each press starts again from the table as it then stands."""

from msgspec import structs

from bot.forecast.matchup import Matchup, matchup_of
from bot.render.markup import escape
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import plain
from bot.rules.engine.missing import MissingNumber
from bot.rules.figures.change_sheet import figure_of
from bot.rules.figures.joining import Recruit
from bot.rules.figures.roster import guessed, read_roster
from bot.rules.figures.transfer import packed
from bot.rules.rolls.bennies import is_hero
from bot.service.commands.encounters import encounter_called
from bot.service.commands.gm import GmRequest
from bot.service.commands.recruiting import look_up
from bot.service.context import Context
from bot.service.errands import Errand, Lane
from bot.service.forecasting import find_fair_count, forecast
from bot.service.orders import Outcome, Request, encode
from bot.service.reply import MOST_MENU_CHOICES, MenuChoice, Message, Reply
from bot.sheets.starters import starter_asked_for


class ShowForecast(GmRequest, frozen=True, tag="ShowForecast"):
    names: str | None = None
    encounter: str | None = None
    counts: dict[str, int] = {}
    """How many of some foes there are to be, in place of those listed or on the table."""
    foe: str = ""
    """The one whose number the buttons change."""
    search: bool = False
    """First find the number of that foe that makes a fair fight."""
    found: bool = False
    picked: tuple[str, ...] = ()

    async def run(self, context: Context) -> Outcome:
        listed = matchup_of(context.table, context.row.last + 1, await self._recruits(context))
        matchup = listed.with_counts(self.counts) if self.counts else listed
        wanted = (*self.picked, self.foe, *matchup.variable)
        foe = next((name for name in wanted if name in listed.variable), "")
        plainly = structs.replace(self, foe=foe, search=False, found=False, picked=())
        frame = plainly._frame(context, listed, matchup, found=self.found)
        actor, orders, serial = context.actor, context.orders, context.table.serial

        async def work(lane: Lane) -> Reply | Request:
            try:
                if self.search and foe:
                    others = {name: n for name, n in self.counts.items() if name != foe}
                    count = await find_fair_count(lane, listed.with_counts(others), foe)
                    return structs.replace(plainly._with(count), found=True)
                return await forecast(lane, matchup, frame)
            except MissingNumber as lack:
                if lack.figure.id > serial:
                    cause = f"{lack.cause} Put it on the sheet, and ask again."
                    raise Refusal(cause, Hint("sheet edit", name=lack.figure.sheet.name)) from lack
                asked = {"figure": lack.figure.id, "number": lack.number}
                question = orders.tagged("AskForNumber", order=encode(self), actor=actor, **asked)
                assert isinstance(question, Request)
                return question

        return Errand(work)

    async def _recruits(self, context: Context) -> list[Recruit]:
        prepared = (await encounter_called(context, self.encounter))[0] if self.encounter else ""
        return [
            await _recruit(context, each) for each in read_roster(f"{self.names or ''}, {prepared}")
        ]

    def _with(self, count: int) -> "ShowForecast":
        return structs.replace(self, counts=self.counts | {self.foe: count})

    def _frame(self, context: Context, listed: Matchup, tried: Matchup, *, found: bool) -> Message:
        """Return the message that the answer goes in, with its controls."""
        if not (foe := self.foe):
            return Message("", private=True)
        count = len(tried.foes.get(foe, ()))
        buttons = [context.button(f"One more {foe}", self._with(count + 1))]
        if count > (tried.foes.keys() == {foe}):
            buttons.append(context.button(f"One fewer {foe}", self._with(count - 1)))
        buttons.append(context.button("Find a fair fight", structs.replace(self, search=True)))
        names = listed.variable[:MOST_MENU_CHOICES]
        choices = [MenuChoice(f"Vary {name}", name, chosen=name == foe) for name in names]
        menus = (context.menu(self, "Which foe to vary", choices),) if len(names) > 1 else ()
        text = f"The nearest to an even fight is {escape(foe)} ×{count}." if found else ""
        return Message(text, private=True, buttons=tuple(buttons), menus=menus)


async def _recruit(context: Context, listed: Recruit) -> Recruit:
    """Return the recruit with its sheet. A hero at another table is copied, and stays there."""
    recruit, filed = await look_up(context, listed)
    if filed and filed.channel not in (None, context.row.channel):
        there = (await context.at(filed.channel or 0)).table
        if figure := figure_of(there, filed.id):
            return structs.replace(recruit, arriving=packed(figure.copy(), there.clock))
    seated = {plain(each.name) for each in context.table.figures if is_hero(each)}
    if recruit.sheet or (plain(recruit.name) in seated and recruit.count is None):
        return guessed(recruit)
    cause = f"No sheet is called “{recruit.name}”, so it has no numbers."
    marked = f"{recruit.name} (starter)"
    try:
        starter_asked_for(marked, context.table.rules)
    except Refusal:
        way_on = "Paste its stat block, or add it to the table and forecast the fight there."
        raise Refusal(f"{cause} {way_on}", Hint("sheet paste")) from None
    raise Refusal(cause, Hint("gm forecast", names=f"{recruit.count or ''} {marked}".strip()))
