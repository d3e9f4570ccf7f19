"""/sheet edit: a few numbers, the whole stat block, or the shelf that a sheet is on."""

from msgspec.structs import replace

from bot.render.views.sheets import show_edit
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import pick, plain
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Ability, Power, Sheet, Weapon
from bot.rules.content.ruleset import Ruleset
from bot.rules.figures.recounting import advanced
from bot.service.commands.drafts import Draft, fits_a_form, sent_back
from bot.service.commands.sheets.access import find, may_change, not_found, own_sheet, stock
from bot.service.commands.sheets.copies import file_stem
from bot.service.commands.sheets.filing import file, ranked
from bot.service.commands.sheets.in_play import consequences
from bot.service.commands.sheets.receipt import as_played, where_and_next
from bot.service.commands.sheets.shelf import ShowSheet
from bot.service.commands.typed_numbers import Typed
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.reply import Field, File, Reply, whisper
from bot.service.telling.messages import messages
from bot.sheets import Reading, read_list, read_text, stat_block
from bot.sheets.packs.starters import starter_asked_for
from bot.sheets.parts.worn import with_worn
from bot.sheets.sources import UNNAMED
from bot.store import sheets
from bot.store.sheets import Filed


class EditSheet(Request, frozen=True, tag="EditSheet"):
    """Change a stored sheet.

    With nothing to change, it asks for the whole stat block, which comes back as `text`.
    """

    private = True
    name: str | None = None
    player: int | None = None
    typed: Typed = Typed()
    remove: str | None = None
    rename: str | None = None
    wild: bool | None = None
    bestiary: bool | None = None
    text: str | None = None
    draft: Draft | None = None

    async def run(self, context: Context) -> Reply:
        was = await find(context, self.name, self.player)
        sheet = was.sheet if was else stock(context, self.name)
        sheet = sheet or starter_asked_for(self.name or "", context.table.rules)
        if sheet is None:
            raise await not_found(context, self.name, self.player)
        if not was and not self.rename and await find(context, sheet.name, context.caller.user):
            example = Hint("sheet edit", name=self.name or "", rename="Chief")
            raise Refusal(f"You have a sheet called {sheet.name}, so rename this copy.", example)
        if was and not may_change(context, was):
            example = Hint("sheet export", name=sheet.name)
            raise Refusal("Only its author changes a bestiary entry. Take a copy.", example)
        owner = was.owner if was else context.caller.user
        if self.bestiary is not None and owner != context.caller.user:
            raise Refusal("Only its owner moves a sheet to or from a bestiary.")
        if self == EditSheet(self.name, self.player, draft=self.draft):
            return _whole_block(context, sheet, owner, self.draft)

        old = sheet
        if self.text is None:
            reading, wild = Reading(self._changed(sheet, context.table.rules), source=""), self.wild
        else:
            try:
                reading = _rewritten(self.text, sheet, context.table.rules)
            except Refusal as refusal:
                reopen = replace(self, text=None, draft=Draft(self.text, context.caller.user))
                return sent_back(context, refusal, self.text, reopen)
            wild = reading.sheet.wild_card
        character = bool(was and was.character) if self.bestiary is None else not self.bestiary
        sheet = ranked(reading.sheet, wild, was, character=character)
        namesake = await sheets.owned(context.tx, context.row.server, owner, sheet.name)
        if namesake not in (None, was):
            raise Refusal(f"There is already a sheet called {sheet.name}. Choose another name.")

        filed, told = await file(context, owner, sheet, was, character=character)
        before = as_played(was) if was else old
        shown = show_edit(before, replace(reading, sheet=as_played(filed)), context.table)
        saved = await _saved(context, [filed], moved=self.bestiary is False)
        in_play, buttons = consequences(context, [(old, filed)])
        lines = [*shown, *saved, *in_play]
        buttons.append(context.button("Whole sheet", ShowSheet(filed.sheet.name, owner)))
        return Reply(messages(lines, private=True, buttons=buttons)).then(told)

    def _changed(self, was: Sheet, rules: Ruleset) -> Sheet:
        sheet = was
        for typed in read_list(self.remove) if self.remove else ():
            sheet = with_worn(_without(sheet, typed))
        numbers = self.typed.read(rules)
        sheet = advanced(was, numbers.onto(sheet), rules, numbers)
        return replace(sheet, name=self.rename or sheet.name)


class Refile(Request, frozen=True, tag="Refile"):
    """Turn the caller's characters into bestiary entries, or the other way."""

    private = True
    names: tuple[str, ...]
    bestiary: bool

    async def run(self, context: Context) -> Reply:
        user, character = context.caller.user, not self.bestiary
        kept, told = [], Reply()
        for name in self.names:
            was = await own_sheet(context, name)
            sheet = ranked(was.sheet, None, was, character=character)
            filed, news = await file(context, user, sheet, was, character=character)
            kept.append(filed)
            told = told.then(news)
        lines = await _saved(context, kept, moved=character)
        return Reply(messages(lines, private=True)).then(told)


async def _saved(context: Context, kept: list[Filed], *, moved: bool) -> list[str]:
    """Say where the saved sheets went, and put in use one that has `moved` out of the bestiary."""
    if moved:
        sheets.put_in_use(context.tx, context.row.server, kept[0])
    in_use = await sheets.active(context.tx, context.row.server, kept[0].owner)
    first, *rest = where_and_next(context, kept, in_use)
    return [f"Saved. {first}", *rest]


def _whole_block(context: Context, sheet: Sheet, owner: int, draft: Draft | None) -> Reply:
    block = draft.text if draft else stat_block(sheet)
    if not fits_a_form(block):
        text = "That sheet is too long for a form. Edit this file, and `/sheet import` it."
        attached = File(f"{file_stem(sheet.name)}.txt", block.encode(), "The stat block")
        return whisper(text, files=(attached,))
    edit = EditSheet(sheet.name, owner)
    return Reply(form=context.form(edit, sheet.name, Field("Stat block", long=True, filled=block)))


def _rewritten(text: str, sheet: Sheet, rules: Ruleset) -> Reading:
    reading, *others = read_text(text, rules=rules)
    if others:
        raise Refusal("That is more than one stat block.", Hint("sheet paste"))
    return read_text(text, sheet.name, rules)[0] if reading.sheet.name == UNNAMED else reading


def _without(sheet: Sheet, typed: str) -> Sheet:
    named: tuple[Ability | Weapon | Power, ...] = (*sheet.abilities, *sheet.weapons, *sheet.powers)
    texts = (*sheet.skills, *sheet.edges, *sheet.hindrances, *sheet.gear)
    known = [*texts, *(each.name for each in named)]
    example = Hint("sheet show", name=sheet.name)
    gone = plain(pick("skill, Edge, ability, weapon or gear", typed, known, example))
    return replace(
        sheet,
        skills={name: die for name, die in sheet.skills.items() if plain(name) != gone},
        edges=tuple(each for each in sheet.edges if plain(each) != gone),
        hindrances=tuple(each for each in sheet.hindrances if plain(each) != gone),
        gear=tuple(each for each in sheet.gear if plain(each) != gone),
        abilities=tuple(each for each in sheet.abilities if plain(each.name) != gone),
        weapons=tuple(each for each in sheet.weapons if plain(each.name) != gone),
        powers=tuple(each for each in sheet.powers if plain(each.name) != gone),
    )
