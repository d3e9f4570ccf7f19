"""A file that came with a command, and the keeping of a picture from one."""

from bot.maps.limits import check_bytes
from bot.render.markup import counted
from bot.rules.basics.refusal import Refusal
from bot.service.context import Context
from bot.store import pictures


def received(data: bytes | None) -> bytes:
    """Return a file's bytes, or refuse. Check its size first, since a large one is missing too."""
    if data is None:
        raise Refusal("Discord would not hand over that file. Attach it again.")
    return data


def uploaded(size: int, data: bytes | None) -> bytes:
    """Return the bytes of a map or a portrait, or refuse one that is too large or missing."""
    check_bytes(size)
    return received(data)


async def keep_picture(context: Context, picture: bytes) -> tuple[str, list[str]]:
    """Store a picture as the caller's. Return its key, and a line on any that made way for it."""
    user, gm = context.caller.user, context.server_gm
    gone = await pictures.add(context.tx, context.row, user, picture, context.now, server_gm=gm)
    remark = f"To make room, the bot deleted {counted(gone, 'picture')} that only undo still used."
    return pictures.key_of(user, picture), [remark] if gone else []
