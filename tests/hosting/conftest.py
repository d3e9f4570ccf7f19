"""The real `wilddie run`, with the real service, against the loopback mock."""

import pytest

from tests.loopback.mock import MockDiscord
from tests.loopback.payloads import TOKEN
from tests.loopback.process import BotProcess


@pytest.fixture
async def discord():
    async with MockDiscord() as mock:
        yield mock


@pytest.fixture
async def bot(discord, tmp_path):
    """Whatever a test puts it through, it must log neither a traceback nor a token."""
    async with BotProcess(discord, tmp_path, WILDDIE_LOG_LEVEL="DEBUG") as process:
        yield process
    for unwanted in ("Traceback", TOKEN, "token-"):
        assert unwanted not in process.log
