"""Vehicles for the tests of the pure rules."""

from bot.rules.basics.chance import Loaded
from bot.rules.basics.sheet import Sheet, Vehicle
from bot.rules.engine.play import Play
from bot.rules.status.seats import seat, take_controls
from tests.rules.tabletop import GM, NothingLeft, Tabletop


def on_the_road(edition="swade", **built):
    """Cy, an Extra of the GM's with Driving d8, drives a Car. Dee rides with him."""
    top = Tabletop(edition)
    top.add("Cy", "driving d8")
    top.add("Dee", "shooting d8")
    park(top, "Car", "Cy", "Dee", **built)
    return top


def park(top, name, *crew, size=4, toughness=11, armor=2, **built):
    """A family car, unless keywords say otherwise. The first of its crew drives."""
    fields = {key: built.pop(key) for key in list(built) if key in Sheet.__struct_fields__}
    built = Vehicle(**{"mph": 120, "passengers": 4} | built)
    plain = Sheet(name, size=size, toughness=toughness, armor=armor, vehicle=built, **fields)
    vehicle = top.add(name, sheet=plain)
    play = Play(top.table, GM, Loaded(NothingLeft()))
    for place, each in enumerate(crew):
        (seat if place else take_controls)(play, top[each], vehicle)
    return vehicle
