import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.scene_running.moves import SceneRoll
from bot.rules.scenes.armies import force_tokens
from bot.rules.scenes.battle import BeginBattle
from bot.rules.scenes.commanders import BattleFact, Clash
from bot.rules.scenes.fray import KeepEffect
from tests.rules.scenes.staged import harm, reported, standing
from tests.rules.tabletop import ANA, BO, Tabletop

RAISE = "8 1 2"


def field(edition="swade", party=7, foes=10, **terms):
    top = Tabletop(edition)
    top.hero("Ana", "fighting d8")
    top.hero("Bo", "fighting d8", player=BO.user)
    top.do(BeginBattle(party, foes, "Duke d8", "Khan d8", **terms))
    return top


def clash(top, dice):
    """Roll for the commanders, and give back each total."""
    top.do(Clash(top.table.scene.id, top.table.scene.round), dice)
    return [roll.total for roll in top.play.rolls]


def keep(top, name="Ana"):
    top.do(KeepEffect(top.table.scene.id, top.table.scene.round, top[name].id))


def armies(party, foes, outcome=None):
    return {"party": party, "foes": foes}, outcome


def test_two_rounds_end_in_the_heroes_retreat():
    top = field()
    top.do(SceneRoll(), "6 2", by=ANA)
    assert clash(top, "8 3 4  4 2  7 1") == [12, 7, 5]
    assert (standing(top), harm(top["Ana"])) == (armies(7, 8), (0, 1, False))

    top.do(SceneRoll(), "8 1 2  5 5", by=ANA)
    keep(top)
    top.do(SceneRoll(), "3 2", by=BO)
    assert clash(top, "5 3  6 2  4 3  8 1 2") == [5, 5, 3, 6]
    assert (standing(top), harm(top["Bo"])) == (armies(6, 7, "lost"), (1, 0, False))
    assert BattleFact.RETREAT in reported(top)
    assert [figure.name for figure in top.table.present] == ["Ana", "Bo"]


@pytest.mark.parametrize(
    ("sizes", "tokens"),
    [((700, 1000), (7, 10)), ((9, 9), (10, 10)), ((1000, 250), (10, 3)), ((1, 5000), (1, 10))],
)
def test_the_weaker_army_has_its_share_of_ten(sizes, tokens):
    assert force_tokens(*sizes) == tokens


def test_the_higher_total_wins_even_under_4_and_both_may_withdraw():
    top = field(party=10)
    assert clash(top, "3 1  2 1  3 2  1 1") == [3, 2, 2, -1]
    assert standing(top) == armies(9, 8, "ended")
    assert {BattleFact.RETREAT, BattleFact.ROUT} <= set(reported(top))


@pytest.mark.parametrize(
    ("effect", "dice", "totals", "tokens"),
    [
        ("1 2", "7 1  2 1  7 1", [7, 2, 7 - 2 - 2], (10, 8, "won")),
        ("3 4", "5 1  2 1  7 1", [7, 2, 5], (10, 8)),
        ("5 6", "5 1  2 1  7 1", [5, 0, 5], (10, 8)),
        ("6 6", "2 1  7 1  7 1  7 1", [2, 7, 5, 6], (8, 9)),
    ],
)
def test_each_battle_effect_comes_with_a_critical_failure(effect, dice, totals, tokens):
    top = field(party=10)
    top.do(SceneRoll(), f"1 1  {effect}  1", by=ANA)
    assert harm(top["Ana"]) == (2, 0, False)
    assert (clash(top, dice), standing(top)) == (totals, armies(*tokens))


def test_a_token_is_regained_at_once():
    top = field(party=10)
    clash(top, "2 1  7 1  7 1")
    top.do(SceneRoll(), f"{RAISE} 1 1", by=ANA)
    assert standing(top) == armies(8, 10)
    keep(top)
    assert standing(top) == armies(9, 10)
    with pytest.raises(Refusal, match="no Battle Effect"):
        keep(top)


def test_heroes_add_4_at_most_and_a_champion_helps_the_enemy():
    top = field(party=10, mod=1, enemy_morale=2)
    top.hero("Cy", "fighting d8", player=4)
    top.add("Ogre", "fighting d8", wild=True)
    for name in ("Ana", "Bo", "Cy", "Ogre"):
        top.do(SceneRoll(who=name), f"{RAISE} 1 2")
    assert clash(top, "3 1  2 1  5 1") == [3 + 4 + 1, 2 + 2, 5 - 2 + 2]


def test_an_army_with_no_tokens_rolls_no_morale():
    top = field(party=10, foes=1)
    assert clash(top, "3 1  2 1") == [12, 2]
    assert standing(top) == armies(10, 0, "won")


def test_the_ablest_commands_and_another_takes_over_after_a_fall():
    top = Tabletop("swade")
    top.add("Captain", "battle d10", side="party")
    top.hero("Ana", "battle d6")
    top.do(BeginBattle(10, 10))
    with pytest.raises(Refusal, match="in command"):
        top.do(SceneRoll("fighting", "Captain"))
    with pytest.raises(Refusal, match="not yours"):
        top.do(Clash(top.table.scene.id, 1), by=ANA)
    top.do(DealDamage("Captain", "1 wound"))
    top.do(SceneRoll("battle", mod=2), "5 1  2 1  5 1", by=ANA)
    assert (top.play.rolls[0].total, standing(top)) == (7, armies(10, 8, "won"))


def test_a_caster_pays_no_more_power_points_than_are_left():
    top = field()
    top.hero("Cy", "spellcasting d8", player=4, power_points=10)
    top.do(SceneRoll(who="Cy"), "5 1  6 6 1")
    assert top["Cy"].points_spent == 10


@pytest.mark.parametrize(
    ("dice", "wounds", "bonus"),
    [("3 2  2 2 2 3", 1, 0), ("4 2  2 2 2", 0, 1), ("8 1 2  4 5", 1, 2), ("8 4 2", 0, 2)],
)
def test_an_explorer_hero_takes_damage_and_the_loser_a_token_for_each_raise(dice, wounds, bonus):
    top = field("explorer", party=10)
    top.do(SceneRoll(), dice, by=ANA)
    assert harm(top["Ana"]) == (wounds, 0, False)
    assert clash(top, "8 3 1  2 1  7 1") == [11 + bonus, 2, 4]
    assert standing(top) == armies(10, 7)
