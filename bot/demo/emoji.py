"""The pictures of the bot's application emoji, which the simulator accepts but does not keep."""

from base64 import b64decode
from dataclasses import dataclass, field

from simcord import Env
from simcord.backend.cdn import CDN_BASE

Asset = tuple[str, bytes]
"""A file's name and its bytes."""


@dataclass
class UploadedEmoji:
    env: Env
    _assets: dict[str, Asset] = field(default_factory=dict)
    _requests_read: int = 0

    def get(self, url: str) -> Asset | None:
        """Give the picture at this address, from the bot's own request that uploaded it."""
        for request in self.env.http_requests[self._requests_read :]:
            if request.method == "POST" and request.path.endswith("/emojis") and request.json:
                self._keep(request.json["name"], request.json["image"])
        self._requests_read = len(self.env.http_requests)
        return self._assets.get(url)

    def _keep(self, name: str, data_url: str) -> None:
        picture = b64decode(data_url.partition(",")[2])
        for emoji in self.env.backend.application_emojis.values():
            if emoji.name == name:
                self._assets[f"{CDN_BASE}/emojis/{emoji.id}.png"] = (f"{name}.png", picture)
