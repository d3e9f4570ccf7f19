"""The ways in which a request to Discord fails, grouped by what the bot does about them."""

from enum import Enum, auto

import aiohttp
import discord

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)


class Fault(Enum):
    PASSING = auto()
    """An outage or a rate limit, which outlasted discord.py's own retries."""
    CHANNEL_GONE = auto()
    MESSAGE_GONE = auto()
    TOKEN_DEAD = auto()
    ALREADY_ANSWERED = auto()
    FORBIDDEN = auto()
    THREAD_CLOSED = auto()
    PINS_FULL = auto()
    EDITS_SPENT = auto()
    MALFORMED = auto()
    AUTOMOD = auto()
    """A server's AutoMod, or Discord's own filter of harmful links."""
    OTHER = auto()


_BY_CODE = {
    10003: Fault.CHANNEL_GONE,
    10008: Fault.MESSAGE_GONE,
    10015: Fault.TOKEN_DEAD,
    10062: Fault.TOKEN_DEAD,
    30003: Fault.PINS_FULL,
    30046: Fault.EDITS_SPENT,
    40005: Fault.MALFORMED,
    40060: Fault.ALREADY_ANSWERED,
    40094: Fault.TOKEN_DEAD,
    50001: Fault.FORBIDDEN,
    50013: Fault.FORBIDDEN,
    50027: Fault.TOKEN_DEAD,
    50035: Fault.MALFORMED,
    50083: Fault.THREAD_CLOSED,
    160005: Fault.THREAD_CLOSED,
    200000: Fault.AUTOMOD,
    200001: Fault.AUTOMOD,
    240000: Fault.AUTOMOD,
}
_BY_STATUS = {403: Fault.FORBIDDEN, 413: Fault.MALFORMED, 429: Fault.PASSING}


def fault_of(error: Exception) -> Fault:
    if not isinstance(error, discord.HTTPException) or error.status >= 500:
        return Fault.PASSING
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, Fault.OTHER)
