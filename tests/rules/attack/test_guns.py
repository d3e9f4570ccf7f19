"""Shotguns, bursts, Recoil, Snapfire, bystanders, grenades, and the Edges about guns."""

import pytest

from bot.rules.actions.take_action import TakeAction
from bot.rules.attack.attack import Attack
from bot.rules.attack.bystanders import BystanderFact
from bot.rules.attack.events import AttackFact, Drifted
from bot.rules.attack.manners import open_manners
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.damage.resolve import Struck
from bot.rules.movement.running import ChangeGait, Gait
from bot.rules.state.turn import Action
from tests.rules.attack.duel import EDITIONS, Duel

PUMP = "Pump Shotgun (12/24/48, 1-3d6, Shots 6)"
DOUBLE = "Double-Barrel Shotgun (12/24/48, 1-3d6, Shots 2)"
COLT = "Colt (12/24/48, 2d6, RoF 1, Shots 6)"
CARBINE = "Carbine (24/48/96, 2d8, RoF 3, Shots 30, 3RB)"
MACHINE_GUN = "Machine Gun (30/60/120, 2d8, RoF 3, Shots 100)"
GRENADE = "Grenade (5/10/20, 3d6)"
each_edition = pytest.mark.parametrize("edition", EDITIONS)


def left(duel):
    (load,) = duel["Ana"].loads.values()
    return load.shots


def shot(edition, weapon, edges="", dice="1 2", **options):
    """A shot that misses whatever is added to it."""
    duel = Duel(edition, weapon, edges)
    duel.do(Attack("Orc", mod=-10, **options), dice)
    return duel


def bonus(duel):
    return duel.roll.plan.bonus + 10


@each_edition
def test_a_shotgun_at_medium_range(edition):
    duel = Duel(edition, PUMP)
    duel.do(Attack("Orc", situation="medium range"), "4 2  5 3")
    assert (duel.results, duel.damage, left(duel)) == ([("Orc", 4, 4, 1)], [8], 5)


@each_edition
@pytest.mark.parametrize("code", ["1-3d6", "3d6/2d6/1d6", "3d6", "1-3d6, +2 to hit"])
@pytest.mark.parametrize(("inches", "total", "dice"), [(12, 7, 3), (13, 5, 2), (48, 3, 1)])
def test_shot_is_easier_to_hit_with_and_weaker_far_off(edition, code, inches, total, dice):
    duel = Duel(edition, f"Shotgun (12/24/48, {code})")
    duel.do(Attack("Orc", situation=f"{inches} inches", mod=7 - total), "5 2" + " 1" * dice)
    assert (duel.roll.total, duel.damage) == (7, [dice])


def test_shot_has_no_extreme_range_though_a_slug_has():
    duel = Duel("swade", PUMP)
    duel.mark("Ana", "Aim")
    with pytest.raises(Refusal, match="farther than"):
        duel.do(Attack("Orc", situation="extreme range"))
    duel.do(Attack("Orc", situation="extreme range, slugs"), "5 2")
    assert duel.roll.total == -3


@each_edition
@pytest.mark.parametrize("weapon", [PUMP, "Shotgun (12/24/48, 1-3d6, +2 to hit)"])
def test_slugs_are_two_d10_at_any_range_with_no_bonus(edition, weapon):
    duel = Duel(edition, weapon)
    duel.do(Attack("Orc", situation="slugs, long range"), "8 1 2  7 9")
    assert (duel.roll.total, duel.damage) == (5, [16])


def test_both_barrels_are_one_roll_in_swade():
    duel = Duel("swade", DOUBLE)
    duel.do(Attack("Orc", situation="both barrels"), "3 2  1 1 1")
    assert (duel.roll.total, duel.damage, left(duel)) == (5, [7], 0)


def test_both_barrels_are_a_die_each_with_no_recoil_in_explorers():
    duel = Duel("explorer", DOUBLE)
    duel.do(Attack("Orc", situation="both barrels"), "3 2 1  1 1 1  1 1 2")
    assert (duel.roll.totals, duel.damage, left(duel)) == ([5, 4], [3, 4], 0)


@pytest.mark.parametrize(
    ("edition", "weapon", "edges", "situation", "gain", "bullets"),
    [
        ("explorer", COLT, "", "double tap", 1, 2),
        ("explorer", CARBINE, "", "3RB", 2, 3),
        ("swade", COLT, "Double Tap", "double tap", 1, 2),
        ("swade", CARBINE, "", "3RB", 1, 3),
        ("swade", CARBINE, "Double Tap", "3RB, double tap", 2, 6),
    ],
)
def test_double_taps_and_bursts(edition, weapon, edges, situation, gain, bullets):
    duel = Duel(edition, weapon, edges)
    duel.do(Attack("Orc", situation=situation), "3 2  1 1")
    assert (duel.roll.total, duel.damage) == (3 + gain, [2 + gain])
    assert left(duel) == (6 if weapon == COLT else 30) - bullets


@pytest.mark.parametrize(
    ("edition", "weapon", "edges", "options", "cause"),
    [
        ("swade", COLT, "", {"situation": "double tap"}, "does not have that Edge"),
        ("swade", COLT, "", {"situation": "burst"}, "3RB"),
        ("swade", CARBINE, "Double Tap", {"situation": "double tap"}, "Rate of Fire of 1"),
        (
            *("swade", COLT, "Double Tap, Rapid Fire"),
            *({"situation": "double tap", "shots": 2}, "single die"),
        ),
        ("swade", "Bow (12/24/48, 2d6)", "Double Tap", {"situation": "double tap"}, "repeating"),
        ("explorer", CARBINE, "", {"situation": "double tap, burst"}, "not both"),
        ("explorer", COLT, "Rapid Fire", {"shots": 2}, "allows 1 at most"),
        ("swade", COLT, "Rapid Fire", {"shots": 3}, "allows 2 at most"),
        ("swade", MACHINE_GUN, "", {"shots": 1}, "at least 2"),
        ("swade", PUMP, "", {"situation": "both barrels"}, "not a double-barrelled"),
        ("swade", COLT, "", {"situation": "slugs"}, "for a shotgun"),
        ("swade", PUMP, "", {"situation": "adjacent"}, "pistol-sized"),
        ("swade", CARBINE, "", {"situation": "engaged"}, "pistol-sized"),
        ("swade", CARBINE, "", {"situation": "burst, suppressive fire"}, "Choose one"),
        ("swade", GRENADE, "", {"situation": "suppressive fire"}, "repeating firearm"),
        ("swade", COLT, "", {"situation": "speed 20"}, "120 mph"),
    ],
)
def test_what_a_gun_cannot_do(edition, weapon, edges, options, cause):
    with pytest.raises(Refusal, match=cause):
        Duel(edition, weapon, edges).do(Attack("Orc", **options))


@pytest.mark.parametrize(("edition", "rounds"), [("swade", 20), ("explorer", 21)])
def test_three_dice_of_full_auto(edition, rounds):
    duel = Duel(edition, CARBINE)
    duel.do(Attack("Orc", shots=3), "7 2 1 3  1 1")
    assert (duel.roll.totals, duel.damage, left(duel)) == ([5, 1, 0], [2], rounds)


def test_a_machine_gun_fires_two_dice_unasked_in_swade():
    assert left(shot("swade", MACHINE_GUN, dice="2 2 2")) == 95
    assert left(shot("explorer", MACHINE_GUN)) == 99


@each_edition
@pytest.mark.parametrize(
    ("weapon", "edges", "situation", "recoil"),
    [
        (CARBINE, "", None, -2),
        (CARBINE, "", "bipod", 0),
        ("Machine Gun (30/60/120, 2d8, RoF 3, tripod)", "", None, 0),
        ("Laser Rifle (30/60/120, 3d6, RoF 3)", "", None, 0),
        (CARBINE, "Rock and Roll!", None, 0),
        (CARBINE, "Rock & Roll", "moved", -2),
    ],
)
def test_recoil_and_what_cancels_it(edition, weapon, edges, situation, recoil):
    assert bonus(shot(edition, weapon, edges, "2 2 2", shots=2, situation=situation)) == recoil


@pytest.mark.parametrize(("edge", "uses"), [("Rapid Fire", 1), ("Improved Rapid Fire", 2)])
def test_rapid_fire_adds_a_die_with_its_recoil_and_bullets(edge, uses):
    duel = Duel("swade", "Glock (12/24/48, 2d6, RoF 1, Shots 17)", edge)
    for _ in range(uses):
        duel.do(Attack("Orc", shots=2), "2 2 2")
        assert duel.mods["Recoil"] == -2
    assert left(duel) == 17 - 5 * uses
    with pytest.raises(Refusal, match="allows 1 at most"):
        duel.do(Attack("Orc", shots=2))


@each_edition
def test_snapfire_counts_once_the_shooter_has_moved(edition):
    rifle = "Rifle (24/48/96, 2d8, Snapfire)"
    assert bonus(shot(edition, rifle)) == 0
    assert bonus(shot(edition, rifle, situation="moved")) == -2
    duel = Duel(edition, rifle)
    duel.do(ChangeGait(Gait.RUN), "3")
    duel.do(Attack("Orc"), "2 2")
    assert duel.mods == {"Running": -2, "Snapfire": -2}


@pytest.mark.parametrize(
    ("edition", "situation", "total"),
    [
        ("explorer", None, 2),
        ("explorer", "long range", -2),
        ("explorer", "moved", 0),
        ("swade", None, 1),
        ("swade", "long range", -2),
        ("swade", "light cover", 0),
        ("swade", "dim", -1),
        ("swade", "moved", 0),
    ],
)
def test_marksman(edition, situation, total):
    assert bonus(shot(edition, COLT, "Marksman", situation=situation)) == total


@each_edition
def test_marksman_goes_with_neither_aim_nor_several_dice(edition):
    assert bonus(shot(edition, CARBINE, "Marksman", "2 2 2", shots=2)) == -2
    duel = Duel(edition, COLT, "Marksman")
    duel.mark("Ana", "Aim")
    duel.do(Attack("Orc", mod=-10), "1 2")
    assert bonus(duel) == 2


def test_marksman_is_for_the_first_action_in_swade():
    duel = Duel("swade", COLT, "Marksman")
    duel.do(TakeAction(Action.DECLARE, actions=2))
    for expected in (-1, -2):
        duel.do(Attack("Orc", mod=-10), "1 2")
        assert bonus(duel) == expected


@pytest.mark.parametrize(("edition", "running"), [("explorer", -2), ("swade", -1)])
def test_steady_hands(edition, running):
    assert bonus(shot(edition, COLT, situation="unstable platform")) == -2
    assert bonus(shot(edition, COLT, "Steady Hands", situation="unstable platform")) == 0
    assert bonus(shot(edition, COLT, "Steady Hands", situation="running")) == running
    duel = Duel(edition, COLT, "Steady Hands")
    duel.do(ChangeGait(Gait.RUN), "3")
    duel.do(Attack("Orc", mod=-10), "1 2")
    assert bonus(duel) == running


@pytest.mark.parametrize(
    ("edition", "speed", "penalty"),
    [
        ("swade", "59 mph", 0),
        ("swade", "60 mph", -1),
        ("swade", "240 mph", -4),
        ("explorer", "speed 29", -2),
    ],
)
def test_a_fast_target(edition, speed, penalty):
    assert bonus(shot(edition, COLT, situation=speed)) == penalty


@each_edition
def test_shooting_out_of_a_melee_makes_one_vulnerable_in_swade(edition):
    duel = shot(edition, COLT, situation="engaged")
    assert duel["Ana"].has(Condition.VULNERABLE) == (edition == "swade")


@each_edition
@pytest.mark.parametrize(
    ("weapon", "shots", "dice", "strays"),
    [
        (COLT, 1, "1 3", 1),
        (COLT, 1, "2 3", 0),
        (COLT, 1, "3 1", 0),
        (COLT, 1, "1 5  1 1", 0),
        (PUMP, 1, "2 2", 1),
        (CARBINE, 3, "7 2 1 3  1 1", 2),
    ],
)
def test_innocent_bystanders(edition, weapon, shots, dice, strays):
    for switch in (True, False):
        duel = Duel(edition, weapon, bystanders=switch)
        duel.do(Attack("Orc", shots=shots, mod=-1), dice)
        told = [note for fact in BystanderFact for note in duel.told(fact)]
        assert sum(note.number for note in told) == strays * switch


@each_edition
def test_a_grenade_may_be_evaded_and_is_heavy_in_swade(edition):
    duel = Duel(edition, GRENADE, orcs=2)
    duel.do(Attack("Orc 1, Orc 2"), "4 2  6 1  5  1 1 1")
    (struck,) = duel.told(Struck)
    assert (struck.who.name, struck.blow.heavy) == ("Orc 2", edition == "swade")


def test_a_grenade_does_not_wait_for_an_agility_that_nobody_gave():
    duel = Duel("swade", GRENADE)
    duel.foe("Thug", attributes={}, quick=True)
    duel.do(Attack("Thug"), "4 2  1 1 1")
    assert duel.damage == [3]
    assert duel.told(AttackFact.NO_AGILITY)[0].group[0].name == "Thug"


@each_edition
@pytest.mark.parametrize(("face", "inches"), [(6, 3), (1, 2)])
def test_a_grenade_drifts_half_the_way_at_most(edition, face, inches):
    duel = Duel(edition, GRENADE)
    duel.do(Attack("Orc", situation="6 inches"), f"2 2  {face} 9")
    assert duel.told(Drifted)[0].inches == inches


def test_drift_is_fourfold_at_extreme_range():
    duel = Duel("swade", "Launcher (24/48/96, 4d8, MBT)")
    duel.mark("Ana", "Aim")
    duel.do(Attack("Orc", situation="100 inches"), "2 2  3 2 9")
    assert duel.told(Drifted)[0].inches == 20


@pytest.mark.parametrize(
    ("edition", "weapon", "edges", "offered"),
    [
        ("swade", COLT, "", {"suppressive fire"}),
        ("swade", COLT, "Double Tap, Rapid Fire", {"suppressive fire", "double tap", "2 shots"}),
        ("explorer", DOUBLE, "", {"both barrels", "slugs"}),
        ("explorer", CARBINE, "", {"suppressive fire", "three-round burst", "2 shots", "3 shots"}),
    ],
)
def test_the_manner_menu_has_what_the_gun_and_its_user_can_do(edition, weapon, edges, offered):
    duel = Duel(edition, weapon, edges)
    duel.do(Attack("Orc", mod=-10), "1 2")
    fields = ("shots", "rounds", "barrels", "slugs", "suppress", "braced")
    manners = open_manners(duel.play, duel["Ana"], None)
    assert {each.id for each in manners if each.field in fields} == offered
