"""Finding the sheets for a new unit and its leader."""

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import unknown
from bot.rules.basics.sheet import Sheet
from bot.rules.figures.joining import Recruit
from bot.rules.showdown.add_unit import AddUnit
from bot.service.commands.fights.recruiting import with_sheet
from bot.service.commands.typed_numbers import Typed
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.playing.moves import make
from bot.service.reply import Reply
from bot.store import sheets


class MusterUnit(Request, frozen=True, tag="MusterUnit"):
    gm_only = True
    unit: AddUnit
    typed: Typed = Typed()
    sheet: str | None = None
    """The troops' bestiary entry, where it is not called what the unit is."""

    async def run(self, context: Context) -> Reply:
        recruit, leader = self.unit.recruit, self.unit.leader
        troops = await _copy_of(context, self.sheet or recruit.name)
        if self.sheet and troops is None:
            known = await sheets.names(context.tx, context.row.server, context.caller.user)
            raise unknown("sheet", self.sheet, known, Hint("sheet list"))
        recruit = replace(recruit, sheet=troops, numbers=self.typed.read(context.table.rules))
        if leader:
            leader = replace(leader, sheet=await _copy_of(context, leader.name))
        return make(context, replace(self.unit, recruit=recruit, leader=leader))


async def _copy_of(context: Context, name: str) -> Sheet | None:
    """The sheet of this name, asked for as one of several so that no hero leaves another table."""
    return (await with_sheet(context, Recruit(name, count=2))).sheet
