"""Bennies, arrangements for being away, /help and /rule."""

from typing import Literal

from discord import Interaction, Member, app_commands
from discord.app_commands import Range, describe

from bot.rules.figures.absence import GiveOrders, Lend
from bot.rules.figures.benny_awards import ChangePool, GiveBennies, ResetBennies, SpendBenny
from bot.rules.figures.coloured_bennies import AddLegends
from bot.rules.rolls.conviction import SpendConviction
from bot.rules.state.chips import Chip
from bot.rules.turns.initiative import BuyCard
from bot.service.commands.lookups import ShowHelp, ShowRule
from bot.service.mending.chips import AddChipToLatest, ShowChips
from cogs.frontend import Commands, anywhere
from cogs.options import WHO, FigureNames, OwnFigures, RuleTopic, id_of


class Players(Commands):
    benny = app_commands.Group(name="benny", description="Spend, give and reset Bennies")

    @benny.command(description="Spend a Benny on something that the bot has no button for")
    @describe(who=WHO, chip="With coloured Bennies. Default: your cheapest")
    async def spend(
        self,
        interaction: Interaction,
        who: OwnFigures | None = None,
        chip: Literal["white", "red", "blue", "legend"] | None = None,
    ) -> None:
        await self.frontend.play(interaction, SpendBenny(who, Chip(chip) if chip else None))

    @benny.command(description="Coloured Bennies: see the chips, or add one's d6 to your last roll")
    @describe(add="The chip to play on the roll", who=WHO)
    async def chips(
        self,
        interaction: Interaction,
        add: Literal["red", "blue", "legend"] | None = None,
        who: OwnFigures | None = None,
    ) -> None:
        order = AddChipToLatest(Chip(add), who) if add else ShowChips()
        await self.frontend.play(interaction, order)

    @benny.command(description="GM, with coloured Bennies: add a Legend chip to the pot")
    @describe(change="Default: 1. Below 0 takes them out")
    async def legend(self, interaction: Interaction, change: Range[int, -99, 99] = 1) -> None:
        await self.frontend.play(interaction, AddLegends(change))

    @benny.command(description="Adventure Edition: spend a Benny to draw another Action Card")
    @describe(who=WHO)
    async def card(self, interaction: Interaction, who: OwnFigures | None = None) -> None:
        await self.frontend.play(interaction, BuyCard(who))

    @benny.command(description="Adventure Edition: spend Conviction for a d6 on every total")
    @describe(who=WHO)
    async def conviction(self, interaction: Interaction, who: OwnFigures | None = None) -> None:
        await self.frontend.play(interaction, SpendConviction(who))

    @benny.command(description="GM: award Bennies. With Common Bond: give one of your own")
    @describe(
        who="Default: every hero",
        count="Default: 1. Below 0 takes them away",
        conviction="Give Conviction in their place",
        giver="The one with Common Bond whose Bennies they are. Default: your hero",
    )
    async def give(
        self,
        interaction: Interaction,
        who: FigureNames | None = None,
        count: Range[int, -99, 99] = 1,
        conviction: bool = False,
        giver: OwnFigures | None = None,
    ) -> None:
        await self.frontend.play(interaction, GiveBennies(who, count, conviction, giver))

    @benny.command(description="GM: start a game night, with fresh Bennies for all and the pool")
    async def reset(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, ResetBennies())

    @benny.command(description="GM: see or change your own pool of Bennies")
    @describe(change="How many to add. Below 0 takes them away")
    async def pool(self, interaction: Interaction, change: Range[int, -99, 99] = 0) -> None:
        await self.frontend.play(interaction, ChangePool(change))

    @app_commands.command(description="Standing orders, so that play need not wait for you")
    @describe(
        soak="Always Soak, without asking",
        keep_one="But never spend my last Benny on it",
        unshake="Roll to unshake as my turn starts",
        strike="Take First Strike, and free attacks on those who leave melee, unasked",
        resist="Roll to resist powers, and to shake them off, unasked",
        control="Roll for control of a vehicle, and for a chase's Complications, unasked",
        automatic="Let the bot play the turns. The GM can name foes",
        bennies="When the bot plays my hero, it may spend Bennies as it sees fit",
        powers="When the bot plays my hero, it may spend Power Points",
        who=WHO,
    )
    async def orders(
        self,
        interaction: Interaction,
        soak: bool | None = None,
        keep_one: bool | None = None,
        unshake: bool | None = None,
        who: OwnFigures | None = None,
        strike: bool | None = None,
        resist: bool | None = None,
        control: bool | None = None,
        automatic: bool | None = None,
        bennies: bool | None = None,
        powers: bool | None = None,
    ) -> None:
        orders = GiveOrders(
            who, soak, keep_one, unshake, strike, resist, automatic, bennies, powers, control
        )
        await self.frontend.play(interaction, orders)

    @app_commands.command(description="Let another player run your hero, or take the hero back")
    @describe(to="Who runs the hero. Leave it out to take the hero back", who=WHO)
    async def lend(
        self, interaction: Interaction, to: Member | None = None, who: OwnFigures | None = None
    ) -> None:
        await self.frontend.play(interaction, Lend(id_of(to), who))

    @app_commands.command(description="Start a fight, pick a hero, or take a short tour")
    @anywhere
    async def help(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, ShowHelp())

    @app_commands.command(description="How the bot applies a rule at this table")
    @describe(topic="Such as Wound Cap or Incapacitation. Type all for the list")
    async def rule(self, interaction: Interaction, topic: RuleTopic) -> None:
        await self.frontend.play(interaction, ShowRule(topic))
