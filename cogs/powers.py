"""Casting powers, and keeping them running."""

from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Range, describe

from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.powers.casting import CastPower
from bot.rules.powers.casting_options import MAX_COST
from bot.rules.powers.later_harm import UsePower
from bot.rules.powers.maintaining import MAX_ROUNDS, DropPower, MaintainPower
from bot.rules.powers.points import ChangePoints
from bot.rules.powers.power_edges import DrainSoul, Repel
from bot.rules.powers.preview import PreviewCast
from bot.rules.powers.resisting import Resist
from bot.rules.powers.saving import DeleteCasting, SaveCasting
from bot.rules.powers.shaking_off import ShakeOff
from bot.service.panel.castings import ChangeCastings, ListPowers
from cogs.frontend import Commands
from cogs.options import (
    NOTE,
    WHO,
    CalledName,
    Changeable,
    ConditionName,
    FigureName,
    FigureNames,
    Modifier,
    Note,
    OwnFigures,
    PowerModifiers,
    PowerName,
    Situation,
    TemplateName,
    TraitName,
    Word,
)

Attribute = Literal["agility", "smarts", "spirit", "strength", "vigor"]
Cost = Range[int, 0, MAX_COST]

_CASTER = "The caster. Default: your hero, or for the GM whoever is up"
_RUNNING = {
    "name": "Which power. Default: the only one running",
    "who": "Its caster",
    "target": "Which casting, if it is running on several figures",
}


class Powers(Commands):
    power = app_commands.Group(name="power", description="Cast, maintain and drop powers")

    @power.command(description="Cast a power: roll the arcane skill, pay, and apply it")
    @describe(
        name="Such as Bolt or Armor. Any other name works, given cost and rounds",
        target="Who it is cast on. Default: the caster",
        who=WHO,
        mod="Added to the arcane roll",
        trait="For Boost Trait and Lower Trait: which trait",
        cost="All the Power Points it costs, in place of the usual",
        rounds="How long it lasts, counting this round. 0 is instant",
        upkeep="The Power Points to maintain it, for each target. Usually 1",
        bonus="A modifier that it puts on its targets, such as 2 or -2",
        on="What the bonus changes. Or its weapon, Edge, hazard, creature, injury or power",
        condition="A condition that it puts on its targets",
        resist="The attribute that its targets oppose it with",
        damage="Makes it an attack, such as 2d6",
        template="The area that it covers",
        bolts="Explorer's Bolt: how many, up to 3",
        kind="What its damage is besides magic, such as fire",
        situation="For an attack: range, cover and the like",
        skill="The skill to roll, in place of the caster's arcane skill",
        note=NOTE,
        called="For an attack: a called shot",
        modifiers="Power modifiers, such as: damage, ap 2, large",
        short="Adventure Edition: leave so many Power Points unpaid, for as much off the roll",
        preview="Privately show the cost and the odds, and roll nothing",
    )
    async def cast(
        self,
        interaction: Interaction,
        name: PowerName,
        target: FigureNames | None = None,
        who: OwnFigures | None = None,
        mod: Modifier = 0,
        trait: TraitName | None = None,
        cost: Cost | None = None,
        rounds: Range[int, 0, MAX_ROUNDS] | None = None,
        upkeep: Cost | None = None,
        bonus: Modifier | None = None,
        on: Changeable | None = None,
        condition: ConditionName | None = None,
        resist: Attribute | None = None,
        damage: Word | None = None,
        template: TemplateName | None = None,
        bolts: Range[int, 1, 3] | None = None,
        kind: Word | None = None,
        situation: Situation | None = None,
        skill: TraitName | None = None,
        note: Note | None = None,
        called: CalledName | None = None,
        modifiers: PowerModifiers | None = None,
        short: Cost = 0,
        preview: bool = False,
    ) -> None:
        move = CastPower(
            name,
            target,
            who,
            mod,
            trait=trait,
            cost=cost,
            rounds=rounds,
            upkeep=upkeep,
            bonus=bonus,
            on=on,
            condition=condition,
            resist=resist,
            damage=damage,
            template=template,
            bolts=bolts,
            kind=kind,
            situation=situation,
            skill=skill,
            note=note,
            called=called,
            modifiers=modifiers,
            short=short,
        )
        await self.frontend.play(interaction, PreviewCast(move) if preview else move)

    @power.command(description="Roll to resist a power that has been cast on you")
    @describe(who="Default: all of yours who have such a roll to make")
    async def resist(self, interaction: Interaction, who: OwnFigures | None = None) -> None:
        await self.frontend.play(interaction, Resist(who))

    @power.command(description="Keep a casting under a name of your own, with the sheet")
    @describe(
        name="What to call it, such as Fireball",
        power="The power that it is a casting of. Leave it out for one with only these numbers",
        modifiers="Such as: damage, ap 2, large",
        kind="What its damage is besides magic, such as fire",
        trait="For Boost Trait and Lower Trait: which trait",
        bolts="Explorer's Bolt: how many, up to 3",
        cost="The power's own cost, before modifiers, in place of the usual",
        rounds="How long it lasts. 0 is instant",
        damage="Makes it an attack, such as 2d6",
        who=_CASTER,
    )
    async def save(
        self,
        interaction: Interaction,
        name: PowerName,
        power: PowerName | None = None,
        modifiers: PowerModifiers | None = None,
        kind: Word | None = None,
        trait: TraitName | None = None,
        bolts: Range[int, 1, 3] | None = None,
        cost: Cost | None = None,
        rounds: Range[int, 0, MAX_ROUNDS] | None = None,
        damage: Word | None = None,
        who: OwnFigures | None = None,
    ) -> None:
        casting = CastPower(
            power or name,
            who=who,
            trait=trait,
            cost=cost,
            rounds=rounds,
            damage=damage,
            bolts=bolts,
            kind=kind,
            modifiers=modifiers,
        )
        await self.frontend.play(interaction, ChangeCastings(SaveCasting(name, casting)))

    @power.command(name="list", description="A caster's powers and saved castings, with costs")
    @describe(who=_CASTER)
    async def listing(self, interaction: Interaction, who: OwnFigures | None = None) -> None:
        await self.frontend.play(interaction, ListPowers(who))

    @power.command(description="Delete a saved casting, or what was said of an unknown power")
    @describe(name="Its name", who=_CASTER)
    async def delete(
        self, interaction: Interaction, name: PowerName, who: OwnFigures | None = None
    ) -> None:
        await self.frontend.play(interaction, ChangeCastings(DeleteCasting(name, who)))

    @power.command(description="Pay Power Points to keep a power running")
    @describe(
        **_RUNNING,
        times="How many times over to pay now",
        automatic="Pay whenever it falls due in this fight, in place of paying now",
    )
    async def maintain(
        self,
        interaction: Interaction,
        name: PowerName | None = None,
        who: OwnFigures | None = None,
        target: FigureName | None = None,
        times: Range[int, 1, 100] = 1,
        automatic: bool | None = None,
    ) -> None:
        await self.frontend.play(interaction, MaintainPower(name, who, target, times, automatic))

    @power.command(description="End a power now, and whatever it put on its targets")
    @describe(**_RUNNING)
    async def drop(
        self,
        interaction: Interaction,
        name: PowerName | None = None,
        who: OwnFigures | None = None,
        target: FigureName | None = None,
    ) -> None:
        await self.frontend.play(interaction, DropPower(name, who, target))

    @power.command(description="Roll to shake off a power, such as Slumber after a loud noise")
    @describe(name="Which power. Default: the only one on the figure", who=WHO)
    async def shake(
        self, interaction: Interaction, name: PowerName | None = None, who: OwnFigures | None = None
    ) -> None:
        await self.frontend.play(interaction, ShakeOff(name, who))

    @power.command(description="Deal the damage of a Damage Field, a Barrier or Telekinesis")
    @describe(target="Who takes it", name=_RUNNING["name"], who=_RUNNING["who"])
    async def use(
        self,
        interaction: Interaction,
        target: FigureNames,
        name: PowerName | None = None,
        who: OwnFigures | None = None,
    ) -> None:
        await self.frontend.play(interaction, UsePower(target, name, who))

    @power.command(description="Show a caster's Power Points, or change them")
    @describe(
        who=_CASTER,
        change="Regain so many, or spend them with a minus",
        benny="Adventure Edition: spend a Benny to regain 5",
        soul_drain="With that Edge: how many points to gain by it",
        soak="Holy or Unholy Warrior: add what it takes to Soak one more Wound",
    )
    async def points(
        self,
        interaction: Interaction,
        who: OwnFigures | None = None,
        change: Range[int, -MAX_COST, MAX_COST] = 0,
        benny: bool = False,
        soul_drain: Range[int, 1, MAX_COST] | None = None,
        soak: bool = False,
    ) -> None:
        move = DrainSoul(who, soul_drain) if soul_drain else ChangePoints(who, change, benny)
        await self.frontend.play(interaction, AnswerWait(who, points=True) if soak else move)

    @power.command(description="Explorer's Holy or Unholy Warrior: drive back supernatural foes")
    @describe(target="Those of them who are within your Spirit die in inches", who=WHO)
    async def repel(
        self, interaction: Interaction, target: FigureNames, who: OwnFigures | None = None
    ) -> None:
        await self.frontend.play(interaction, Repel(target, who))
