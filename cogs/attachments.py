"""Files that come with a command."""

from aiohttp import ClientError
from discord import Attachment, HTTPException


async def download(file: Attachment, largest: int) -> bytes | None:
    """Fetch a file's bytes, or return None if it is too large or Discord will not give it."""
    try:
        return await file.read() if file.size <= largest else None
    except (HTTPException, ClientError, OSError):
        return None
