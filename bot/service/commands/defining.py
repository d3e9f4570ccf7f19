"""The form on which the GM defines an Edge that the bot does not know."""

import re

from bot.render.markup import shorten
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.view import View
from bot.rules.gm.unknown_edges import DefineEdge, is_settled, require_unsettled
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.playing.moves import make
from bot.service.reply import Field, Reply

_FIELDS = (
    Field("Trait", "Notice, Stealth; or attacks, damage, soak"),
    Field("Bonus", "+2"),
    Field("Only when", "at night", required=False),
)


class AskToDefine(Request, frozen=True, tag="AskToDefine"):
    gm_only = True
    edge: str
    answers: tuple[str, ...] | None = None

    def lapsed(self, view: View) -> bool:
        return is_settled(view, self.edge)

    async def run(self, context: Context) -> Reply:
        if self.answers is None:
            require_unsettled(context.look(), self.edge)
            return Reply(form=context.form(self, shorten(self.edge, 40), *_FIELDS))
        traits, bonus, ask, *_ = (" ".join(each.split()) for each in (*self.answers, "", "", ""))
        bonus = bonus.replace("−", "-").replace(" ", "")
        if not re.fullmatch(r"[+-]?[0-9]{1,3}", bonus):
            raise Refusal("The bonus must be a whole number, such as +2.")
        return make(context, DefineEdge(self.edge, traits, int(bonus), ask))
