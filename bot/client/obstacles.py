"""What keeps the bot from posting or pinning a tracker in a channel, and what would mend it."""

import discord
from discord import ChannelType, Interaction

from bot.client.access import invite_link
from bot.client.faults import Fault

PLAY_GOES_ON = "Play goes on, and `/fight show` shows it as it stands."
UNPINNED = {
    Fault.FORBIDDEN: "The tracker works, but is not pinned: the bot needs Pin Messages here.",
    Fault.PINS_FULL: "The tracker works, but is not pinned: this channel can hold no more pins.",
}
NO_PINS = "A voice channel's chat has no pins, so the tracker is posted anew each round."
_NO_ACCESS = 50001


def foreseen(interaction: Interaction) -> str | None:
    """Advice on what the interaction itself shows to be in the way, if anything is."""
    if _lacks_bot_user(interaction):
        return (
            "This server has Wild Die's commands but not its bot user, which posts the tracker "
            "and reminders. Someone with Manage Server can add it: "
            f"<{invite_link(interaction.application_id)}>"
        )
    missing = [name for name, held in _needed(interaction).items() if not held]
    return _needs(missing) if missing else None


def out_of_reach(interaction: Interaction) -> bool:
    """Say whether the messages here can be edited only through an interaction's token."""
    held = interaction.app_permissions
    return _lacks_bot_user(interaction) or not (held.view_channel or held.administrator)


def _lacks_bot_user(interaction: Interaction) -> bool:
    client, server = interaction.client, interaction.guild_id
    return bool(server and client.is_ready() and client.get_guild(server) is None)


def behind_refusal(interaction: Interaction, error: Exception) -> str:
    """Advice for when Discord refuses a tracker, though nothing was seen to be in the way."""
    no_access = isinstance(error, discord.HTTPException) and error.code == _NO_ACCESS
    if no_access and _kind(interaction) is ChannelType.private_thread:
        return (
            "I am not in this private thread, so I cannot keep the tracker up to date. "
            f"Mention me (<@{interaction.application_id}>) here once to add me."
        )
    if in_voice_chat(interaction) and not interaction.app_permissions.connect:
        return _needs(["Connect"])
    return _needs(list(_needed(interaction)))


def in_voice_chat(interaction: Interaction) -> bool:
    return _kind(interaction) in (ChannelType.voice, ChannelType.stage_voice)


def may_pin(interaction: Interaction) -> bool:
    return interaction.app_permissions.pin_messages or interaction.app_permissions.administrator


def _kind(interaction: Interaction) -> ChannelType | None:
    return interaction.channel.type if interaction.channel else None


def _needed(interaction: Interaction) -> dict[str, bool]:
    """The permissions that posting a tracker here takes, by name, and whether each is held."""
    held = interaction.app_permissions
    sending = {"Send Messages": held.send_messages}
    if isinstance(interaction.channel, discord.Thread):
        sending = {"Send Messages in Threads": held.send_messages_in_threads}
    needed = {"View Channel": held.view_channel, **sending, "Embed Links": held.embed_links}
    return {name: has or held.administrator for name, has in needed.items()}


def _needs(permissions: list[str]) -> str:
    return f"To keep the tracker up to date here, the bot needs: {', '.join(permissions)}."
