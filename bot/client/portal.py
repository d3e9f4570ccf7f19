"""What the application's settings in Discord's Developer Portal mean for the bot."""

import logging

from discord import AppInfo

from bot.client.access import invite_link, user_install_link
from bot.config import ConfigError

log = logging.getLogger(__name__)


def allows_user_installs(application: AppInfo) -> bool:
    return application.user_integration_config is not None


def require_usable(application: AppInfo) -> None:
    """Refuse the settings under which the bot would seem well, and never get a command."""
    if application.interactions_endpoint_url:
        raise ConfigError(
            "Discord sends this application's commands to a web address, and not to the bot. In "
            "the Developer Portal, under General Information, clear Interactions Endpoint URL."
        )
    if application.bot_require_code_grant:
        raise ConfigError(
            "No invite link can add this bot. In the Developer Portal, under Bot, turn off "
            "Requires OAuth2 Code Grant."
        )
    if allows_user_installs(application) and application.guild_integration_config is None:
        raise ConfigError(
            "No server can add this bot. In the Developer Portal, under Installation, turn on "
            "Guild Install."
        )


def log_ways_in(application: AppInfo) -> None:
    log.info("Add the bot to a server with %s", invite_link(application.id))
    if allows_user_installs(application):
        log.info("Add its dice to your own account with %s", user_install_link(application.id))
    else:
        log.info("User Install is off in the Developer Portal, so only servers can add the bot.")

    for_servers = application.guild_integration_config
    defaults = for_servers.oauth2_install_params if for_servers else None
    if application.bot_public and defaults and "bot" not in defaults.scopes:
        log.warning(
            "Add App gives a server the commands without the bot, and so no tracker. In the "
            "Developer Portal, under Installation, add the bot scope to Default Install Settings."
        )
