"""What a user has pressed, picked or sent in, read from the interaction."""

from typing import Any, cast

import discord
from discord import Interaction

from bot.client.parts import MENU_PREFIX, PREFIX


def control_used(interaction: Interaction) -> tuple[str, list[str] | None] | None:
    """Return the id of the button or menu that was used, and for a menu what was picked.

    Discord holds nothing but that id, so a control works in any later process.
    """
    if interaction.type is not discord.InteractionType.component or interaction.message is None:
        return None
    data = cast(dict[str, Any], interaction.data)
    used = data["custom_id"]
    rows = (row for row in interaction.message.components if isinstance(row, discord.ActionRow))
    if not any(each.custom_id == used for row in rows for each in row.children):
        return None
    if used.startswith(MENU_PREFIX):
        return used.removeprefix(MENU_PREFIX), data.get("values", [])
    return (used.removeprefix(PREFIX), None) if used.startswith(PREFIX) else None


def submission(interaction: Interaction) -> tuple[str, ...] | None:
    """Return the id and each field's text of one of the bot's forms that has been sent in."""
    data = cast(dict[str, Any], interaction.data or {})
    form = data.get("custom_id", "")
    if interaction.type is not discord.InteractionType.modal_submit or not form.startswith(PREFIX):
        return None
    rows = data.get("components", [])
    fields = [field for row in rows for field in row.get("components") or [row.get("component")]]
    return form.removeprefix(PREFIX), *(field.get("value") or "" for field in fields if field)
