import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition, Settings
from bot.rules.basics.sheet import Die
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.stats import Stats
from bot.rules.state.table import Table
from tests.rules.damage.victims import state
from tests.rules.tabletop import ANA, Tabletop


@pytest.mark.parametrize(
    ("over", "fresh", "already_shaken"),
    [
        (-1, (0, False), (0, True)),
        (0, (0, True), (1, True)),
        (3, (0, True), (1, True)),
        (4, (1, True), (1, True)),
        (7, (1, True), (1, True)),
        (8, (2, True), (2, True)),
        (12, (3, True), (3, True)),
    ],
)
def test_damage_against_toughness(over, fresh, already_shaken):
    top = Tabletop()
    top.hero("Ana", toughness=6)
    top.hero("Bo", toughness=6, shaken=True)
    top.do(DealDamage("Ana, Bo", str(6 + over)))
    assert (state(top), state(top, "Bo")) == (fresh, already_shaken)


@pytest.mark.parametrize(("ap", "wounds"), [(2, 1), (6, 2)])
def test_worked_example_ap_ignores_only_armor(ap, wounds):
    top = Tabletop("swade")
    top.hero(toughness=11, armor=4)
    top.do(DealDamage("Ana", "16", ap=ap))
    assert state(top) == (wounds, True)


@pytest.mark.parametrize(
    ("damage", "edges", "wounds"),
    [(5, "", 0), (7, "", 1), (7, "Hardy", 0), (10, "", 1), (10, "Hardy", 1), (14, "", 2)],
)
def test_worked_example_a_second_shaken(damage, edges, wounds):
    top = Tabletop("swade")
    top.hero(toughness=6, shaken=True, edges=edges)
    top.do(DealDamage("Ana", str(damage)))
    assert state(top) == (wounds, True)


def test_worked_example_a_large_extra_carries_a_wound():
    top = Tabletop("swade")
    top.add("Ogre", toughness=12, size=4)
    top.do(DealDamage("Ogre", "17"))
    assert (state(top, "Ogre"), top["Ogre"].standing) == ((1, True), True)
    top.do(DealDamage("Ogre", "12"))
    assert not top["Ogre"].standing


@pytest.mark.parametrize(
    ("edition", "fields", "limit"),
    [
        ("explorer", {"size": 8, "edges": "Resilient"}, 0),
        ("swade", {"edges": "Very Resilient"}, 2),
        ("swade", {"size": 3}, 0),
        ("swade", {"size": 12}, 3),
        ("swade", {"size": 8, "wild": True, "edges": "Resilient"}, 5),
        ("swade", {"wild": True, "edges": "Tough as Nails, Tougher than Nails"}, 5),
    ],
)
def test_wound_limits(edition, fields, limit):
    top = Tabletop(edition)
    top.add("It", **fields)
    assert top.stats("It").wound_limit == limit


def test_dice_ace_and_are_rolled_for_each_target():
    top = Tabletop()
    top.add("Orc 1", toughness=8)
    top.add("Orc 2", toughness=8)
    top.do(DealDamage("Orc 1-2", "2d6+1"), "6 4 1  3 4")
    assert (top["Orc 1"].standing, top["Orc 2"].shaken) == (False, True)


@pytest.mark.parametrize(
    ("cap", "uncapped", "wounds"), [(True, False, 4), (True, True, 6), (False, False, 6)]
)
def test_the_wound_cap_and_its_waiver(cap, uncapped, wounds):
    top = Tabletop(wound_cap=cap)
    top.hero(toughness=6, bennies=1)
    top.do(DealDamage("Ana", "30", uncapped=uncapped))
    assert top["Ana"].waiting.wounds == wounds


def test_a_huge_creature_survives_any_one_hit_under_the_wound_cap():
    top = Tabletop("swade", wound_cap=True)
    top.add("Dragon", toughness=15, size=8, wild=True)
    top.do(DealDamage("Dragon", "99"))
    assert (len(top["Dragon"].wounds), top["Dragon"].standing) == (4, True)


def test_only_the_gm_waives_the_wound_cap():
    top = Tabletop(wound_cap=True)
    top.add("Orc")
    with pytest.raises(Refusal, match="Only the GM"):
        top.do(DealDamage("Orc", "30", uncapped=True), by=ANA)


def test_heavy_armor_yields_only_to_a_heavy_weapon():
    top = Tabletop()
    top.add("Tank", toughness=10, heavy_armor=True)
    top.do(DealDamage("Tank", "40"))
    assert state(top, "Tank") == (0, False)
    top.do(DealDamage("Tank", "14", heavy=True))
    assert not top["Tank"].standing


def test_unstoppable_takes_one_wound_counted_after_the_soak():
    top = Tabletop("swade")
    top.add("Titan", toughness=6, wild=True, bennies=1, edges="Unstoppable")
    top.do(DealDamage("Titan", "18"))
    top.do(AnswerWait(), "4 1")
    assert state(top, "Titan") == (1, True)


@pytest.mark.parametrize("edition", ["explorer", "swade"])
def test_gritty_damage_injures_once_a_hit_but_not_for_a_second_shaken(edition):
    top = Tabletop(edition, gritty_damage=True)
    top.hero(toughness=6)
    top.do(DealDamage("Ana", "14"), "4 6")
    top.do(DealDamage("Ana", "6"))
    assert (len(top["Ana"].wounds), [each.name for each in top["Ana"].injuries]) == (3, ["Leg"])


def test_a_berserker_rages_on_a_failed_smarts_roll():
    top = Tabletop()
    top.hero(toughness=6, parry=6, edges="Berserk")
    top.do(DealDamage("Ana", "10"), "4 2")
    stats = top.stats("Ana")
    assert (stats.toughness, stats.parry, stats.wound_penalty) == (8, 4, 0)


def test_a_missing_toughness_is_asked_for():
    top = Tabletop()
    top.add("Orc", attributes={})
    with pytest.raises(MissingNumber, match="Orc has no Toughness"):
        top.do(DealDamage("Orc", "2d6"))


def test_a_fourth_wound_that_can_be_carried_adds_no_penalty():
    top = Tabletop()
    top.hero(toughness=6)
    top.do(DealDamage("Ana", "18"))
    top["Ana"].wounds += top["Ana"].wounds[:1]
    assert len(top["Ana"].wounds) == 4
    assert Stats(top["Ana"], Table(Settings(Edition.SWADE))).wound_penalty == 3


@pytest.mark.parametrize(("die", "half"), [(Die(12, 2), 7), (Die(12, 1), 6), (Die(8, 2), 4)])
def test_only_a_d12s_bonus_counts_toward_parry_and_toughness(die, half):
    assert die.half == half
