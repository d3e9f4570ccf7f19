"""A Benny spent on a roll after the fact, or on a Soak that was not asked about."""

from bot.rules.basics.refusal import Refusal
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.engine.figure_lookup import acting_figure
from bot.rules.engine.view import View
from bot.rules.mending.adjustment import Mended
from bot.service.context import Context
from bot.service.mending.history import History, has_lapsed, require_open
from bot.service.mending.retelling import keep, mended
from bot.service.moves import make
from bot.service.orders import Request
from bot.service.reply import Reply


class TakeBack(Request, frozen=True, tag="TakeBack"):
    """Spend a Benny on one of a move's rolls. Its other dice fall as they did."""

    key: str
    figure: int
    stamp: int = 0
    """Of the move. A button of format 1 has none, and works only while its move is the last."""
    tries: int | None = None
    """The Bennies spent on the roll so far, so that a second tap on a button spends nothing."""

    def lapsed(self, view: View) -> bool:
        return bool(self.stamp) and has_lapsed(view, self.stamp, [self.figure])

    async def run(self, context: Context) -> Reply:
        history = await History.load(context)
        course = await history.course(self.stamp or context.row.now.revision)
        require_open(context, course, self.figure)
        made, _, play = course.step
        offered = any((each.key, each.who.id) == (self.key, self.figure) for each in play.retakes)
        if not offered or self.tries not in (None, made.tape.bennies.get(self.key, 0)):
            raise Refusal("That result has been replaced, so this button is out of date.")
        now = mended(context, course, made.with_benny(self.key))
        return keep(context, course, now, Mended(), "Played again with a Benny")


class PickBenny(Request, frozen=True, tag="PickBenny"):
    """The menu that stands for many Benny buttons."""

    stamp: int
    rolls: tuple[tuple[str, int, int], ...]
    """Each one's key, figure and tries."""
    picked: tuple[str, ...] = ()

    def lapsed(self, view: View) -> bool:
        return has_lapsed(view, self.stamp, (figure for _, figure, _ in self.rolls))

    async def run(self, context: Context) -> Reply:
        for place, (key, figure, tries) in enumerate(self.rolls):
            if self.picked == (str(place),):
                return await TakeBack(key, figure, self.stamp, tries).run(context)
        raise Refusal("Pick one roll from the menu.")


class Soak(Request, frozen=True, tag="Soak"):
    """Answer a wait; or, for a figure that made none, Soak a recent hit after the fact."""

    who: str | None = None
    take: bool = False

    async def run(self, context: Context) -> Reply:
        look = context.look()
        waited_on = any(each.waiting and look.actor.commands(each) for each in look.table.present)
        named = acting_figure(look, self.who) if self.who else None
        if not self.take and not (named.waiting if named else waited_on):
            for replay in await History.load(context):
                for key, id in replay.soaks:
                    figure = context.table.figure(id)
                    if figure and look.actor.commands(figure) and named in (None, figure):
                        return await TakeBack(key, id, replay.stamp).run(context)
                if named is None:
                    break
        return make(context, AnswerWait(self.who, benny=not self.take))
