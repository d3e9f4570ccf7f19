"""Mending a roll that has been made."""

from discord import Interaction, app_commands
from discord.app_commands import describe

from bot.rules.mending.adjustment import Adjustment
from bot.service.mending.panel import AdjustLatest, OpenLatest
from cogs.frontend import Commands
from cogs.options import Modifier, OwnFigures, Situation


class Mending(Commands):
    @app_commands.command(description="Add a forgotten modifier to a roll, and keep its dice")
    @describe(
        mod="Added to the trait roll",
        damage="Added to its damage",
        situation="For an attack, such as: light cover, gang up 2, no cover, wild attack",
        who="Whose roll. Default: your latest, or for the GM the table's latest",
    )
    async def adjust(
        self,
        interaction: Interaction,
        mod: Modifier = 0,
        damage: Modifier = 0,
        situation: Situation | None = None,
        who: OwnFigures | None = None,
    ) -> None:
        adjustment = Adjustment(mod, damage, situation or "")
        order = OpenLatest(who) if adjustment == Adjustment() else AdjustLatest(adjustment, who)
        await self.frontend.play(interaction, order)
