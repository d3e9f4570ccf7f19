"""What is done about a grenade, being Disarmed, and the lance and the spear."""

import pytest

from bot.rules.attack.attack import Attack
from bot.rules.attack.intent import Called
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import HeldShield
from bot.rules.content.conditions import Condition
from bot.rules.damage.resolve import Struck
from bot.rules.engine.events import Checked
from tests.rules.attack.duel import EDITIONS, SKILLS, Duel

each_edition = pytest.mark.parametrize("edition", EDITIONS)
LANDS = "5 2"


def throw(edition, situation, dice, holding=False, weapon="Grenade (5/10/20, 3d6)"):
    """Ana throws at two orcs with d6 in Agility and Athletics, and Toughness 8 (1)."""
    duel = Duel(edition, weapon, orcs=0)
    for name in ("Orc 1", "Orc 2"):
        duel.foe(name, "athletics d6", card_group=99)
    duel.table.fight.hand(99).holding = holding
    duel.do(Attack("Orc 1, Orc 2", situation=situation), dice)
    return duel


def struck(duel):
    return {each.who.name: each.blow.damage for each in duel.told(Struck)}


def test_a_cooked_grenade_cannot_be_evaded_or_thrown_back():
    duel = throw("swade", "cooked, thrown back", f"4 1 {LANDS} 1 1 2 1 2 2")
    assert struck(duel) == {"Orc 1": 4, "Orc 2": 5}


def test_an_undercooked_one_is_evaded_as_usual():
    assert struck(throw("swade", "cooked", f"2 3 {LANDS} 6 1 6 1")) == {}


def test_a_critical_failure_at_cooking_sets_it_off_in_hand():
    assert struck(throw("swade", "cooked", "1 1 1 1 1 1")) == {"Ana": 4}


@each_edition
@pytest.mark.parametrize(("holding", "snatch", "penalty"), [(False, "6 2", -4), (True, "6 1", -2)])
def test_one_that_is_thrown_back_catches_its_thrower(edition, holding, snatch, penalty):
    duel = throw(edition, "thrown back", f"{LANDS} {snatch} 2 3 1 1 2", holding)
    plan = duel.told(Checked)[0].roll.plan
    assert (plan.trait, plan.bonus) == ("athletics" if edition == "swade" else "agility", penalty)
    assert struck(duel) == {"Ana": 4}


@each_edition
def test_a_failed_throw_back_adds_a_raise_die_for_that_figure(edition):
    duel = throw(edition, "thrown back", f"{LANDS} 5 1 1 1 4 2 1 1 1")
    assert struck(duel) == {"Orc 1": 7, "Orc 2": 3}


def test_covering_it_doubles_its_dice_and_shields_the_rest():
    duel = throw("swade", "covered by a body", f"{LANDS} 1 1 1 1 1 1 2 5 5 5")
    assert struck(duel) == {"Orc 1": 6, "Orc 2": 15}
    assert not duel["Orc 2"].shaken and duel["Orc 2"].standing


def test_these_words_are_refused_where_they_have_no_rule():
    with pytest.raises(Refusal, match="no rule for cooking"):
        throw("explorer", "cooked", "")
    with pytest.raises(Refusal, match="for a grenade"):
        Duel("swade").do(Attack("Orc", situation="thrown back"))


def test_a_stun_grenade_stuns_and_does_no_damage():
    flash = "Stun grenade (5/10/20, Damage 0, LBT)"
    duel = throw("swade", None, f"{LANDS} 2 2 3 4", weapon=flash)
    assert struck(duel) == {}
    assert [duel[name].has(Condition.STUNNED) for name in ("Orc 1", "Orc 2")] == [True, False]
    after_a_raise = throw("swade", None, "8 1 2 2 2 5 5", weapon=flash)
    assert after_a_raise["Orc 2"].has(Condition.STUNNED)


@each_edition
def test_the_disarmed_are_unarmed_defenders_until_they_ready_a_weapon(edition):
    duel = Duel(edition)
    duel.do(Attack("Orc", called=Called.DISARM), "8 1 2 2 2 3")
    duel.do(Attack("Orc"), "1 2")
    assert duel.mods["Unarmed defender"] == 2
    duel.do(Attack("Ana", "Orc"), "2")
    assert not duel["Orc"].has(Condition.DISARMED)
    assert duel["Orc"].turn.counted == (2 if edition == "explorer" else 1)


@pytest.mark.parametrize(("situation", "ap"), [("mounted", 0), ("mounted, charge", 2)])
def test_a_lance_pierces_in_a_charge(situation, ap):
    duel = Duel(
        "swade", "Lance (Str+d8, Reach 2, AP 2 when charging)", traits=f"{SKILLS}, riding d8"
    )
    duel.do(Attack("Orc", situation=situation), "6 2 1 1")
    assert duel.told(Struck)[0].blow.ap == ap


def test_a_spear_guards_only_in_both_hands():
    duel, spear = Duel("swade"), "Spear (Str+d6, Reach 1, Parry +1 in both hands)"
    duel.add("Both", "fighting d8", weapon=spear)
    duel.add("One", "fighting d8", weapon=spear, shield=HeldShield("Medium shield", 2))
    assert [duel.stats(name).parry for name in ("Both", "One")] == [7, 8]
