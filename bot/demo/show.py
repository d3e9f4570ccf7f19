"""The demo as a process: it serves the page, and keeps its tabs in step until told to stop."""

import asyncio
from contextlib import AsyncExitStack, suppress

from simcord import SetupError
from simcord.preview import Preview

from bot.client.serve import stop_signal
from bot.config import ConfigError
from bot.demo.stage import Stage, staged

GLANCE = 0.2
"""Seconds between two looks at the channel."""

_WELCOME = """\
Wild Die is running in a simulated Discord. Open this address in a browser:

    {address}

You are Ana, and your hero Mara is up. "Viewing as", at the top, makes you Bo or the GM.

    as Ana    press Attack, Roll and End turn
    as Bo     press Cast, for Tobin's Bolt
    as GM     press Play for me, for the Troll
    anyone    type /help, /sheet show or /odds dice:s8

Nothing is saved. Ctrl+C stops it."""


async def show(port: int) -> None:
    stop = stop_signal()

    async with staged() as stage, AsyncExitStack() as stack:
        try:
            page = await stack.enter_async_context(stage.page(port))
        except SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            raise ConfigError(f"Cannot use port {port}. Try without --port.") from error
        print(_WELCOME.format(address=page.url), flush=True)

        work = (stop.wait(), page.wait_closed(), keep_in_step(stage, page))
        tasks = [asyncio.create_task(each) for each in work]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        for task in done:
            task.result()


async def keep_in_step(stage: Stage, page: Preview) -> None:
    """Show every tab what was done in the others.

    A tab's clicks are refused from a refresh until its next poll, so there is none without news.
    """
    shown = _public_messages(stage)
    while True:
        await asyncio.sleep(GLANCE)
        if (latest := _public_messages(stage)) != shown:
            # The simulator does one thing at a time, and refuses while a tab's command runs.
            with suppress(SetupError):
                await page.refresh()
                shown = latest


def _public_messages(stage: Stage) -> list[object]:
    return [
        (
            message.id,
            message.content,
            [file.id for file in message.attachments],
            [embed.to_dict() for embed in message.embeds],
            [row.to_dict() for row in message.components],
        )
        for message in stage.channel.history()
    ]
