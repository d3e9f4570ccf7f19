"""Finding the sheet that a name means."""

import difflib

from msgspec.structs import replace

from bot.render.markup import escape
from bot.rules.basics.names import mentioned, plain, plurals
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Sheet
from bot.rules.engine.figure_lookup import hero_of
from bot.rules.figures.joining import Recruit, side_named
from bot.rules.figures.roster import singular
from bot.rules.state.figure import PARTY
from bot.service.commands.gm import Undo
from bot.service.commands.sheets.access import in_stock, may_read, stock
from bot.service.context import Context
from bot.service.reply import Message
from bot.service.telling.messages import messages
from bot.sheets.packs.starters import is_starter_hero, starter_asked_for, unmarked
from bot.store import sheets
from bot.store.buttons import Life
from bot.store.sheets import Filed

_NEARLY = 0.8
"""One wrong letter in five."""


async def with_sheet(context: Context, recruit: Recruit) -> Recruit:
    return (await look_up(context, recruit))[0]


async def look_up(context: Context, recruit: Recruit) -> tuple[Recruit, Filed | None]:
    """A GM's recruit with the best sheet that the caller may use, and the character that he is."""
    if player := mentioned(recruit.name):
        recruit = replace(recruit, name=await hero_name(context, player), player=player)
    key = plain(recruit.name)
    keys = (key, plain(singular(recruit.name)), key.removesuffix("s"))
    # A counted name has been made singular, and its sheet's may not be.
    spellings = (*keys, *sorted(plurals(recruit.name))) if recruit.count else keys
    filed = await sheets.called(context.tx, context.row.server, spellings)
    usable = [each for each in filed if _may_use(context, recruit, each)]
    if not usable and (starter := starter_asked_for(recruit.name, context.table.rules)):
        return _as_starter(recruit, starter), None
    ready = stock(context, *spellings)

    def preference(each: Filed) -> tuple[bool, ...]:
        own, here = each.owner == context.caller.user, each.channel == context.row.channel
        return (
            each.owner == recruit.player,
            plain(each.sheet.name) == key,
            here,
            own,
            each.character,
        )

    best = max(usable, key=preference, default=None)
    if best and best.character and _is_in_person(context, recruit, best):
        return as_character(recruit, best), best
    sheet = best.sheet if best and (best.owner == context.caller.user or not ready) else ready
    if sheet is None:
        return recruit, None
    named_in_plural = plain(sheet.name) != key and recruit.count is None
    name = recruit.name if named_in_plural else sheet.name
    return replace(recruit, sheet=sheet, name=name), None


def _as_starter(recruit: Recruit, sheet: Sheet) -> Recruit:
    alone = recruit.count is None and not (recruit.hidden or recruit.follows)
    side = recruit.side or (PARTY if alone and is_starter_hero(sheet) else None)
    name = unmarked(recruit.name)
    name = sheet.name if plain(name) == plain(sheet.name) else name
    name = name if recruit.count is None else singular(name)
    return replace(recruit, name=name, sheet=sheet, side=side)


async def hero_name(context: Context, player: int) -> str:
    """The name of a player's hero at this table, or else of their character in use."""
    if hero := hero_of(filter(context.actor.sees, context.table.figures), player):
        return hero.name
    filed = await sheets.active(context.tx, context.row.server, player)
    if filed is None or not may_read(context, filed):
        raise Refusal("That player has no hero here yet. Type a name in place of the mention.")
    return filed.sheet.name


async def recruit_names(context: Context) -> list[str]:
    own = await sheets.names(context.tx, context.row.server, context.caller.user)
    return own + in_stock(context)


async def near_misses(context: Context, *recruits: Recruit) -> tuple[Message, ...]:
    """A private word on each name that matched no sheet, but nearly matched one of the caller's."""
    unmatched = [recruit.name for recruit in recruits if recruit.sheet is None]
    if not unmatched:
        return ()
    simple = context.table.settings.simple
    names = {plain(name): name for name in await recruit_names(context)}
    lines = [
        f"No sheet is called “{escape(name)}”. If you meant **{escape(names[near])}**, `/gm undo`."
        for name in unmatched
        for near in difflib.get_close_matches(plain(singular(name)), names, 1, _NEARLY)
    ]
    undo = [context.button("Undo", Undo(), Life.FLEETING)] if lines and not simple else []
    return messages(lines, private=True, buttons=undo)


def _may_use(context: Context, recruit: Recruit, filed: Filed) -> bool:
    """Whether the caller may use this sheet for the recruit.

    A table's GM reads no one else's bestiary, and takes no hero from another table.
    """
    if filed.character and recruit.player not in (None, filed.owner):
        return filed.owner == context.caller.user
    if filed.character and filed.owner != context.caller.user:
        named = plain(filed.sheet.name) == plain(recruit.name)
        return named and not recruit.hidden and may_read(context, filed)
    return may_read(context, filed)


def _is_in_person(context: Context, recruit: Recruit, filed: Filed) -> bool:
    """Whether the character is meant, and not figures made to the pattern of its sheet."""
    if recruit.count not in (None, 1) or recruit.follows or recruit.hidden:
        return False
    as_foe = recruit.side is not None and side_named(recruit.side) != PARTY
    own = filed.owner == context.caller.user
    return plain(filed.sheet.name) == plain(recruit.name) and not (own and as_foe)


def as_character(recruit: Recruit, filed: Filed) -> Recruit:
    return replace(
        recruit,
        name=filed.sheet.name,
        sheet=filed.sheet,
        sheet_id=filed.id,
        player=recruit.player or filed.owner,
        wild=filed.wild if recruit.wild is None else recruit.wild,
    )
