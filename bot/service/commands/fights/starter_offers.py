"""Offering a starter's sheet for a name that matched no other."""

from collections.abc import Sequence

from bot.rules.basics.names import plain
from bot.rules.figures.joining import Recruit
from bot.rules.gm.fleshing_out import FleshOut, is_blank
from bot.rules.state.figure import Figure
from bot.service.context import Context
from bot.service.reply import ROW, Message
from bot.sheets.packs.starters import marked, starter_like
from bot.store.buttons import Life


def starter_offers(
    context: Context, recruits: Sequence[Recruit], newcomers: Sequence[Figure]
) -> tuple[Message, ...]:
    if context.table.settings.simple:
        return ()
    blank: dict[str, list[Figure]] = {}
    for figure in filter(is_blank, newcomers):
        blank.setdefault(plain(figure.sheet.name), []).append(figure)
    ranked = {plain(each.name) for each in recruits if each.wild is not None}

    buttons = []
    for key, figures in blank.items():
        name = figures[0].sheet.name
        if sheet := starter_like(name, context.table.rules):
            wild = bool(sheet.wild_card) and key not in ranked
            order = FleshOut(tuple(each.id for each in figures), sheet, wild)
            buttons.append(context.button(f"Use {marked(sheet.name)}", order, Life.STEP))
    text = "The bot has ready-made numbers, if you have none of your own."
    return (Message(text, True, tuple(buttons[: 2 * ROW])),) if buttons else ()
