"""The yardstick: a discord.py bot whose one command and one button commit a row, durably.

It hears of presses as Wild Die does, and has the same tuning of the process.
"""

import os

import aiosqlite
import discord

from bot.client import tuning


class Bare(discord.AutoShardedClient):
    def __init__(self) -> None:
        super().__init__(intents=discord.Intents(guilds=True), shard_count=1)
        self.tree = discord.app_commands.CommandTree(
            self, allowed_installs=discord.app_commands.AppInstallationType(guild=True)
        )

    async def setup_hook(self) -> None:
        self.database = await aiosqlite.connect(os.environ["WILDDIE_DB"])
        await self.database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (text TEXT)"
        )

        @self.tree.command(description="Commit one row")
        async def attack(interaction: discord.Interaction, target: str, who: str) -> None:
            await self.answer(interaction, target, who)

        @self.tree.command(description="Show the button")
        async def next(interaction: discord.Interaction) -> None:
            view = discord.ui.View(timeout=None).add_item(discord.ui.Button(label="Again"))
            view.stop()
            await interaction.response.send_message("Up now: **Ana**", view=view)

        await self.tree.sync()
        tuning.settle()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.answer(interaction, "Golem", "Ana")

    async def answer(self, interaction: discord.Interaction, target: str, who: str) -> None:
        await self.database.execute("INSERT INTO rows VALUES (?)", (target,))
        await self.database.commit()
        await interaction.response.send_message(f"{who} rolls Fighting")


if __name__ == "__main__":
    Bare().run(os.environ["DISCORD_TOKEN"])
