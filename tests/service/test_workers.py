"""The real worker processes."""

import asyncio
import os
import select
import subprocess
import sys
import time

import pytest

from bot.rules.basics.chance import Fair
from bot.rules.basics.refusal import Refusal
from bot.service.commands.dice import RollDice, ShowOdds
from bot.service.reply import Caller
from bot.service.service import Service
from bot.service.workers import Job, Processes
from grammar import NotationError, parse

UNGUARDED = """
import asyncio, os
from bot.service.workers import Job, Processes

async def main():
    pool = Processes(1)
    await pool.run(Job(os.getpid))
    await pool.run(Job(exec, "import os, time; os.write(2, b'working'); time.sleep(100)"))

print("the main program", flush=True)
asyncio.run(main())
"""


@pytest.fixture
async def pool():
    pool = Processes(1)
    yield pool
    await pool.close()


def gone(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


async def test_a_worker_starts_at_first_use_parks_no_task_and_stops_with_the_service(pool):
    service, ana = await Service.open(None, Fair(1), pool), Caller(1, "Ana", 1)
    tasks = asyncio.all_tasks()
    await service.handle(ana, RollDice("d6"))
    assert not pool._all
    (message,) = (await service.handle(ana, ShowOdds("d6"))).messages
    assert "3.50" in message.text
    assert message.files[0].data.startswith(b"\x89PNG")
    assert asyncio.all_tasks() == tasks

    pid = await pool.run(Job(os.getpid))
    assert pid != os.getpid()
    await service.close()
    assert gone(pid)


async def test_what_a_job_raises_comes_back_and_what_it_prints_does_no_harm(pool):
    pid = await pool.run(Job(os.getpid))
    with pytest.raises(NotationError):
        await pool.run(Job(parse, "d6 + ("))
    await pool.run(Job(print, "noise", flush=True))
    assert await pool.run(Job(os.getpid)) == pid


async def test_a_dead_worker_is_replaced(pool):
    first = await pool.run(Job(os.getpid))
    os.kill(first, 9)
    assert await pool.run(Job(os.getpid)) != first
    with pytest.raises(Refusal, match="could not be worked out"):
        await pool.run(Job(os._exit, 1))
    assert await pool.run(Job(abs, -2)) == 2


async def test_a_stuck_worker_is_given_up():
    pool = Processes(1, longest=0.05)
    with pytest.raises(Refusal, match="could not be worked out"):
        await pool.run(Job(time.sleep, 100))
    assert not pool._all
    await pool.close()


def test_a_busy_worker_dies_with_a_killed_bot_and_never_ran_its_program(tmp_path):
    (script := tmp_path / "program.py").write_text(UNGUARDED)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, script], env=env, bufsize=0, **pipes) as bot:
        try:
            assert bot.stdout.readline() == b"the main program\n"
            assert bot.stdout.read(7) == b"working"
        finally:
            bot.kill()
        # The worker shares this pipe, which therefore ends only when it does.
        assert select.select([bot.stdout], [], [], 30)[0]
        assert bot.stdout.read() == b""
