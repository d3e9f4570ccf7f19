"""Keeping the application's emoji the same as the pictures that this release draws."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Mapping

import discord

from bot.client.faults import FAILURES, Fault, fault_of
from bot.service.hosting import Host

log = logging.getLogger(__name__)

_NOTE = "emoji"
"""Holds the digest of each emoji's picture by its id, since Discord hands no picture back."""


class Uploader:
    def __init__(self, client: discord.Client, pictures: Mapping[str, bytes]) -> None:
        self._client = client
        self._pictures = pictures
        self._settled = False
        self.ids: dict[str, int] = {}
        """Of the emoji that can be used, by name. The rest are shown as short text."""

    async def upload(self, host: Host) -> None:
        """Upload the pictures that are missing or have changed.

        It does nothing more once it has finished or been refused, so it can be called until then.
        """
        if self._settled:
            return
        try:
            await self._upload(host)
        except FAILURES as error:
            log.warning("Could not upload the emoji, so some are shown as text: %s", error)
            if fault_of(error) is Fault.PASSING:
                return
        self._settled = True

    async def _upload(self, host: Host) -> None:
        listed = await self._client.fetch_application_emojis()
        held = {emoji.name: emoji for emoji in listed if emoji.name in self._pictures}
        self.ids.update({name: emoji.id for name, emoji in held.items()})
        noted = json.loads(await host.note(_NOTE) or "{}")
        digests = {str(id): noted[str(id)] for id in self.ids.values() if str(id) in noted}
        try:
            for name, picture in (await asyncio.to_thread(dict, self._pictures)).items():
                digest, old = hashlib.sha256(picture).hexdigest()[:16], held.get(name)
                # One that a new database has no note of is trusted: old messages still show it.
                if old and digests.setdefault(str(old.id), digest) == digest:
                    continue
                if old:
                    await old.delete()
                    del self.ids[name], digests[str(old.id)]
                new = await self._client.create_application_emoji(name=name, image=picture)
                self.ids[name], digests[str(new.id)] = new.id, digest
        finally:
            if digests != noted:
                await host.set_note(_NOTE, json.dumps(digests))
