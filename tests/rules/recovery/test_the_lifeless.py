"""How Constructs, the Undead and Elementals fall and are mended."""

import pytest

from bot.rules.basics.clock import DAY
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.shaken import Unshake
from bot.rules.powers.casting import CastPower
from bot.rules.recovery.healing_skill import Heal
from bot.rules.recovery.natural_healing import HealNaturally
from bot.rules.state.figure import Health
from tests.rules.recovery.patients import wounds
from tests.rules.tabletop import Tabletop


def ward(ability, edition="swade", **patient):
    game = Tabletop(edition)
    game.hero("Ana", "healing d8, repair d10, faith d8")
    game.add("Thing", abilities=[ability], wild=True, **{"wounds": wounds(2)} | patient)
    return game


@pytest.mark.parametrize(
    ("ability", "health"),
    [
        ("Undead", Health.INCAPACITATED),
        ("Construct", Health.INCAPACITATED),
        ("Elemental", Health.BLEEDING_OUT),
    ],
)
def test_who_bleeds_out(ability, health):
    game = ward(ability)
    game.do(DealDamage("Thing", "2 wounds"), "2 2  1 1")
    assert game["Thing"].down.health is health


@pytest.mark.parametrize("ability", ["Undead", "Elemental"])
def test_magic_mends_what_medicine_cannot(ability):
    game = ward(ability)
    with pytest.raises(Refusal, match=f"{ability}: the Healing skill does nothing"):
        game.do(Heal("Thing", "Ana"))
    game.do(CastPower("Healing", "Thing", "Ana"), "5 2")
    assert len(game["Thing"].wounds) == 1


def test_a_construct_is_repaired_however_old_its_wounds():
    game = ward("Construct")
    game.table.clock = DAY
    game.do(Heal("Thing", "Ana"), "9 2")
    assert not game["Thing"].wounds


@pytest.mark.parametrize("ability", ["Undead", "Construct"])
def test_no_natural_healing(ability):
    with pytest.raises(Refusal, match="does not heal naturally"):
        ward(ability).do(HealNaturally("Thing"))


@pytest.mark.parametrize(("edition", "ability"), [("swade", "Elemental"), ("explorer", "Undead")])
def test_others_heal_naturally(edition, ability):
    game = ward(ability, edition)
    game.do(HealNaturally("Thing"), "5 2")
    assert len(game["Thing"].wounds) == 1


@pytest.mark.parametrize(("edition", "shaken"), [("explorer", False), ("swade", True)])
def test_fast_regeneration_helps_to_unshake_only_in_explorers_edition(edition, shaken):
    game = ward("Fast Regeneration", edition, wounds=(), shaken=True)
    game.do(Unshake("Thing"), "3 2")
    assert game["Thing"].shaken == shaken
