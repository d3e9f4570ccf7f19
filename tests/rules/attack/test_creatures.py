"""Special abilities that change an attack or its damage."""

import pytest

from bot.rules.actions.take_action import TakeAction
from bot.rules.attack.attack import Attack
from bot.rules.attack.events import AttackFact
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.resolve import Struck
from bot.rules.damage.shaken import Unshake
from bot.rules.engine.events import Checked, Contested
from bot.rules.state.turn import Action
from tests.rules.attack.duel import EDITIONS, PISTOL, SWORD, Duel

both = pytest.mark.parametrize("edition", EDITIONS)
CLUB = "Club (Str+d6)"


def against(edition, *abilities, weapon=SWORD, **fields):
    duel = Duel(edition, weapon)
    duel.foe("Beast", abilities=abilities, **fields)
    return duel


@pytest.mark.parametrize(
    ("edition", "eyes", "penalties"),
    [
        ("swade", "Low Light Vision", [0, 0, -6]),
        ("explorer", "Low-Light Vision", [0, 0, -4]),
        ("swade", "Infravision", [-1, -2, -3]),
        ("explorer", "Infravision", [0, -1, -2]),
    ],
)
def test_eyes_for_the_dark(edition, eyes, penalties):
    for light, penalty in zip(("dim", "dark", "pitch dark"), penalties, strict=True):
        duel = Duel(edition, edges=eyes)
        duel.do(Attack("Orc", situation=light), "5 2")
        assert duel.roll.total == 5 + penalty


@both
@pytest.mark.parametrize("body", ["Undead", "Construct"])
def test_infravision_needs_a_warm_target(edition, body):
    duel = Duel(edition, edges="Infravision")
    duel.foe("Husk", abilities=[body])
    duel.do(Attack("Husk", situation="dark"), "5 2")
    assert list(duel.mods) == ["Dark"]


def test_no_vital_organs():
    duel = against("swade", "No Vital Organs")
    duel.do(Attack("Beast", called="head", mod=4), "6 2  2 2")
    assert duel.damage == [4]


@both
@pytest.mark.parametrize(
    ("weakness", "called", "dice", "shaken"),
    [
        ("Weakness (Head): Head shots do +4 damage.", "head", "2 2", True),
        ("Weakness (Head): Head shots do +4 damage.", "head", "2 1", False),
        ("Weakness (Head): Head shots do +4 damage.", "guts", "4 3", False),
        ("Weakness (Head): Hits there are +2 damage.", "head", "3 3", True),
        ("Weakness (Head): Hits there are +2 damage.", "head", "3 2", False),
        ("Weakness (Head)", "head", "2 2", True),
        ("Weakness (Head shot): It takes the usual +4 there.", "head", "2 2", True),
    ],
)
def test_the_undead_with_a_weak_head(edition, weakness, called, dice, shaken):
    duel = against(edition, "Undead", weakness)
    duel.do(Attack("Beast", called=called, mod=4), f"6 2  {dice}")
    assert duel["Beast"].shaken == shaken
    assert bool(duel.told(AttackFact.NO_VITALS)) == (called != "head")


@pytest.mark.parametrize(
    ("ability", "weapon", "dice", "shaken"),
    [
        ("Environmental Resistance (Fire)", "Torch", "7 4", False),
        ("Environmental Resistance (Heat)", "Torch", "7 5", True),
        ("Environmental Resistance: It shrugs off fire.", "Torch", "7 4", False),
        ("Environmental Resistance (Fire)", "Club", "4 4", True),
        ("Environmental Weakness (Heat)", "Torch", "2 2", True),
        ("Environmental Weakness (Cold)", "Torch", "4 3", False),
    ],
)
def test_the_elements_do_four_less_or_more(ability, weapon, dice, shaken):
    duel = against("swade", ability, weapon=f"{weapon} (Str+d6)")
    duel.do(Attack("Beast"), f"6 2  {dice}")
    assert (duel["Beast"].shaken, duel["Beast"].standing) == (shaken, True)


@both
def test_a_bare_invulnerability_lets_other_blows_shake(edition):
    duel = against(edition, "Invulnerability", "Weakness (Silver)")
    duel.do(Attack("Beast"), "6 2  7 5")
    assert (duel["Beast"].shaken, duel["Beast"].standing) == (True, True)


@both
@pytest.mark.parametrize(("weapon", "harmed"), [(SWORD, False), (f"Magic {SWORD}", True)])
def test_only_magic_harms_the_ethereal(edition, weapon, harmed):
    duel = against(edition, "Ethereal", weapon=weapon)
    duel.do(Attack("Beast"), "6 2  4 4")
    assert duel["Beast"].shaken == harmed


@both
@pytest.mark.parametrize("heavy", [False, True])
def test_only_a_heavy_weapon_harms_the_gargantuan(edition, heavy):
    duel = against(edition, "Gargantuan", parry=7)
    duel.do(
        Attack("Beast", situation="heavy weapon" * heavy),
        f"{7 if edition == 'swade' else 3} 2  4 4",
    )
    assert duel["Beast"].shaken == heavy


@pytest.mark.parametrize(("edition", "harmed"), [("swade", True), ("explorer", False)])
def test_the_gargantuan_strike_as_heavy_weapons(edition, harmed):
    duel = Duel(edition, edges="Gargantuan")
    duel.foe("Tank", heavy_armor=True)
    duel.do(Attack("Tank"), "6 2  4 4")
    assert duel["Tank"].shaken == harmed


@pytest.mark.parametrize(("size", "penalty"), [(4, 0), (8, 0), (12, -2)])
def test_swat_ignores_four_points_of_scale(size, penalty):
    duel = against("swade", "Swat", size=size)
    duel.do(Attack("Orc", who="Beast"), "5")
    assert duel.roll.total == 5 + penalty


@pytest.mark.parametrize(("maneuver", "damage"), [("wild", 6), (None, 2)])
@pytest.mark.parametrize("ability", ["Pounce", "Leaper"])
def test_a_pounce_makes_a_wild_attack_plus_four(ability, maneuver, damage):
    duel = Duel("swade", edges=ability)
    duel.do(Attack("Orc", maneuver=maneuver), "6 2  1 1")
    assert duel.damage == [damage]


@both
@pytest.mark.parametrize(("weapon", "harmed"), [(SWORD, False), (PISTOL, False), (CLUB, True)])
def test_blades_and_missiles_pass_through_a_swarm(edition, weapon, harmed):
    duel = against(edition, "Swarm", weapon=weapon)
    duel.do(Attack("Beast"), "6 2  4 4")
    assert duel["Beast"].shaken == harmed


@both
def test_a_swarm_is_hard_to_hit_and_to_keep_shaken(edition):
    duel = Duel(edition)
    duel.add("Rats", abilities=["Swarm"], shaken=True)
    duel.do(Attack("Rats"), "3 2")
    assert duel.results == [("Rats", 3, 4, 0)]
    duel.do(Unshake("Rats"), "2")
    assert not duel["Rats"].shaken


@both
def test_a_swarm_bites_all_under_it_with_no_roll(edition):
    duel = Duel(edition, orcs=2)
    duel.add("Rats", abilities=["Swarm"])
    duel.mark("Orc 2", "Prone")
    duel.do(Attack("Orc 1-2", who="Rats"), "4 1 1  3 2")
    assert duel.damage == [6, 5]


@pytest.mark.parametrize(("edition", "skill"), [("swade", "athletics"), ("explorer", "shooting")])
def test_a_breath_is_a_cone_that_can_be_avoided(edition, skill):
    duel = Duel(edition, "Fiery Breath (2d10)", orcs=2)
    duel.do(Attack("Orc 1-2"), "5 2  6 1  2  3 3")
    assert duel.roll.plan.trait == skill
    assert [each.verdict for each in duel.told(Checked)] == [AttackFact.EVADES, AttackFact.CAUGHT]
    assert [each.who.name for each in duel.told(Struck)] == ["Orc 2"]


def test_tentacles_add_two_to_a_grapple():
    duel = Duel("swade", edges="Tentacles (4)")
    duel.do(TakeAction(Action.GRAPPLE, target="Orc"), "3 2  2")
    assert duel.told(Contested)[0].roll.total == 5


@both
def test_the_fearless_can_be_taunted_and_not_intimidated(edition):
    duel = against(edition, "Fearless")
    with pytest.raises(Refusal, match="cannot be Intimidated"):
        duel.do(TakeAction(Action.TEST, target="Beast", trait="intimidation"))
    duel.do(TakeAction(Action.TEST, target="Beast", trait="taunt"), "3 2  3")
    assert duel.told(Contested)
