"""The entries of a message's context menu. Each one's docstring describes it to users."""

from discord import Interaction, Message
from discord.app_commands import ContextMenu

from bot.service.commands.posts import ReadPost, RollPost
from bot.service.commands.sheets.bringing import ImportSheets
from bot.sheets import MAX_BYTES
from cogs.attachments import download
from cogs.frontend import Commands

_MEDIA = ("image/", "video/", "audio/")


class Posts(Commands):
    def context_menus(self) -> list[ContextMenu]:
        return [
            ContextMenu(name="Read stat block", callback=self.read),
            ContextMenu(name="Roll this post", callback=self.roll),
        ]

    async def read(self, interaction: Interaction, message: Message) -> None:
        """Save the stat blocks in the message's file, or else in its text, as your sheets."""
        files = (f for f in message.attachments if not (f.content_type or "").startswith(_MEDIA))
        file = next(files, None)
        fetched = ImportSheets(file.size, await download(file, MAX_BYTES)) if file else None
        await self.frontend.play(interaction, ReadPost(message.content, fetched))

    async def roll(self, interaction: Interaction, message: Message) -> None:
        """Roll the dice written in a message of your own, once."""
        order = RollPost(message.id, message.author.id, message.content)
        await self.frontend.play(interaction, order)
