"""/sheet new, paste and import."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from typing import NamedTuple

from msgspec.structs import replace

from bot.render.markup import counted, escape, mention, shorten
from bot.render.views.sheets import show_changes, show_readings
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import MAX_NAME, Sheet
from bot.rules.content.packs import Pack
from bot.rules.content.ruleset import ruleset
from bot.rules.figures.change_sheet import figure_of
from bot.rules.figures.changes import Noticed
from bot.rules.figures.joining import Recruit
from bot.service.commands.drafts import Draft, sent_back
from bot.service.commands.fights.starting import AddToFight
from bot.service.commands.sheets.access import may_change
from bot.service.commands.sheets.copies import Handed, hand_over
from bot.service.commands.sheets.editing import EditSheet, Refile
from bot.service.commands.sheets.edition import edition_offer
from bot.service.commands.sheets.filing import file, ranked, with_castings
from bot.service.commands.sheets.in_play import consequences
from bot.service.commands.sheets.receipt import as_played, second_thoughts, where_and_next
from bot.service.commands.sheets.shelf import UseSheet
from bot.service.commands.typed_numbers import Typed
from bot.service.commands.uploads import received
from bot.service.context import Context
from bot.service.orders import Outcome, Request
from bot.service.reply import Button, Field, Message, Reply
from bot.service.telling.messages import messages
from bot.service.work.workers import Job
from bot.sheets import Reading, check_size, read_file, read_text
from bot.store import sheets
from bot.store.buttons import Life
from bot.store.sheets import Filed

MOST_COMPARED = 3
_LONGEST_CHANGES = 350
"""Characters for each sheet in a question, which must fit one message."""


class Filing(Value, frozen=True):
    """The options that say what becomes of a sheet."""

    wild: bool | None = None
    bestiary: bool | None = None
    player: int | None = None

    def owner(self, context: Context) -> int:
        if self.player is None:
            return context.caller.user
        if self.bestiary:
            raise Refusal("A bestiary is its author's own. Give player or bestiary, not both.")
        if self.player != context.caller.user:
            context.require_gm()
        return self.player

    def is_character(self, context: Context, reading: Reading, was: Filed | None) -> bool:
        if reading.sheet.vehicle:
            return False
        if self.player is not None or self.bestiary is not None:
            return not self.bestiary
        if was:
            return was.character
        return bool(reading.player_character) or not context.actor.gm


class NewSheet(Request, frozen=True, tag="NewSheet"):
    private = True
    name: str
    typed: Typed = Typed()
    filing: Filing = Filing()

    async def run(self, context: Context) -> Outcome:
        was = await sheets.owned(
            context.tx, context.row.server, self.filing.owner(context), self.name
        )
        if was and may_change(context, was):
            example = Hint("sheet edit", name=was.sheet.name, parry=6)
            raise Refusal(f"There is already a sheet called {was.sheet.name}.", example)
        reading = Reading(self.typed.read(context.table.rules).onto(Sheet(self.name)), source="")
        return await KeepSheets((reading,), self.filing).run(context)


class PasteSheets(Request, frozen=True, tag="PasteSheets"):
    private = True
    text: str | None = None
    name: str | None = None
    filing: Filing = Filing()
    draft: Draft | None = None

    async def run(self, context: Context) -> Outcome:
        if self.text is None:
            return self._form(context)
        try:
            readings = tuple(read_text(self.text, self.name, context.table.rules))
        except Refusal as refusal:
            reopen = replace(self, text=None, draft=Draft(self.text, context.caller.user))
            return sent_back(context, refusal, self.text, reopen)
        return await KeepSheets(readings, self.filing).run(context)

    def _form(self, context: Context) -> Reply:
        self.filing.owner(context)
        example = "Orc Attributes: Agility d6, Smarts d4, … Skills: Fighting d6 …"
        field = Field(
            "One stat block, or several", example, True, self.draft.text if self.draft else ""
        )
        order = replace(self, draft=None)
        return Reply(form=context.form(order, "Paste a stat block", field, life=Life.ALWAYS))


class ImportSheets(Request, frozen=True, tag="ImportSheets"):
    """Import a file's sheets. A worker reads it between two transactions, so no table waits."""

    private = True
    size: int
    data: bytes | None
    """None if the file was not fetched: it is too large, or Discord would not give it."""
    name: str | None = None
    filing: Filing = Filing()

    async def run(self, context: Context) -> Outcome:
        check_size(self.size)
        self.filing.owner(context)
        data, table = received(self.data), context.table
        return Job(_read, data, self.name, self.filing, table.settings.edition, table.packs)


def _read(
    data: bytes, name: str | None, filing: Filing, edition: Edition, packs: tuple[Pack, ...]
) -> "KeepSheets":
    return KeepSheets(tuple(read_file(data, name, ruleset(edition, packs))), filing)


class _Plan(NamedTuple):
    reading: Reading
    sheet: Sheet
    was: Filed | None
    character: bool


class KeepSheets(Request, frozen=True, tag="KeepSheets"):
    """It replaces no sheet until its copy has been handed over, and a button pressed."""

    private = True
    readings: tuple[Reading, ...]
    filing: Filing = Filing()
    handed: Handed | None = None
    """The copies of the sheets that these will replace."""
    keep_both: bool = False

    async def run(self, context: Context) -> Outcome:
        if self.handed:
            context.require_asker(self.handed.user)
        tx, server, owner = context.tx, context.row.server, self.filing.owner(context)
        taken = await sheets.names(tx, server, owner) if self.keep_both else []
        plans = [await self._plan(context, owner, each) for each in _apart(self.readings, taken)]
        doomed = [plan.was for plan in plans if plan.was and plan.was.sheet != plan.sheet]
        if doomed and self.handed is None:
            return self._question(context, doomed, _changes(context, plans, Noticed.FORETOLD))
        if doomed and self.handed:
            self.handed.require_same(context, doomed)

        kept, mended, told = [], [], Reply()
        for _, sheet, was, character in plans:
            filed, news = await file(context, owner, sheet, was, character=character)
            kept.append(filed)
            mended += [(was.sheet, filed)] if was else []
            told = told.then(news)
        replaced = [plan.was for plan in plans if plan.was]
        in_play, updates = consequences(context, mended)

        hero = next((each for each in kept if each.character), None)
        if hero:
            sheets.put_in_use(tx, server, hero)
        closing = [*_replacements(replaced), *_changes(context, plans, Noticed.HERE)]
        closing += [*in_play, *where_and_next(context, kept, hero)]
        if hero and owner != context.caller.user:
            closing += await _drop_own_copy(context, hero)
            gift = f"The GM has filed **{escape(hero.sheet.name)}** for {mention(owner)}."
            told = Reply((Message(gift),)).then(told)
        elif not replaced and self.filing == Filing(self.filing.wild):
            closing += second_thoughts(context, kept)

        told = told.then(Reply(await edition_offer(context, kept)))
        buttons, edition = updates + _buttons(context, kept), context.table.settings.edition
        read = zip(plans, kept, strict=True)
        readings = [replace(plan.reading, sheet=as_played(filed)) for plan, filed in read]

        def receipt() -> Reply:
            lines = [*show_readings(readings, edition, context.table.packs), "", *closing]
            return Reply(messages(lines, private=True, buttons=buttons)).then(told)

        return receipt

    async def _plan(self, context: Context, owner: int, reading: Reading) -> _Plan:
        was = await sheets.owned(context.tx, context.row.server, owner, reading.sheet.name)
        if was and not may_change(context, was):
            raise Refusal(
                f"You cannot file a sheet called {reading.sheet.name} for that player. They can "
                "bring it themselves, or you can give it another name."
            )
        wild, character = self.filing.wild, self.filing.is_character(context, reading, was)
        is_ally = reading.player_character is False and self.readings[0].player_character
        if is_ally:
            wild = reading.sheet.wild_card
        return _Plan(reading, ranked(reading.sheet, wild, was, character=character), was, character)

    def _question(self, context: Context, doomed: Sequence[Filed], changes: Sequence[str]) -> Reply:
        context.tx.insist()
        names = escape(shorten(", ".join(each.sheet.name for each in doomed), 600))
        there = "is already a sheet" if len(doomed) == 1 else "are already sheets"
        agreed = replace(self, handed=Handed.of(context, doomed))
        return hand_over(
            f"There {there} called **{names}**, so nothing is saved yet. Here is a copy of what "
            "would be replaced. **Keep both** gives what is new a number after its name."
            + "".join(f"\n{shorten(line, _LONGEST_CHANGES)}" for line in changes),
            doomed,
            context.button("Delete the old and save the new", agreed, Life.ONCE),
            context.button("Keep both", replace(agreed, keep_both=True), Life.ONCE),
        )


def _apart(readings: Sequence[Reading], taken: Iterable[str]) -> Iterator[Reading]:
    """The readings, with a number after any name that is taken or that comes twice."""
    used = set(map(plain, taken))
    for reading in readings:
        name = reading.sheet.name
        numbered = (f"{name[: MAX_NAME - 4].rstrip()} {number}" for number in count(2))
        free = next(each for each in chain([name], numbered) if plain(each) not in used)
        used.add(plain(free))
        yield replace(reading, sheet=replace(reading.sheet, name=free))


async def _drop_own_copy(context: Context, given: Filed) -> list[str]:
    """Delete the caller's own unseated copy of a hero given to a player, and say so.

    A GM who first brought the hero without `player` would otherwise seat the wrong one.
    """
    own = await sheets.owned(context.tx, context.row.server, context.caller.user, given.sheet.name)
    if own is None or own.channel or not own.character or own.sheet != given.sheet:
        return []
    sheets.delete(context.tx, own.id)
    return ["Your own copy was the same, so it has gone with it."]


def _changes(context: Context, plans: Sequence[_Plan], noticed: Noticed) -> list[str]:
    """What differs in the first few of the sheets that replace others."""
    pairs = [
        (as_played(was), as_played(was._replace(sheet=new, character=character)))
        for _, sheet, was, character in plans
        if was and was.sheet != (new := with_castings(sheet, was))
    ]
    lines = [show_changes(*pair, context.table, noticed) for pair in pairs[:MOST_COMPARED]]
    if more := pairs[MOST_COMPARED:]:
        lines.append(f"-# There are changes to {counted(len(more), 'more sheet')}.")
    return list(filter(None, lines))


def _replacements(replaced: Sequence[Filed]) -> list[str]:
    if not replaced:
        return []
    what = "the earlier sheet of that name" if len(replaced) == 1 else "earlier sheets"
    names = escape(", ".join(each.sheet.name for each in replaced))
    if any(each.character for each in replaced):
        return [f"Replaced {what}: {names}. Wounds, injuries and Bennies are kept."]
    return [f"Replaced {what}: {names}."]


def _buttons(context: Context, kept: Sequence[Filed]) -> list[Button]:
    """Buttons to seat the sheets just brought, or to mend a wrong guess at what they are."""
    first, buttons = kept[0], []
    if first.owner != context.caller.user:
        return []
    if first.character and figure_of(context.table, first.id) is None:
        use = UseSheet(first.sheet.name, seat=True)
        buttons.append(context.button("Play at this table", use, primary=True))
    if characters := tuple(each.sheet.name for each in kept if each.character):
        buttons.append(context.button("Move to my bestiary", Refile(characters, bestiary=True)))
    elif len(kept) == 1:
        name, label = first.sheet.name, "an Extra" if first.wild else "a Wild Card"
        if not first.sheet.vehicle:
            buttons.append(context.button(f"Make it {label}", EditSheet(name, wild=not first.wild)))
            buttons.append(context.button("Make it my character", Refile((name,), bestiary=False)))
        table = context.table
        if context.actor.gm and table.fight and not table.settings.simple:
            buttons.append(context.button("Add to the fight", AddToFight(Recruit(name))))
    return buttons
