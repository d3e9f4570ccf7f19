"""The application's settings in the Developer Portal, and the commands that Discord holds."""

import pytest

from tests.loopback.process import BotProcess

SYNC = "PUT /applications/*/commands"
USER_LINK = "scope=applications.commands&integration_type=1"


def installs(discord):
    return {command["name"]: command["integration_types"] for command in discord.commands}


async def test_with_user_installs_on_both_links_are_logged(discord, bot):
    assert "scope=bot+applications.commands" in bot.log
    assert USER_LINK in bot.log
    assert (installs(discord)["roll"], installs(discord)["fight"]) == ([0, 1], [0])


async def test_a_new_application_which_has_no_user_installs_gets_its_commands(discord, tmp_path):
    commands_only = {"scopes": ["applications.commands"], "permissions": "0"}
    discord.application["bot_public"] = True
    discord.application["integration_types_config"] = {
        "0": {"oauth2_install_params": commands_only}
    }
    async with BotProcess(discord, tmp_path) as bot:
        assert "666" in (await discord.play("roll", dice="600+66")).text
    assert USER_LINK not in bot.log
    assert "add the bot scope to Default Install Settings" in bot.log


@pytest.mark.parametrize(
    ("setting", "cure"),
    [
        ({"interactions_endpoint_url": "https://bot.invalid"}, "clear Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, "turn off Requires OAuth2 Code Grant"),
        ({"integration_types_config": {"1": {}}}, "turn on Guild Install"),
    ],
)
async def test_a_setting_that_cuts_the_bot_off_stops_it_in_one_line(
    discord, tmp_path, setting, cure
):
    discord.application |= setting
    status, printed = await BotProcess(discord, tmp_path, WILDDIE_LOG_LEVEL="ERROR").tool("run")
    assert (status, len(printed.splitlines())) == (2, 1)
    assert cure in printed


async def test_a_refused_sync_fails_the_health_check(discord, tmp_path):
    discord.fail(SYNC, 400, 50035, times=99)
    async with BotProcess(discord, tmp_path) as bot:
        await bot.ready()
        status, printed = await bot.tool("health")
    assert status == 1
    assert printed.startswith("Could not publish the commands: 400")


async def test_going_back_a_release_takes_the_newer_commands_away(discord, bot):
    ours = installs(discord)
    await bot.stop()
    discord.commands.append({**discord.commands[0], "name": "newer"})
    await bot.start()
    assert installs(discord) == ours
