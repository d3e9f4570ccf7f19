"""Every kind of scene."""

from bot.rules.chases.chase import Chase
from bot.rules.scenes.battle import Battle
from bot.rules.scenes.interlude import Interlude
from bot.rules.scenes.kind import Kind
from bot.rules.scenes.networking import Networking
from bot.rules.scenes.quick import Quick
from bot.rules.scenes.social import Social
from bot.rules.scenes.task import Task

_ALL: list[Kind] = [
    Task(),
    Quick(),
    Social(),
    Networking(),
    Interlude(),
    Battle(),
    Chase(),
]
KINDS = {kind.id: kind for kind in _ALL}
