"""/gm hazard, which is told to the table or worked out in private, as time passes in it or not."""

from bot.rules.basics.clock import HOUR, MINUTE, ROUND
from bot.rules.recovery.endangering import Danger, move_for
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.playing.moves import make
from bot.service.reply import Reply


class RunHazard(Request, frozen=True, tag="RunHazard"):
    gm_only = True
    danger: Danger
    hours: int | None = None
    minutes: int | None = None
    rounds: int | None = None
    end: bool = False

    async def run(self, context: Context) -> Reply:
        spans = ((self.hours, HOUR), (self.minutes, MINUTE), (self.rounds, ROUND))
        given = [count * unit for count, unit in spans if count is not None]
        seconds = sum(given) if given else None
        return make(context, move_for(context.look(), self.danger, seconds, end=self.end))
