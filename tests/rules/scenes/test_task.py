import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.figures.joining import AddFigures, Recruit
from bot.rules.figures.start_and_end import BeginFight, EndFight
from bot.rules.scene_running.moves import EndScene, SceneRoll
from bot.rules.scenes.task import BeginTask
from bot.rules.turns.initiative import Deal, EndTurn
from tests.rules.actions.scenes import act
from tests.rules.scenes.staged import standing, total
from tests.rules.tabletop import ANA, BO, Tabletop


def party(edition="swade", **fields):
    top = Tabletop(edition)
    top.hero("Ana", "repair d8, notice d8", **fields)
    top.hero("Bo", "repair d8, notice d8", player=BO.user)
    return top


@pytest.fixture
def alone():
    top = Tabletop("swade")
    top.hero("Ana", "repair d8, notice d8", bennies=1)
    return top


@pytest.mark.parametrize("benny", [False, True])
def test_a_challenging_task_is_lost_by_one_token_unless_a_benny_wins_it(alone, benny):
    alone.do(BeginTask(4, 3, -2, "repair"), cards="9H")
    alone.do(SceneRoll(), "8 2 3")
    assert standing(alone) == (2, None)
    alone.do(EndTurn(), cards="5C")
    alone.do(EndTurn(), cards="JOKER")
    alone.do(SceneRoll(), "4 2")
    assert (total(alone), standing(alone)) == (4, (3, None))
    if benny:
        alone.spend_benny("8 1 5")
    else:
        alone.do(EndTurn())
    assert standing(alone) == ((4, "won") if benny else (3, "lost"))
    assert (alone.table.scene.round, alone.table.fight) == (3, None)


def test_a_critical_failure_takes_a_token_and_a_failure_on_a_club_loses(alone):
    alone.do(BeginTask(6, 4), cards="KS")
    alone.do(SceneRoll("repair"), "7 2")
    assert standing(alone) == (1, None)
    alone.do(EndTurn(), cards="4D")
    alone.do(SceneRoll("repair"), "1 1")
    assert standing(alone) == (0, None)
    alone.do(EndTurn(), cards="QC")
    alone.do(SceneRoll("repair"), "5 3")
    assert (total(alone), standing(alone), alone.table.scene.round) == (3, (0, "lost"), 3)


def test_tokens_never_go_below_none(alone):
    alone.do(BeginTask(4, 3, trait="repair"), cards="KS")
    alone.do(SceneRoll(), "1 1")
    alone.do(EndTurn(), cards="4D")
    alone.do(SceneRoll(), "4 1")
    assert standing(alone) == (1, None)


def test_support_bears_both_complications_and_never_loses_the_task():
    top = party()
    top.do(BeginTask(4, 3, trait="repair"), cards="2C 9C")
    top.do(SceneRoll("notice", supports="Ana"), "1 1", by=BO)
    assert (total(top), standing(top)) == (1 - 2 - 2, (0, None))
    top.do(SceneRoll(), "8 1 2", by=ANA)
    assert total(top) == 9 - 2 - 2
    top.do(Deal(), cards="KS QS")
    top.do(SceneRoll(), "4 2", by=ANA)
    assert total(top) == 4


@pytest.mark.parametrize(("helped_with", "bonus"), [("repair", 3), ("notice", 0)])
def test_explorers_help_counts_each_raise_but_only_for_the_same_trait(helped_with, bonus):
    top = party("explorer")
    top.do(BeginTask(9, 3, trait="repair"), cards="2H 9H")
    top.do(SceneRoll(helped_with, supports="Ana"), "8 4 1", by=BO)
    top.do(SceneRoll(), "4 2", by=ANA)
    assert total(top) == 4 + bonus


def test_spare_tokens_do_not_carry_into_the_next_step():
    top = party()
    top.do(BeginTask(3, 3, steps="Notice 1, 2 Repair"), cards="KS QS")
    top.do(SceneRoll(), "8 8 1 2", by=ANA)
    assert (top.play.rolls[0].plan.trait, standing(top)) == ("notice", (1, None))
    top.do(SceneRoll(), "8 1 2", by=BO)
    assert (top.play.rolls[0].plan.trait, standing(top)) == ("repair", (3, "won"))


@pytest.mark.parametrize("steps", ["Notice", "Notice 0", "Notice 2", "Zzz 3", ",", "Notice 1," * 7])
def test_bad_steps_are_refused(alone, steps):
    with pytest.raises(Refusal):
        alone.do(BeginTask(3, 3, steps=steps))


def test_with_no_goal_tokens_are_only_counted(alone):
    alone.do(BeginTask(0, 1), cards="KS")
    alone.do(SceneRoll("repair"), "8 4 1")
    alone.do(EndTurn())
    assert standing(alone) == (3, "ended")


def test_one_roll_a_round_and_one_scene_at_a_time(alone):
    alone.do(BeginTask(6, 3, trait="repair"), cards="KS")
    alone.do(SceneRoll(), "4 1")
    for move, words in ((SceneRoll(), "already rolled"), (BeginTask(4, 3), "already under way")):
        with pytest.raises(Refusal, match=words):
            alone.do(move)


def test_in_a_fight_it_counts_its_own_rounds_and_the_fight_goes_on():
    top = party()
    top.add("Orc")
    top.mid_fight(Ana="KS", Bo="QS", Orc="JS")
    top.table.fight.round = 5
    top.do(BeginTask(4, 2))
    with pytest.raises(Refusal, match="not of the party"):
        top.do(SceneRoll("agility", "Orc"))
    top.do(Deal(), cards="2S 3S 4S")
    top.do(Deal(), cards="5S 6S 7S")
    assert (standing(top), top.table.scene.round, top.table.fight.round) == ((0, "lost"), 2, 7)


def test_foes_who_arrive_keep_the_cards_in_play(alone):
    alone.do(BeginTask(1, 3), cards="KS")
    alone.do(AddFigures(Recruit("Orc")), cards="2S")
    alone.do(SceneRoll("repair", "Ana"), "4 1")
    assert standing(alone) == (1, "won") and alone.table.fight


@pytest.mark.parametrize("ending", [EndScene(), EndFight()])
def test_one_that_is_ended_early_stays_until_the_next_fight(alone, ending):
    alone.do(BeginTask(4, 3), cards="KS")
    alone.do(ending)
    assert (standing(alone), alone.table.fight) == ((0, "ended"), None)
    alone.do(BeginFight())
    assert alone.table.scene is None


@pytest.mark.parametrize(
    ("edition", "cards", "aids", "expected"),
    [
        ("swade", "9H 5C", None, 5),
        ("swade", "9C 5C", "repair", 3),
        ("swade", "9C 5C", "fighting", 7),
        ("swade", "9H 5H", None, 7),
        ("explorer", "9H 5C", None, 5),
    ],
)
def test_the_support_action_counts_the_complications_of_a_task(edition, cards, aids, expected):
    top = party(edition)
    top.do(BeginTask(4, 3, trait="repair"), cards=cards)
    act(top, "support", "7 1", target="Bo", trait="repair", aids=aids)
    assert total(top) == expected
