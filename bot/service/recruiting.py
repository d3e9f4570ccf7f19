"""Finding the sheet that a name means, and fetching a hero from the table where he last sat."""

from msgspec.structs import replace

from bot.rules.joining import Depart, Recruit
from bot.rules.names import plain
from bot.rules.refusal import Refusal
from bot.rules.roster import singular
from bot.rules.travel import packed
from bot.service.moves import make
from bot.service.visit import Visit
from bot.sheets.elementals import ELEMENTALS
from bot.store import sheets, tables
from bot.store.sheets import Filed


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
    if best and best.character and recruit.count in (None, 1) and not recruit.follows:
        return await with_character(visit, recruit, best)
    sheet = best.sheet if best and (best.owner == visit.caller.user or not stock) else stock
    if sheet is None:
        return recruit
    named_in_plural = plain(sheet.name) != key and recruit.count is None
    return replace(recruit, sheet=sheet, name=recruit.name if named_in_plural else sheet.name)


def _may_use(visit: Visit, recruit: Recruit, filed: Filed) -> bool:
    """A table's GM reads no one else's bestiary, and takes no hero from another table."""
    if filed.character and recruit.player not in (None, filed.owner):
        return filed.owner == visit.caller.user
    if filed.owner == visit.caller.user:
        return True
    if not filed.character:
        return visit.server_gm
    at_hand = visit.server_gm or filed.channel in (None, visit.seat.channel)
    return at_hand and plain(filed.sheet.name) == plain(recruit.name) and not recruit.hidden


async def with_character(visit: Visit, recruit: Recruit, filed: Filed) -> Recruit:
    """The recruit as this character, whose live state will now be at this table."""
    wild = filed.sheet.wild_card is not False if recruit.wild is None else recruit.wild
    recruit = replace(
        recruit,
        name=filed.sheet.name,
        sheet=filed.sheet,
        sheet_id=filed.id,
        player=recruit.player or filed.owner,
        wild=wild,
    )
    sheets.set_home(visit.tx, filed.id, visit.seat.channel)
    if filed.channel is None or filed.channel == visit.seat.channel:
        return recruit

    there = await visit.at(filed.channel)
    figure = next((each for each in there.table.figures if each.sheet_id == filed.id), None)
    if figure is None:
        return recruit
    if figure.queue or (there.table.fight and not figure.benched):
        raise Refusal(
            f"{figure.name} is in the middle of a fight at another table. End that fight, or take "
            "the hero out of it there.",
            f'/fight remove "{figure.name}"',
        )
    recruit = replace(recruit, arriving=packed(figure, there.table.clock))
    make(there, Depart(figure.id))
    tables.forget_history(visit.tx, there.seat)
    return recruit


def settle(visit: Visit, *recruits: Recruit) -> None:
    """Undo stops at a hero's move between tables, or he could be at both."""
    if any(recruit.arriving for recruit in recruits):
        tables.forget_history(visit.tx, visit.seat)
