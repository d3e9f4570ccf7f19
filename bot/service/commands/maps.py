"""Reading a map from a file, and showing the map."""

from dataclasses import replace

from msgspec import structs

from bot.render.hints import hint
from bot.render.markup import counted, escape
from bot.rules.engine.view import View
from bot.rules.field.squares import size_named
from bot.rules.movement.laying import LaySetting, Setting
from bot.rules.movement.mapping import USUAL_GAP
from bot.rules.state.field import Field
from bot.service.commands.uploads import keep_picture, uploaded
from bot.service.context import Context
from bot.service.orders import Outcome, Request
from bot.service.playing.moves import make
from bot.service.reply import Button, Message, Reply, whisper
from bot.service.telling.illustrations import RowSketch, Sketch, row_sketch, sketch_of
from bot.service.telling.map_buttons import exploring_buttons
from bot.service.work.workers import Job


class ImportMap(Request, frozen=True, tag="ImportMap"):
    """Read a map's file. A worker does it between two transactions, so that no table waits."""

    gm_only = True
    bytes_sent: int
    data: bytes | None
    size: str | None = None
    apart: int | None = None
    fog: bool = False

    async def run(self, context: Context) -> Outcome:
        data = uploaded(self.bytes_sent, self.data)
        size = size_named(self.size) if self.size else None
        return Job(_read, data, size, self.apart or USUAL_GAP, fog=self.fog)


def _read(data: bytes, size: tuple[int, int] | None, apart: int, *, fog: bool) -> "KeepMap":
    # Imported here so that only the workers load Pillow.
    from bot.maps.reading import read_map

    layout, opened, picture, remarks = read_map(data, size)
    return KeepMap(Field(layout, opened=opened, fog=fog, apart=apart), picture, remarks)


class KeepMap(Request, frozen=True, tag="KeepMap"):
    gm_only = True
    field: Field
    picture: bytes
    remarks: tuple[str, ...]

    async def run(self, context: Context) -> Reply:
        key, notes = await keep_picture(context, self.picture) if self.picture else ("", [])
        layout = structs.replace(self.field.layout, picture=key)
        reply = make(context, LaySetting(Setting(structs.replace(self.field, layout=layout))))
        if layout.walls or layout.doors:
            walls, doors = counted(len(layout.walls), "wall"), counted(len(layout.doors), "door")
            notes.insert(0, f"Read {walls} and {doors}. A window counts as a door.")
        if self.field.fog:
            entrance = hint("map place", who="party", at="C4")
            notes.append(f"To have the party start elsewhere, try {entrance}")
        if notes := [*map(escape, self.remarks), *notes]:
            return reply.then(whisper("\n".join(notes)))
        return reply


class ShowMap(Request, frozen=True, tag="ShowMap"):
    """Post the players' picture. A GM who has secrets on the map is shown those as well."""

    whole: bool = False

    async def run(self, context: Context) -> Outcome:
        if chase := row_sketch(context.table):
            return Job(_row_drawn, chase)
        sketch = replace(await sketch_of(context), whole=self.whole)
        shown = [(sketch, False)]
        if context.actor.gm and _has_secrets(sketch):
            shown.append((replace(sketch, gm=True), True))
        return Job(_drawn, shown, _whole_map(context), exploring_buttons(context, context.table))


class LookAtMap(Request, frozen=True, tag="LookAtMap"):
    """The Map button, which shows whoever presses it all that they may know."""

    private = True
    stamp: int | None = None
    whole: bool = False

    def lapsed(self, view: View) -> bool:
        return view.table.field is None or view.turn_over(self.stamp)

    async def run(self, context: Context) -> Outcome:
        sketch = await sketch_of(context)
        sketch = replace(sketch, whole=self.whole, gm=context.actor.gm and _has_secrets(sketch))
        ways = exploring_buttons(context, context.table)
        return Job(_drawn, [(sketch, True)], _whole_map(context), ways)


def _has_secrets(sketch: Sketch) -> bool:
    hidden = any(each.hidden and each.at is not None for each in sketch.table.pieces)
    return sketch.field.fog or hidden or bool(sketch.field.traps)


def _whole_map(context: Context) -> Button:
    return context.button("Whole map", LookAtMap(whole=True))


def _row_drawn(sketch: RowSketch) -> Reply:
    return Reply((Message("**The chase**", files=(sketch.drawn(),)),))


def _drawn(shown: list[tuple[Sketch, bool]], whole_map: Button, ways: list[Button]) -> Reply:
    messages: list[Message] = []
    for sketch, private in shown:
        layout = sketch.field.layout
        heading = "The map, with its secrets" if sketch.gm else "The map"
        text = f"**{heading}** · {layout.columns} by {layout.rows} squares"
        wider = (whole_map,) if not sketch.whole and sketch.board().cropped else ()
        buttons = (*(() if messages else ways), *wider)
        messages.append(Message(text, private, buttons, (sketch.drawn(),)))
    return Reply(tuple(messages))
