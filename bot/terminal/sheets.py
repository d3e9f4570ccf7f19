"""`wilddie sheet`."""

import json
from pathlib import Path

from bot.render.views.sheets import show_reading
from bot.rules.basics.refusal import Refusal
from bot.sheets import MAX_BYTES, read_file, summary
from bot.terminal.plain import plain


def readings(file: Path, as_json: bool, colour: bool) -> list[str]:
    try:
        with file.open("rb") as opened:
            # One byte too many is enough for the reader to refuse a file that is too large.
            found = read_file(opened.read(MAX_BYTES + 1))
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror}.") from error
    if as_json:
        return [json.dumps(summary(reading.sheet)) for reading in found]
    return [plain("\n\n".join(show_reading(reading) for reading in found), colour=colour)]
