"""The optional setting rules, each against the same play with its switch off."""

import pytest

from bot.rules.actions.action_args import Setback
from bot.rules.actions.creative_combat import CreativeFact
from bot.rules.actions.take_action import TakeAction
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.attack.attack import Attack
from bot.rules.attack.intent import Called
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.manual_damage import DealDamage, Incapacitate
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Checked
from bot.rules.engine.tape import RetakeBy
from bot.rules.figures.benny_awards import ResetBennies, SpendBenny
from bot.rules.figures.joining import AddFigures, Recruit
from bot.rules.figures.start_and_end import BeginFight
from bot.rules.powers.casting import CastPower
from bot.rules.recovery.passing_time import PassTime
from bot.rules.state.figure import Fatigue, Health, Lasts, Wound
from bot.rules.state.turn import Action
from bot.rules.turns.initiative import Deal, EndTurn
from tests.rules.attack.mapped import lay_out
from tests.rules.powers.casters import circle, running
from tests.rules.tabletop import ANA, BO, Tabletop

EDITIONS = pytest.mark.parametrize("edition", ["explorer", "swade"])
TAUNT = TakeAction(Action.TEST, "Ana", "Orc", "taunt", inflict=Setback.VULNERABLE)
NINE_TO_FOUR = "9 2  4"


def taunting(edition="swade", on=True, **ana):
    top = Tabletop(edition, creative_combat=on)
    top.hero(traits="taunt d10, fighting d8, agility d10", weapon="Str+d6", **ana)
    top.add("Orc", "fighting d6")
    top.mid_fight(Ana="KS", Orc="5H")
    return top


def boons(top):
    return {each.subject: each.move for each in top.play.offers if each.kind is Choice.USE_BOON}


@pytest.mark.parametrize(
    ("row", "shaken", "distracted", "bennies"),
    [
        ("1 1", True, False, 0),
        ("1 2", False, False, 1),
        ("2 2", False, True, 0),
        ("2 3", False, True, 0),
        ("3 3", True, False, 0),
        ("4 4", True, False, 0),
        ("4 5", False, False, 0),
        ("5 5", False, False, 0),
    ],
)
def test_creative_combat_rolls_in_place_of_shaking(row, shaken, distracted, bennies):
    top = taunting()
    top.do(TAUNT, f"{NINE_TO_FOUR}  {row}")
    orc = top["Orc"]
    assert orc.has(Condition.VULNERABLE)
    assert (orc.shaken, orc.has(Condition.DISTRACTED)) == (shaken, distracted)
    assert top["Ana"].bennies == bennies
    assert bool(top.told(CreativeFact.SETBACK)) == (row in ("4 5", "5 5"))


@pytest.mark.parametrize("why", ["off", "extra", "no fight"])
def test_without_creative_combat_a_raise_shakes(why):
    top = taunting(on=why != "off")
    top["Ana"].wild = why != "extra"
    top.table.fight = None if why == "no fight" else top.table.fight
    top.do(TAUNT, "9 4" if why == "extra" else NINE_TO_FOUR)
    assert top["Orc"].shaken


@pytest.mark.parametrize("what", [Action.TEST, Action.TRICK])
def test_explorers_tests_of_will_and_tricks_are_creative_too(what):
    top = taunting("explorer")
    top.do(TakeAction(what, "Ana", "Orc"), f"{NINE_TO_FOUR}  1 2")
    assert (top["Orc"].shaken, top["Ana"].bennies) == (False, 1)


def test_a_second_wind_is_a_choice_only_for_one_with_both_hurts():
    top = taunting(wounds=(Wound(),))
    top.do(TAUNT, f"{NINE_TO_FOUR}  1 1")
    assert (top["Ana"].wounds, top["Orc"].shaken, boons(top)) == ((), False, {})

    top = taunting(wounds=(Wound(),), fatigue=(Fatigue(),))
    top.do(TAUNT, "10 1 2  4  1 1")
    choices = boons(top)
    with pytest.raises(Refusal):
        top.do(choices["Remove Fatigue"], by=BO)
    top.do(choices["Remove Fatigue"], by=ANA)
    assert (len(top["Ana"].wounds), top["Ana"].fatigue) == (1, ())
    with pytest.raises(Refusal, match="has been used"):
        top.do(choices["Remove a Wound"], by=ANA)


def test_an_insight_is_one_acing_die_against_that_foe_and_comes_once():
    top = taunting()
    top.do(TAUNT, f"{NINE_TO_FOUR}  5 6")
    top.do(EndTurn())
    top.do(EndTurn(), cards="KH 5S")
    top.do(boons(top)["Insight on Orc"], "6 1", by=ANA)
    top.do(TAUNT, "2 2  4  5 6")
    assert top.play.rolls[0].total == 2 + 7
    assert (top["Orc"].shaken, top["Ana"].effects) == (True, ())


def test_a_twelve_is_one_whole_extra_turn():
    top = taunting()
    top.do(TAUNT, f"{NINE_TO_FOUR}  6 6")
    top.do(EndTurn())
    assert (top.table.fight.turn, top["Ana"].turn.actions) == (top["Ana"].card_group, [])
    top.do(EndTurn())
    assert top.table.fight.turn == top["Orc"].card_group


def fumbling(edition, **settings):
    top = Tabletop(edition, **settings)
    top.hero(traits="notice d8", bennies=3)
    top.do(RollTrait("notice", "Ana"), "1 1")
    return top


@EDITIONS
def test_dumb_luck_allows_one_benny_and_the_new_roll_counts(edition):
    top = fumbling(edition, dumb_luck=True)
    assert len(top.play.retakes) == 1
    top.spend_benny("2 3")
    roll = top.play.events[-1].roll
    assert (roll.total, roll.critical, roll.mishap, top["Ana"].bennies) == (3, False, True, 2)
    assert not top.play.retakes
    with pytest.raises(Refusal, match="only one Benny"):
        top.spend_benny("")


def test_dumb_luck_leaves_the_backlash_and_the_new_power():
    top = circle("swade", dumb_luck=True)
    top["Ana"].bennies = 1
    top.do(CastPower("Protection", "Bo", "Ana"), "5 2")
    top.do(CastPower("Fly", None, "Ana"), "1 1")
    top.spend_benny("5 2")
    assert (running(top), len(top["Ana"].fatigue)) == (["Fly"], 1)


@pytest.mark.parametrize(
    ("edition", "on", "open"),
    [("explorer", False, True), ("explorer", True, False), ("swade", False, False)],
)
def test_critical_failures_makes_double_ones_final(edition, on, open):
    assert bool(fumbling(edition, critical_failures=on).play.retakes) == open


def guarded(edition, on=True):
    top = Tabletop(edition, fanatics=on)
    top.hero(traits="fighting d12", weapon="Str+d6")
    top.add("Boss", "fighting d6", wild=True)
    top.add("Lurker", "fighting d6", hidden=True)
    top.add("Thug", "fighting d6")
    return top


def shields(top):
    return [each for each in top.play.retakes if each.means is RetakeBy.FANATIC]


@EDITIONS
def test_a_fanatic_takes_the_same_dice_without_the_called_shot(edition):
    top = guarded(edition)
    top.do(Attack("Boss", "Ana", called=Called.HEAD), "10 2  3 2")
    assert len(top["Boss"].wounds) == 1
    [hit] = shields(top)
    top.mend(lambda made: made.with_shield(hit.key, hit.victim.id))
    assert (top["Boss"].wounds, top["Boss"].shaken) == ((), False)
    assert (top["Thug"].shaken, top["Thug"].standing, shields(top)) == (True, True, [])


@pytest.mark.parametrize("why", ["off", "too far", "an extra", "a miss"])
def test_no_fanatic_steps_in(why):
    top = guarded("swade", on=why != "off")
    if why == "too far":
        lay_out(top, "Ana C5, Boss D5, Thug H5")
    top["Boss"].wild = why != "an extra"
    top.do(Attack("Boss", "Ana"), "2 2" if why == "a miss" else "5 2  1 1")
    assert not shields(top)


@EDITIONS
@pytest.mark.parametrize(
    ("on", "wild", "abilities", "hours"),
    [
        (True, True, (), 24),
        (True, True, ["Slow Regeneration: daily"], 1),
        (True, False, ["Slow Regeneration: daily"], 24),
        (False, True, (), 120),
    ],
)
def test_fast_healing_brings_the_roll_forward(edition, on, wild, abilities, hours):
    top = Tabletop(edition, fast_healing=on)
    top.add("Ana", wild=wild, abilities=abilities, wounds=(Wound(),))
    top.do(PassTime(minutes=hours * 60 - 1))
    top.do(PassTime(minutes=1), "5 2" if wild else "5")
    assert not top["Ana"].wounds


@pytest.mark.parametrize(("on", "left"), [(True, 0), (False, 2)])
def test_fast_healing_lifts_bruises_every_four_hours(on, left):
    top = Tabletop("swade", fast_healing=on)
    top.hero(fatigue=(Fatigue("bumps and bruises"),) * 2)
    top.do(PassTime(hours=7))
    assert len(top["Ana"].fatigue) == max(left, 1)
    top.do(PassTime(hours=1))
    assert len(top["Ana"].fatigue) == left


@EDITIONS
def test_hard_choices_gives_the_gm_only_what_the_players_spend(edition):
    top = Tabletop(edition, hard_choices=True, jokers_wild=True)
    party = tuple(Recruit(name, player=user) for user, name in enumerate(["Ana", "Bo", "Cy"], 2))
    top.do(BeginFight(party))
    assert top.table.pool == 0
    top.do(SpendBenny("Ana"))
    top.do(SpendBenny("Ana"))
    top.do(Deal(), cards="5H JOKER 4H")
    assert (top.table.pool, [each.bennies for each in top.table.figures]) == (2, [1, 3, 3])

    top.do(AddFigures(Recruit("Boss", wild=True)), cards="2C")
    top.do(SpendBenny("Boss"))
    assert (top.table.pool, top["Boss"].bennies) == (1, 0)
    top.do(ResetBennies())
    assert (top.table.pool, top["Boss"].bennies) == (0, 0)


@pytest.mark.parametrize("dice", ["1 1", "2 2"])
@pytest.mark.parametrize(
    ("edition", "health"), [("swade", Health.INCAPACITATED), ("explorer", Health.UNCONSCIOUS)]
)
def test_heroes_never_die_and_nor_do_villains(edition, health, dice):
    top = Tabletop(edition, heroes_never_die=True)
    top.add("Boss", wild=True)
    top.do(Incapacitate("Boss"), f"{dice}  1 1")
    boss = top["Boss"]
    assert (boss.down.health, boss.injuries[0].lasts) == (health, Lasts.PERMANENT)


@EDITIONS
@pytest.mark.parametrize(("on", "armor", "total"), [(True, 0, 4), (True, 1, 2), (False, 0, 2)])
def test_an_unarmored_hero_soaks_at_two_more(edition, on, armor, total):
    top = Tabletop(edition, unarmored_hero=on)
    top.hero(bennies=1, armor=armor)
    top.do(DealDamage("Ana", "1 wound"))
    events = top.do(AnswerWait("Ana"), "2 1")
    assert [each.roll.total for each in events if isinstance(each, Checked)] == [total]
