"""Handing over a sheet as a file, which comes before anything that would destroy it."""

import hashlib
import io
import re
import zipfile
from collections.abc import Sequence

import msgspec

from bot.rules.basics.names import plain
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Sheet
from bot.service.context import Context
from bot.service.reply import Button, File, Reply, whisper
from bot.sheets import export
from bot.store.sheets import Filed

MOST_FILES = 10
"""On one of Discord's messages."""


class Handed(Value, frozen=True):
    """Who was given copies, and of exactly what."""

    user: int
    digest: str

    @classmethod
    def of(cls, context: Context, doomed: Sequence[Filed]) -> "Handed":
        held = msgspec.json.encode([(each.id, each.character, each.sheet) for each in doomed])
        return cls(context.caller.user, hashlib.blake2b(held, digest_size=16).hexdigest())

    def require_same(self, context: Context, doomed: Sequence[Filed]) -> None:
        if self != Handed.of(context, doomed):
            raise Refusal(
                "A sheet has changed since that copy was made, so nothing was deleted. Use the "
                "command again."
            )


def file_stem(name: str, otherwise: str = "sheet") -> str:
    words = "-".join(map(plain, name.split()))
    return re.sub(r"[^a-z0-9]+", "-", words).strip("-") or otherwise


def copy_of(sheet: Sheet, *, character: bool) -> File:
    return File(f"{file_stem(sheet.name)}.json", export(sheet, character=character), "The sheet")


def hand_over(text: str, doomed: Sequence[Filed], *buttons: Button) -> Reply:
    """One message holds the copies and the buttons, so that a press proves the delivery."""
    files = tuple(copy_of(each.sheet, character=each.character) for each in doomed)
    if len(files) > MOST_FILES:
        files = (_zipped(files),)
    return whisper(text, *buttons, files=files)


def _zipped(files: Sequence[File]) -> File:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for place, file in enumerate(files, 1):
            archive.writestr(f"{place}-{file.name}", file.data)
    return File("sheets.zip", packed.getvalue(), "The sheets")
