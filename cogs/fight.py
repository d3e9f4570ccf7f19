"""/fight, and the commands that pass the turn."""

from typing import Literal

from discord import Interaction, Member, app_commands
from discord.app_commands import Range, describe

from bot.rules.automatic import PlayTurn
from bot.rules.figures.joining import MAX_FIGURES, Recruit
from bot.rules.figures.leaving import Remove
from bot.rules.figures.start_and_end import EndFight, SetLight
from bot.rules.queueing import WithdrawTurn
from bot.rules.tactics.brief import Tactic
from bot.rules.turns.initiative import ActFromHold, Deal, EndTurn, Hold, Surprise
from bot.service.commands.catching_up import CatchUp
from bot.service.commands.fights.starting import AddToFight, JoinFight, ShowFight, StartFight
from bot.service.commands.log import ReadLog
from bot.service.commands.typed_numbers import Typed
from bot.service.panel.queueing import ShowQueue
from cogs.frontend import Commands
from cogs.options import (
    NUMBERS,
    WHO,
    Bennies,
    EditionName,
    EncounterName,
    FigureName,
    FigureNames,
    HeroName,
    LightName,
    Line,
    Modifier,
    OwnFigures,
    RecruitName,
    Size,
    Statistic,
    Word,
    id_of,
)


class Fights(Commands):
    fight = app_commands.Group(name="fight", description="This channel's fight")

    @fight.command(description="Start a fight. Whoever starts a channel's first is its GM")
    @describe(
        names="Who is in it, such as: Ana, Bo quick, 3 Orcs, Troll wild",
        edition="Which rules to play by, from now on",
        encounter="One that you prepared with /gm prepare",
    )
    async def start(
        self,
        interaction: Interaction,
        names: Line | None = None,
        edition: EditionName | None = None,
        encounter: EncounterName | None = None,
    ) -> None:
        await self.frontend.play(interaction, StartFight(names, edition, encounter))

    @fight.command(description="Bring your hero to this table, or claim one that the GM named")
    @describe(name="Default: your character, or else your own name", **NUMBERS)
    async def join(
        self,
        interaction: Interaction,
        name: HeroName | None = None,
        parry: Statistic | None = None,
        toughness: Statistic | None = None,
        armor: Statistic | None = None,
        traits: Line | None = None,
        edges: Line | None = None,
        weapon: Line | None = None,
    ) -> None:
        typed = Typed(
            parry=parry, toughness=toughness, armor=armor, traits=traits, edges=edges, weapon=weapon
        )
        await self.frontend.play(interaction, JoinFight(name, typed))

    @fight.command(description="GM: add figures from a sheet, or from a name and a few numbers")
    @describe(
        name="A sheet or bestiary entry, or any name",
        count="How many. They are numbered, and Extras share one card",
        wild="Whether it is a Wild Card",
        player="The player who runs it",
        side="party, foes, or a side of your own",
        follows="A figure whose card and side it shares",
        bennies="Its own Bennies",
        hidden="Keep it from the players until it acts or you reveal it",
        size="Size, which sets its Scale",
        at="Where on the map, such as C4. Under fog, foes are secret until the party sees them",
        **NUMBERS,
    )
    async def add(
        self,
        interaction: Interaction,
        name: RecruitName,
        count: Range[int, 1, MAX_FIGURES] | None = None,
        wild: bool | None = None,
        player: Member | None = None,
        side: Word | None = None,
        follows: FigureName | None = None,
        parry: Statistic | None = None,
        toughness: Statistic | None = None,
        armor: Statistic | None = None,
        traits: Line | None = None,
        edges: Line | None = None,
        weapon: Line | None = None,
        bennies: Bennies | None = None,
        hidden: bool = False,
        size: Size | None = None,
        at: Word | None = None,
    ) -> None:
        recruit = Recruit(
            name,
            count,
            wild=wild,
            player=id_of(player),
            side=side,
            follows=follows,
            bennies=bennies,
            hidden=hidden,
        )
        typed = Typed(
            parry=parry,
            toughness=toughness,
            armor=armor,
            size=size,
            traits=traits,
            edges=edges,
            weapon=weapon,
        )
        await self.frontend.play(interaction, AddToFight(recruit, typed, at))

    @fight.command(description="Take figures out of play. A player's hero keeps any Wounds")
    @describe(who="One figure or several, such as: Orc 1-3")
    async def remove(self, interaction: Interaction, who: OwnFigures) -> None:
        await self.frontend.play(interaction, Remove(who))

    @fight.command(description="GM: before the first deal, put ambushers on Hold and roll Notice")
    @describe(ambushers="Default: everyone outside the party", mod="Added to the Notice rolls")
    async def surprise(
        self, interaction: Interaction, ambushers: FigureNames | None = None, mod: Modifier = 0
    ) -> None:
        await self.frontend.play(interaction, Surprise(ambushers, mod))

    @fight.command(description="GM: deal the cards for a new round")
    async def deal(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, Deal())

    @fight.command(description="Let the bot play the turn that is up, or go on with automatic play")
    @describe(tactics="plain makes one plain attack. Default: sharp")
    async def play(
        self, interaction: Interaction, tactics: Literal["plain", "sharp"] | None = None
    ) -> None:
        await self.frontend.play(interaction, PlayTurn(tactic=Tactic(tactics) if tactics else None))

    @fight.command(description="GM: set the scene's light, which every attack then counts")
    @describe(level="It lasts until the fight ends")
    async def light(self, interaction: Interaction, level: LightName) -> None:
        await self.frontend.play(interaction, SetLight(level))

    @fight.command(description="Post the tracker again, or the party's state between fights")
    @describe(log="Read back what the table has been told, for your eyes only")
    async def show(self, interaction: Interaction, log: bool = False) -> None:
        await self.frontend.play(interaction, ReadLog() if log else ShowFight())

    @fight.command(description="What has happened since you last played, for your eyes only")
    async def catchup(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, CatchUp())

    @fight.command(description="Choose your next turn now, or see what you have queued")
    @describe(who=WHO, withdraw="Take back the turn that is queued")
    async def queue(
        self, interaction: Interaction, who: OwnFigures | None = None, withdraw: bool = False
    ) -> None:
        await self.frontend.play(interaction, WithdrawTurn(who) if withdraw else ShowQueue(who))

    @fight.command(description="GM: end the fight and post its recap. The party stays")
    async def end(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, EndFight())

    @app_commands.command(description="End the turn. After the last card, deal the next round")
    @describe(who="Whose turn, if several are up together. Default: yours")
    async def next(self, interaction: Interaction, who: OwnFigures | None = None) -> None:
        await self.frontend.play(interaction, EndTurn(who=who))

    @app_commands.command(description="Go on Hold, and take your turn later with /act")
    @describe(who=WHO)
    async def hold(self, interaction: Interaction, who: OwnFigures | None = None) -> None:
        await self.frontend.play(interaction, Hold(who))

    @app_commands.command(description="Take your turn now, from Hold or with a Joker")
    @describe(who=WHO, interrupt="Roll to get in before the action of whoever is up")
    async def act(
        self, interaction: Interaction, who: OwnFigures | None = None, interrupt: bool = False
    ) -> None:
        await self.frontend.play(interaction, ActFromHold(who, interrupt))
