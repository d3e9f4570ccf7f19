"""Slash commands. Each declares its options, builds an order, and hands it over."""

from cogs.actions import Actions
from cogs.attack import Attacks
from cogs.dice import Dice
from cogs.fight import Fights
from cogs.gm import GameMaster
from cogs.maps import Maps
from cogs.mending import Mending
from cogs.packs import Packs
from cogs.players import Players
from cogs.posts import Posts
from cogs.powers import Powers
from cogs.props import Props
from cogs.records import Records
from cogs.scenes import Scenes
from cogs.sheets import Sheets
from cogs.units import Units
from cogs.vehicles import Vehicles
from cogs.wounds import Wounds

COGS = (
    Dice,
    Fights,
    Attacks,
    Actions,
    Scenes,
    Props,
    Maps,
    Mending,
    Wounds,
    Powers,
    Players,
    Sheets,
    Packs,
    Units,
    Vehicles,
    Records,
    GameMaster,
    Posts,
)
