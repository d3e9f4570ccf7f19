"""The real worker processes."""

import asyncio
import os
import pickle
import select
import subprocess
import sys
import time

import pytest

from bot.rules.basics.chance import Fair
from bot.rules.basics.refusal import Refusal
from bot.service.commands.dice.rolling import RollDice, ShowOdds
from bot.service.reply import Caller, Illustration
from bot.service.service import Service
from bot.service.work import worker
from bot.service.work.workers import Job, Processes
from grammar import NotationError, parse
from tests.maps.files import picture, two_rooms

UNGUARDED = """
import asyncio, os
from bot.service.work.workers import Job, Processes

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


def test_a_worker_that_is_stuck_in_c_code_ends_though_nobody_is_there_to_end_it():
    holding_the_interpreter = Job(exec, "import ctypes; ctypes.PyDLL(None).sleep(100)")
    command = [sys.executable, "-m", worker.__name__, "0.1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        try:
            worker.send(child.stdin, pickle.dumps(holding_the_interpreter))
            assert child.wait(30) == 1
            assert child.stderr.read().startswith(b"Timeout")
        finally:
            child.kill()


class Unlucky(Processes):
    """Real workers, which meet with the `mishap` in place of each job while there is one."""

    mishap = None

    async def run(self, job):
        self._longest = 0.05 if self.mishap is HANGS else 60
        return await super().run(self.mishap or job)


DIES, HANGS = Job(os._exit, 1), Job(time.sleep, 100)
STATS = 'traits:"fighting d6, strength d6, vigor d6, spirit d6" weapon:"Axe (Str+d6)"'
SLOW_WORK = {
    "/attack Orc who:Ana preview:true": "%",
    "/odds d6": "3.50",
    "/map show": "The map",
    "/map new file:rooms.dd2vtt": "1 door",
    "/sheet portrait name:Orc file:orc.png": "has this portrait",
    "/gm forecast": "fights",
    "/gm export": "1 table",
}


@pytest.fixture
def unlucky(monkeypatch):
    monkeypatch.setattr("bot.service.service.Processes", lambda: pool)
    return (pool := Unlucky(1))


async def test_a_worker_that_dies_or_hangs_costs_each_kind_of_work_one_answer(
    unlucky, game, tmp_path, monkeypatch
):
    (tmp_path / "rooms.dd2vtt").write_bytes(two_rooms())
    (tmp_path / "orc.png").write_bytes(picture())
    game.terminal.folder = tmp_path
    await game(f"""/sheet new Orc {STATS}
        /fight start
        /fight add Ana wild:true player:Ana {STATS}
        /fight add Orc
        /map new 4x4 apart:1""")
    service, caller = game.terminal.service, game.terminal.caller
    for line in SLOW_WORK:
        for unlucky.mishap in (DIES, HANGS):
            assert "could not be worked out, and nothing was changed" in await game.refused(line)
    with pytest.raises(Refusal, match="could not be worked out"):
        await service.illustrate(caller, Illustration())

    unlucky.mishap = None
    assert (await service.illustrate(caller, Illustration())).data
    for line, words in SLOW_WORK.items():
        assert words in await game(line)

    monkeypatch.setattr("bot.service.commands.forecasting.FIGHTS", 100_000)
    monkeypatch.setattr("bot.service.commands.forecasting.FIRST_ANSWER", 0)
    monkeypatch.setattr("bot.service.commands.forecasting.SLICE", 0)
    first = await game.terminal._command("/gm forecast")
    unlucky.mishap = DIES
    assert "It was stopped there." in (await first.sequel()).messages[0].text
