"""A vehicle has no turn, so whatever lasts by turns follows its driver's, or else the round."""

from bot.rules.engine.crews import driven_by, driver_of
from bot.rules.engine.play import Play
from bot.rules.hazards.fire import burn
from bot.rules.state.figure import Figure
from bot.rules.status import effects


def _driven(play: Play, figures: list[Figure]) -> list[Figure]:
    drivers = (each for each in figures if each.effects and each.standing)
    return [vehicle for each in drivers if (vehicle := driven_by(play.table, each))]


def turn_begins(play: Play, figures: list[Figure]) -> None:
    for vehicle in _driven(play, figures):
        effects.turn_begins(play, vehicle)
        burn(play, [vehicle])


def turn_ends(play: Play, figures: list[Figure]) -> None:
    for vehicle in _driven(play, figures):
        effects.turn_ends(play, vehicle)


def round_begins(play: Play, figures: list[Figure]) -> None:
    for vehicle in (each for each in play.table.vehicles if each.effects):
        driver = driver_of(play.table, vehicle)
        if not (driver and driver.standing):
            effects.turn_begins(play, vehicle)
            burn(play, [vehicle])
            effects.turn_ends(play, vehicle)
