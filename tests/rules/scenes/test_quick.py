import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.figures.leaving import Remove
from bot.rules.scene_running.moves import RollForTheRest, SceneRoll
from bot.rules.scenes.quick import BeginQuick, QuickFact
from tests.rules.chases.test_chases import put_in
from tests.rules.scenes.staged import harm, standing, total
from tests.rules.tabletop import Tabletop


def party(edition="swade", **traits):
    top = Tabletop(edition)
    for player, (name, own) in enumerate(traits.items(), 2):
        top.hero(name, own, player=player)
    return top


@pytest.mark.parametrize("edition", ["swade", "explorer"])
def test_three_successes_win_for_three_heroes_and_nobody_is_left_shaken(edition):
    top = party(edition, A="stealth d8", B="stealth d6", C="stealth d6")
    top.do(BeginQuick(-2, dangerous=True))
    top.do(SceneRoll("stealth", "A"), "8 3 2")
    top.do(SceneRoll("stealth", "B"), "5 6 1")
    assert standing(top) == (3, None)
    top.do(SceneRoll("stealth", "C"), "4 3")
    assert standing(top) == (3, "won")
    assert [harm(top[name]) for name in "ABC"] == [(0, 0, False), (0, 1, False), (1, 0, False)]


def test_a_critical_failure_is_d4_wounds_that_may_be_soaked():
    top = party(A="stealth d6, vigor d8", B="stealth d10")
    top["A"].bennies = 1
    top.do(BeginQuick(dangerous=True))
    top.do(SceneRoll("stealth", "A"), "1 1 3")
    top.do(AnswerWait("A", True), "8 1 2")
    top.do(SceneRoll("stealth", "B"), "7 4")
    assert standing(top) == (1, "lost")
    assert (harm(top["A"]), harm(top["B"])) == ((1, 0, False), (0, 1, False))


def test_a_helper_adds_no_success_and_still_counts_as_a_hero():
    top = party(A="stealth d8", B="notice d8")
    top.do(BeginQuick(-1))
    top.do(SceneRoll("notice", "B", supports="A"), "8 1 2")
    with pytest.raises(Refusal, match="no roll to come"):
        top.do(SceneRoll("stealth", "A", supports="B"))
    top.do(SceneRoll("stealth", "A"), "6 1")
    assert (total(top), standing(top)) == (6 - 1 + 2, (1, "lost"))


def test_without_danger_a_critical_failure_is_only_a_setback():
    top = party(A="stealth d8")
    top.do(BeginQuick())
    top.do(SceneRoll("stealth", "A"), "1 1")
    assert top.told(QuickFact.SETBACK) and harm(top["A"]) == (0, 0, False)


def test_a_hero_who_leaves_is_neither_waited_for_nor_counted():
    top = party(A="stealth d8", B="stealth d8")
    top.do(BeginQuick())
    top.do(SceneRoll("stealth", "A"), "4 1")
    top.do(Remove("B"))
    assert standing(top) == (1, "won")


def test_the_rest_roll_their_best_skill_and_use_supplies():
    top = Tabletop("swade")
    top.hero("A", "notice d4, faith d8", power_points=10)
    top.hero("B", "shooting d8", weapon="SMG (12/24/48, 2d6, RoF 3)", player=3)
    top.do(BeginQuick(supplies=True))
    top.do(RollForTheRest(top.table.scene.id, 1), "4 1 1 2 3  4 1 2 3")
    assert (top["A"].points_spent, top.table.scene.entries[1].bullets) == (6, 5 * 10)


def test_agility_stands_for_athletics_in_explorers_edition():
    top = party("explorer", A="agility d10")
    top.do(BeginQuick(trait="athletics"))
    top.do(SceneRoll(), "9 1")
    assert standing(top) == (2, "won")


@pytest.mark.parametrize("edition", ["swade", "explorer"])
@pytest.mark.parametrize("spared", [False, True])
def test_a_drivers_vehicle_takes_the_wound_too_or_in_his_place(edition, spared):
    top = party(edition, A="driving d8", B="shooting d8")
    put_in(top, "Van", "A", "B")
    top.do(BeginQuick(dangerous=True, spares_drivers=spared))
    top.do(SceneRoll("shooting", "B"), "2 3")
    top.do(SceneRoll("driving", "A"), "2 3 3 4")
    assert [len(top[name].wounds) for name in ("A", "B", "Van")] == [not spared, 1, 1]
    assert not top["Van"].waiting
