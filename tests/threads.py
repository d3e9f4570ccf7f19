"""A cheap stand-in for the worker processes. Jobs and answers are still pickled."""

import asyncio
import pickle

from bot.service.work import worker


class Threads:
    async def run(self, job):
        return worker.unpack(await asyncio.to_thread(worker.answer, pickle.dumps(job)))

    async def close(self):
        """There is nothing to stop."""
