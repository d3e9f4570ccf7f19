"""A reroll after the fact, free or for a Benny, and a Soak that was not asked about."""

from bot.rules.basics.refusal import Refusal
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.engine.figure_lookup import acting_figure
from bot.rules.engine.play import Play
from bot.rules.engine.tape import RetakeBy
from bot.rules.engine.view import View
from bot.rules.mending.adjustment import Mended
from bot.service.context import Context
from bot.service.mending.history import History, course_of, has_lapsed, require_open
from bot.service.mending.retelling import play_again
from bot.service.orders import Request
from bot.service.playing.moves import make
from bot.service.reply import Reply

REPLACED = "That result has been replaced, so this button is out of date."


def _is_offered(play: Play, key: str, figure: int, *, free: bool) -> bool:
    rerolls = (each for each in play.retakes if each.means is RetakeBy.REROLL)
    return any((each.key, each.who.id, each.free) == (key, figure, free) for each in rerolls)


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
        course = await course_of(context, self.stamp or context.row.now.revision)
        require_open(context, course, self.figure)
        made, _, play = course.step
        offered = _is_offered(play, self.key, self.figure, free=False)
        if not offered or self.tries not in (None, made.tape.bennies.get(self.key, 0)):
            raise Refusal(REPLACED)
        return play_again(context, course, made.with_benny(self.key), Mended(), "a Benny")


class RerollFree(Request, frozen=True, tag="RerollFree"):
    """Take the one reroll that a feature gives a roll. It is a Benny's mend, with no Benny."""

    key: str
    figure: int
    stamp: int

    def lapsed(self, view: View) -> bool:
        return has_lapsed(view, self.stamp, [self.figure])

    async def run(self, context: Context) -> Reply:
        course = await course_of(context, self.stamp)
        require_open(context, course, self.figure)
        if not _is_offered(course.step.play, self.key, self.figure, free=True):
            raise Refusal(REPLACED)
        altered = course.step.made.with_free_reroll(self.key)
        return play_again(context, course, altered, Mended(free=True), "a free reroll")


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
        waited_on = any(each.waiting and look.actor.commands(each) for each in look.table.pieces)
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
