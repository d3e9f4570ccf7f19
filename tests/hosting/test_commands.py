"""The real commands against the limits that Discord enforces and the simulator does not."""

import re

import pytest
import simcord

from bot.client import WildDie
from bot.config import Config


@pytest.fixture
async def published():
    bot = WildDie(Config())
    async with simcord.run(bot) as env:
        await bot.service.close()
        sent = next(request.json for request in env.http_requests if request.method == "PUT")
        return [command for command in sent if command["type"] == 1]


def nodes(command):
    yield command
    for option in command.get("options", []):
        yield from nodes(option)


def characters(node):
    choices = [f"{each['name']}{each['value']}" for each in node.get("choices", [])]
    return len("".join([node["name"], node["description"], *choices]))


async def test_every_command_is_one_that_discord_will_take(published):
    assert 20 < len(published) <= 100
    for command in published:
        assert sum(map(characters, nodes(command))) <= 8000, command["name"]
        for node in nodes(command):
            where = f"/{command['name']} {node['name']}"
            options, choices = node.get("options", []), node.get("choices", [])
            required = [option.get("required", False) for option in options]
            assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"]), where
            assert 1 < len(node["description"]) <= 100, where
            assert len(options) <= 25 and len(choices) <= 25, where
            assert required == sorted(required, reverse=True), where
            assert not (choices and node.get("autocomplete")), where
            assert all(0 < len(str(part)) <= 100 for c in choices for part in c.values()), where


async def test_every_free_text_and_number_is_bounded(published):
    bounds = {3: "max_length", 4: "max_value", 10: "max_value"}
    unbounded = [
        f"/{command['name']} {node['name']}"
        for command in published
        for node in nodes(command)
        if node["type"] in bounds and not node.get("choices") and bounds[node["type"]] not in node
    ]
    assert unbounded == []
