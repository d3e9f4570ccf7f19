import pytest

from bot.render.controls.offers import label_of
from bot.rules.attack.attack import Attack
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.movement.running import ChangeGait, Gait
from bot.rules.showdown.black_powder import ReloadUnit
from bot.rules.showdown.fighting import UnitFire, UnitMelee
from bot.rules.showdown.formation import ChangeFormation, Regroup
from bot.rules.showdown.losses import UnitLosses
from bot.rules.showdown.marching import Marched, MoveUnit
from bot.rules.state.unit import Formation
from bot.rules.turns.initiative import Hold
from tests.rules.showdown.field import FAIL, MISS, skirmish

FIRE = UnitFire("Redcoats", "Militia")
NO_MORALE = {"auto_morale": False}


def move(inches, cells=None):
    return MoveUnit("Redcoats", inches, cells)


def loaded(field):
    return field.state("Redcoats")["loaded"]


@pytest.fixture
def emptied():
    """Formed Redcoats on the turn after their volley."""
    field = skirmish("formed")
    field.do(FIRE, MISS * 4)
    field.deal()
    return field


def irregulars(count=9):
    return skirmish("irregular", count, settings=NO_MORALE)


def test_a_formed_unit_fires_every_other_turn():
    field = skirmish("formed")
    field.do(FIRE, MISS * 4)
    field.refused(FIRE, "every other turn")
    field.refused(ReloadUnit("Redcoats"), "spent this one firing")
    field.deal()
    assert not loaded(field)
    field.refused(FIRE, "every other turn")
    field.end_turn()
    assert loaded(field)
    field.refused(FIRE, "spent this turn reloading")
    field.deal()
    field.do(FIRE, MISS * 4)


def test_a_volley_fired_before_the_units_card_does_not_make_that_card_a_reload():
    field = skirmish()
    field.table.units[1].formation = Formation.FORMED
    field.do(UnitFire("Militia", "Redcoats"), MISS * 8)
    field.end_turn()
    field.deal()
    assert not field.state("Militia")["loaded"]


def test_reloading_by_hand_takes_the_turn(emptied):
    emptied.do(ReloadUnit("Redcoats"))
    assert loaded(emptied)
    emptied.refused(FIRE, "spent this turn reloading")
    emptied.refused(UnitMelee("Redcoats", "Militia"), "spent this one reloading")
    emptied.refused(ReloadUnit("Militia"), "need not")


@pytest.mark.parametrize(("inches", "reloads"), [(3, True), (3.5, False)])
def test_a_formed_unit_that_moves_more_than_half_pace_has_not_reloaded(emptied, inches, reloads):
    emptied.do(move(inches))
    emptied.deal()
    assert loaded(emptied) is reloads


def test_moving_on_after_reloading_undoes_it(emptied):
    emptied.do(ReloadUnit("Redcoats"))
    emptied.do(move(4))
    emptied.deal()
    assert not loaded(emptied)


def test_no_reloading_in_melee(emptied):
    emptied.do(UnitMelee("Redcoats", "Militia", count=1), MISS)
    emptied.deal()
    assert not loaded(emptied)


def test_no_reloading_while_broken_or_on_hold(emptied):
    emptied.do(Hold())
    emptied.break_("Redcoats")
    emptied.deal(FAIL)
    emptied.end_turn()
    assert not loaded(emptied)


@pytest.mark.parametrize(("formation", "shots"), [("formed", 4), ("irregular", 1)])
def test_half_pace_is_the_most_before_firing(formation, shots):
    field = skirmish(formation)
    field.do(move(2))
    field.do(move(1))
    before = field.table
    field.do(FIRE, MISS * shots)

    field.table = before
    field.do(move(0.5))
    field.refused(FIRE, r'more than half Pace \(3"\)')


@pytest.mark.parametrize(("formation", "shots"), [("formed", 4), ("irregular", 1)])
def test_half_pace_is_the_most_after_firing(formation, shots):
    field = skirmish(formation)
    field.do(FIRE, MISS * shots)
    field.refused(move(4), "half Pace")
    field.do(move(3))
    field.refused(move(0.5), '3" of that is used')


def test_half_of_an_odd_pace_is_not_rounded_up():
    field = skirmish("formed", pace=5)
    field.do(move(3))
    field.refused(FIRE, '2.5"')


def test_troops_without_muzzle_loaders_move_their_pace_and_fire():
    field = skirmish()
    field.do(move(6))
    field.do(FIRE, MISS * 4)
    field.refused(move(1), "Running is declared before acting")


def test_a_move_beyond_pace_rolls_one_running_die_and_costs_2_to_hit():
    field = skirmish()
    field.refused(move(13), '12" at most')
    field.do(move(11), "3")
    assert field.told(Marched)[0].distance == 9
    field.refused(move(1), '9" at most')
    field.do(FIRE, "5 5 5 5")
    assert not field.out()


def test_neither_attack_nor_move_gets_round_the_rules():
    field = skirmish("formed")
    field.refused(Attack("Militia 1", "Redcoat 1", "Musket"), "Black powder")
    field.do(ChangeGait(Gait.RUN, "Redcoat 1"), "1")
    field.refused(FIRE, "half Pace")


def test_each_full_cell_fires_one_shot_every_turn():
    field = irregulars(11)
    field.do(FIRE, MISS * 3)
    field.refused(FIRE, "one shot a turn")
    field.deal()
    field.do(FIRE, MISS * 3)
    assert loaded(field)


def test_a_cell_of_two_cannot_fire_and_a_cell_of_three_can():
    field = irregulars(7)
    field.do(DealDamage("Redcoat 1", "20"))
    field.do(DealDamage("Redcoat 7", "20"))
    assert field.state("Redcoats")["cells"] == [3, 2]
    field.refused(UnitFire("Redcoats", "Militia", cells="2"), "under three")
    field.do(FIRE, MISS)


def test_a_unit_of_two_cannot_fire_at_all():
    irregulars(2).refused(FIRE, "under three")


def test_the_shaken_count_toward_a_cell_but_cannot_take_its_shot():
    field = irregulars(6)
    for number in (1, 2, 4, 5, 6):
        field[f"Redcoat {number}"].shaken = True
    field.do(FIRE, MISS)


def test_only_the_cells_that_hurried_lose_their_shot():
    field = irregulars()
    field.do(move(6, "1-2"))
    field.do(FIRE, MISS)
    field.refused(move(4, "3"), "half Pace")
    field.refused(move(1, "4"), "numbered 1 to 3")


def test_cells_may_fire_at_different_targets():
    field = irregulars()
    field.do(UnitFire("Redcoats", "Militia 1", cells="2"), MISS)
    field.do(UnitFire("Redcoats", "Militia 2"), MISS * 2)


def test_regrouping_makes_full_cells_of_the_broken_ones():
    field = irregulars()
    field.do(UnitLosses("Redcoats", 1, cell=1))
    field.do(UnitLosses("Redcoats", 1))
    assert field.state("Redcoats")["cells"] == [2, 3, 2]
    field.deal()
    assert "Regroup" in [label_of(offer) for offer in field.play.offers]
    field.do(Regroup("Redcoats"))
    assert field.state("Redcoats")["cells"] == [4, 3]
    field.do(FIRE, MISS * 2)


def test_regrouping_buys_no_second_shot():
    field = irregulars(6)
    field.do(FIRE, MISS * 2)
    field.do(Regroup("Redcoats", "6"))
    field.refused(FIRE, "one shot a turn")


@pytest.mark.parametrize(
    ("sizes", "cause"), [("7, 2", "three figures or more"), ("4 4", "add up"), ("x", "numbers")]
)
def test_chosen_cells_must_be_full_and_hold_everyone(sizes, cause):
    irregulars().refused(Regroup("Redcoats", sizes), cause)


def test_a_unit_stays_as_it_deployed_unless_the_gm_allows_a_change():
    skirmish("formed").refused(ChangeFormation("Redcoats"), "stays as it deployed")


def test_changing_formation_is_a_whole_action():
    field = skirmish("formed", 6, settings={"change_formation": True})
    field.refused(ChangeFormation("Militia"), "muzzle-loaders")
    field.refused(ChangeFormation("Redcoats", Formation.FORMED), "already")
    field.do(ChangeFormation("Redcoats"))
    assert field.state("Redcoats")["cells"] == [3, 3]
    field.refused(FIRE, "changing formation")
    field.deal()
    field.do(FIRE, MISS * 2)
    field.refused(ChangeFormation("Redcoats"), "spent this one firing")


def test_a_free_attack_by_one_of_a_formed_unit_does_not_cost_it_the_volley():
    field = skirmish("formed")
    field.do(Attack("Militia 1", "Redcoat 1", situation="free attack, adjacent"), "2")
    field.do(FIRE, MISS * 4)
    assert not loaded(field)
