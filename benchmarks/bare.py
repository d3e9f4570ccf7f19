"""The yardstick: a discord.py bot whose one command commits a row, as durably as ours do."""

import os

import aiosqlite
import discord


class Bare(discord.AutoShardedClient):
    def __init__(self) -> None:
        super().__init__(intents=discord.Intents(guilds=True), shard_count=1)
        self.tree = discord.app_commands.CommandTree(
            self, allowed_installs=discord.app_commands.AppInstallationType(guild=True)
        )

    async def setup_hook(self) -> None:
        database = await aiosqlite.connect(os.environ["WILDDIE_DB"])
        await database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (text TEXT)"
        )

        @self.tree.command(description="Commit one row")
        async def attack(interaction: discord.Interaction, target: str, who: str) -> None:
            await database.execute("INSERT INTO rows VALUES (?)", (target,))
            await database.commit()
            await interaction.response.send_message(f"{who} rolls Fighting")

        await self.tree.sync()


if __name__ == "__main__":
    Bare().run(os.environ["DISCORD_TOKEN"])
