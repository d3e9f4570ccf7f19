"""Asking for the numbers of a figure that was only listed for a forecast."""

from msgspec import structs

from bot.render.hints import hint
from bot.render.markup import escape, small
from bot.rules.basics.sheet import Sheet
from bot.rules.engine.missing import lacking
from bot.service.commands.forecast import ShowForecast
from bot.service.context import Context
from bot.service.numbers.fields import fields_for, read_answers, sent_back, typed_into
from bot.service.orders import GmRequest, Outcome
from bot.service.reply import Reply, refused
from bot.sheets.packs.starters import marked, starter_like
from bot.store.buttons import Life


class GiveListedNumbers(GmRequest, frozen=True, tag="GiveListedNumbers"):
    """Ask for what a listed figure lacks. It is on no table, so the answers go into the order."""

    forecast: ShowForecast
    name: str
    fields: tuple[str, ...]
    blank: bool = False
    """No sheet has its name."""
    pressed: bool = False
    drafts: tuple[str, ...] = ()
    """What was typed into a form that was refused, for as many of its fields as could be read."""
    answers: tuple[str, ...] | None = None

    async def run(self, context: Context) -> Outcome:
        if self.answers is not None:
            return await self._go_ahead(context, self.answers)
        if not self.pressed:
            return self._ask(context)
        drafts = dict(zip(self.fields, self.drafts, strict=False))
        fields = fields_for(self.fields, self.fields, drafts)
        order = structs.replace(self, pressed=False, drafts=())
        return Reply(form=context.form(order, self.name, *fields, life=Life.ALWAYS))

    def _ask(self, context: Context) -> Reply:
        one, forecast = len(self.fields) == 1, self.forecast
        label = f"Give {self.fields[0].title() if one else 'numbers'}"
        controls = [context.button(label, structs.replace(self, pressed=True), primary=True)]
        text = escape(lacking(self.name, self.fields))
        text += f" Give {'it' if one else 'them'}, for this forecast only, and it goes ahead."
        if self.blank:
            text = f"No sheet is called “{escape(self.name)}”. {text}"
            text += "\n" + small(f"To keep a foe for later, use {hint('sheet paste')}")
            if starter := starter_like(self.name, context.table.rules):
                order = structs.replace(forecast, starters=(*forecast.starters, self.name))
                controls.append(context.button(f"Use {marked(starter.name)}", order))
        return refused(text, *controls)

    async def _go_ahead(self, context: Context, answers: tuple[str, ...]) -> Outcome:
        typed = typed_into(self.fields, answers)
        numbers, faults = read_answers(typed, Sheet(self.name), context.table.rules)
        if faults:
            return sent_back(context, structs.replace(self, pressed=True), typed, faults)
        given = self.forecast.given
        given = given | {self.name: (*given.get(self.name, ()), numbers)}
        return await structs.replace(self.forecast, given=given).run(context)
