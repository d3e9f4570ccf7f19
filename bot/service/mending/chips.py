"""Looking at coloured Bennies, and playing one on a roll that is still open."""

from collections.abc import Collection

from bot.render.chips import hands
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import acting_figure
from bot.rules.engine.tape import Retake
from bot.rules.engine.view import View
from bot.rules.figures.coloured_bennies import knows_colours, require_chips, require_choice_of_chip
from bot.rules.mending.adjustment import Mended
from bot.rules.mending.unseen_rolls import screened
from bot.rules.rolls.bennies import usable_chips
from bot.rules.state.chips import Chip
from bot.service.context import Context
from bot.service.mending.bennies import REPLACED
from bot.service.mending.history import History, course_of, has_lapsed, require_open
from bot.service.mending.retelling import play_again, was_public
from bot.service.orders import Request
from bot.service.reply import Reply
from bot.service.telling.chip_buttons import chip_buttons, still_held
from bot.service.telling.messages import MOST_BUTTONS, messages


class AddChip(Request, frozen=True, tag="AddChip"):
    """Play a chip on one of a move's rolls. Its other dice fall as they did."""

    key: str
    figure: int
    stamp: int
    chip: Chip

    def lapsed(self, view: View) -> bool:
        return has_lapsed(view, self.stamp, [self.figure])

    async def run(self, context: Context) -> Reply:
        course = await course_of(context, self.stamp)
        figure = require_open(context, course, self.figure)
        require_choice_of_chip(context.look(), figure)
        made, _, play = course.step
        if self.key in made.tape.chips:
            raise Refusal("That roll has had its one chip.")
        if not any(each.key == self.key and self.chip in each.chips for each in play.retakes):
            raise Refusal(REPLACED)
        price = f"a {self.chip.colour} chip"
        if self.chip not in usable_chips(context.table, figure):
            raise Refusal(f"{figure.name} no longer has {price}.", Hint("benny chips"))
        altered = made.with_chip(self.key, self.chip)
        return play_again(context, course, altered, Mended(price=price), price)


async def _open_rolls(
    context: Context, figures: Collection[int], stamp: int = 0
) -> tuple[int, list[Retake]]:
    """The newest move, or the one with this stamp, on whose rolls these figures can play chips."""
    history, look = await History.load(context), context.look()
    for replay in history:
        ids = {id for id in replay.chippers if not look.rolled_since(id, replay.stamp)}
        ids.intersection_update(figures)
        if not ids or stamp not in (0, replay.stamp):
            continue
        step = (await history.course(replay.stamp)).step
        if context.actor.gm or context.actor.user == step.made.actor.user or was_public(step):
            own = (each for each in screened(step.play, step.play.retakes) if each.who.id in ids)
            held = (still_held(context.table, e) for e in own if context.actor.gm or not e.covert)
            return replay.stamp, [each for each in held if each.chips]
    return stamp, []


class ShowChips(Request, frozen=True, tag="ShowChips"):
    """Show the chips that the caller may know of, with a button for each that they can play."""

    private = True
    stamp: int = 0
    figures: tuple[int, ...] = ()

    def lapsed(self, view: View) -> bool:
        return bool(self.stamp) and has_lapsed(view, self.stamp, self.figures)

    async def run(self, context: Context) -> Reply:
        look = context.look()
        require_chips(look)
        commanded = filter(look.actor.commands, look.table.present)
        own = {each.id for each in commanded if knows_colours(look, each)}
        lines = hands(context.table, gm=context.actor.gm)
        try:
            stamp, rolls = await _open_rolls(context, own, self.stamp)
        except Refusal:
            stamp, rolls = self.stamp, []
        if self.stamp and not rolls:
            lines.append("-# You have no chip that could be played on that roll.")
        buttons = chip_buttons(context, stamp, rolls)[:MOST_BUTTONS]
        return Reply(messages(lines, private=True, buttons=buttons))


class AddChipToLatest(Request, frozen=True, tag="AddChipToLatest"):
    chip: Chip
    who: str | None = None

    async def run(self, context: Context) -> Reply:
        look = context.look()
        figure = acting_figure(look, self.who)
        require_choice_of_chip(look, figure)
        if self.chip not in usable_chips(context.table, figure):
            raise Refusal(f"{figure.name} has no {self.chip.colour} chip.", Hint("benny chips"))
        stamp, rolls = await _open_rolls(context, [figure.id])
        for roll in rolls:
            if self.chip in roll.chips:
                return await AddChip(roll.key, figure.id, stamp, self.chip).run(context)
        raise Refusal(f"{figure.name} has no open roll that this chip could change.")
