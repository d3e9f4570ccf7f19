"""Vehicles for the tests of the pure rules."""

from bot.rules.basics.chance import Loaded
from bot.rules.basics.sheet import Sheet, Vehicle
from bot.rules.engine.play import Play
from bot.rules.vehicles.boarding import seat, take_controls
from tests.rules.tabletop import GM, NothingLeft


def park(top, name, *crew, size=4, toughness=11, armor=2, sheet=None, **built):
    """A family car, unless keywords say otherwise. The first of its crew drives."""
    built = Vehicle(**{"mph": 120, "passengers": 4} | built)
    plain = Sheet(name, size=size, toughness=toughness, armor=armor, vehicle=built)
    vehicle = top.add(name, sheet=sheet or plain)
    play = Play(top.table, GM, Loaded(NothingLeft()))
    for place, each in enumerate(crew):
        (seat if place else take_controls)(play, top[each], vehicle)
    return vehicle
