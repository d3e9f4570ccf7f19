"""/sheet portrait: the small picture that a sheet has for its token and its turn."""

from msgspec.structs import replace

from bot.render.markup import escape
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.service.commands.sheets.access import find, may_change, not_found
from bot.service.commands.sheets.filing import file
from bot.service.commands.sheets.in_play import consequences
from bot.service.commands.uploads import keep_picture, uploaded
from bot.service.context import Context
from bot.service.orders import Outcome, Request
from bot.service.reply import File, Reply, whisper
from bot.service.work.workers import Job
from bot.store.sheets import Filed


class KeepPortrait(Request, frozen=True, tag="KeepPortrait"):
    """Give a sheet a portrait that has been reduced, or with none take its own away."""

    private = True
    name: str | None = None
    player: int | None = None
    picture: bytes = b""

    async def sheet(self, context: Context) -> Filed:
        filed = await find(context, self.name, self.player)
        if filed is None:
            raise await not_found(context, self.name, self.player)
        if not may_change(context, filed):
            raise Refusal("Only its author changes a bestiary entry.")
        return filed

    async def run(self, context: Context) -> Reply:
        was = await self.sheet(context)
        if not (self.picture or was.sheet.portrait):
            example = Hint("sheet portrait", file="ana.png")
            raise Refusal(f"{was.sheet.name} has no portrait to remove.", example)
        key, notes = await keep_picture(context, self.picture) if self.picture else ("", [])
        sheet = replace(was.sheet, portrait=key)
        filed, told = await file(context, was.owner, sheet, was, character=was.character)
        in_play, buttons = consequences(context, [(was.sheet, filed)])
        has = "this portrait, for its token and its turn" if key else "no portrait now"
        text = "\n".join([f"**{escape(sheet.name)}** has {has}.", *notes, *in_play])
        files = (File("portrait.jpg", self.picture, f"A portrait of {sheet.name}"),) if key else ()
        return whisper(text, *buttons, files=files).then(told)


class ImportPortrait(Request, frozen=True, tag="ImportPortrait"):
    private = True
    keep: KeepPortrait
    size: int
    data: bytes | None

    async def run(self, context: Context) -> Outcome:
        await self.keep.sheet(context)
        return Job(_reduced, self.keep, uploaded(self.size, self.data))


def _reduced(keep: KeepPortrait, data: bytes) -> KeepPortrait:
    # Imported here so that only the workers load Pillow.
    from bot.maps.pictures import portrait

    return replace(keep, picture=portrait(data))
