"""The panel on which a GM sets up a fight against ready-made foes, with nothing to type."""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import structs

from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition, Style
from bot.rules.content.editions import BOOKS
from bot.rules.movement.mapping import NewMap
from bot.service.commands.fights.starter_heroes import hero_buttons, offer_heroes
from bot.service.commands.fights.starting import StartFight
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.playing.moves import make
from bot.service.reply import MenuChoice, Message, Reply
from bot.sheets.packs.starters import marked

FOES = {
    "3 Orcs": "Fantasy",
    "4 Goblins": "Fantasy, and easy",
    "Orc Warlord, 2 Orcs": "Fantasy, with a Wild Card",
    "Ogre, 2 Goblins": "Fantasy, and hard",
    "3 Wolves": "Any wilderness",
    "4 Skeletons": "Horror",
    "Cult Leader, 3 Cultists": "Horror, with a caster",
    "3 Outlaws": "Western",
    "Hired Gun, 2 Outlaws": "Western, with a Wild Card",
    "3 Thugs": "Modern, and easy",
    "3 Gangsters": "Modern, with guns",
}
"""Each band, as `/fight start` reads it, and what it suits."""
_STYLES = {
    Style.LIVE: ("Live play", "Everything, with a button for each move"),
    Style.SIMPLE: ("Simple play", "Only dice, cards and Wounds. Attacks are typed"),
    Style.POST: ("Play by post", "Everything, with reminders and queued turns"),
}
_MAPS = {"no": ("No map", "You give any range and cover"), "yes": ("On a map", "The bot measures")}
_FIELD = NewMap("16x11", apart=5)
"""It fits a phone, and its sides stand within one move of each other."""


class Terms(Value, frozen=True):
    """What the panel's menus say, each by the value of its choice."""

    edition: str
    style: str
    foes: str = next(iter(FOES))
    map: str = "no"


def _choices(context: Context, terms: Terms) -> dict[str, Mapping[str, tuple[str, str]]]:
    menus: dict[str, Mapping[str, tuple[str, str]]] = {
        "foes": {band: (band, suits) for band, suits in FOES.items()},
        "edition": {each.value: (book.title, "") for each, book in BOOKS.items()},
        "style": {style.value: words for style, words in _STYLES.items()},
    }
    mappable = terms.style != Style.SIMPLE.value and context.table.field is None
    return menus | {"map": _MAPS} if mappable else menus


def may_start(context: Context) -> bool:
    """Whether the caller could start a fight here now."""
    return not context.table.tracked and (context.row.gm is None or context.actor.gm)


def _too_late(context: Context) -> Reply:
    """Turn the panel of one who cannot start a fight into the choice of a hero."""
    cause = "Play has already begun here." if context.table.tracked else "This table has a GM."
    return Reply(redraw=offer_heroes(context, cause).messages[0])


class SetUpFight(Request, frozen=True, tag="SetUpFight"):
    private = True
    terms: Terms | None = None
    menu: str = ""
    picked: tuple[str, ...] = ()

    async def run(self, context: Context) -> Reply:
        if not may_start(context):
            return _too_late(context)
        settings = context.table.settings
        terms = self.terms or Terms(settings.edition.value, settings.style.value)
        for value in self.picked:
            if value not in _choices(context, terms).get(self.menu, ()):
                raise Refusal("That is not on this menu.")
            terms = structs.replace(terms, **{self.menu: value})

        menus = tuple(
            context.menu(
                SetUpFight(terms, name),
                name.title(),
                (
                    MenuChoice(label, value, about, value == getattr(terms, name))
                    for value, (label, about) in choices.items()
                ),
            )
            for name, choices in _choices(context, terms).items()
        )
        start = context.button("Start", StartAsSetUp(terms), primary=True)
        role = " You will be the GM." if context.row.gm is None else ""
        text = f"Change what you like, and press **Start**.{role}"
        return Reply(redraw=Message(text, True, (start,), menus=menus))


class StartAsSetUp(Request, frozen=True, tag="StartAsSetUp"):
    terms: Terms

    async def run(self, context: Context) -> Reply:
        if not may_start(context):
            return _too_late(context)
        terms = self.terms
        names = ", ".join(map(marked, terms.foes.split(", ")))
        start = StartFight(names, Edition(terms.edition), style=Style(terms.style))
        reply = await start.run(context)
        if terms.map == "yes" and "map" in _choices(context, terms):
            reply = reply.then(make(context, _FIELD))
        if heroes := tuple(hero_buttons(context)):
            call = "**Pick a hero.** Then the GM presses **Deal**.\n-# Alone? The GM may pick too."
            reply = replace(reply, messages=(*reply.messages, Message(call, buttons=heroes)))
        return replace(reply, redraw=Message("You are this table's GM.", private=True))
