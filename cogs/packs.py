"""/pack: a table's own rules and creatures."""

from discord import Attachment, Interaction, app_commands
from discord.app_commands import describe

from bot.service.commands.packs import ExportPack, ImportPack, ListPacks, RemovePack
from bot.sheets.packs.pack_limits import MAX_PACK_BYTES
from cogs.attachments import download
from cogs.frontend import Commands
from cogs.options import PackName

_WHICH = "One of this table's packs"


class Packs(Commands):
    pack = app_commands.Group(
        name="pack", description="GM: a setting's own Edges, abilities, powers, gear and creatures"
    )

    @pack.command(name="import", description="GM: add a pack to this table, or update one")
    @describe(file=f"A TOML file, up to {MAX_PACK_BYTES // 1000} kB. /pack list has a sample")
    async def import_(self, interaction: Interaction, file: Attachment) -> None:
        order = ImportPack(file.size, await download(file, MAX_PACK_BYTES))
        await self.frontend.play(interaction, order)

    @pack.command(name="list", description="GM: see this table's packs, and write or edit one")
    async def list_(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, ListPacks())

    @pack.command(description="GM: take a pack off this table. It hands you a copy")
    @describe(name=_WHICH)
    async def remove(self, interaction: Interaction, name: PackName) -> None:
        await self.frontend.play(interaction, RemovePack(name))

    @pack.command(description="GM: get a pack as a file that /pack import reads")
    @describe(name=_WHICH)
    async def export(self, interaction: Interaction, name: PackName) -> None:
        await self.frontend.play(interaction, ExportPack(name))
