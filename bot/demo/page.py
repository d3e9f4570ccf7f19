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


@asynccontextmanager
async def served(
    env: Env, channel: ChannelHandle, viewers: Sequence[MemberActor], port: int
) -> AsyncIterator[Preview]:
    preview: Any = env.preview(channel, viewers=viewers, layout="channel")
    preview._server = _Server(preview, port)
    # `assets=` is copied once, and would miss emoji that are uploaded while the page is open.
    preview._explicit_assets = UploadedEmoji(env)
    async with preview:
        # A new tab would otherwise open at the message that is the newest now.
        preview._python.target_id = preview._python.window_end_id = None
        yield preview
