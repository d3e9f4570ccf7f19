"""/sheet show, list, use, export and delete."""

from msgspec.structs import replace

from bot.render.figure_summary import state
from bot.render.markup import escape
from bot.render.views.sheets import show_sheet
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Sheet
from bot.rules.engine.figure_lookup import visible
from bot.rules.figures.change_sheet import figure_of
from bot.rules.figures.leaving import Remove
from bot.service.commands.fights.starting import JoinFight
from bot.service.commands.sheets.access import find, is_open, not_found, own_sheet, stock
from bot.service.commands.sheets.copies import Handed, copy_of, hand_over
from bot.service.commands.sheets.filing import MOST_SHEETS, unlink
from bot.service.commands.sheets.receipt import as_played
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.playing.moves import make
from bot.service.playing.travel import Seating
from bot.service.reply import Reply, whisper
from bot.service.telling.messages import messages
from bot.sheets.packs.elementals import ELEMENTALS
from bot.sheets.packs.starters import is_starter, starter_asked_for
from bot.store import sheets
from bot.store.buttons import Life


class ShowSheet(Request, frozen=True, tag="ShowSheet"):
    private = True
    name: str | None = None
    player: int | None = None

    async def run(self, context: Context) -> Reply:
        filed = await find(context, self.name, self.player)
        sheet = as_played(filed) if filed else await _unfiled(context, self.name, self.player)
        lines = show_sheet(sheet, context.table.settings.edition, context.table.packs)
        if filed and filed.channel:
            table = (await context.at(filed.channel)).table
            if figure := figure_of(table, filed.id):
                marks = ", ".join(state(figure, table, known=True)) or "unhurt"
                lines.append(f"At <#{filed.channel}>: {marks}")
        return Reply(messages(lines, private=True))


class ExportSheet(Request, frozen=True, tag="ExportSheet"):
    private = True
    name: str | None = None
    player: int | None = None

    async def run(self, context: Context) -> Reply:
        filed = await find(context, self.name, self.player)
        sheet = filed.sheet if filed else await _unfiled(context, self.name, self.player)
        text = f"**{escape(sheet.name)}**, for `/sheet import`. It holds no Wounds or injuries."
        copy = copy_of(sheet, character=bool(filed and filed.character))
        return whisper(text, files=(copy,))


class ListSheets(Request, frozen=True, tag="ListSheets"):
    private = True
    player: int | None = None

    async def run(self, context: Context) -> Reply:
        owner = self.player or context.caller.user
        own = owner == context.caller.user
        if not own:
            context.require_gm()
        titles = await sheets.titles(context.tx, context.row.server, owner)
        titles = [each for each in titles if own or is_open(context, each)]
        in_use = await sheets.active(context.tx, context.row.server, owner)

        lines = []
        if characters := [each for each in titles if each.character]:
            lines.append("**Characters**")
        for each in characters:
            using = " · in use" if in_use and in_use.sheet.name == each.name else ""
            home = f" · at <#{each.channel}>" if each.channel else ""
            lines.append(f"- {escape(each.name)}{using}{home}")
        if entries := [each.name for each in titles if not each.character]:
            lines.append(f"**Bestiary:** {escape(', '.join(entries))}")
        if not own:
            lines = lines or ["That player has no sheets that are yours to see."]
        elif titles:
            lines.append(f"-# {len(titles)} of {MOST_SHEETS} sheets on this server.")
        else:
            lines.append("You have no sheets here. `/sheet paste`, `import` or `new` makes one.")
        if own and context.actor.gm:
            lines.append(f"-# Every GM has: {', '.join(each.name for each in ELEMENTALS)}.")
        return Reply(messages(lines, private=True))


class UseSheet(Seating, frozen=True, tag="UseSheet"):
    """Make a character the one in use.

    Between fights, it also takes the place of the player's other characters at this table.
    """

    private = True
    name: str
    seat: bool = False
    """Bring it to this table in any case."""

    async def run(self, context: Context) -> Reply:
        self.require_asker(context)
        filed = await own_sheet(context, self.name)
        name, table = filed.sheet.name, context.table
        if not filed.character:
            example = Hint("sheet edit", name=name, bestiary=False)
            raise Refusal(f"{name} is in your bestiary, and is not a character.", example)
        sheets.put_in_use(context.tx, context.row.server, filed)

        heroes = [each for each in table.present if each.player == filed.owner and each.wild]
        others = [each for each in heroes if each.sheet_id not in (None, filed.id)]
        swaps = bool(others) and filed.wild and table.fight is None
        text = f"**{escape(name)}** is your character in use."
        if not (self.seat or swaps):
            if all(each.sheet_id != filed.id for each in heroes):
                text += f" `/fight join` brings {escape(name)} to this table."
            return whisper(text)

        reply = whisper(text)
        if question := await self.question(context, [filed]):
            return reply.then(question)
        for figure in others if swaps else ():
            reply = reply.then(make(context, Remove(figure.name)))
        return reply.then(await JoinFight(name, consent=self.consent).run(context))


class DeleteSheet(Request, frozen=True, tag="DeleteSheet"):
    private = True
    name: str
    handed: Handed | None = None

    async def run(self, context: Context) -> Reply:
        if self.handed:
            context.require_asker(self.handed.user)
        filed = await own_sheet(context, self.name)
        name = escape(filed.sheet.name)
        if self.handed is None:
            context.tx.insist()
            confirmed = DeleteSheet(filed.sheet.name, Handed.of(context, [filed]))
            button = context.button(f"Delete {filed.sheet.name}", confirmed, Life.ONCE)
            text = f"**Delete {name}?** Undo cannot bring it back, but importing this copy can."
            return hand_over(text, [filed], button)

        self.handed.require_same(context, [filed])
        sheets.delete(context.tx, filed.id)
        text = f"Deleted **{name}**. Import the copy to have it back."
        if await unlink(context, filed):
            text += f" Its figure plays on at <#{filed.channel}> with the numbers that it has."
        return whisper(text)


async def _unfiled(context: Context, name: str | None, player: int | None) -> Sheet:
    """The sheet of a stock creature, or of a quick or starter figure that the caller runs here."""
    if sheet := stock(context, name) or starter_asked_for(name or "", context.table.rules):
        return sheet
    for figure in reversed(visible(context.look())):
        is_theirs = figure.wild and figure.player == (player or context.caller.user)
        is_meant = plain(figure.name) == plain(name) if name else is_theirs
        is_open_book = figure.quick or is_starter(figure.sheet, context.table.rules)
        if is_meant and is_open_book and context.actor.commands(figure):
            return replace(figure.sheet, name=figure.name, wild_card=figure.wild)
    raise await not_found(context, name, player)
