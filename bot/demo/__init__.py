"""`wilddie demo`: the real bot in a simulated Discord page. Only this package uses simcord."""

import asyncio
from importlib.util import find_spec

from bot.config import ConfigError

_EXTRA = ("simcord", "markdown_it", "linkify_it", "regex")
"""The simulator, and what its page needs beyond the bot's own packages."""


def run(port: int) -> None:
    if not all(map(find_spec, _EXTRA)):
        raise ConfigError(
            "The demo needs the `demo` extra. In a checkout, run `python3 start.py demo`"
            " or `pip install '.[demo]'`."
        )

    from bot.demo.show import show

    asyncio.run(show(port))
