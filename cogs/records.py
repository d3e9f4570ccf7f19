"""What the bot has on record about a person: /luck and /forget."""

from discord import Interaction, Member, app_commands
from discord.app_commands import describe

from bot.service.commands.dice.luck import ShowLuck
from bot.service.data.forgetting import AskToForgetUser
from cogs.frontend import Commands, anywhere


class Records(Commands):
    @app_commands.command(description="How a player's dice have fallen, beside fair dice")
    @describe(player="Default: you")
    async def luck(self, interaction: Interaction, player: Member | None = None) -> None:
        await self.frontend.play(
            interaction, ShowLuck(player.id, player.display_name) if player else ShowLuck()
        )

    @app_commands.command(description="Delete your own data on every server, after a confirmation")
    @anywhere
    async def forget(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, AskToForgetUser())
