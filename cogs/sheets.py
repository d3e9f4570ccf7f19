"""/sheet: characters and the bestiary."""

from discord import Attachment, Interaction, Member, app_commands
from discord.app_commands import Range, describe

from bot.maps.limits import LARGEST_FILE
from bot.service.commands.sheets.bringing import Filing, ImportSheets, NewSheet, PasteSheets
from bot.service.commands.sheets.editing import EditSheet
from bot.service.commands.sheets.portraits import ImportPortrait, KeepPortrait
from bot.service.commands.sheets.shelf import (
    DeleteSheet,
    ExportSheet,
    ListSheets,
    ShowSheet,
    UseSheet,
)
from bot.service.commands.typed_numbers import Typed
from bot.sheets import MAX_BYTES
from cogs.attachments import download
from cogs.frontend import Commands
from cogs.options import (
    NUMBERS,
    Line,
    RecruitName,
    SheetName,
    Size,
    Statistic,
    Word,
    id_of,
)

_FILING = {
    "wild": "Whether it is a Wild Card. Default: a character is, a bestiary entry is not",
    "bestiary": "Keep it in your private bestiary. Default: yes for a GM, no for a player",
    "player": "GM: the player whose character it is to be",
}
_NUMBERS = {**NUMBERS, "pace": "Pace"}
_NAME = "The name to give it. Default: its own"
_WHICH = "Default: your character"
_WHOSE = "GM: whose sheet"


class Sheets(Commands):
    sheet = app_commands.Group(name="sheet", description="Characters and your bestiary")

    @sheet.command(description="Make a character or a bestiary entry from a few numbers")
    @describe(name="Its name", **_NUMBERS, **_FILING)
    async def new(
        self,
        interaction: Interaction,
        name: Word,
        traits: Line | None = None,
        edges: Line | None = None,
        weapon: Line | None = None,
        parry: Statistic | None = None,
        toughness: Statistic | None = None,
        armor: Statistic | None = None,
        pace: Statistic | None = None,
        wild: bool | None = None,
        bestiary: bool | None = None,
        player: Member | None = None,
    ) -> None:
        typed = Typed(
            parry=parry,
            toughness=toughness,
            armor=armor,
            pace=pace,
            traits=traits,
            edges=edges,
            weapon=weapon,
        )
        filing = Filing(wild, bestiary, id_of(player))
        await self.frontend.play(interaction, NewSheet(name, typed, filing))

    @sheet.command(description="Read a stat block, or several, from a book, a wiki or savaged.us")
    @describe(text="Leave it out for a form, which keeps line breaks", name=_NAME, **_FILING)
    async def paste(
        self,
        interaction: Interaction,
        text: Range[str, 1, 6000] | None = None,
        name: Word | None = None,
        wild: bool | None = None,
        bestiary: bool | None = None,
        player: Member | None = None,
    ) -> None:
        filing = Filing(wild, bestiary, id_of(player))
        await self.frontend.play(interaction, PasteSheets(text, name, filing))

    @sheet.command(
        name="import", description="Read a text file, or an export: savaged.us, Foundry or our own"
    )
    @describe(file="Text or JSON, up to 2 MB", name=_NAME, **_FILING)
    async def import_(
        self,
        interaction: Interaction,
        file: Attachment,
        name: Word | None = None,
        wild: bool | None = None,
        bestiary: bool | None = None,
        player: Member | None = None,
    ) -> None:
        filing = Filing(wild, bestiary, id_of(player))
        order = ImportSheets(file.size, await download(file, MAX_BYTES), name, filing)
        await self.frontend.play(interaction, order)

    @sheet.command(description="See a sheet, and what on it the bot applies by itself")
    @describe(name=_WHICH, player=_WHOSE)
    async def show(
        self,
        interaction: Interaction,
        name: RecruitName | None = None,
        player: Member | None = None,
    ) -> None:
        await self.frontend.play(interaction, ShowSheet(name, id_of(player)))

    @sheet.command(description="Change a sheet. Give only a name to edit its whole stat block")
    @describe(
        name=_WHICH,
        **_NUMBERS | {"edges": "Edges, Hindrances and abilities to add, such as: Quick, Hardy"},
        size="Size, which sets its Scale",
        remove="Skills, Edges, abilities, weapons or gear to take off, such as: Quick, Axe",
        rename="A new name",
        wild="Whether it is a Wild Card",
        bestiary="True moves it to your bestiary; false makes it your character",
        player=_WHOSE,
    )
    async def edit(
        self,
        interaction: Interaction,
        name: RecruitName | None = None,
        traits: Line | None = None,
        edges: Line | None = None,
        weapon: Line | None = None,
        parry: Statistic | None = None,
        toughness: Statistic | None = None,
        armor: Statistic | None = None,
        pace: Statistic | None = None,
        size: Size | None = None,
        remove: Line | None = None,
        rename: Word | None = None,
        wild: bool | None = None,
        bestiary: bool | None = None,
        player: Member | None = None,
    ) -> None:
        typed = Typed(
            parry=parry,
            toughness=toughness,
            armor=armor,
            pace=pace,
            size=size,
            traits=traits,
            edges=edges,
            weapon=weapon,
        )
        order = EditSheet(name, id_of(player), typed, remove, rename, wild, bestiary)
        await self.frontend.play(interaction, order)

    @sheet.command(description="Give a sheet a small picture, for its token and its turn")
    @describe(
        file="A PNG, JPEG or WebP. Leave it out to remove the portrait", name=_WHICH, player=_WHOSE
    )
    async def portrait(
        self,
        interaction: Interaction,
        file: Attachment | None = None,
        name: SheetName | None = None,
        player: Member | None = None,
    ) -> None:
        keep = KeepPortrait(name, id_of(player))
        order = file and ImportPortrait(keep, file.size, await download(file, LARGEST_FILE))
        await self.frontend.play(interaction, order or keep)

    @sheet.command(description="Choose which of your characters you play")
    @describe(name="One of your characters")
    async def use(self, interaction: Interaction, name: SheetName) -> None:
        await self.frontend.play(interaction, UseSheet(name))

    @sheet.command(name="list", description="Your characters and bestiary on this server")
    @describe(player="GM: whose sheets")
    async def list_(self, interaction: Interaction, player: Member | None = None) -> None:
        await self.frontend.play(interaction, ListSheets(id_of(player)))

    @sheet.command(description="Get a sheet as a file that /sheet import reads")
    @describe(name=_WHICH, player=_WHOSE)
    async def export(
        self,
        interaction: Interaction,
        name: RecruitName | None = None,
        player: Member | None = None,
    ) -> None:
        await self.frontend.play(interaction, ExportSheet(name, id_of(player)))

    @sheet.command(description="Delete one of your sheets. It hands you a copy, and asks first")
    @describe(name="One of your sheets")
    async def delete(self, interaction: Interaction, name: SheetName) -> None:
        await self.frontend.play(interaction, DeleteSheet(name))
