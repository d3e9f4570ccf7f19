"""/scene: the parts of a game night that are not a fight."""

from typing import Annotated

from discord import Interaction, app_commands
from discord.app_commands import Range, describe

from bot.rules.chases.maneuvers import Maneuver, What
from bot.rules.chases.starting import MOST_LEAD, USUAL_LEAD, BeginChase, PlaceInChase
from bot.rules.scene_running.moves import EndScene, SceneRoll
from bot.rules.scenes.battle import MOST_TROOPS, BeginBattle
from bot.rules.scenes.interlude import BeginInterlude
from bot.rules.scenes.quick import BeginQuick
from bot.rules.scenes.social import BeginSocial
from bot.rules.scenes.task import MOST_TOKENS, BeginTask
from bot.rules.state.chase import HIGHEST_CARD, LOWEST_CARD, MOST_INCREMENT
from bot.rules.state.scene import Plea
from cogs.frontend import Commands
from cogs.options import (
    WHO,
    FigureName,
    FigureNames,
    Line,
    Modifier,
    OneOf,
    OwnFigures,
    TraitName,
    Word,
)

MOD = "Added to every roll in it"
CAST = "Who takes part. Default: every hero"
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

    @scene.command(description="GM: start a Quick Encounter, in which each hero rolls once")
    @describe(
        mod=MOD,
        dangerous="Whether it costs Bruises and Wounds",
        trait="The skill that it calls for. Default: each hero picks",
        who=CAST,
        supplies="Whether casters and shooters use up Power Points and ammunition",
        name=NAME,
        spare_drivers="Whether a vehicle takes its driver's Wounds in his place. Default: as well",
    )
    async def quick(
        self,
        interaction: Interaction,
        mod: Modifier = 0,
        dangerous: bool = False,
        trait: TraitName | None = None,
        who: FigureNames | None = None,
        supplies: bool = False,
        name: Word | None = None,
        spare_drivers: bool = False,
    ) -> None:
        move = BeginQuick(mod, dangerous, trait, who, supplies, name, spare_drivers)
        await self.frontend.play(interaction, move)

    @scene.command(description="GM: start a Social Conflict, a trial or some Networking")
    @describe(
        against="A figure, or anyone with a die, such as: Baron wild d8. To network, the circle",
        kind="Default: a request, which Spirit resists",
        mod="Added to the speaker's rolls",
        subject="A specialist's skill, which caps each speaker's die",
        who=CAST,
        attitude="Roll for the listener's first attitude",
        name=NAME,
    )
    async def social(
        self,
        interaction: Interaction,
        against: FigureName,
        kind: Annotated[Plea, OneOf(Plea)] | None = None,
        mod: Modifier = 0,
        subject: TraitName | None = None,
        who: FigureNames | None = None,
        attitude: bool = False,
        name: Word | None = None,
    ) -> None:
        move = BeginSocial(against, kind or Plea.REQUEST, mod, subject, who, attitude, name)
        await self.frontend.play(interaction, move)

    @scene.command(description="GM: start an Interlude, in which a tale earns a Benny")
    @describe(who=CAST)
    async def interlude(self, interaction: Interaction, who: FigureNames | None = None) -> None:
        await self.frontend.play(interaction, BeginInterlude(who))

    @scene.command(description="GM: start a Mass Battle")
    @describe(
        party="The strength of the party's army, in troops or tokens",
        foes="The enemy's, counted in the same way",
        commander="A figure, or anyone with a die, such as: Duke d8. Default: the best at Battle",
        enemy="The enemy's commander, given in the same way",
        mod="For the party's position and plan",
        enemy_mod="For the enemy's position and plan",
        morale="+2 each for fearless troops, fortifications and no way to retreat",
        enemy_morale="The same for the enemy",
        name=NAME,
    )
    async def battle(
        self,
        interaction: Interaction,
        party: Range[int, 1, MOST_TROOPS],
        foes: Range[int, 1, MOST_TROOPS],
        commander: FigureName | None = None,
        enemy: FigureName | None = None,
        mod: Modifier = 0,
        enemy_mod: Modifier = 0,
        morale: Modifier = 0,
        enemy_morale: Modifier = 0,
        name: Word | None = None,
    ) -> None:
        move = BeginBattle(
            party, foes, commander, enemy, mod, enemy_mod, morale, enemy_morale, name
        )
        await self.frontend.play(interaction, move)

    @scene.command(description="GM: start a chase, with the figures and vehicles at the table")
    @describe(
        fleeing="The party is ahead. Default: it is behind",
        riders="Who gets on a horse first, such as: party. Default: all travel as they are",
        lead="The cards between the two sides. Default: 2",
        places="Or each one's card, such as: Ana, Bo at 1, Thief at 4",
        increment="Inches from card to card. Default: 5, or 25 with aircraft, or 50 in space",
        city="City streets: -2 to shots, and worse Complications",
        space="No unstable platforms",
        rounds="It ends after so many",
        finish="It is won by reaching this card",
        mod="Added to every maneuvering roll",
        name=NAME,
    )
    async def chase(
        self,
        interaction: Interaction,
        fleeing: bool = False,
        riders: FigureNames | None = None,
        lead: Range[int, 0, MOST_LEAD] = USUAL_LEAD,
        places: Line | None = None,
        increment: Range[int, 1, MOST_INCREMENT] | None = None,
        city: bool = False,
        space: bool = False,
        rounds: Range[int, 0, 50] = 0,
        finish: Range[int, 2, HIGHEST_CARD] | None = None,
        mod: Modifier = 0,
        name: Word | None = None,
    ) -> None:
        move = BeginChase(
            fleeing, lead, places, increment, city, space, rounds, finish, mod, name, riders=riders
        )
        await self.frontend.play(interaction, move)

    @scene.command(description="In a chase: Change Position, Evade, Flee, Ram and the rest")
    @describe(
        what="Default: change position",
        target="The foe to Force, Ram or Board. Default: the one on your card",
        action="Change Position or Evade as an action, and not for free",
        cards="The most to move: 1 or 2 ahead, or -1 or -2 back. Default: ahead, up to a foe",
        who=WHO,
        mod="Added to this roll",
    )
    async def maneuver(
        self,
        interaction: Interaction,
        what: Annotated[What, OneOf(What)] = What.CHANGE_POSITION,
        target: FigureName | None = None,
        action: bool = False,
        cards: Range[int, -2, 2] | None = None,
        who: OwnFigures | None = None,
        mod: Modifier = 0,
    ) -> None:
        await self.frontend.play(interaction, Maneuver(what, who, target, action, cards, mod))

    @scene.command(description="GM: in a chase, put a party on a card")
    @describe(who="Anyone of the party, or its vehicle", card="Its number in the row")
    async def place(
        self,
        interaction: Interaction,
        who: FigureNames,
        card: Range[int, LOWEST_CARD, HIGHEST_CARD],
    ) -> None:
        await self.frontend.play(interaction, PlaceInChase(who, card))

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
