"""/map and /go: the battlefield, and moving on it."""

from typing import Literal

from discord import Attachment, Interaction, app_commands
from discord.app_commands import Range, describe

from bot.maps.limits import LARGEST_FILE
from bot.rules.map_moves.go import Go
from bot.rules.map_moves.traps import MarkTrap
from bot.rules.movement.doors import SwingDoor
from bot.rules.movement.mapping import USUAL_GAP, EndMap, MarkMap, NewMap, PlaceFigures
from bot.rules.movement.running import Gait
from bot.rules.state.field import MAX_SIDE, Ground
from bot.service.commands.maps import ImportMap, ShowMap
from cogs.attachments import download
from cogs.frontend import Commands
from cogs.options import WHO, Destination, FigureNames, OwnFigures, Word

Marking = Literal["wall", "cover", "difficult", "dark", "clear", "open", "shut", "trap"]
CoverLevel = Literal["light", "medium", "heavy", "near total"]


class Maps(Commands):
    map = app_commands.Group(name="map", description="A battlefield that does the measuring")

    @map.command(description="GM: lay out a map, and line the sides up on it")
    @describe(
        size="Squares across and down. Default: 30x20",
        file="A PNG, JPEG or WebP, with its size; or a Universal VTT file, with walls and doors",
        apart=f"Inches between the sides. Default: {USUAL_GAP}",
        fog="Players see only what the party has seen",
    )
    async def new(
        self,
        interaction: Interaction,
        size: Word | None = None,
        file: Attachment | None = None,
        apart: Range[int, 1, MAX_SIDE - 1] | None = None,
        fog: bool = False,
    ) -> None:
        if file is None:
            await self.frontend.play(interaction, NewMap(size, apart, fog))
        else:
            data = await download(file, LARGEST_FILE)
            await self.frontend.play(interaction, ImportMap(file.size, data, size, apart, fog))

    @map.command(description="Post the map's picture")
    @describe(whole="All of the map, and not only where the action is")
    async def show(self, interaction: Interaction, whole: bool = False) -> None:
        await self.frontend.play(interaction, ShowMap(whole))

    @map.command(description="GM: put figures or a unit on a square, or around it")
    @describe(
        who="Figures, a group, a unit, or party",
        at="A square such as C4, a block such as C3:F3, or off",
    )
    async def place(self, interaction: Interaction, who: FigureNames, at: Word) -> None:
        await self.frontend.play(interaction, PlaceFigures(who, at))

    @map.command(description="GM: mark walls, cover, traps and the like. Players may open doors")
    @describe(
        what="What is there. Open and shut are for the door beside the square",
        at="A square such as C4, or a block such as C3:F3",
        level="For cover. Default: medium",
    )
    async def mark(
        self, interaction: Interaction, what: Marking, at: Word, level: CoverLevel | None = None
    ) -> None:
        if what in ("open", "shut"):
            await self.frontend.play(interaction, SwingDoor(at, what == "open"))
        elif what == "trap":
            await self.frontend.play(interaction, MarkTrap(at))
        else:
            await self.frontend.play(interaction, MarkMap(Ground(what), at, level))

    @map.command(description="GM: go back to playing without a map")
    async def end(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, EndMap())

    @app_commands.command(description="Move on the map, by the cheapest way")
    @describe(
        to="A figure, a square such as C4, away, cover, door, or a compass point",
        who=WHO,
        run="Roll the running die, and go as far as it takes you",
        aloft="For a flier: whether it ends in the air",
    )
    async def go(
        self,
        interaction: Interaction,
        to: Destination,
        who: OwnFigures | None = None,
        run: bool = False,
        aloft: bool | None = None,
    ) -> None:
        await self.frontend.play(interaction, Go(to, who, Gait.RUN if run else None, aloft))
