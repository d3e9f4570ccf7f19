"""Starting a fight, bringing figures to it, and showing it."""

from dataclasses import replace

from msgspec import structs

from bot.render.hints import hint
from bot.render.markup import escape
from bot.render.telling import Audience
from bot.render.tracker import overview, title
from bot.rules.corrections import Configure
from bot.rules.editions import BOOKS
from bot.rules.fights import Start
from bot.rules.joining import AddFigures, Join, Recruit, unclaimed
from bot.rules.names import plain, tidy
from bot.rules.roster import guessed, read_roster
from bot.rules.settings import Edition
from bot.service.answers import messages, offer_buttons
from bot.service.board import open_offers, tracker
from bot.service.encounters import roster_of
from bot.service.moves import make
from bot.service.recruiting import near_misses, settle, with_character, with_sheet
from bot.service.reply import Reply, whisper
from bot.service.request import Request
from bot.service.typed import Typed
from bot.service.visit import Visit
from bot.store import sheets, tables
from bot.store.offers import Life


class StartFight(Request, frozen=True):
    names: str | None = None
    edition: Edition | None = None
    encounter: str | None = None

    async def run(self, visit: Visit) -> Reply:
        seat = visit.seat
        if seat.gm is None:
            tables.set_gm(visit.tx, seat, visit.caller.user)
        visit.require_gm()

        prepared = await roster_of(visit, self.encounter) if self.encounter else ""
        listed = read_roster(f"{self.names or ''}, {prepared}")
        recruits = [guessed(await with_sheet(visit, recruit)) for recruit in listed]
        reply = make(visit, Start(tuple(recruits), self.edition))
        settle(visit, *recruits)
        if not seat.fought:
            tables.set_fought(visit.tx, seat)
            reply = reply if self.edition else _with_other_edition(visit, reply)
        return replace(reply, messages=reply.messages + await near_misses(visit, *recruits))


def _with_other_edition(visit: Visit, reply: Reply) -> Reply:
    other = next(book for book in BOOKS.values() if book is not visit.table.book)
    switch = visit.button(
        f"Use {other.title}", Configure({"edition": other.edition.value}), Life.STEP
    )
    *earlier, last = reply.messages
    return replace(reply, messages=(*earlier, replace(last, buttons=(*last.buttons, switch))))


class AddToFight(Request, frozen=True):
    gm_only = True
    recruit: Recruit
    typed: Typed = Typed()

    async def run(self, visit: Visit) -> Reply:
        recruit = await with_sheet(visit, structs.replace(self.recruit, numbers=self.typed.read()))
        reply = make(visit, AddFigures(recruit))
        settle(visit, recruit)
        if self.typed != Typed():
            return reply
        return replace(reply, messages=reply.messages + await near_misses(visit, recruit))


class JoinFight(Request, frozen=True):
    """With no name: the caller's hero here, or else their character, or one in their own name."""

    name: str | None = None
    typed: Typed = Typed()

    async def run(self, visit: Visit) -> Reply:
        caller, figures = visit.caller, visit.table.figures
        own = [
            each for each in figures if each.player == caller.user and each.wild and not each.dead
        ]
        filed = await own_character(visit, self.name)
        name = self.name or (filed.sheet.name if filed else own[-1].name if own else None)

        free = [figure.name for figure in figures if unclaimed(figure)]
        if name is None and free and plain(caller.name) not in map(plain, free):
            picks = [
                visit.button(f"Play {each}", JoinFight(each, self.typed)) for each in free[:20]
            ]
            new = visit.button("New hero", JoinFight(caller.name, self.typed))
            return whisper("Who are you playing?", *picks, new)

        recruit = Recruit(tidy(name or caller.name), numbers=self.typed.read())
        if filed:
            recruit = await with_character(visit, recruit, filed)
        revision = visit.seat.last
        reply = make(visit, Join(recruit))
        settle(visit, recruit)
        if visit.seat.last == revision:
            return whisper(f"{escape(recruit.name)} is already at this table.")
        return reply


async def own_character(visit: Visit, name: str | None) -> sheets.Filed | None:
    """The caller's character of this name, or with no name the one in use."""
    tx, server, user = visit.tx, visit.seat.server, visit.caller.user
    if name is None:
        return await sheets.active(tx, server, user)
    filed = await sheets.called(tx, server, [plain(name)])
    return next((each for each in filed if each.owner == user and each.character), None)


class ShowFight(Request, frozen=True):
    async def run(self, visit: Visit) -> Reply:
        table = visit.table
        if table.fight:
            return replace(whisper("The tracker is below."), tracker=tracker(visit, fresh=True))
        if not table.present:
            return whisper(
                f"There is no fight here. Try {hint('fight start', names='Ana, Bo, Orcs')}"
            )
        lines = [f"**{title(table)}**", *overview(table, Audience())]
        return Reply(messages(lines, buttons=offer_buttons(visit, open_offers(visit))))
