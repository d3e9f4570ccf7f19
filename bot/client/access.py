"""Who sent an interaction, and what the bot may do where they sent it."""

import discord
from discord import Interaction, Permissions

from bot.client.parts import is_tracker
from bot.service.reply import Caller

INVITED = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    pin_messages=True,
)


def invite_link(application: int) -> str:
    scopes = ("bot", "applications.commands")
    return discord.utils.oauth_url(application, permissions=INVITED, scopes=scopes)


def user_install_link(application: int) -> str:
    link = discord.utils.oauth_url(application, scopes=("applications.commands",))
    return f"{link}&integration_type=1"


def open_channel(guild: discord.Guild) -> discord.TextChannel | None:
    """Where the bot may greet a server: its system channel, or else its first that is open."""
    me: discord.Member | None = guild.me
    channels = filter(None, (guild.system_channel, *guild.text_channels))
    return next((each for each in channels if me and each.permissions_for(me).send_messages), None)


def server_of(interaction: Interaction) -> int | None:
    """The id of the interaction's server, or None if the bot is not installed there.

    A user's own install also reports a server's id, though the bot is not a member there.
    """
    server = interaction.guild_id
    if server and (interaction.is_guild_integration() or interaction.client.get_guild(server)):
        return server
    return None


def caller_of(interaction: Interaction) -> Caller:
    user, channel, server = interaction.user, interaction.channel, server_of(interaction)
    roles: frozenset[int] = frozenset()
    if server and isinstance(user, discord.Member):
        # `Member.roles` drops those not yet cached. The role @everyone has the server's id.
        roles = frozenset((server, *user._roles))
    allowed = interaction.permissions
    return Caller(
        user=user.id,
        name=user.display_name,
        channel=interaction.channel_id or user.id,
        server=server,
        parent=channel.parent_id if isinstance(channel, discord.Thread) else None,
        manages_server=bool(server) and (allowed.manage_guild or allowed.administrator),
        roles=roles,
        interaction=interaction.id,
        on_tracker=interaction.message is not None and is_tracker(interaction.message),
    )
