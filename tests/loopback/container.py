"""Follow the Dockerfile's install and start steps in a clean folder, with no container engine.

Run it from the checkout as `python -m tests.loopback.container`. It checks the build stage's
COPY and RUN lines, CMD and HEALTHCHECK; not the base image, the user or the volume.
"""

import asyncio
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.loopback.mock import PATIENCE, MockDiscord
from tests.loopback.process import BotProcess

ROOT = Path(__file__).parents[2]


def stages():
    text = (ROOT / "Dockerfile").read_text().replace("\\\n", " ")
    found = []
    for line in text.splitlines():
        word, _, rest = line.partition(" ")
        if word == "FROM":
            found.append([])
        elif word.isupper():
            found[-1].append((word, rest))
    return found


def build(steps, folder):
    sources = []
    for word, rest in steps:
        if word == "COPY":
            *names, target = rest.split()
            for name in names:
                copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
                sources.append(Path(copy(ROOT / name, folder / target)))
        elif word == "RUN":
            subprocess.run(["sh", "-c", rest], cwd=folder, check=True)
    # The image keeps only the environment, so it must work without the sources.
    for source in sources:
        shutil.rmtree(source) if source.is_dir() else source.unlink()


async def start(steps, programs, data):
    def command(text):
        name, *arguments = json.loads(text[text.index("[") :])
        return [programs / name, *arguments]

    async def healthy():
        check = await asyncio.create_subprocess_exec(*command(steps["HEALTHCHECK"]), cwd=data)
        return await check.wait() == 0

    run = (programs / "python", *command(steps["CMD"]))
    async with MockDiscord() as discord, BotProcess(discord, data, run) as bot:
        rolled = await discord.play("roll", dice="600+66")
        assert "666" in rolled.text, rolled.text
        charted = await discord.play("odds", dice="s8")
        assert charted.messages[0]["files"], "The wheel lacks what it takes to draw a chart."
        async with asyncio.timeout(PATIENCE):
            while not await healthy():
                pass
        assert await bot.stop() == 0, bot.log
        assert not await healthy()


if __name__ == "__main__":
    building, running = stages()
    with tempfile.TemporaryDirectory() as app, tempfile.TemporaryDirectory() as data:
        build(building, Path(app))
        asyncio.run(start(dict(running), Path(app, ".venv", "bin"), Path(data)))
    print("The Dockerfile's steps install a bot that starts, answers and stops.")
