"""/scene: the parts of a game night that are not a fight."""

from discord import Interaction, app_commands
from discord.app_commands import Range, describe

from bot.rules.scenes.task import MOST_TOKENS, BeginTask
from bot.rules.staging.moves import EndScene, SceneRoll
from cogs.frontend import Commands
from cogs.options import WHO, FigureName, Line, Modifier, OwnFigures, TraitName, Word

MOD = "Added to every roll in it"
NAME = "What the table is to call it"


class Scenes(Commands):
    scene = app_commands.Group(name="scene", description="Tasks, chases, battles and other scenes")

    @scene.command(description="GM: start a Dramatic Task, in a fight or on its own cards")
    @describe(
        tokens="4, 6 or 8 for one hero, or heroes times rounds. With 0 they are only counted",
        rounds="3, 4 or 5",
        mod=MOD,
        trait="The skill that it calls for. Default: each hero picks",
        steps="To split the tokens between skills, such as: Notice 2, Repair 4",
        name=NAME,
    )
    async def task(
        self,
        interaction: Interaction,
        tokens: Range[int, 0, MOST_TOKENS],
        rounds: Range[int, 1, 20],
        mod: Modifier = 0,
        trait: TraitName | None = None,
        steps: Line | None = None,
        name: Word | None = None,
    ) -> None:
        await self.frontend.play(interaction, BeginTask(tokens, rounds, mod, trait, steps, name))

    @scene.command(description="Take your part in the scene")
    @describe(
        trait="Default: the one that the scene calls for",
        who=WHO,
        mod="Added to this roll",
        supports="Help this figure's roll instead",
    )
    async def roll(
        self,
        interaction: Interaction,
        trait: TraitName | None = None,
        who: OwnFigures | None = None,
        mod: Modifier = 0,
        supports: FigureName | None = None,
    ) -> None:
        await self.frontend.play(interaction, SceneRoll(trait, who, mod, supports))

    @scene.command(description="GM: end the scene early")
    async def end(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, EndScene())
