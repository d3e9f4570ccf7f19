"""`/gm forecast`, and its buttons. Each press starts again from the table as it then stands."""

from msgspec import structs

from bot.forecast.matchup import Matchup, matchup_of
from bot.render.markup import escape, shorten, small
from bot.rules.basics.names import plain, stem
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.stats import Stats
from bot.rules.engine.view import REFEREE, View
from bot.rules.figures.change_sheet import figure_of
from bot.rules.figures.joining import Recruit
from bot.rules.figures.roster import guessed, read_roster
from bot.rules.figures.transfer import packed
from bot.rules.gm.fleshing_out import is_blank
from bot.rules.gm.lacks import wanted_in_a_fight
from bot.rules.rolls.bennies import is_hero
from bot.rules.state.figure import Figure
from bot.service.commands.fights.encounters import encounter_called
from bot.service.commands.fights.recruiting import look_up
from bot.service.commands.forecasting import SEARCH_STOPPED, Forecasting, Searching
from bot.service.context import Context
from bot.service.orders import GmRequest, Interim, Order, Outcome, Request, encode
from bot.service.reply import MOST_FIELDS, MOST_MENU_CHOICES, MenuChoice, Message, Reply
from bot.service.work.errands import Errand, Lane
from bot.sheets.packs.starters import marked
from bot.store import buttons
from bot.store.buttons import Life

_LONGEST_NOTE = 200


class ShowForecast(GmRequest, frozen=True, tag="ShowForecast"):
    names: str | None = None
    encounter: str | None = None
    counts: dict[str, int] = {}
    """How many of some foes there are to be, in place of those listed or on the table."""
    given: dict[str, tuple[Numbers, ...]] = {}
    """By name, the numbers that listed figures lacked. They are kept nowhere else."""
    starters: tuple[str, ...] = ()
    """The listed names that are to have a starter's sheet."""
    foe: str = ""
    """The one whose number the buttons change."""
    search: bool = False
    """First find the number of that foe that makes a fair fight."""
    found: str = ""
    """What a search has to say of the count that it found."""
    ticket: str = ""
    """Stored as that search began. If the table was forgotten meanwhile, so was this."""
    picked: tuple[str, ...] = ()

    def lapsed(self, view: View) -> bool:
        """It holds however play moves on, so a number that is given late still sets it off."""
        return False

    async def run(self, context: Context) -> Outcome:
        if self.ticket:
            if await buttons.get(context.tx, context.row, self.ticket) is None:
                raise Refusal(SEARCH_STOPPED)
            buttons.spend(context.tx, context.row, self.ticket)
        actor, orders, serial = context.actor, context.orders, context.table.serial
        listed = matchup_of(context.table, context.row.last + 1, await self._recruits(context))
        listed = listed.with_numbers(self.given, serial) if self.given else listed
        wanted = (*self.picked, self.foe, *listed.variable)
        foe = next(name for name in wanted if name in listed.foes)
        plainly = structs.replace(self, foe=foe, search=False, found="", ticket="", picked=())
        again = structs.replace(plainly, search=self.search)
        task = (
            plainly._search(context, listed)
            if self.search
            else plainly._forecast(context, listed, self.found)
        )

        def question(figure: Figure, number: str) -> Order:
            if figure.id <= serial:
                asked = {"figure": figure.id, "number": number}
                return orders.tagged("AskForNumber", order=encode(again), actor=actor, **asked)
            return orders.tagged(
                "GiveListedNumbers",
                forecast=again,
                name=stem(figure.name)[0],
                fields=_wanted_of(listed, figure, number),
                blank=is_blank(figure),
            )

        async def work(lane: Lane) -> Reply | Interim | Request:
            try:
                done = await task.step(lane)
            except MissingNumber as lack:
                asking = question(listed.original_of(lack.figure), lack.number)
                assert isinstance(asking, Request)
                return asking
            if isinstance(done, Message):
                return Interim(Reply((done,)), Errand(work, lane))
            return done

        return Errand(work)

    async def _recruits(self, context: Context) -> list[Recruit]:
        """Typed names are foes. An encounter is read as `/fight start` will read it."""
        prepared = (await encounter_called(context, self.encounter))[0] if self.encounter else ""
        typed = len(read_roster(self.names or ""))
        seated = {plain(each.name) for each in context.table.figures if is_hero(each)}
        recruits = []
        for place, each in enumerate(read_roster(f"{self.names or ''}, {prepared}")):
            if plain(each.name) in map(plain, self.starters):
                each = structs.replace(each, name=marked(each.name))
            each = await _with_sheet(context, each)
            recruits.append(guessed(each) if place >= typed or plain(each.name) in seated else each)
        return recruits

    def _with(self, count: int) -> "ShowForecast":
        return structs.replace(self, counts=self.counts | {self.foe: count})

    def _search(self, context: Context, listed: Matchup) -> Searching:
        others = {name: count for name, count in self.counts.items() if name != self.foe}
        ticket = context.button("", self, Life.ONCE).id
        return Searching(
            listed.with_counts(others),
            self.foe,
            lambda count, found: structs.replace(self._with(count), found=found, ticket=ticket),
        )

    def _forecast(self, context: Context, listed: Matchup, found: str) -> Forecasting:
        """Return the forecast, with the message and the controls that its answer goes in."""
        foe, tried = self.foe, listed.with_counts(self.counts) if self.counts else listed
        count = len(tried.foes.get(foe, ()))
        controls = [context.button(f"One more {foe}", self._with(count + 1))]
        fewest = 1 if tried.foes.keys() == {foe} else 0
        if count > fewest:
            controls.append(context.button(f"One fewer {foe}", self._with(count - 1)))
        controls.append(context.button("Find a fair fight", structs.replace(self, search=True)))
        names = listed.variable[:MOST_MENU_CHOICES]
        choices = [MenuChoice(f"Vary {name}", name, chosen=name == foe) for name in names]
        menus = (context.menu(self, "Which foe to vary", choices),) if len(names) > 1 else ()
        frame = Message(found, private=True, buttons=tuple(controls), menus=menus)
        return Forecasting(tried, frame, self._given_note(listed))

    def _given_note(self, listed: Matchup) -> str:
        """Say what the given numbers came to, since no sheet shows them."""
        named = {stem(each.name)[0]: each for each in listed.table.present}
        stats = {name: Stats(named[name], listed.table) for name in self.given if name in named}
        lines = (
            f"{name} has Parry {each.parry or '?'}, Toughness {each.toughness or '?'}"
            for name, each in stats.items()
        )
        told = shorten(escape("; ".join(lines)), _LONGEST_NOTE)
        return small(f"For this forecast only, {told}.") if told else ""


async def _with_sheet(context: Context, listed: Recruit) -> Recruit:
    """Return the recruit with any sheet. A hero at another table is copied, and stays there."""
    recruit, filed = await look_up(context, listed)
    if filed and filed.channel not in (None, context.row.channel):
        there = (await context.at(filed.channel or 0)).table
        if figure := figure_of(there, filed.id):
            return structs.replace(recruit, arriving=packed(figure.copy(), there.clock))
    return recruit


def _wanted_of(listed: Matchup, figure: Figure, number: str) -> tuple[str, ...]:
    """Return what to ask of a listed figure, with all else that a fight is sure to want of it."""
    # Parry follows from Fighting, so beginning with that fits a whole foe on one form.
    first = "fighting" if figure.unwritten and "fighting" not in figure.sheet.skills else number
    later = wanted_in_a_fight(View(listed.table, REFEREE), figure, [first]) if figure.quick else []
    return (first, *later)[:MOST_FIELDS]
