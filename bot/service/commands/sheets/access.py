"""Who may read and change a sheet, and which sheet a name means."""

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import mentioned, plain, unknown
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Sheet
from bot.rules.content.packs import Pack
from bot.service.context import Context
from bot.sheets.packs.stock import stock_names, stock_sheet
from bot.store import sheets
from bot.store.sheets import Filed, Title


def may_read(context: Context, filed: Filed) -> bool:
    return filed.owner == context.caller.user or is_open(context, filed)


def is_open(context: Context, sheet: Filed | Title) -> bool:
    """Whether the caller, as a GM, has access to another's sheet.

    A table's GM reads no bestiary, and no hero of another table.
    """
    at_hand = sheet.character and sheet.channel in (None, context.row.channel)
    return context.server_gm or (context.actor.gm and at_hand)


def may_change(context: Context, filed: Filed) -> bool:
    return filed.owner == context.caller.user or (filed.character and is_open(context, filed))


def _open_packs(context: Context) -> tuple[Pack, ...]:
    """The packs whose creatures the caller may know of, which are as private as a bestiary."""
    return context.table.packs if context.actor.gm else ()


def stock(context: Context, *names: str | None) -> Sheet | None:
    keys = [plain(name or "") for name in names]
    return stock_sheet(keys, _open_packs(context), context.table.settings.edition)


def in_stock(context: Context) -> list[str]:
    return stock_names(_open_packs(context), context.table.settings.edition)


async def find(context: Context, name: str | None, player: int | None = None) -> Filed | None:
    """Find a sheet that the caller may read, their own first. With no name, the one in use."""
    server, user = context.row.server, context.caller.user
    if name and (whose := mentioned(name)):
        if player not in (None, whose):
            return None
        name, player = None, whose
    if name is None:
        in_use = await sheets.active(context.tx, server, player or user)
        return in_use if in_use and may_read(context, in_use) else None

    owner = player or (user if stock(context, name) else None)
    named = await sheets.called(context.tx, server, [plain(name)])
    return max(
        (each for each in named if owner in (None, each.owner) and may_read(context, each)),
        key=lambda each: (each.owner == user, each.channel == context.row.channel, each.character),
        default=None,
    )


async def own_sheet(context: Context, name: str) -> Filed:
    filed = await find(context, name, context.caller.user)
    if filed is None:
        raise await not_found(context, name)
    return filed


async def not_found(context: Context, name: str | None, player: int | None = None) -> Refusal:
    """The refusal for a sheet that was not found.

    Its words are the same whether the sheet does not exist or is not the caller's to know of.
    """
    if name and player is None and (meant := mentioned(name)):
        name, player = None, meant
    if name is None:
        whose = "You have no character" if player is None else "That player has no character here"
        return Refusal(f"{whose}, so name a sheet.", Hint("sheet list"))
    own = await sheets.names(context.tx, context.row.server, context.caller.user)
    return unknown("sheet of yours", name, own, Hint("sheet list"))
