"""/pack: a table's own Edges, abilities, powers, gear and creatures."""

from bot.render.hints import explained, hint
from bot.render.markup import counted, escape, shorten
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import pick
from bot.rules.basics.refusal import Refusal
from bot.rules.content.packs import Pack
from bot.rules.content.ruleset import ruleset
from bot.rules.gm.table_packs import MAX_PACKS, AddPack, DropPack, pack_called
from bot.service.commands.drafts import Draft, fits_a_form
from bot.service.commands.pack_sharing import bring_packs, share, withdraw
from bot.service.commands.sheets.copies import file_stem
from bot.service.commands.uploads import received
from bot.service.context import Context
from bot.service.orders import GmRequest, Outcome
from bot.service.playing.moves import make
from bot.service.reply import Button, Field, File, Message, Reply, refused, whisper
from bot.service.telling.messages import messages
from bot.service.work.workers import Job
from bot.sheets.packs.pack_file import check_pack_size, read_pack_file, sample_pack, write_pack_file
from bot.store.buttons import Life

_IMPORT = Hint("pack import", file="frontier.toml")
_FROM_A_SAMPLE = "Either button starts you from a working pack, with notes on each kind of entry."
_MOST_REMARKS = 10
_HEADINGS = {
    "edge": "Edges",
    "hindrance": "Hindrances",
    "ability": "Abilities",
    "power": "Powers",
    "gear": "Gear",
    "creature": "Creatures",
}


def pack_names(context: Context) -> list[str]:
    return [pack.name for pack in context.table.packs] if context.actor.gm else []


def ways_to_write(context: Context) -> list[Button]:
    """The buttons that hand a GM the sample pack, on a form or as a file."""
    return [
        context.button("Write a pack", WritePack(), primary=True),
        context.button("Sample file", SendSamplePack()),
    ]


class SendSamplePack(GmRequest, frozen=True, tag="SendSamplePack"):
    async def run(self, context: Context) -> Reply:
        text = f"Change this pack in any text editor, and send it back with {hint('pack import')}."
        file = File("my-setting.toml", sample_pack().encode(), "A pack to start from")
        return Reply((Message(text, private=True, files=(file,)),))


class WritePack(GmRequest, frozen=True, tag="WritePack"):
    """Open a form on a draft, the pack that is named or the sample. It comes back as `text`."""

    name: str | None = None
    draft: Draft | None = None
    text: str | None = None

    async def run(self, context: Context) -> Outcome:
        if self.text is not None:
            return Job(_read, self.text.encode(), Draft(self.text, context.caller.user))
        text = self.draft.text if self.draft else sample_pack()
        if self.name:
            pack = await _meant(context, self.name)
            text = write_pack_file(pack).decode()
            if not fits_a_form(text):
                said = "That pack is too long for a form. Edit this file, and `/pack import` it."
                return Reply((_copy(said, pack),))
        field = Field("Edges, gear, creatures and powers", long=True, filled=text)
        form = context.form(WritePack(), "A pack", field, life=Life.ALWAYS)
        return Reply(form=form)


class ImportPack(GmRequest, frozen=True, tag="ImportPack"):
    """Import a pack's file. A worker reads it between two transactions, so that no table waits."""

    size: int
    data: bytes | None
    """None if the file was not fetched: it is too large, or Discord would not give it."""

    async def run(self, context: Context) -> Outcome:
        check_pack_size(self.size)
        return Job(_read, received(self.data))


def _read(data: bytes, draft: Draft | None = None) -> "KeepPack | RefusePack":
    try:
        pack, remarks = read_pack_file(data)
    except Refusal as refusal:
        return RefusePack(refusal.cause, draft)
    return KeepPack(pack, tuple(remarks), draft)


def _reopening(context: Context, draft: Draft | None) -> list[Button]:
    if draft is None or not fits_a_form(draft.text):
        return []
    return [context.button("Edit the text", WritePack(draft=draft), primary=True)]


class RefusePack(GmRequest, frozen=True, tag="RefusePack"):
    cause: str
    draft: Draft | None = None

    async def run(self, context: Context) -> Reply:
        text = explained(Refusal(f"Nothing was imported. {self.cause}"))
        if again := _reopening(context, self.draft):
            return refused(text, *again, context.button("Sample file", SendSamplePack()))
        return refused(f"{text}\n{_FROM_A_SAMPLE}", *ways_to_write(context))


class KeepPack(GmRequest, frozen=True, tag="KeepPack"):
    pack: Pack
    remarks: tuple[str, ...] = ()
    draft: Draft | None = None

    async def run(self, context: Context) -> Reply:
        await bring_packs(context)
        pack, old = self.pack, pack_called(context.table, self.pack.name)
        if pack == old:
            same = f"This table already has **{escape(pack.name)}**, just as it is there."
            return whisper(" ".join([same, *await share(context, pack)]))
        told = make(context, AddPack(pack))
        lines = [*_contents(pack), *_overridden(context, pack), *await share(context, pack)]
        if self.remarks:
            lines.append(f"**Worth a check** ({len(self.remarks)}):")
            lines += [f"- {escape(remark)}" for remark in self.remarks[:_MOST_REMARKS]]
        copy = (_copy("Here is the version that it replaces.", old),) if old else ()
        receipt = messages(lines, private=True, buttons=_reopening(context, self.draft))
        return Reply(receipt + copy).then(told)


class ListPacks(GmRequest, frozen=True, tag="ListPacks"):
    async def run(self, context: Context) -> Reply:
        await bring_packs(context)
        packs = context.table.packs
        if not packs:
            none = f"This table has no packs. {hint('pack import')} reads one from a file."
            return whisper(f"{none}\n{_FROM_A_SAMPLE}", *ways_to_write(context))
        lines = [line for pack in packs for line in _contents(pack)]
        lines.append(f"-# {len(packs)} of {MAX_PACKS} packs. A later one wins over an earlier.")
        edits = [context.button(f"Edit {shorten(p.name, 60)}", WritePack(p.name)) for p in packs]
        return Reply(messages(lines, private=True, buttons=[*edits, *ways_to_write(context)]))


class RemovePack(GmRequest, frozen=True, tag="RemovePack"):
    name: str

    async def run(self, context: Context) -> Reply:
        pack = await _meant(context, self.name)
        told = make(context, DropPack(pack.name))
        kept = "Figures keep their sheets. Here is a copy, and `/gm undo` brings it back here."
        said = [f"Removed **{escape(pack.name)}**.", *await withdraw(context, pack.name), kept]
        return Reply((_copy(" ".join(said), pack),)).then(told)


class ExportPack(GmRequest, frozen=True, tag="ExportPack"):
    name: str

    async def run(self, context: Context) -> Reply:
        pack = await _meant(context, self.name)
        return Reply((_copy(f"**{escape(pack.name)}**, as a file that any GM can import.", pack),))


async def _meant(context: Context, name: str) -> Pack:
    await bring_packs(context)
    packs = {pack.name: pack for pack in context.table.packs}
    return packs[pick("pack here", name, list(packs), Hint("pack list") if packs else _IMPORT)]


def _copy(text: str, pack: Pack) -> Message:
    file = File(f"{file_stem(pack.name, 'pack')}.toml", write_pack_file(pack), "The pack")
    return Message(text, private=True, files=(file,))


def _names(names: list[str]) -> str:
    return escape(shorten(", ".join(dict.fromkeys(names)), 300))


def _contents(pack: Pack) -> list[str]:
    sections = {heading: getattr(pack, key) for key, heading in _HEADINGS.items()}
    size = sum(map(len, sections.values()))
    return [
        f"**{escape(pack.name)}** · {counted(size, 'item')}",
        *(f"{each}: {_names([r.name for r in rows])}" for each, rows in sections.items() if rows),
    ]


def _overridden(context: Context, pack: Pack) -> list[str]:
    built_in = ruleset(context.table.settings.edition)
    rows = [row for row in pack.features if built_in.row_named(row.name)]
    names = [row.name for row in rows]
    names += [row.name for row in pack.power if row.name.lower() in built_in.powers]
    return [f"In place of the bot's own: {_names(names)}"] if names else []
