"""Storing a sheet, and keeping the figure of a character in step with it."""

from dataclasses import replace

from msgspec import structs

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import tidy
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Sheet
from bot.rules.figures.change_sheet import Refit, RefitFromAfar, Unlink, figure_of, stand_in
from bot.service.context import Context
from bot.service.playing.moves import make
from bot.service.playing.travel import fetch
from bot.service.reply import Reply
from bot.sheets import check
from bot.store import sheets, tables
from bot.store.sheets import Filed

MOST_SHEETS = 500
"""Of one user on one server."""


def ranked(sheet: Sheet, wild: bool | None, was: Filed | None, *, character: bool) -> Sheet:
    """The sheet, marked as a Wild Card or an Extra.

    The option decides, then the sheet's mark, then the sheet that it replaces. Only the option
    makes a character an Extra: a hero may be built on an Extra's stat block. It keeps the
    portrait of the sheet that it replaces, since no stat block holds one.
    """
    marked = (sheet.wild_card or None) if character else sheet.wild_card
    earlier = was.sheet.wild_card if was and was.character == character else None
    mark = next((each for each in (wild, marked, earlier) if each is not None), None)
    return structs.replace(sheet, wild_card=mark, portrait=(was.sheet if was else sheet).portrait)


def with_castings(sheet: Sheet, was: Filed) -> Sheet:
    """The sheet, with the saved castings of the one that it replaces unless it has its own."""
    return sheet if sheet.castings else structs.replace(sheet, castings=was.sheet.castings)


async def file(
    context: Context, owner: int, sheet: Sheet, was: Filed | None, *, character: bool
) -> tuple[Filed, Reply]:
    """Store a sheet, new or in place of `was`. The reply is what the table is told."""
    tx, server = context.tx, context.row.server
    sheet = structs.replace(sheet, name=tidy(sheet.name))
    sheet = with_castings(sheet, was) if was else sheet
    check(sheet)
    if sheet.vehicle and character:
        raise Refusal(f"{sheet.name} is a vehicle, so it belongs in a bestiary.")
    if was is None:
        if await sheets.count(tx, server, owner) >= MOST_SHEETS:
            cause = f"One person can keep {MOST_SHEETS} sheets on a server, and that would be more."
            raise Refusal(f"{cause} Delete some first.", Hint("sheet list"))
        tables.keep_server(tx, context.row)
        filed = await sheets.add(tx, server, owner, sheet, character=character)
    else:
        filed = was._replace(sheet=sheet, character=character)
        sheets.rewrite(tx, filed)

    if character:
        return filed, await _refit(context, filed)
    if was and was.character:
        await unlink(context, was)
    return filed, Reply()


async def _refit(context: Context, filed: Filed) -> Reply:
    there = await context.at(filed.channel or context.row.channel)
    figure = figure_of(there.table, filed.id)
    if figure is None:
        there, figure = context, stand_in(context.table, filed.sheet.name, filed.owner)
        if figure is None or await sheets.exists(context.tx, figure.sheet_id):
            return Reply()
        await fetch(context, filed)
    elif figure.sheet == filed.sheet:
        return Reply()

    refit = Refit if there is context else RefitFromAfar
    reply = make(there, refit(figure.id, filed.sheet, filed.id, filed.owner))
    return reply if there is context else replace(reply, messages=())


async def unlink(context: Context, filed: Filed) -> bool:
    """Let the character's figure play on without a stored sheet, and say whether it has one."""
    there = await context.at(filed.channel or context.row.channel)
    figure = figure_of(there.table, filed.id)
    if figure:
        make(there, Unlink(figure.id))
    return figure is not None
