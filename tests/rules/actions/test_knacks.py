"""Edges, Hindrances and abilities that have a rule of their own."""

import pytest
from msgspec.structs import replace

from bot.rules.actions.knacks import KnackFact
from bot.rules.actions.take_action import TakeAction
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.attack.attack import Attack
from bot.rules.attack.events import Swung
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import added
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Die, Sheet
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.content.ruleset import ruleset
from bot.rules.damage.manual_conditions import SetCondition
from bot.rules.damage.resolve import Struck
from bot.rules.engine.events import Checked, Contested
from bot.rules.engine.moment import Moment
from bot.rules.engine.view import View
from bot.rules.figures.benny_awards import GiveBennies
from bot.rules.figures.recounting import advanced
from bot.rules.powers.casting import CastPower
from bot.rules.recovery.passing_time import PassTime
from bot.rules.rolls.charmed_rolls import concealment
from bot.rules.rolls.trait_rolls import plan_trait
from bot.rules.state.effect import Charm
from bot.rules.state.turn import Action
from bot.rules.status.action_count import tentacles_of
from tests.rules.tabletop import ANA, BO, Tabletop

both = pytest.mark.parametrize("edition", ["explorer", "swade"])


def duel(edges="", traits="fighting d8, athletics d8", edition="swade", foe=(), **fields):
    top = Tabletop(edition)
    top.hero("Ana", traits, edges=edges, parry=5, **fields)
    top.add("Orc", "fighting d8, athletics d8", weapon="Axe (Str+d6)", abilities=foe, toughness=6)
    return top


def total(top, trait, dice="3 2"):
    top.do(RollTrait(trait, "Ana"), dice)
    return top.told(Checked)[0].roll.total


def test_a_jack_of_all_trades_has_one_skill_at_a_time():
    top = duel("Jack-of-all-Trades")
    top.do(TakeAction(Action.STUDY, "Ana", trait="repair"), "4 2")
    assert (top.stats("Ana").die("repair"), total(top, "repair")) == (Die(4), 3)
    top.do(TakeAction(Action.STUDY, "Ana", trait="boating"), "6 2 2")
    assert (top.stats("Ana").die("repair"), top.stats("Ana").die("boating")) == (None, Die(6))
    top.do(TakeAction(Action.STUDY, "Ana", trait="repair"), "3 2")
    assert not top["Ana"].effects
    with pytest.raises(Refusal, match="a skill that Ana lacks"):
        top.do(TakeAction(Action.STUDY, "Ana", trait="fighting"))


@pytest.mark.parametrize(
    ("dice", "made"), [("3 2", None), ("4 2", KnackFact.DEVICE), ("9 2", KnackFact.BETTER_DEVICE)]
)
def test_mcgyver_takes_the_turn(dice, made):
    top = duel("McGyver", "repair d10")
    top.mid_fight()
    top.do(TakeAction(Action.RIG, "Ana"), dice)
    facts = (KnackFact.DEVICE, KnackFact.BETTER_DEVICE)
    assert next(filter(top.told, facts), None) is made
    with pytest.raises(Refusal, match="McGyver"):
        top.do(Attack("Orc", "Ana"))


def test_liquid_courage_lasts_an_hour_and_then_tires_for_four():
    top = duel("Liquid Courage")
    top.do(TakeAction(Action.DRINK, "Ana"))
    assert top.stats("Ana").toughness == 6
    assert [total(top, each) for each in ("fighting", "smarts", "spirit")] == [2, 2, 3]
    top.do(PassTime(hours=4, minutes=59))
    assert (top.stats("Ana").toughness, len(top["Ana"].fatigue)) == (5, 1)
    top.do(PassTime(minutes=1))
    assert not top["Ana"].fatigue


def test_in_a_fight_a_drink_counts_from_the_next_round():
    top = duel("Liquid Courage")
    top.mid_fight()
    top.do(TakeAction(Action.DRINK, "Ana"))
    assert top.stats("Ana").toughness == 5
    top.play.reach(Moment.ROUND_BEGINS, top.table.figures)
    assert top.stats("Ana").toughness == 6


def test_a_brute_resists_an_athletics_test_with_strength():
    top = duel("Brute", "strength d12")
    top.do(TakeAction(Action.TEST, "Orc", "Ana", "athletics"), "7 11 2")
    assert top.told(Contested)[0].resisted.plan.trait == "strength"


@pytest.mark.parametrize(("inches", "penalty"), [(4, 0), (5, -2), (8, -2), (9, -4), (16, -4)])
def test_a_brute_throws_farther(inches, penalty):
    top = duel("Brute", weapon="Axe (Str+d6, 3/6/12)")
    top.do(Attack("Orc", "Ana", situation=f"{inches} inches"), "3 2")
    assert top.told(Swung)[0].roll.total == 3 + penalty


@pytest.mark.parametrize(
    ("move", "dice", "offered"),
    [
        (RollTrait("athletics", "Ana"), "3 2", True),
        (TakeAction(Action.GRAPPLE, "Ana", "Orc"), "3 2 5", True),
        (TakeAction(Action.TEST, "Ana", "Orc", "athletics"), "3 2 5", False),
        (Attack("Orc", "Ana", situation="thrown"), "3 2", False),
    ],
)
def test_an_acrobat_rerolls_no_throw_and_no_test(move, dice, offered):
    top = duel("Acrobat", weapon="Axe (Str+d6, 3/6/12)")
    top.do(move, dice)
    assert any(each.free for each in top.play.retakes) is offered


def test_chi_rerolls_even_a_critical_failure_once_in_a_fight():
    top = duel("Chi")
    top.mid_fight()
    top.do(Attack("Orc", "Ana"), "1 1")
    top.rule_on("Ana", dice="7 2 5")
    assert top.told(Struck)[0].blow.damage == 5
    top.do(Attack("Orc", "Ana"), "2 2")
    assert top.play.unknowable == {}


def test_chi_makes_a_foe_reroll_or_adds_a_die():
    top = duel("Chi")
    top.do(Attack("Ana", "Orc"), "4 3 3")
    top.rule_on("Ana", dice="2")
    assert not top["Ana"].shaken
    top.do(Attack("Orc", "Ana"), "7 2 3")
    top.rule_on("Ana", dice="6 1")
    assert top.told(Struck)[0].blow.damage == 10


@both
@pytest.mark.parametrize(
    ("edge", "takes", "cannot"), [("Beast Bond", "Wolf", "Kid"), ("Sidekick", "Kid", "Wolf")]
)
def test_a_companion_may_have_a_heros_bennies(edition, edge, takes, cannot):
    top = duel(edge, edition=edition, bennies=3)
    top.add("Wolf", side="party")
    top.hero("Kid", player=None)
    top.hero("Bo", player=BO.user)
    top.do(GiveBennies(takes), by=ANA)
    assert (top["Ana"].bennies, top[takes].bennies) == (2, 1)
    for other in (cannot, "Bo", "Orc"):
        with pytest.raises(Refusal, match=f"{edge}: {other} is not"):
            top.do(GiveBennies(other), by=ANA)


@both
def test_a_habit_tires_each_day_without_it_until_it_is_met(edition):
    top = duel("Habit (Major)", edition=edition)
    top.do(PassTime(days=2))
    top.do(SetCondition("Deprived", "Ana"))
    top.do(PassTime(hours=23))
    top.do(PassTime(hours=26), "3 2 5 2")
    assert len(top["Ana"].fatigue) == 1
    top.do(SetCondition("Deprived", "Ana", remove=True))
    top.do(PassTime(days=2))
    assert not top["Ana"].fatigue


@both
def test_a_dependency_kills_a_day_after_the_collapse(edition):
    top = duel("Dependency", edition=edition)
    top.do(SetCondition("Deprived", "Ana"))
    top.do(PassTime(days=3, hours=23))
    assert not (top["Ana"].standing or top["Ana"].dead)
    top.do(PassTime(hours=1))
    assert top["Ana"].dead


def test_a_stomp_takes_no_scale_and_deals_strength_damage():
    top = duel(foe=["Gargantuan"])
    top["Orc"].sheet = replace(top["Orc"].sheet, size=12)
    top.hero("Bo")
    top.do(TakeAction(Action.STOMP, "Orc", "Ana, Bo"), "5 4 2 5 5 2")
    assert (top["Ana"].shaken, top["Bo"].shaken) == (True, False)


def test_a_gargantuan_of_explorers_adds_its_size_when_it_crushes():
    top = duel(edition="explorer", foe=["Gargantuan"], toughness=20, weapon="Sword (Str+d6)")
    top["Orc"].sheet = replace(top["Orc"].sheet, size=10)
    top.do(Attack("Ana", "Orc"), "5 3 3")
    top.rule_on("Orc")
    assert top.told(Struck)[0].blow.damage == 16


@pytest.mark.parametrize(
    ("edition", "stealth", "to_hit", "damage"),
    [("swade", "7", 2, 0), ("swade", "9", 4, 4), ("explorer", "7", 2, 2), ("explorer", "9", 4, 4)],
)
def test_a_burrower_that_goes_unnoticed_strikes_the_better(edition, stealth, to_hit, damage):
    top = Tabletop(edition)
    top.add("Worm", "stealth d10, fighting d8", weapon="Bite (Str+d4)", abilities=["Burrow"])
    top.hero("Ana", "notice d6", weapon="Sword (Str+d6)", parry=5, toughness=20)
    top.do(TakeAction(Action.BURROW, "Worm", "Ana"), f"{stealth} 4 2")
    top.do(Attack("Ana", "Worm"), "4 2 2")
    assert top.told(Swung)[0].roll.total == 4 + to_hit
    assert top.told(Struck)[0].blow.damage == 4 + damage
    assert not top["Worm"].effects


def test_a_pounce_of_explorers_costs_2_parry():
    top = duel(edition="explorer", foe=["Pounce"], toughness=20, weapon="Sword (Str+d6)")
    top.mid_fight()
    top.do(Attack("Ana", "Orc"), "2")
    top.rule_on("Orc", dice="3 3")
    assert top.stats("Orc").parry == 4


def test_a_pounce_in_a_borrowed_shape_costs_the_same():
    top = duel(edition="explorer", foe=["Pounce"], toughness=20, weapon="Sword (Str+d6)")
    orc = top["Orc"]
    orc.effects = (Charm("Shape Change", form=orc.sheet),)
    orc.sheet = replace(orc.sheet, abilities=())
    top.mid_fight()
    before = top.stats("Orc").parry
    top.do(Attack("Ana", "Orc"), "2")
    top.rule_on("Orc", dice="3 3")
    assert top.stats("Orc").parry == before - 2


@pytest.mark.parametrize(
    ("damage", "shaken", "left", "wounds"),
    [("3 3", False, 4, 0), ("11 11", False, 3, 0), ("11 11", True, 3, 1)],
)
def test_a_called_shot_over_toughness_severs_a_tentacle(damage, shaken, left, wounds):
    top = duel(traits="fighting d8, strength d12", weapon="Sword (Str+d12)")
    top.add("Squid", abilities=["Tentacles (4)"], parry=4, toughness=6, wild=True, shaken=shaken)
    top.do(Attack("Squid", "Ana", called="arm", situation="armed defender"), f"7 2 {damage}")
    squid = top["Squid"]
    assert (tentacles_of(top.play, squid), len(squid.wounds), squid.shaken) == (left, wounds, True)


@both
def test_breath_takes_the_whole_turn_in_adventure_edition(edition):
    def dragon():
        top = Tabletop(edition)
        arms = "Bite (Str+d8), Fiery Breath (3d6, Cone Template)"
        top.add("Dragon", "fighting d8, athletics d8, shooting d8", weapon=arms)
        top.hero("Ana", parry=12, toughness=20)
        top.mid_fight()
        return top

    bite, breath = Attack("Ana", "Dragon", "Bite"), Attack("Ana", "Dragon", "Breath")
    dodged = "2" if edition == "swade" else "2 5 2"
    for first, dice, second, more in ((bite, "2", breath, dodged), (breath, dodged, bite, "2")):
        top = dragon()
        top.do(first, dice)
        if edition == "swade":
            with pytest.raises(Refusal, match="turn"):
                top.do(second)
        else:
            top.do(second, more)


@pytest.mark.parametrize(
    ("edition", "edges", "dice", "parry", "toughness"),
    [
        ("explorer", ("Elderly",), ("d12", "d4", "d6"), 8, 5),
        ("swade", ("Elderly",), ("d12", "d4", "d8"), 8, 6),
        ("swade", ("Professional (Fighting)",), ("d12+1", "d4", "d8"), 8, 6),
        ("explorer", ("Professional (Fighting)", "Expert (Fighting)"), ("d12+2", "d4", "d8"), 9, 6),
    ],
)
def test_a_feature_gained_in_play_moves_its_dice(edition, edges, dice, parry, toughness):
    attributes, rules = {"strength": Die(4), "vigor": Die(8)}, ruleset(Edition(edition))
    was = Sheet("Ana", attributes=attributes, skills={"fighting": Die(12)}, parry=8, toughness=6)
    now = advanced(was, replace(was, edges=edges), rules, Numbers())
    assert tuple(map(str, (now.skills["fighting"], *now.attributes.values()))) == dice
    assert (now.parry, now.toughness) == (parry, toughness)


def test_a_penalty_to_strength_counts_for_damage():
    top = duel(abilities=["Attribute Penalty (Strength -2)"], weapon="Sword (Str+d6)")
    top.do(Attack("Orc", "Ana"), "7 2 3 3")
    assert top.told(Struck)[0].blow.damage == 4


def test_deprivation_is_nothing_to_one_with_no_need():
    top = duel()
    top.do(SetCondition("Deprived", "Ana"))
    top.do(PassTime(days=3))
    assert top["Ana"].has(Condition.DEPRIVED) and not top["Ana"].fatigue


@pytest.mark.parametrize(
    ("edges", "weapons", "parry"),
    [
        ("", "Rapier (Str+d4, Parry +1), Dirk (Str+d4, Parry +1)", 7),
        ("Ambidextrous", "Rapier (Str+d4, Parry +1), Dirk (Str+d4, Parry +1)", 8),
        ("Ambidextrous", "Rapier (Str+d4, Parry +1)", 7),
        ("Ambidextrous", "Rapier (Str+d4, Parry +1), Staff (Str+d4, Parry +1, two hands)", 7),
    ],
)
def test_the_ambidextrous_parry_with_both_weapons(edges, weapons, parry):
    top = Tabletop("swade")
    top.hero("Ana", "fighting d8", edges=edges, weapon=weapons)
    assert top.stats("Ana").parry == parry


@pytest.mark.parametrize("edges", ["Iron Will", "Brave", "Iron Will, Brave"])
def test_iron_will_is_not_added_to_brave(edges):
    top = duel(edges)
    plan = plan_trait(View(top.table, ANA), top["Ana"], "spirit", Hook.RESIST_POWER, Hook.FEAR)
    assert plan.bonus == 2


@pytest.mark.parametrize(
    ("edition", "foe", "penalty"),
    [("swade", [], -2), ("swade", ["Undead"], -4), ("explorer", [], -4)],
)
def test_infravision_halves_invisibility_in_adventure_edition(edition, foe, penalty):
    top = duel("Infravision", edition=edition, foe=foe)
    top["Orc"].sheet = replace(top["Orc"].sheet, power_points=10, skills={"spellcasting": Die(8)})
    top.do(CastPower("Invisibility", "Orc", "Orc"), "5")
    assert added(concealment(top.play, top["Ana"], top["Orc"])) == penalty
