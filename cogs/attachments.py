"""Files that come with a command."""

from aiohttp import ClientError
from discord import Attachment, HTTPException


async def download(file: Attachment, largest: int) -> bytes | None:
    """None for a file that is too large, which is not fetched, or that Discord will not give."""
    try:
        return await file.read() if file.size <= largest else None
    except (HTTPException, ClientError, OSError):
        return None
