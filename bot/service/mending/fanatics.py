"""Playing a hit again, with a henchman in its way."""

from bot.rules.basics.refusal import Refusal
from bot.rules.engine.view import View
from bot.rules.mending.adjustment import Mended
from bot.service.context import Context
from bot.service.mending.bennies import REPLACED
from bot.service.mending.history import course_of, has_lapsed, require_open
from bot.service.mending.retelling import play_again
from bot.service.orders import Request
from bot.service.reply import Reply


class TakeTheHit(Request, frozen=True, tag="TakeTheHit"):
    gm_only = True
    key: str
    master: int
    henchman: int
    stamp: int

    def lapsed(self, view: View) -> bool:
        return has_lapsed(view, self.stamp, [self.master])

    async def run(self, context: Context) -> Reply:
        course = await course_of(context, self.stamp)
        require_open(context, course, self.master)
        made, _, play = course.step
        offered = ((each.key, each.victim.id) for each in play.retakes if each.victim)
        if (self.key, self.henchman) not in offered:
            raise Refusal(REPLACED)
        altered = made.with_shield(self.key, self.henchman)
        price = "a henchman in the way"
        return play_again(context, course, altered, Mended(price=price), price)
