"""Rolls, odds and saved rolls. They work in direct messages and as a user's own app too."""

from typing import Annotated

from discord import Interaction, app_commands
from discord.app_commands import describe

from bot.service.commands.dice.macros import DeleteMacro, ListMacros, SaveMacro
from bot.service.commands.dice.rolling import RollDice, RollSecretly, ShowOdds
from bot.service.reply import Topic
from cogs.frontend import Commands, anywhere
from cogs.options import DiceText, Suggested, Word
from grammar.limits import LENGTH

Expression = Annotated[str, DiceText(Topic.MACRO, LENGTH)]
MacroName = Annotated[str, Suggested(Topic.MACRO, 60)]

_DICE = "Such as s8+1 (Wild Card), e6 (Extra), 2d6! (damage), s8t6 (target 6), or a saved roll"
_SECRET = "Show it only to you and the GM"


class Dice(Commands):
    macro = anywhere(app_commands.Group(name="macro", description="Your saved rolls"))

    @app_commands.command(description="Roll dice")
    @describe(dice=_DICE, secret=_SECRET)
    @anywhere
    async def roll(self, interaction: Interaction, dice: Expression, secret: bool = False) -> None:
        await self.frontend.play(interaction, RollSecretly(dice) if secret else RollDice(dice))

    @app_commands.command(description="Roll dice: short for /roll")
    @describe(dice=_DICE, secret=_SECRET)
    @anywhere
    async def r(self, interaction: Interaction, dice: Expression, secret: bool = False) -> None:
        await self.frontend.play(interaction, RollSecretly(dice) if secret else RollDice(dice))

    @app_commands.command(description="The exact chances of a roll, with a chart")
    @describe(dice=_DICE)
    @anywhere
    async def odds(self, interaction: Interaction, dice: Expression) -> None:
        await self.frontend.play(interaction, ShowOdds(dice))

    @macro.command(description="Name a roll, to use by itself or inside other rolls")
    @describe(name="One word, such as sword. It replaces a roll of that name", dice=_DICE)
    async def save(self, interaction: Interaction, name: Word, dice: Expression) -> None:
        await self.frontend.play(interaction, SaveMacro(name, dice))

    @macro.command(name="list", description="Show your saved rolls")
    async def list_macros(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, ListMacros())

    @macro.command(description="Delete a saved roll")
    @describe(name="Which one")
    async def delete(self, interaction: Interaction, name: MacroName) -> None:
        await self.frontend.play(interaction, DeleteMacro(name))
