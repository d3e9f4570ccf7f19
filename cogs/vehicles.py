"""/vehicle: boarding, driving, ramming and repair."""

from typing import Annotated

from discord import Interaction, app_commands
from discord.app_commands import Range, describe

from bot.rules.vehicles.boarding import BoardVehicle, LeaveVehicle, SetSpeed
from bot.rules.vehicles.driving import RamWithVehicle, RollForControl
from bot.rules.vehicles.repair import RepairVehicle, Workplace
from bot.rules.vehicles.showing import ShowVehicles
from bot.service.reply import Topic
from cogs.frontend import Commands
from cogs.options import WHO, FigureName, Modifier, OneOf, OwnFigures, Suggested

VehicleName = Annotated[str, Suggested(Topic.VEHICLE)]

VEHICLE = "Default: the one that you are in, or the only one here"
MOD = "Added to the roll"


class Vehicles(Commands):
    group = app_commands.Group(name="vehicle", description="Vehicles, which /fight add brings")

    @group.command(description="Get into a vehicle, or take its controls")
    @describe(vehicle=VEHICLE, who=WHO, drive="Default: the first of them drives, if nobody does")
    async def board(
        self,
        interaction: Interaction,
        vehicle: VehicleName | None = None,
        who: OwnFigures | None = None,
        drive: bool | None = None,
    ) -> None:
        await self.frontend.play(interaction, BoardVehicle(vehicle, who, drive))

    @group.command(description="Get out of a vehicle")
    @describe(who=WHO)
    async def leave(self, interaction: Interaction, who: OwnFigures | None = None) -> None:
        await self.frontend.play(interaction, LeaveVehicle(who))

    @group.command(description="Say how fast it goes. Until then it is at half its Top Speed")
    @describe(mph="Miles an hour, or 0 to stop", vehicle=VEHICLE)
    async def speed(
        self,
        interaction: Interaction,
        mph: Range[int, 0, 99_999],
        vehicle: VehicleName | None = None,
    ) -> None:
        await self.frontend.play(interaction, SetSpeed(mph, vehicle))

    @group.command(description="Drive into a vehicle or a creature")
    @describe(target="What is rammed", who=WHO, mod=MOD)
    async def ram(
        self,
        interaction: Interaction,
        target: FigureName,
        who: OwnFigures | None = None,
        mod: Modifier = 0,
    ) -> None:
        await self.frontend.play(interaction, RamWithVehicle(target, who, mod))

    @group.command(description="Roll to keep control, and on a failure go Out of Control")
    @describe(vehicle=VEHICLE, mod=MOD, lost="Skip the roll, and go Out of Control")
    async def control(
        self,
        interaction: Interaction,
        vehicle: VehicleName | None = None,
        mod: Modifier = 0,
        lost: bool = False,
    ) -> None:
        await self.frontend.play(interaction, RollForControl(vehicle, mod, lost))

    @group.command(description="Roll Repair to mend a vehicle's Wounds and Critical Hits")
    @describe(vehicle=VEHICLE, who=WHO, where="Default: in the field, at −2", mod=MOD)
    async def repair(
        self,
        interaction: Interaction,
        vehicle: VehicleName | None = None,
        who: OwnFigures | None = None,
        where: Annotated[Workplace, OneOf(Workplace)] | None = None,
        mod: Modifier = 0,
    ) -> None:
        order = RepairVehicle(vehicle, who, where or Workplace.FIELD, mod)
        await self.frontend.play(interaction, order)

    @group.command(description="Show the vehicles here: their numbers, crews and damage")
    @describe(vehicle="Default: all of them")
    async def show(self, interaction: Interaction, vehicle: VehicleName | None = None) -> None:
        await self.frontend.play(interaction, ShowVehicles(vehicle))
