"""A pool of processes for long work, which would otherwise hold up the loop that all tables share.

`multiprocessing` is no help here: its children run the main program again or fork a process that
has threads, and those of its pools outlive a parent that is killed.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Lock, Timer
from typing import Protocol, TypeVar, cast

from bot.rules.basics.refusal import Refusal
from bot.service.work import worker
from bot.service.work.lines import Stopping

WORKERS = 2
LONGEST_JOB = 30.0
"""Seconds after which a worker is taken to be stuck. Jobs budget their own work far below it."""
_GRACE = 5.0
"""Seconds more, after which a stuck worker ends itself, in case the bot is not there to end it."""

_T = TypeVar("_T")


class Job(partial[_T]):
    """A call for a worker process: a module's own function, and arguments that can be pickled.

    It must change nothing, since it is made again if its worker dies.
    """


class Workers(Protocol):
    async def run(self, job: Job[_T]) -> _T:
        """Give back what the job returns, or raise what it raises."""

    async def close(self) -> None:
        """Stop any work that is under way."""


class Processes:
    """Workers that start when first needed. A thread waits on each, so the loop has no task."""

    def __init__(self, size: int = WORKERS, longest: float = LONGEST_JOB) -> None:
        self._longest = longest
        self._threads = ThreadPoolExecutor(size, "worker")
        self._lock = Lock()
        self._all: set[_Process] = set()
        self._idle: list[_Process] = []
        self._closed = False

    async def run(self, job: Job[_T]) -> _T:
        self._require_open()
        loop = asyncio.get_running_loop()
        return cast(_T, await loop.run_in_executor(self._threads, self._run, job))

    async def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._all:
                process.kill()
        self._threads.shutdown()
        while self._idle:
            self._bury(self._idle.pop())

    def _run(self, job: Job[_T]) -> object:
        question = pickle.dumps(job)
        for _ in range(2):
            process = self._take()
            if answer := process.ask(question, self._longest):
                self._idle.append(process)
                return worker.unpack(answer)
            self._bury(process)
            if process.overran:
                break
        raise Refusal("That could not be worked out, and nothing was changed. Try again.")

    def _take(self) -> "_Process":
        with self._lock:
            self._require_open()
            while self._idle:
                if (process := self._idle.pop()).alive:
                    return process
                self._all.discard(process)
                process.release()
            self._all.add(process := _Process(self._longest + _GRACE))
            return process

    def _bury(self, process: "_Process") -> None:
        with self._lock:
            self._all.discard(process)
        process.release()

    def _require_open(self) -> None:
        if self._closed:
            raise Stopping


class _Process:
    def __init__(self, longest: float) -> None:
        # In a session of its own, Ctrl-C reaches only the bot, which finishes its answers first.
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", worker.__name__, str(longest)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )
        assert self._child.stdin and self._child.stdout
        self._questions, self._answers = self._child.stdin, self._child.stdout
        self.overran = False

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    def ask(self, question: bytes, longest: float) -> bytes | None:
        """Wait for the answer. There is none if the process dies, or takes too long."""
        timer = _started(longest, self._overrun)
        try:
            worker.send(self._questions, question)
            return worker.receive(self._answers)
        except OSError:
            return None
        finally:
            timer.cancel()

    def kill(self) -> None:
        self._child.kill()

    def release(self) -> None:
        self.kill()
        self._child.wait()
        self._answers.close()
        with suppress(OSError):
            self._questions.close()

    def _overrun(self) -> None:
        self.overran = True
        self.kill()


def _started(seconds: float, action: Callable[[], None]) -> Timer:
    timer = Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer
