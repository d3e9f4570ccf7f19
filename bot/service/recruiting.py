"""Finding the sheet that a name means, and fetching a hero from the table where he last sat."""

import difflib

from msgspec.structs import replace

from bot.render.markup import escape
from bot.rules.figure import PARTY, Figure
from bot.rules.hint import Hint
from bot.rules.joining import Depart, Recruit, side_named
from bot.rules.names import plain
from bot.rules.refit import figure_of
from bot.rules.refusal import Refusal
from bot.rules.roster import singular
from bot.rules.travel import packed
from bot.service.answers import messages
from bot.service.moves import make
from bot.service.reply import Message
from bot.service.sheets.access import may_read
from bot.service.visit import Visit
from bot.sheets.elementals import ELEMENTALS
from bot.store import sheets, tables
from bot.store.sheets import Filed

_NEARLY = 0.8
"""One wrong letter in five."""


async def with_sheet(visit: Visit, recruit: Recruit) -> Recruit:
    """A GM's recruit, with the best sheet of that name that the caller may use, if any."""
    key = plain(recruit.name)
    keys = (key, plain(singular(recruit.name)), key.removesuffix("s"))
    filed = await sheets.called(visit.tx, visit.seat.server, keys)
    usable = [each for each in filed if _may_use(visit, recruit, each)]
    stock = next((sheet for sheet in ELEMENTALS if plain(sheet.name) in keys), None)

    def preference(each: Filed) -> tuple[bool, ...]:
        own, here = each.owner == visit.caller.user, each.channel == visit.seat.channel
        return (
            each.owner == recruit.player,
            plain(each.sheet.name) == key,
            here,
            own,
            each.character,
        )

    best = max(usable, key=preference, default=None)
    if best and best.character and _is_in_person(visit, recruit, best):
        return await with_character(visit, recruit, best)
    sheet = best.sheet if best and (best.owner == visit.caller.user or not stock) else stock
    if sheet is None:
        return recruit
    named_in_plural = plain(sheet.name) != key and recruit.count is None
    return replace(recruit, sheet=sheet, name=recruit.name if named_in_plural else sheet.name)


async def recruit_names(visit: Visit) -> list[str]:
    own = await sheets.names(visit.tx, visit.seat.server, visit.caller.user)
    return own + [sheet.name for sheet in ELEMENTALS]


async def near_misses(visit: Visit, *recruits: Recruit) -> tuple[Message, ...]:
    """A private word on each name that matched no sheet, but nearly matched one of the caller's."""
    unmatched = [recruit.name for recruit in recruits if recruit.sheet is None]
    if not unmatched:
        return ()
    names = {plain(name): name for name in await recruit_names(visit)}
    lines = [
        f"No sheet is called “{escape(name)}”. If you meant **{escape(names[near])}**, `/gm undo`."
        for name in unmatched
        for near in difflib.get_close_matches(plain(singular(name)), names, 1, _NEARLY)
    ]
    return messages(lines, private=True)


def _may_use(visit: Visit, recruit: Recruit, filed: Filed) -> bool:
    """A table's GM reads no one else's bestiary, and takes no hero from another table."""
    if filed.character and recruit.player not in (None, filed.owner):
        return filed.owner == visit.caller.user
    if filed.character and filed.owner != visit.caller.user:
        named = plain(filed.sheet.name) == plain(recruit.name)
        return named and not recruit.hidden and may_read(visit, filed)
    return may_read(visit, filed)


def _is_in_person(visit: Visit, recruit: Recruit, filed: Filed) -> bool:
    """Whether the character is meant, and not figures made to the pattern of its sheet."""
    if recruit.count not in (None, 1) or recruit.follows or recruit.hidden:
        return False
    as_foe = recruit.side is not None and side_named(recruit.side) != PARTY
    own = filed.owner == visit.caller.user
    return plain(filed.sheet.name) == plain(recruit.name) and not (own and as_foe)


async def with_character(visit: Visit, recruit: Recruit, filed: Filed) -> Recruit:
    """The recruit as this character, whose live state will now be at this table."""
    wild = filed.wild if recruit.wild is None else recruit.wild
    recruit = replace(
        recruit,
        name=filed.sheet.name,
        sheet=filed.sheet,
        sheet_id=filed.id,
        player=recruit.player or filed.owner,
        wild=wild,
    )
    return replace(recruit, arriving=await fetch(visit, filed))


async def fetch(visit: Visit, filed: Filed) -> Figure | None:
    """Make this table the character's home, and take any live state from the last one."""
    sheets.set_home(visit.tx, filed.id, visit.seat.channel)
    if filed.channel is None or filed.channel == visit.seat.channel:
        return None

    there = await visit.at(filed.channel)
    figure, arriving = figure_of(there.table, filed.id), None
    if figure:
        if figure.queue or (there.table.fight and not figure.benched):
            raise Refusal(
                f"{figure.name} is in the middle of a fight at another table. End that fight, or "
                "take the hero out of it there.",
                Hint("fight remove", who=figure.name),
            )
        arriving = packed(figure, there.table.clock)
        make(there, Depart(figure.id))
    # Even where he has no figure now, an undo or a redo could bring one back.
    tables.forget_history(visit.tx, there.seat)
    return arriving


def settle(visit: Visit, *recruits: Recruit) -> None:
    """Undo stops at a hero's move between tables, or he could be at both."""
    if any(recruit.arriving for recruit in recruits):
        tables.forget_history(visit.tx, visit.seat)
