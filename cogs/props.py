"""/draw, /hand and /counter: cards and counts for whatever the table runs by hand."""

from discord import Interaction, app_commands
from discord.app_commands import Range, describe

from bot.rules.props.cards import Draw, Handing, PartWith, RecallCards
from bot.rules.props.counters import Count
from bot.rules.state.props import LARGEST_COUNT
from bot.service.commands.cards import DrawCards, ShowHand, UseCards
from cogs.frontend import Commands
from cogs.options import CounterName, FigureName, HeldCards, OwnFigures

CARDS = "Such as: AS, 10H, JOKER. Or: all"
WHOSE = "Whose hand. Default: your own"
Amount = Range[int, -LARGEST_COUNT, LARGEST_COUNT]


class Props(Commands):
    hand = app_commands.Group(name="hand", description="The cards that you have kept")

    @app_commands.command(
        description="Draw cards for any purpose, from a deck that no fight uses",
        extras={"numbers": ("count",)},
    )
    @describe(
        count="For each who draws. Default: 1",
        secret="The table is told only how many",
        who="Who draws. Default: you",
        keep="Put them in a private hand",
        shuffle="First shuffle back all that is in nobody's hand",
    )
    async def draw(
        self,
        interaction: Interaction,
        count: Range[int, 1, 54] = 1,
        secret: bool = False,
        who: OwnFigures | None = None,
        keep: bool = False,
        shuffle: bool = False,
    ) -> None:
        await self.frontend.play(interaction, DrawCards(Draw(count, secret, who, keep, shuffle)))

    @hand.command(description="Look at your cards, with menus to play, give or discard them")
    @describe(who=WHOSE)
    async def show(self, interaction: Interaction, who: OwnFigures | None = None) -> None:
        await self.frontend.play(interaction, ShowHand(who))

    @hand.command(description="Play cards, face up")
    @describe(cards=CARDS, who=WHOSE)
    async def play(
        self, interaction: Interaction, cards: HeldCards, who: OwnFigures | None = None
    ) -> None:
        await self.frontend.play(interaction, UseCards(PartWith(Handing.PLAY, cards, who)))

    @hand.command(description="Give cards to another hand, face down")
    @describe(cards=CARDS, to="A figure, or a person's mention", who=WHOSE)
    async def give(
        self,
        interaction: Interaction,
        cards: HeldCards,
        to: FigureName,
        who: OwnFigures | None = None,
    ) -> None:
        await self.frontend.play(interaction, UseCards(PartWith(Handing.GIVE, cards, who, to)))

    @hand.command(description="Discard cards, face down")
    @describe(cards=CARDS, who=WHOSE)
    async def discard(
        self, interaction: Interaction, cards: HeldCards, who: OwnFigures | None = None
    ) -> None:
        await self.frontend.play(interaction, UseCards(PartWith(Handing.DISCARD, cards, who)))

    @hand.command(description="GM: take back every hand, and shuffle")
    async def recall(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, RecallCards())

    @app_commands.command(
        description="Keep a named count on the tracker", extras={"numbers": ("change",)}
    )
    @describe(
        name="A new one starts at 0",
        change="Added to it",
        goal="What it counts toward. 0 takes the goal away",
        remove="Take it off the tracker",
    )
    async def counter(
        self,
        interaction: Interaction,
        name: CounterName,
        change: Amount = 0,
        goal: Amount | None = None,
        remove: bool = False,
    ) -> None:
        await self.frontend.play(interaction, Count(name, change, goal, remove))
