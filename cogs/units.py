"""/unit: Showdown units."""

from typing import Annotated

from discord import Interaction, Member, app_commands
from discord.app_commands import Range, describe

from bot.rules.figures.joining import MAX_FIGURES, Recruit
from bot.rules.map_moves.march_unit import MarchUnit
from bot.rules.showdown.add_unit import MAX_TROOPS, AddUnit, RemoveUnit
from bot.rules.showdown.black_powder import ReloadUnit
from bot.rules.showdown.fighting import UnitFire, UnitMelee
from bot.rules.showdown.formation import ChangeFormation, Regroup
from bot.rules.showdown.intimidation import IntimidateUnit
from bot.rules.showdown.losses import UnitLosses
from bot.rules.showdown.morale import Nerve, UnitMorale
from bot.rules.showdown.prisoners import FreePrisoners, GuardPrisoners
from bot.rules.showdown.report import ShowUnits
from bot.rules.showdown.surrender import GiveQuarter, UnitSurrender
from bot.rules.state.unit import Formation
from bot.service.commands.fights.units import MusterUnit
from bot.service.commands.typed_numbers import Typed
from cogs.frontend import Commands
from cogs.options import (
    NUMBERS,
    FigureName,
    FigureNames,
    Line,
    ManeuverName,
    Modifier,
    OneOf,
    RecruitName,
    Situation,
    Statistic,
    Text,
    UnitName,
    Word,
    id_of,
)

FormationName = Annotated[Formation, OneOf(Formation)]
NerveName = Annotated[Nerve, OneOf(Nerve)]
Troops = Range[int, 1, MAX_TROOPS]
Heads = Range[int, 0, MAX_FIGURES]
Cells = Annotated[str, Text(200)]

UNIT = "The unit"
PRISONERS = "The unit that surrendered"
TARGET = "A unit, a group or a figure; or several, with commas between"
CELLS = "Irregular: only these cells, such as 1, 3-4"
SOME = "How many of them give up, if not all. They become a unit of their own"


class Units(Commands):
    unit = app_commands.Group(name="unit", description="Showdown units: many figures on one card")

    @unit.command(description="GM: add a unit. With no sheet or numbers it is ordinary musketeers")
    @describe(
        name="What the unit is called. A bestiary entry of that name gives its numbers",
        count="How many figures",
        formation="For troops with muzzle-loaders. Leave it out for any others",
        side="party, foes, or a side of your own",
        leader="A figure whose Command steadies them. A new name joins as their officer",
        bloodthirsty="They may refuse a surrender",
        player="The player who commands it",
        sheet="The troops' bestiary entry, if the unit goes by another name",
        pace="Pace, in inches",
        hidden="Keep it from the players until it attacks or you reveal it",
        **NUMBERS,
    )
    async def add(
        self,
        interaction: Interaction,
        name: RecruitName,
        count: Troops,
        formation: FormationName | None = None,
        side: Word | None = None,
        leader: FigureName | None = None,
        bloodthirsty: bool = False,
        player: Member | None = None,
        sheet: RecruitName | None = None,
        pace: Statistic | None = None,
        parry: Statistic | None = None,
        toughness: Statistic | None = None,
        armor: Statistic | None = None,
        traits: Line | None = None,
        edges: Line | None = None,
        weapon: Line | None = None,
        hidden: bool = False,
    ) -> None:
        user = id_of(player)
        recruit = Recruit(name, count, player=user, side=side, hidden=hidden)
        unit = AddUnit(recruit, formation, bloodthirsty, Recruit(leader) if leader else None)
        typed = Typed(
            pace=pace,
            parry=parry,
            toughness=toughness,
            armor=armor,
            traits=traits,
            edges=edges,
            weapon=weapon,
        )
        await self.frontend.play(interaction, MusterUnit(unit, typed, sheet))

    @unit.command(description="Roll all of a unit's shots and their damage")
    @describe(
        name=UNIT,
        target=TARGET,
        situation="A list, such as: medium range, light cover. Or a distance: 15 inches",
        mod="Any other modifier to hit",
        weapon="From the sheet, or dice such as 2d6. Default: the first with a range",
        cells=CELLS,
    )
    async def fire(
        self,
        interaction: Interaction,
        name: UnitName,
        target: FigureNames,
        situation: Situation | None = None,
        mod: Modifier = 0,
        weapon: Word | None = None,
        cells: Cells | None = None,
    ) -> None:
        await self.frontend.play(interaction, UnitFire(name, target, situation, mod, weapon, cells))

    @unit.command(description="Roll all of a unit's blows and their damage, with gang up")
    @describe(
        name=UNIT,
        target=TARGET,
        count="How many of the unit are in reach. Default: all, or as the map says",
        against="How many of the foe are in their reach. Default: all",
        maneuver="Wild: +2 to hit and damage, but open. Desperate: more to hit, less damage",
        situation="A list, such as: mounted, charge, gang up 1",
        mod="Any other modifier to hit",
        weapon="From the sheet, or dice such as Str+d6. Default: the first for melee",
        frenzy="Troops with Frenzy each strike twice",
    )
    async def melee(
        self,
        interaction: Interaction,
        name: UnitName,
        target: FigureNames,
        count: Troops | None = None,
        against: Troops | None = None,
        maneuver: ManeuverName | None = None,
        situation: Situation | None = None,
        mod: Modifier = 0,
        weapon: Word | None = None,
        frenzy: bool = False,
    ) -> None:
        melee = UnitMelee(name, target, count, against, situation, mod, weapon, maneuver, frenzy)
        await self.frontend.play(interaction, melee)

    @unit.command(
        description="Move a unit. More than half Pace stops muskets this turn",
        extras={"numbers": ("inches",)},
    )
    @describe(
        name=UNIT,
        inches="How far. Beyond Pace, the running die is rolled",
        cells=CELLS,
        to="On a map: a square, a figure or unit, away, or close ranks",
    )
    async def move(
        self,
        interaction: Interaction,
        name: UnitName,
        inches: Range[float, 0, 500] | None = None,
        cells: Cells | None = None,
        to: FigureNames | None = None,
    ) -> None:
        await self.frontend.play(interaction, MarchUnit(name, to, inches, cells))

    @unit.command(description="Reload a Formed unit now. It also reloads as an idle turn ends")
    @describe(name=UNIT)
    async def reload(self, interaction: Interaction, name: UnitName) -> None:
        await self.frontend.play(interaction, ReloadUnit(name))

    @unit.command(description="Roll a unit's morale, or its recovery if it is broken")
    @describe(name=UNIT, mod="Any other modifier", result="GM: settle it without a roll")
    async def morale(
        self,
        interaction: Interaction,
        name: UnitName,
        mod: Modifier = 0,
        result: NerveName | None = None,
    ) -> None:
        await self.frontend.play(interaction, UnitMorale(name, mod, result))

    @unit.command(
        description="GM: a broken unit surrenders to more than twice its friends",
        extras={"numbers": ("enemies", "friends")},
    )
    @describe(
        name="The broken unit",
        enemies='Unshaken enemies within 8". A map counts them',
        friends='Unshaken friends within 8". A map counts them',
        captor="Who takes them. Default: whoever last attacked them",
        count=SOME,
    )
    async def surrender(
        self,
        interaction: Interaction,
        name: UnitName,
        enemies: Heads | None = None,
        friends: Heads | None = None,
        captor: FigureNames | None = None,
        count: Troops | None = None,
    ) -> None:
        await self.frontend.play(interaction, UnitSurrender(name, enemies, friends, captor, count))

    @unit.command(description='Intimidate a broken unit within 8" into surrendering')
    @describe(
        name="The unit or figure who intimidates",
        target="The broken unit",
        mod="Any other modifier",
        count=SOME,
    )
    async def intimidate(
        self,
        interaction: Interaction,
        name: FigureNames,
        target: UnitName,
        mod: Modifier = 0,
        count: Troops | None = None,
    ) -> None:
        await self.frontend.play(interaction, IntimidateUnit(name, target, mod, count))

    @unit.command(description="Bloodthirsty captors accept a surrender, or refuse it")
    @describe(name="The unit that would surrender", accept="Whether to take them prisoner")
    async def quarter(self, interaction: Interaction, name: UnitName, accept: bool) -> None:
        await self.frontend.play(interaction, GiveQuarter(name, accept))

    @unit.command(description="Say who guards prisoners. One guard is needed for each six")
    @describe(
        name=PRISONERS,
        count="How many of the captors stand guard. Default: all",
        by="Hand them over to this unit, or these figures",
    )
    async def guard(
        self,
        interaction: Interaction,
        name: UnitName,
        count: Heads | None = None,
        by: FigureNames | None = None,
    ) -> None:
        await self.frontend.play(interaction, GuardPrisoners(name, count, by))

    @unit.command(description="Set prisoners free, on a card of their own")
    @describe(name=PRISONERS, rearm="They get their weapons back")
    async def free(self, interaction: Interaction, name: UnitName, rearm: bool = False) -> None:
        await self.frontend.play(interaction, FreePrisoners(name, rearm))

    @unit.command(description="GM: take losses that were rolled elsewhere")
    @describe(
        name=UNIT,
        count="How many fall. Below 0 brings figures back",
        cell="Irregular: the cell that they fall from. Default: the last",
        morale="False skips any morale roll for these losses",
    )
    async def losses(
        self,
        interaction: Interaction,
        name: UnitName,
        count: Range[int, -MAX_TROOPS, MAX_TROOPS],
        cell: Troops | None = None,
        morale: bool = True,
    ) -> None:
        await self.frontend.play(interaction, UnitLosses(name, count, cell, morale))

    @unit.command(description="Form an Irregular unit into new cells of three or more")
    @describe(name=UNIT, sizes="Such as 4, 3, 3. Default: as many cells as there can be")
    async def regroup(
        self, interaction: Interaction, name: UnitName, sizes: Cells | None = None
    ) -> None:
        await self.frontend.play(interaction, Regroup(name, sizes))

    @unit.command(description="Spend an action to change formation, if the GM's settings allow it")
    @describe(name=UNIT, to="Default: the other one")
    async def formation(
        self, interaction: Interaction, name: UnitName, to: FormationName | None = None
    ) -> None:
        await self.frontend.play(interaction, ChangeFormation(name, to))

    @unit.command(description="GM: take a unit off the table, its fallen too")
    @describe(name=UNIT)
    async def remove(self, interaction: Interaction, name: UnitName) -> None:
        await self.frontend.play(interaction, RemoveUnit(name))

    @unit.command(description="Privately show every unit, or one with its cells and distances")
    @describe(name=UNIT)
    async def show(self, interaction: Interaction, name: UnitName | None = None) -> None:
        await self.frontend.play(interaction, ShowUnits(name))
