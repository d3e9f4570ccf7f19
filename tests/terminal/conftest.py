import pytest

from bot.rules.basics.chance import Fair, Loaded
from bot.terminal.session import Terminal
from tests.loopback.scripted import COGS, ScriptedService


@pytest.fixture
def service():
    return ScriptedService()


@pytest.fixture
def terminal(service):
    return Terminal(service, Loaded(Fair(1)), COGS)
