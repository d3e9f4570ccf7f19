"""Noticing an Adventure Edition sheet at an Explorer's table, and offering the switch once."""

from collections.abc import Sequence

from bot.render.markup import escape
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Sheet
from bot.rules.content.editions import BOOKS
from bot.rules.content.skills import STANDARD
from bot.rules.gm.setting_up import AdoptEdition
from bot.service.context import Context
from bot.service.orders import encode
from bot.service.reply import Button, Message
from bot.store import buttons
from bot.store.buttons import Life
from bot.store.sheets import Filed

_OFFER = "edition:swade"
"""The button's id. That a channel has a button of this id is the record of the offer."""
_NEWER = set(STANDARD[Edition.SWADE]) - set(STANDARD[Edition.EXPLORER])
_OLDER = set(STANDARD[Edition.EXPLORER]) - set(STANDARD[Edition.SWADE])


def is_adventure_edition(sheet: Sheet) -> bool:
    """Whether more of its skills are found only in that edition than only in the older one."""
    skills = sheet.skills.keys()
    return not sheet.charisma and len(skills & _NEWER) > len(skills & _OLDER)


async def edition_offer(context: Context, kept: Sequence[Filed]) -> tuple[Message, ...]:
    """The offer is private to a GM. For a player's character it is made where the GM can see it."""
    settings, row, gm = context.table.settings, context.row, context.actor.gm
    shown = (each.sheet for each in kept if gm or (each.character and row.gm is not None))
    sheet = next(filter(is_adventure_edition, shown), None)
    if sheet is None or settings.edition is Edition.SWADE or settings.simple:
        return ()
    if await buttons.get(context.tx, row, _OFFER):
        return ()
    order = encode(AdoptEdition(Edition.SWADE))
    buttons.put(context.tx, row, _OFFER, order, Life.ALWAYS, context.caller.user, context.now)
    newer = BOOKS[Edition.SWADE].title
    text = (
        f"{escape(sheet.name)} has {newer} skills, but this table plays {context.table.book.title}."
    )
    return (Message(text, gm, (Button(f"Use {newer}", _OFFER, for_gm=True),)),)
