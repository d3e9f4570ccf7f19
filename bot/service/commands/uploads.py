"""A file that came with a command."""

from bot.rules.basics.refusal import Refusal


def received(data: bytes | None) -> bytes:
    """Return a file's bytes, or refuse. Check its size first, since a large one is missing too."""
    if data is None:
        raise Refusal("Discord would not hand over that file. Attach it again.")
    return data
