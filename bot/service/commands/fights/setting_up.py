"""What a GM is offered as a fight begins: the edition, the style, and a guess to correct."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.markup import escape, shorten
from bot.rules.basics.names import stem, together
from bot.rules.basics.settings import Style
from bot.rules.content.editions import BOOKS
from bot.rules.figures.absence import GiveOrders
from bot.rules.figures.joining import unclaimed
from bot.rules.gm.lacks import like, still_lacking
from bot.rules.gm.setting_up import AdoptEdition, AdoptStyle, MakeFoe
from bot.rules.state.figure import Figure
from bot.rules.state.stall import Lack
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.playing.moves import make
from bot.service.reply import ROW, Button, Message, Reply
from bot.service.telling.number_buttons import GIVE
from bot.store.buttons import Life

_STYLES = (
    "**Live** has everything. **Simple** is dice, cards and Wounds. **Post** is for play-by-post.\n"
    "-# This table plays {} until you choose."
)


def other_edition(context: Context) -> Button:
    other = next(book for book in BOOKS.values() if book is not context.table.book)
    return context.button(f"Use {other.title}", AdoptEdition(other.edition), Life.STEP)


def style_offer(context: Context) -> Message:
    buttons = tuple(context.button(style.value.title(), ChooseStyle(style)) for style in Style)
    return Message(_STYLES.format(context.table.settings.style.value.title()), True, buttons)


class ChooseStyle(Request, frozen=True, tag="ChooseStyle"):
    gm_only = True
    style: Style

    async def run(self, context: Context) -> Reply:
        chosen = f"This table plays **{self.style.value.title()}**. `/gm settings` changes it."
        return replace(adopt_style(context, self.style), redraw=Message(chosen, private=True))


def adopt_style(context: Context, style: Style) -> Reply:
    """Change the table's style and say so. The reply is empty if it has that style."""
    if style is context.table.settings.style:
        return Reply()
    reply = make(context, AdoptStyle(style))
    if style is Style.POST:
        orders = GiveOrders(soak=True, keep_one=True, unshake=True)
        reply = reply.with_button(context.button("Do it for my hero", orders))
    return reply


def second_looks(context: Context, newcomers: Sequence[Figure]) -> tuple[Message, ...]:
    """A private word on the names that matched no sheet, with buttons to put them right."""
    if context.table.settings.simple:
        return ()
    bare = [figure for figure in newcomers if figure.quick and figure.player is None]
    heroes = [figure for figure in bare if unclaimed(figure)]
    lines, buttons = [], []
    if heroes:
        taken = "a hero" if len(heroes) == 1 else "heroes"
        lines.append(f"Taken for {taken}: {_names(heroes)}. Press for any that is a foe.")
        buttons += [
            context.button(f"Foe: {each.name}", MakeFoe(each.id), Life.STEP)
            for each in heroes[: 2 * ROW]
        ]
    if groups := _without_numbers(context, [each for each in bare if not unclaimed(each)]):
        everyone = _names([figure for _, figures in groups for figure in figures])
        lines.append(f"No numbers yet: {everyone}. Give them now, or when a move needs them.")
    for lack, figures in groups[:ROW]:
        name = stem(figures[0].name)[0]
        give = context.orders.tagged(GIVE, lack=lack, name=name)
        buttons.append(context.button(f"Numbers: {name}", give))
    return (Message("\n".join(lines), True, tuple(buttons)),) if lines else ()


def _without_numbers(
    context: Context, figures: Sequence[Figure]
) -> list[tuple[Lack, list[Figure]]]:
    look, groups, left = context.look(), [], list(figures)
    while left:
        lack = Lack(like(look, left[0]), ("parry", "toughness"))
        if still_lacking(look, lack):
            groups.append((lack, [each for each in left if each.id in lack.figures]))
        left = [each for each in left if each.id not in lack.figures]
    return groups


def _names(figures: Sequence[Figure]) -> str:
    return escape(shorten(together(each.name for each in figures), 400))
