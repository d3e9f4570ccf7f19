"""The simulator's web page, with the demo's own scripts and styles added.

simcord has no hook for these, so this file alone uses its private names. Its version is pinned.
"""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import PurePath
from typing import Any, ClassVar

from aiohttp import web
from simcord import ChannelHandle, Env, MemberActor
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from bot.demo.emoji import UploadedEmoji

_CONTENT_TYPES = {".js": "application/javascript", ".css": "text/css"}
_PRESSES = ("click", "select", "modal_submit")
_OURS = {
    f"/demo/{file.name}": file
    for file in (files("bot.demo") / "static").iterdir()
    if PurePath(file.name).suffix in _CONTENT_TYPES
}
# Modules run in the page's order, so ours is listening before the simulator's first request.
_HEAD = (
    '<link rel="stylesheet" href="/demo/page.css">'
    '<script type="module" src="/demo/page.js"></script>'
)


class _Server(PreviewServer):
    _STATIC_FILES: ClassVar = PreviewServer._STATIC_FILES | dict.fromkeys(_OURS, "index.html")
    """Our paths pass for the index, so that they get its check of the host and its headers."""

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if file := _OURS.get(request.path):
            response.content_type = _CONTENT_TYPES[PurePath(file.name).suffix]
            response.text = file.read_text(encoding="utf-8")
        elif request.path == "/" and response.text:
            response.text = response.text.replace("</head>", f"{_HEAD}</head>")
        return response


def _share_presses(preview: Any) -> None:
    """The simulator shows a command's answer in every tab, but that of a press only in its own."""
    act = preview._action

    async def act_and_share(tab: str, body: Any) -> Any:
        receipt = await act(tab, body)
        if not receipt["rejected"] and body["kind"] in _PRESSES:
            for other in tuple(preview._pages):
                # Publishing to one tab forgets any that have expired.
                if other != tab and other in preview._pages:
                    preview._publish(preview._pages[other])
        return receipt

    preview._action = act_and_share


@asynccontextmanager
async def served(
    env: Env, channel: ChannelHandle, viewers: Sequence[MemberActor], port: int
) -> AsyncIterator[Preview]:
    preview: Any = env.preview(channel, viewers=viewers, layout="channel")
    preview._server = _Server(preview, port)
    _share_presses(preview)
    # `assets=` is copied once, and would miss emoji that are uploaded while the page is open.
    preview._explicit_assets = UploadedEmoji(env)
    async with preview:
        # A new tab would otherwise open at the message that is the newest now.
        preview._python.target_id = preview._python.window_end_id = None
        yield preview
