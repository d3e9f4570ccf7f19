"""Every kind of scene."""

from bot.rules.scenes.kind import Kind
from bot.rules.scenes.task import Task

_ALL: list[Kind] = [
    Task(),
]
KINDS = {kind.id: kind for kind in _ALL}
