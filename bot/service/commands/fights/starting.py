"""Starting a fight, bringing figures to it, and showing it."""

from dataclasses import replace

from msgspec import structs

from bot.render.audience import Audience
from bot.render.hints import hint
from bot.render.markup import escape
from bot.render.views.tracker import overview, title
from bot.rules.basics.names import mentioned, plain, tidy
from bot.rules.basics.settings import Edition, Style
from bot.rules.figures.joining import AddFigures, Join, Recruit, unclaimed
from bot.rules.figures.roster import guessed, read_roster
from bot.rules.figures.start_and_end import BeginFight
from bot.rules.movement.laying import LaySetting
from bot.rules.movement.mapping import AddAndPlace, EndMap, LineUp
from bot.service.commands.fights.encounters import encounter_called
from bot.service.commands.fights.recruiting import as_character, hero_name, look_up, near_misses
from bot.service.commands.fights.setting_up import (
    adopt_style,
    other_edition,
    second_looks,
    style_offer,
)
from bot.service.commands.fights.starter_heroes import hero_buttons, meets_starters
from bot.service.commands.fights.starter_offers import starter_offers
from bot.service.commands.log import ReadLog
from bot.service.commands.pack_sharing import bring_packs
from bot.service.commands.typed_numbers import Typed
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.playing.moves import make
from bot.service.playing.travel import Seating, fetched
from bot.service.reply import Reply, whisper
from bot.service.telling.messages import messages
from bot.service.telling.offer_buttons import offer_buttons
from bot.service.telling.tracker import open_offers, tracker
from bot.sheets.packs.starters import starter_asked_for
from bot.store import sheets, tables
from bot.store.buttons import Life


class StartFight(Seating, frozen=True, tag="StartFight"):
    names: str | None = None
    edition: Edition | None = None
    encounter: str | None = None
    style: Style | None = None
    """A GM who gives it has been asked about the style and the map, and is not asked again."""

    async def run(self, context: Context) -> Reply:
        self.require_asker(context)
        row = context.row
        vacant, row.gm = row.gm is None, row.gm or context.caller.user
        context.require_gm()

        was_stored = row.stored
        await bring_packs(context, new_gm=vacant)
        prepared, setting = (
            await encounter_called(context, self.encounter) if self.encounter else ("", None)
        )
        listed = read_roster(f"{self.names or ''}, {prepared}")
        found = [await look_up(context, recruit) for recruit in listed]
        if question := await self.question(context, [filed for _, filed in found if filed]):
            return question
        if vacant:
            tables.set_gm(context.tx, row, context.caller.user)
        recruits = [guessed(await fetched(context, *each)) for each in found]
        before = context.table
        # A table that is not yet stored has only inherited its style from the server.
        styled = was_stored and before.settings.style is not Style.LIVE
        first = vacant or not row.fought
        if setting and before.field and not before.fight:
            make(context, EndMap())
        reply = adopt_style(context, self.style) if self.style else Reply()
        reply = reply.then(make(context, BeginFight(tuple(recruits), self.edition)))
        if not row.fought:
            tables.set_fought(context.tx, row)
            reply = reply if self.edition else reply.with_button(other_edition(context))
        if setting:
            reply = reply.then(make(context, LaySetting(setting)))
        elif not (self.style or LineUp().lapsed(context.look())):
            reply = reply.with_button(context.button("Line up on a map", LineUp(), Life.STEP))

        newcomers = [each for each in context.table.figures if each.id > before.serial]
        asides = [*await near_misses(context, *recruits), *second_looks(context, newcomers)]
        asides += starter_offers(context, listed, newcomers)
        asides += [style_offer(context)] if first and not (styled or self.style) else []
        return replace(reply, messages=(*reply.messages, *asides))


class AddToFight(Seating, frozen=True, tag="AddToFight"):
    gm_only = True
    recruit: Recruit
    typed: Typed = Typed()
    at: str | None = None

    async def run(self, context: Context) -> Reply:
        self.require_asker(context)
        await bring_packs(context)
        typed = structs.replace(self.recruit, numbers=self.typed.read(context.table.rules))
        recruit, filed = await look_up(context, typed)
        if filed and (question := await self.question(context, [filed])):
            return question
        serial = context.table.serial
        joining = await fetched(context, recruit, filed)
        reply = make(context, AddAndPlace(joining, self.at) if self.at else AddFigures(joining))
        if self.typed != Typed():
            return reply
        newcomers = [each for each in context.table.figures if each.id > serial]
        asides = await near_misses(context, recruit) + starter_offers(context, [recruit], newcomers)
        return replace(reply, messages=reply.messages + asides)


class JoinFight(Seating, frozen=True, tag="JoinFight"):
    """Bring a hero to the table.

    With no name, it is the caller's hero here, or else their character, or one in their own name.
    """

    name: str | None = None
    typed: Typed = Typed()

    async def run(self, context: Context) -> Reply:
        self.require_asker(context)
        if self.name and (player := mentioned(self.name)):
            return await structs.replace(self, name=await hero_name(context, player)).run(context)
        caller, figures = context.caller, context.table.figures
        own = [
            each for each in figures if each.player == caller.user and each.wild and not each.dead
        ]
        filed = await own_character(context, self.name)
        name = self.name or (filed.sheet.name if filed else own[-1].name if own else None)

        free = [figure.name for figure in figures if unclaimed(figure)]
        ready = name is None and self.typed == Typed() and meets_starters(context)
        if name is None and (free or ready) and plain(caller.name) not in map(plain, free):
            picks = [
                context.button(f"Play {each}", JoinFight(each, self.typed)) for each in free[:18]
            ]
            picks += hero_buttons(context, but=free) if ready else ()
            new = context.button("New hero", JoinFight(caller.name, self.typed))
            return whisper("Who are you playing?", *picks, new)

        recruit = Recruit(tidy(name or caller.name), numbers=self.typed.read(context.table.rules))
        if filed:
            if question := await self.question(context, [filed]):
                return question
            recruit = await fetched(context, as_character(recruit, filed), filed)
        elif starter := starter_asked_for(recruit.name, context.table.rules):
            recruit = structs.replace(recruit, name=starter.name, sheet=starter, wild=True)
        revision = context.row.last
        reply = make(context, Join(recruit))
        if context.row.last == revision:
            return whisper(f"{escape(recruit.name)} is already at this table.")
        return reply


async def own_character(context: Context, name: str | None) -> sheets.Filed | None:
    """The caller's character of this name, or with no name the one in use."""
    tx, server, user = context.tx, context.row.server, context.caller.user
    if name is None:
        return await sheets.active(tx, server, user)
    filed = await sheets.called(tx, server, [plain(name)])
    return next((each for each in filed if each.owner == user and each.character), None)


class ShowFight(Request, frozen=True, tag="ShowFight"):
    async def run(self, context: Context) -> Reply:
        table, simple = context.table, context.table.settings.simple
        log = [] if simple or not context.row.stored else [context.button("Log", ReadLog())]
        if table.tracked:
            return replace(
                whisper("The tracker is below.", *log), tracker=tracker(context, fresh=True)
            )
        if not (table.present or table.counters or table.deck.hands):
            return whisper(
                f"There is no fight here. Try {hint('fight start', names='Ana, Bo, Orcs')}", *log
            )
        lines = [f"**{title(table)}**", *overview(table, Audience())]
        return Reply(messages(lines, buttons=offer_buttons(context, open_offers(context)) + log))


class TakeASeat(Request, frozen=True, tag="TakeASeat"):
    """The tracker's Join button."""

    async def run(self, context: Context) -> Reply:
        return await JoinFight().run(context)
