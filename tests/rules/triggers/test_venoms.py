import pytest

from bot.rules.attack.attack import Attack
from bot.rules.basics.clock import HOUR, ROUND
from bot.rules.basics.sheet import Ability
from bot.rules.content.conditions import Condition
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.shaken import why_not_unshake
from bot.rules.engine.events import Checked
from bot.rules.figures.start_and_end import SetLight
from bot.rules.hazards.menaces import modifier_of
from bot.rules.hazards.venom import VenomFact
from bot.rules.powers.heal_command import Treat
from bot.rules.state.figure import Health
from bot.rules.state.table import Light
from bot.rules.turns.initiative import EndTurn
from tests.rules.tabletop import Tabletop

both = pytest.mark.parametrize("edition", ["explorer", "swade"])
BITE = Attack("Ana", "Asp")
# Ana has Parry 2 and Toughness 5. Each is a Fighting die, then two dice of damage.
GRAZES, SHAKES, WOUNDS = "3 1 1", "3 3 2", "3 5 4"


def pit(edition, ability, weapon="Bite (Str+d6)", **ana):
    top = Tabletop(edition)
    top.add("Asp", "fighting d6", weapon=weapon, abilities=[ability])
    top.hero("Ana", **ana)
    top.hero("Bo", "healing d8")
    top.mid_fight(Asp="KS", Ana="9H", Bo="4C")
    return top


def rolls(top):
    return [each.roll.total for each in top.play.events if isinstance(each, Checked)]


def wait(top, rounds):
    """Let the clock run on, and make a move that shows what has come of it."""
    top.table.clock += ROUND * rounds
    top.do(SetLight(Light.BRIGHT))


@pytest.mark.parametrize(
    ("name", "text", "mod"),
    [
        ("Poison (-2)", "", -2),
        ("Poison (+1)", "", 1),
        ("Fear −4", "", -4),
        ("Fear-2", "", -2),
        ("Fear 2", "", -2),
        ("Paralysis (2d6 rounds)", "", 0),
        ("Poison", "Its prey makes a Vigor roll at –2.", -2),
        ("Stun", "It is at +2 to hit, and its prey rolls Vigor.", 0),
    ],
)
def test_the_modifier_is_the_abilitys_own(name, text, mod):
    assert modifier_of(Ability(name, text)) == mod


@both
@pytest.mark.parametrize("ability", ["Poison (-2)", "Paralysis (-2)"])
def test_only_a_hit_that_shakes_is_resisted(edition, ability):
    top = pit(edition, ability)
    top.do(BITE, GRAZES)
    assert rolls(top) == []
    top.do(BITE, f"{SHAKES} 6 1 2")
    assert rolls(top) == [5]
    assert top.stats("Ana").conditions == ["Shaken"]


def test_lethal_poison_stuns_wounds_and_kills_unless_a_healer_ends_it():
    top = pit("swade", "Poison (Lethal, -2)")
    top.do(BITE, f"{SHAKES} 5 3 2 3")
    ana = top["Ana"]
    assert rolls(top) == [3]
    assert ana.has(Condition.DISTRACTED)
    assert ana.has(Condition.STUNNED)
    assert (len(ana.wounds), ana.poisoning.dies) == (1, 5 * ROUND)

    top.do(Treat("Ana", "Bo"), "7 2")
    assert rolls(top) == [5]
    wait(top, 5)
    assert (top["Ana"].standing, len(top["Ana"].wounds)) == (True, 1)


def test_untreated_lethal_poison_kills_on_time_and_a_healer_has_one_try():
    top = pit("swade", "Lethal Poison (-2)")
    top.do(BITE, f"{SHAKES} 1 1 2 3")
    assert len(top["Ana"].wounds) == 2
    top.do(Treat("Ana", "Bo"), "5 2")
    top.do(Treat("Ana", "Bo"), "7 2")
    assert top["Ana"].has(Condition.POISONED)
    wait(top, 4)
    assert not top["Ana"].dead
    wait(top, 1)
    assert top["Ana"].dead


@pytest.mark.parametrize(("vigor", "levels"), [("2 2", 1), ("1 1", 2)])
def test_mild_poison_tires_until_it_is_treated(vigor, levels):
    top = pit("swade", "Poison: A mild venom.")
    top.do(BITE, f"{SHAKES} {vigor}")
    assert len(top["Ana"].fatigue) == levels
    top.do(Treat("Ana", "Bo"), "4 2")
    assert top["Ana"].fatigue == ()


def test_mild_poison_never_incapacitates():
    top = pit("swade", "Mild Poison")
    for _ in range(2):
        top.do(BITE, f"{SHAKES} 1 1")
        top["Ana"].shaken, top["Ana"].effects = False, ()
    assert (len(top["Ana"].fatigue), top["Ana"].standing) == (2, True)


@pytest.mark.parametrize(("vigor", "hours"), [("2 2", 7), ("1 1", 14)])
def test_knockout_poison_lasts_2d6_hours_or_twice_that(vigor, hours):
    top = pit("swade", "Poison (Knockout)")
    top.do(BITE, f"{SHAKES} {vigor} 3 4")
    assert (top["Ana"].down.health, top["Ana"].down.wakes) == (Health.UNCONSCIOUS, hours * HOUR)


def test_paralyzing_poison_holds_for_the_time_that_it_lists():
    top = pit("swade", "Poison: Its prey is paralyzed for d4 minutes.")
    top.do(BITE, f"{SHAKES} 2 2 3")
    assert top["Ana"].has(Condition.STUNNED)
    assert top["Ana"].condition(Condition.PARALYZED).span.when == 180


def test_explorers_poison_follows_a_class_in_its_name_and_never_stuns():
    top = pit("explorer", "Poison (Lethal, -2)")
    top.do(BITE, f"{SHAKES} 5 3 2 3")
    assert len(top["Ana"].wounds) == 1
    assert top.told(VenomFact.WILL_DIE)
    assert not top["Ana"].has(Condition.STUNNED)


def test_explorers_poison_with_no_result_is_the_gms():
    top = pit("explorer", "Poison (-2)")
    top.do(BITE, f"{SHAKES} 5 3")
    assert top.told(VenomFact.AS_ITS_TEXT)
    assert top.stats("Ana").conditions == ["Shaken"]


@both
def test_the_undead_do_not_roll_against_poison(edition):
    top = pit(edition, "Poison", abilities=["Undead"], toughness=5)
    top.do(BITE, SHAKES)
    assert top.told(VenomFact.IMMUNE)


@both
def test_paralysis_leaves_its_victim_helpless_for_2d6_rounds(edition):
    top = pit(edition, "Paralysis", parry=3)
    top.do(BITE, f"{SHAKES} 3 2 1 2")
    assert top["Ana"].condition(Condition.PARALYZED).span.when == 3 * ROUND
    assert top["Ana"].has(Condition.STUNNED) == (edition == "swade")
    assert top.stats("Ana").parry <= 2
    top.do(EndTurn())
    assert rolls(top) == []


def test_stun_needs_only_a_hit():
    top = pit("swade", "Stun (-1)")
    top.do(BITE, f"{GRAZES} 4 2")
    assert top["Ana"].has(Condition.STUNNED)


def test_explorers_stun_shakes_with_no_recovery_for_d6_rounds():
    top = pit("explorer", "Stun (-1)")
    top.do(BITE, f"{GRAZES} 4 2 4")
    assert top["Ana"].condition(Condition.REELING).span.when == 4 * ROUND
    assert "cannot recover yet" in why_not_unshake(top.play, top["Ana"])


@both
def test_the_roll_waits_for_the_soak_and_a_whole_soak_spares_it(edition):
    soaked, taken = (pit(edition, "Poison", bennies=1) for _ in range(2))
    for top in (soaked, taken):
        top.do(BITE, WOUNDS)
        assert rolls(top) == []
    soaked.do(AnswerWait("Ana"), "4 2")
    assert (rolls(soaked), soaked["Ana"].exposures) == ([4], ())
    taken.do(AnswerWait("Ana", benny=False), "5 2")
    assert rolls(taken) == [4]


@both
def test_only_the_weapon_that_the_ability_names_carries_it(edition):
    top = pit(edition, "Poison: In its sting.", "Claws (Str+d6), Stinger (Str+d6)")
    top.do(Attack("Ana", "Asp", "Claws"), SHAKES)
    top["Ana"].shaken = False
    top.do(Attack("Ana", "Asp", "Stinger"), f"{SHAKES} 4 2")
    assert rolls(top) == [4]
