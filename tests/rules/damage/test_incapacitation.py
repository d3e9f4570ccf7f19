import pytest

from bot.rules.basics.clock import HOUR
from bot.rules.basics.sheet import Die
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.fatigue import ChangeFatigue
from bot.rules.damage.injury import Injured, RollInjury
from bot.rules.damage.manual_damage import DealDamage, Incapacitate
from bot.rules.figures.start_and_end import EndFight
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.state.damage_steps import Location
from bot.rules.state.figure import Down, Health, Lasts, Wound
from bot.rules.turns.initiative import Deal
from tests.rules.tabletop import ANA, BO, Tabletop

FOUR_WOUNDS = DealDamage("Ana", "22")
LEG = "4 6"


def table(edition="explorer", **fields):
    top = Tabletop(edition)
    top.hero(traits="vigor d8, agility d4, strength d12+2", toughness=6, **fields)
    top.hero("Bo", player=BO.user)
    top.mid_fight()
    return top


def health(top):
    return top["Ana"].down and top["Ana"].down.health


def lasts(top):
    return [injury.lasts for injury in top["Ana"].injuries]


def test_a_raise_leaves_three_wounds_shaken_and_an_injury_for_the_fight():
    top = table()
    top.do(FOUR_WOUNDS, f"8 3 1 {LEG}")
    assert (health(top), len(top["Ana"].wounds), top["Ana"].shaken) == (None, 3, True)
    assert lasts(top) == [Lasts.FIGHT]
    top.do(EndFight())
    assert lasts(top) == []


def test_a_success_is_an_hour_unconscious_with_an_injury_until_this_attacks_wounds_heal():
    top = table(wounds=(Wound(),))
    top.do(FOUR_WOUNDS, f"7 1 {LEG}")
    assert (health(top), top["Ana"].down.wakes) == (Health.UNCONSCIOUS, HOUR)
    top.do(CorrectFigure("Ana", wounds=2))
    assert lasts(top) == [Lasts.WOUNDS]
    top.do(CorrectFigure("Ana", wounds=1))
    assert lasts(top) == []


def test_a_failure_and_a_failed_spirit_roll_kill():
    top = table()
    top.do(FOUR_WOUNDS, "6 1  5 5")
    assert (health(top), lasts(top)) == (Health.DEAD, [])


@pytest.mark.parametrize("then", [Deal(), EndFight()])
@pytest.mark.parametrize(
    ("dice", "fate", "injuries"),
    [("6 5", Health.DEAD, []), (f"7 5 {LEG}", Health.UNCONSCIOUS, [Lasts.PERMANENT])],
)
def test_the_dying_roll_when_the_next_round_is_dealt_or_the_fight_ends(then, dice, fate, injuries):
    top = table()
    top.do(FOUR_WOUNDS, "6 1  6 1 2")
    assert (health(top), lasts(top)) == (Health.DYING, [])
    top.do(then, dice, cards="2C" if isinstance(then, Deal) else "")
    assert (health(top), top["Ana"].down.wakes, lasts(top)) == (fate, None, injuries)


@pytest.mark.parametrize("edition", ["explorer", "swade"])
def test_a_critical_failure_kills_with_no_injury(edition):
    top = table(edition)
    top.do(FOUR_WOUNDS, "1 1")
    assert (health(top), lasts(top)) == (Health.DEAD, [])


@pytest.mark.parametrize(("dice", "hours"), [("7 1", 1), ("2 3  6", 6), ("1 1  6 5", 11)])
def test_nonlethal_damage_only_knocks_out_and_its_hours_do_not_ace(dice, hours):
    top = table()
    top.do(DealDamage("Ana", "22", nonlethal=True), f"{dice} {LEG}")
    assert (health(top), top["Ana"].down.wakes) == (Health.UNCONSCIOUS, hours * HOUR)
    assert lasts(top) == [Lasts.WOUNDS]


def test_hard_to_kill_lifts_the_wound_penalty_from_all_three_rolls():
    top = table(edges="Hard to Kill")
    top.do(FOUR_WOUNDS, "3 2  4 1")
    top.do(Deal(), f"4 1 {LEG}", cards="2C")
    assert health(top) is Health.UNCONSCIOUS


@pytest.mark.parametrize(("face", "fate"), [(4, Health.INCAPACITATED), (3, Health.DEAD)])
def test_harder_to_kill_lives_on_an_even_die(face, fate):
    top = table(edges="Harder to Kill")
    top.do(FOUR_WOUNDS, f"1 1 {face}")
    assert health(top) is fate


def test_a_roll_that_would_kill_waits_for_a_benny():
    top = table(bennies=1)
    top.do(FOUR_WOUNDS)
    top.do(AnswerWait(benny=False), "1 1", by=ANA)
    assert top["Ana"].waiting
    top.do(AnswerWait(), f"7 1 {LEG}", by=ANA)
    assert (health(top), top["Ana"].bennies) == (Health.UNCONSCIOUS, 0)


def test_worked_example_bleeding_out():
    top = table("swade", wounds=(Wound(), Wound()))
    top.do(DealDamage("Ana", "14"), "6 5  5 6")
    assert (len(top["Ana"].wounds), health(top)) == (3, Health.BLEEDING_OUT)
    assert [(each.name, each.lasts) for each in top["Ana"].injuries] == [("Leg", Lasts.PERMANENT)]
    top.do(Deal(), "7 2", cards="AS 2C")
    assert health(top) is Health.BLEEDING_OUT
    top.do(Deal(), "8 3 4", cards="AH 2H")
    assert health(top) is Health.INCAPACITATED


def test_a_failed_bleeding_out_roll_kills():
    top = table("swade")
    top.do(FOUR_WOUNDS, f"6 5 {LEG}")
    top.do(Deal(), "6 2", cards="AS 2C")
    assert health(top) is Health.DEAD


def test_one_bleeds_in_a_turn_that_an_early_deal_skips():
    top = table("swade")
    top.do(FOUR_WOUNDS, f"6 5 {LEG}")
    top.do(Deal(), cards="2C AS")
    top.do(Deal(), "6 2", cards="AH")
    assert health(top) is Health.DEAD


def test_one_who_stays_up_after_being_incapacitated_by_hand_loses_his_hold():
    top = table()
    top.table.hand(top["Ana"]).holding = True
    top.do(Incapacitate("Ana"), f"8 3 1 {LEG}")
    assert top["Ana"].shaken
    assert not top.table.hand(top["Ana"]).holding


@pytest.mark.parametrize(("dice", "span"), [("7 1", Lasts.WOUNDS), ("8 3 1", Lasts.DAY)])
def test_adventure_edition_is_incapacitated_even_on_a_raise(dice, span):
    top = table("swade")
    top.do(FOUR_WOUNDS, f"{dice} {LEG}")
    assert (health(top), lasts(top)) == (Health.INCAPACITATED, [span])


def test_adventure_editions_nonlethal_damage_skips_the_roll():
    top = table("swade")
    top.do(DealDamage("Ana", "22", nonlethal=True), "3")
    assert (top["Ana"].down.wakes, lasts(top)) == (3 * HOUR, [])


def test_new_wounds_never_improve_the_state_of_the_fallen():
    top = table("swade")
    top.do(FOUR_WOUNDS, f"6 5 {LEG}")
    top.do(DealDamage("Ana", "10"), f"8 5 1 {LEG}")
    assert health(top) is Health.BLEEDING_OUT


def test_rest_does_not_get_up_one_who_was_cut_down_after_collapsing():
    top = table("swade")
    top.do(ChangeFatigue("Ana", 3))
    top.do(FOUR_WOUNDS, f"8 1 1 {LEG}")
    top.do(ChangeFatigue("Ana", -1))
    assert health(top) is Health.INCAPACITATED


KNOCKED_OUT = Down(Health.UNCONSCIOUS, wakes=HOUR)


@pytest.mark.parametrize(
    ("edition", "never_die", "vigor"),
    [("swade", False, "7 1"), ("swade", True, "2 2"), ("explorer", True, "2 2")],
)
def test_one_who_is_cut_down_while_knocked_out_does_not_just_wake(edition, never_die, vigor):
    top = Tabletop(edition, heroes_never_die=never_die)
    top.hero(traits="vigor d8", toughness=6, down=KNOCKED_OUT)
    top.do(FOUR_WOUNDS, f"{vigor} {LEG}")
    assert top["Ana"].down.wakes is None


@pytest.mark.parametrize(("nonlethal", "wakes"), [(False, None), (True, HOUR)])
def test_nor_does_an_extra_unless_the_blow_is_nonlethal(nonlethal, wakes):
    top = Tabletop()
    top.add("Orc", down=KNOCKED_OUT)
    top.do(DealDamage("Orc", "1 wound", nonlethal=nonlethal))
    assert top["Orc"].down.wakes == wakes


@pytest.mark.parametrize(
    ("edition", "dice", "name", "effect"),
    [
        ("explorer", "1 1", "Unmentionables", ""),
        ("explorer", "1 2 3", "Arm", "left"),
        ("explorer", "2 2 4", "Arm", "right"),
        ("explorer", "2 3 2", "Broken", "agility"),
        ("explorer", "4 3 3", "Battered", "vigor"),
        ("explorer", "4 4 4", "Battered", "vigor"),
        ("explorer", "4 5 5", "Busted", "strength"),
        ("explorer", "5 5", "Leg", "Lame"),
        ("explorer", "5 6 2", "Hideous Scar", "Ugly"),
        ("explorer", "6 6 3", "Blinded", "One Eye"),
        ("explorer", "6 6 5", "Brain Damage", "smarts"),
        ("swade", "1 1", "Groin", ""),
        ("swade", "5 6", "Leg", "Slow (Minor)"),
        ("swade", "6 6 3", "Hideous Scar", "Ugly (Major)"),
        ("swade", "6 6 5", "Blinded", "One Eye"),
        ("swade", "6 6 6", "Brain Damage", "smarts"),
    ],
)
def test_the_injury_table(edition, dice, name, effect):
    top = table(edition)
    top.do(RollInjury("Ana"), dice)
    (injury,) = top["Ana"].injuries
    assert (injury.name, injury.side or injury.lowers or injury.hindrance) == (name, effect)


@pytest.mark.parametrize(
    ("called", "dice", "name"),
    [
        ("head", "6", "Brain Damage"),
        ("guts", "1", "Broken"),
        ("arm", "1", "Arm"),
        ("left arm", "", "Arm"),
        ("leg", "", "Leg"),
    ],
)
def test_a_called_shot_names_the_row(called, dice, name):
    top = table()
    top.do(DealDamage("Ana", "22", called=Location(called)), f"7 1 {dice}")
    assert top["Ana"].injuries[0].name == name


@pytest.mark.parametrize(
    ("edition", "had", "dice", "becomes"),
    [
        ("explorer", "Lame", LEG, "One Leg"),
        ("explorer", "One Eye", "6 6 4", "Blind"),
        ("swade", "Slow (Minor)", LEG, "Slow (Major)"),
    ],
)
def test_a_second_leg_or_eye_is_worse(edition, had, dice, becomes):
    born_so, hurt_twice = table(edition, hindrances=(had,)), table(edition)
    hurt_twice.do(RollInjury("Ana"), dice)
    for top in (born_so, hurt_twice):
        top.do(RollInjury("Ana"), dice)
        assert top.told(Injured)[0].hindrance == becomes


def test_an_injury_is_a_layer_that_stops_at_d4():
    top = table()
    for face in (1, 3, 5):
        top.do(RollInjury("Ana", Location.GUTS), str(face))
    stats = top.stats("Ana")
    dice = [stats.die(trait) for trait in ("agility", "vigor", "strength")]
    assert (dice, stats.toughness) == ([Die(4), Die(6), Die(12, 1)], 5)

    top.do(CorrectFigure("Ana", lift_injury="battered"))
    assert (top.stats("Ana").die("vigor"), top.stats("Ana").toughness) == (Die(8), 6)


def test_lame_costs_pace_and_the_running_die():
    top = table()
    top.do(RollInjury("Ana"), LEG)
    assert (top.stats("Ana").pace, top.stats("Ana").run_die) == (4, Die(4))


@pytest.mark.parametrize(("move", "dice"), [(RollInjury(), LEG), (Incapacitate(), f"6 1 1 {LEG}")])
def test_a_look_up_changes_nothing(move, dice):
    top = table()
    before = top.table.copy()
    top.do(move, dice)
    assert top.told(Injured)
    assert top.table == before
