"""Trait rolls, and every action that is not an attack."""

from typing import Annotated

from discord import Interaction, app_commands
from discord.app_commands import Range, describe

from bot.rules.actions.action_args import Setback
from bot.rules.actions.catalogue import ACTIONS
from bot.rules.actions.take_action import TakeAction
from bot.rules.actions.trait_roll import RollTrait, RollTraitSecretly
from bot.rules.actions.water_and_flame import MAX_GALLONS
from bot.rules.state.turn import EDGE_ACTIONS, Action
from cogs.frontend import Commands
from cogs.options import NOTE, WHO, FigureNames, Modifier, Note, OneOf, OwnFigures, TraitName, Word

ActionName = Annotated[Action, OneOf(ACTIONS)]
EdgeName = Annotated[Action, OneOf(EDGE_ACTIONS)]
SetbackName = Annotated[Setback, OneOf(Setback)]
_MOD = "Any modifier that the bot cannot know of"


class Actions(Commands):
    @app_commands.command(description="Roll an attribute or skill, with every modifier applied")
    @describe(
        trait="An attribute or skill. One that the sheet lacks is rolled unskilled",
        who=WHO,
        mod=_MOD,
        tn="The target number. Default: 4",
        against="Who opposes the roll",
        resist="The trait that they oppose it with. Default: the usual one, or else the same",
        note=NOTE,
        secret="Show the roll to you alone. The GM can read it in the log",
    )
    async def trait(
        self,
        interaction: Interaction,
        trait: TraitName,
        who: OwnFigures | None = None,
        mod: Modifier = 0,
        tn: Range[int, 1, 200] | None = None,
        against: FigureNames | None = None,
        resist: TraitName | None = None,
        note: Note | None = None,
        secret: bool = False,
    ) -> None:
        roll = RollTraitSecretly if secret else RollTrait
        await self.frontend.play(interaction, roll(trait, who, mod, tn, against, resist, note))

    @app_commands.command(description="Defend, Aim, Support, Test, grapple and other actions")
    @describe(
        what="The action. To take several this turn, choose declare first",
        who=WHO,
        target="The foe, ally or mount that it is done to",
        trait="What to roll. Default: the best that the action allows",
        mod=_MOD,
        inflict="For a Test in Adventure Edition: what a win does. Default: distracted",
        aids="For Support or Inspire: the ally's trait that it helps. Default: their next action",
        actions="For declare: how many actions this turn",
        gallons="For douse: how much water. Default: 1",
        card="For tactician: which spare card, such as 10H. Default: the best",
        weapon="For reload or disarm: which of your weapons",
        note=NOTE,
    )
    async def action(
        self,
        interaction: Interaction,
        what: ActionName,
        who: OwnFigures | None = None,
        target: FigureNames | None = None,
        trait: TraitName | None = None,
        mod: Modifier | None = None,
        inflict: SetbackName | None = None,
        aids: TraitName | None = None,
        actions: Range[int, 1, 10] | None = None,
        gallons: Range[int, 1, MAX_GALLONS] | None = None,
        card: Word | None = None,
        weapon: Word | None = None,
        note: Note | None = None,
    ) -> None:
        move = TakeAction(
            what, who, target, trait, mod, inflict, aids, actions, gallons, card, weapon, note
        )
        await self.frontend.play(interaction, move)

    @app_commands.command(description="Use an Edge or ability that is an action of its own")
    @describe(
        what="The Edge or ability",
        who=WHO,
        target="For rabble-rouse, stomp and burrow: the foes",
        trait="For jack-of-all-trades: the skill. For rabble-rouse: Taunt or Intimidation",
        mod=_MOD,
        note=NOTE,
    )
    async def edge(
        self,
        interaction: Interaction,
        what: EdgeName,
        who: OwnFigures | None = None,
        target: FigureNames | None = None,
        trait: TraitName | None = None,
        mod: Modifier | None = None,
        note: Note | None = None,
    ) -> None:
        await self.frontend.play(interaction, TakeAction(what, who, target, trait, mod, note=note))
