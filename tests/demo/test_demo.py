import asyncio
import signal
import socket
import sys

import aiohttp
import pytest

from bot.__main__ import main
from bot.demo.stage import staged
from tests.loopback.mock import PATIENCE, MockDiscord
from tests.loopback.process import BotProcess


async def test_the_scene_is_a_fight_on_a_map_with_a_hero_up():
    async with staged() as stage:
        (tracker,) = stage.channel.pinned_messages()
        said = "\n".join(message.content for message in stage.channel.history())
        newest = stage.channel.history(viewer=stage.ana)[-1]
        assert not stage.env.errors
    assert "Up now: **Mara**" in newest.content
    assert newest.components[0].children[0].label == "Attack"
    assert [file.filename for file in newest.attachments] == ["map.webp"]
    shown = tracker.content + str([embed.to_dict() for embed in tracker.embeds])
    for text in ("Round 1", "Mara", "Tobin", "Troll", "Bandit"):
        assert text in shown
    assert "no sheet matched" not in said


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
async def test_it_serves_on_loopback_then_stops_quietly_and_leaves_nothing(demo, tmp_path, stop):
    process, address = demo
    assert address.startswith("http://127.0.0.1:")
    async with aiohttp.ClientSession() as client, client.get(address) as page:
        assert "Viewing as" in await page.text()

    process.send_signal(stop)
    assert await asyncio.wait_for(process.communicate(), PATIENCE) == (b"", b"")
    assert process.returncode == 0
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("missing", ["simcord", "markdown_it"])
def test_without_the_extra_one_line_says_how_to_get_it(monkeypatch, capsys, missing):
    monkeypatch.setitem(sys.modules, missing, None)
    assert main(["demo"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "start.py demo" in line


def test_a_port_in_use_is_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["demo", "--port", str(port)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert f"Cannot use port {port}" in line


async def test_the_live_bot_never_imports_the_simulator(tmp_path):
    async with (
        MockDiscord() as discord,
        BotProcess(discord, tmp_path, PYTHONPROFILEIMPORTTIME="1") as bot,
    ):
        await discord.play("fight start", names="Ana, Orcs")
        assert await bot.stop() == 0
    imported = {line.rpartition("|")[2].strip() for line in bot.log.splitlines()}
    assert "bot.client.serve" in imported
    assert not imported & {"simcord", "bot.demo"}
