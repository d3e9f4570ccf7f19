"""The orders that a unit is offered are those that it can obey."""

import pytest

from bot.rules.engine.view import View
from bot.rules.options.unit_orders import FIRE, foes_of, orders_for
from bot.rules.showdown.fighting import gun_of
from bot.rules.showdown.marching import Marched, MoveUnit
from bot.rules.state.effect import Modifier
from tests.rules.showdown.field import skirmish
from tests.rules.tabletop import GM

GRENADE = "Grenade (Range 5/10/20, 3d6, MBT)"


@pytest.mark.parametrize(
    ("weapon", "gun"),
    [
        (f"{GRENADE}, Rifle (Range 24/48/96, 2d8)", "Rifle"),
        ("Spear (Range 3/6/12, Str+d6), Rifle (Range 24/48/96, 2d8)", "Rifle"),
        ("Spear (Range 3/6/12, Str+d6)", "Spear"),
        (GRENADE, None),
        ("Str+d6", None),
    ],
)
def test_fire_is_offered_with_the_weapon_that_would_be_fired(weapon, gun):
    field = skirmish(weapon=weapon)
    view, unit = View(field.table, GM), field.table.units[0]
    found = gun_of(view, unit)
    assert (found and found.name) == gun
    assert (FIRE in orders_for(view, unit, foes_of(view, unit)[0], None, None).moves) == bool(gun)


def test_what_halves_a_figures_running_die_halves_a_units():
    field = skirmish("formed", redcoats=1)
    field["Redcoat"].effects = (Modifier("Sloth", "movement halved", 1),)
    field.refused(MoveUnit("Redcoats", 7), '6" at most')
    field.do(MoveUnit("Redcoats", 6), "4")
    assert field.told(Marched)[0].distance == 3 + 2
