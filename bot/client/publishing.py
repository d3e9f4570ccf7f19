"""Keeping the commands that Discord offers the same as those that the cogs declare."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.client.faults import FAILURES
from bot.client.portal import allows_user_installs

log = logging.getLogger(__name__)

_Payload = Mapping[str, Any]
_GUILD_INSTALL = 0
_OTHERS_CHATS = 2
"""The context of direct and group messages between users, which only a user install reaches."""
_BOUNDS = ("min_value", "max_value", "min_length", "max_length")
_PLAIN_FIELDS = ("type", "name", "description", "value", *_BOUNDS)
_FLAGS = ("nsfw", "required", "autocomplete")
_UNORDERED_FIELDS = ("contexts", "integration_types", "channel_types")


class Publisher:
    def __init__(self, bot: commands.AutoShardedBot) -> None:
        self._bot = bot
        self.ids: dict[str, int] = {}
        """The id that a mention of each command needs, by its full name: `/fight start`."""
        self.trouble: str | None = "The commands have not been published yet."

    async def publish(self) -> None:
        """Publish the declared commands if Discord's own list differs from them.

        Another release or checkout may have changed that list. After one success this does nothing,
        so it can be called until there is one.
        """
        application, http = self._bot.application, self._bot.http
        if self.trouble is None or application is None:
            return
        tree = self._bot.tree
        declared: list[Any] = [command.to_dict(tree) for command in tree.get_commands()]
        if not allows_user_installs(application):
            declared = [_for_servers(command) for command in declared]
        try:
            published = await http.get_global_commands(application.id)
            if _by_name(published) != _by_name(declared):
                published = await http.bulk_upsert_global_commands(application.id, declared)
                log.info("Published %d commands to Discord.", len(published))
        except FAILURES as error:
            cause = " ".join(str(error).split())[:500] or type(error).__name__
            self.trouble = f"Could not publish the commands: {cause}"
            log.error("%s (trying again each minute)", self.trouble)
        else:
            ids = {command["name"]: int(command["id"]) for command in published}
            for command in tree.walk_commands():
                if isinstance(command, app_commands.Command):
                    root = command.root_parent or command
                    self.ids[f"/{command.qualified_name}"] = ids[root.name]
            self.trouble = None


def _for_servers(command: _Payload) -> _Payload:
    contexts = [context for context in command["contexts"] if context != _OTHERS_CHATS]
    return {**command, "integration_types": [_GUILD_INSTALL], "contexts": contexts}


def _by_name(listed: Iterable[_Payload]) -> dict[tuple[int, str], _Payload]:
    return {(command["type"], command["name"]): _essence(command) for command in listed}


def _essence(node: _Payload) -> _Payload:
    """A command, option or choice without what Discord adds, and the defaults that it drops."""
    essence = {field: node.get(field) for field in _PLAIN_FIELDS}
    # A context menu is sent without a description, and comes back with an empty one.
    essence["description"] = essence["description"] or ""
    essence |= {field: bool(node.get(field)) for field in _FLAGS}
    essence |= {field: set(node.get(field) or ()) for field in _UNORDERED_FIELDS}
    for field in ("options", "choices"):
        essence[field] = [_essence(child) for child in node.get(field) or ()]
    # It is sent as a number, and comes back as text.
    essence["permissions"] = str(node.get("default_member_permissions"))
    return essence
