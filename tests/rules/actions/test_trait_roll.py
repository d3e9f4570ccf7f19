import pytest

from bot.rules.actions.trait_roll import RollTrait
from bot.rules.apply import apply
from bot.rules.basics.chance import Fair, Loaded
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Fumble, Mod, TraitPlan
from bot.rules.basics.sheet import Die
from bot.rules.content.conditions import Condition
from bot.rules.engine.events import Checked, Contested
from bot.rules.engine.play import Play
from bot.rules.engine.tape import Tape
from bot.rules.rolls.trait_names import trait_names
from bot.rules.rolls.trait_rolls import reroll
from bot.rules.state.effect import ActiveCondition
from bot.rules.state.figure import Down, Fatigue, Health, Injury, Lasts, Wound
from tests.rules.actions.scenes import EDITIONS, act, duel, mods, rolled
from tests.rules.tabletop import ANA, BO, GM, NothingLeft, Tabletop


def fixed(faces):
    chance = Loaded(NothingLeft())
    chance.fix_faces(map(int, faces.split()))
    return chance


def with_bennies(top, bennies, faces):
    """Ana's Notice roll, with so many rerolls bought."""
    tape = Tape(bennies={f"{top['Ana'].id} notice 1": bennies})
    top.play = apply(top.table, RollTrait("notice"), ANA, fixed(faces), 1, tape)
    return rolled(top)


def test_an_ace_less_two_wounds_is_a_raise():
    top = Tabletop("swade")
    top.hero("Ana", "notice d8", wounds=(Wound(), Wound()))
    top.do(RollTrait("notice"), "8 3 4", by=ANA)
    assert (rolled(top).total, rolled(top).successes) == (9, 2)


def test_unskilled_takes_two_from_the_wild_die_too():
    top = Tabletop("swade")
    top.hero("Ana")
    top.do(RollTrait("riding"), "3 6 1", by=ANA)
    assert (rolled(top).total, rolled(top).successes) == (5, 1)
    assert mods(rolled(top)) == {"Unskilled": -2}


@pytest.mark.parametrize(("edition", "offered"), [("swade", False), ("explorer", True)])
def test_snake_eyes_fail_despite_a_bonus_and_only_explorer_rerolls_them(edition, offered):
    top = Tabletop(edition)
    top.hero("Ana", "notice d8", bennies=1)
    top.do(RollTrait("notice", mod=4), "1 1", by=ANA)
    roll = rolled(top)
    assert (roll.total, roll.critical, roll.successes) == (5, True, 0)
    assert bool(top.play.retakes) is offered
    if not offered:
        with pytest.raises(Refusal, match="cannot be rerolled"):
            reroll(top.play, top["Ana"], roll, "again")


def test_the_best_attempt_stands_until_a_critical_failure_replaces_it():
    top = Tabletop("swade")
    top.hero("Ana", "notice d8", bennies=3)
    assert with_bennies(top, 1, "5 2 3 2").total == 5
    assert with_bennies(top, 2, "5 2 3 2 1 1").critical
    assert top.play.table.figures[0].bennies == 1
    assert not top.play.retakes


def test_explorer_keeps_the_best_attempt_through_snake_eyes():
    top = Tabletop("explorer")
    top.hero("Ana", "notice d8", bennies=3)
    assert with_bennies(top, 2, "5 2 3 2 1 1").total == 5


def test_elan_adds_two_to_each_reroll_and_does_not_grow():
    top = Tabletop("swade")
    top.hero("Ana", "notice d8", edges="Elan", bennies=3)
    assert with_bennies(top, 2, "2 2 3 2 5 2").total == 7


@pytest.mark.parametrize(
    ("faces", "critical"), [("1 1 5 1", True), ("1 1 1 4", False), ("1 3 5 1", False)]
)
def test_several_dice_fail_critically_on_most_ones_with_the_wild_die(faces, critical):
    plan = TraitPlan("shooting", Die(8), wild=True, count=3, fumble=Fumble.ALWAYS)
    assert plan.roll(fixed(faces)).critical is critical


def test_every_modifier_is_named():
    top = Tabletop("swade")
    top.hero(
        "Ana",
        "persuasion d8",
        wounds=(Wound(),) * 2,
        fatigue=(Fatigue(),),
        edges="Nerves of Steel",
        injuries=(Injury("Hideous Scar", Lasts.PERMANENT, hindrance="Ugly (Major)"),),
        effects=(ActiveCondition(Condition.DISTRACTED),),
    )
    top.mid_fight(Ana="RED JOKER")
    top.do(RollTrait("persuasion", mod=3, tn=6), "7 2", by=ANA)
    assert set(rolled(top).plan.mods) == {
        Mod("Wound", -1),
        Mod("Fatigue", -1),
        Mod("Ugly (Major)", -2),
        Mod("Distracted", -2),
        Mod("Joker", 2),
        Mod("Modifier", 3),
    }
    assert (rolled(top).total, rolled(top).successes) == (6, 1)


def test_a_shaken_figure_rolls_and_a_dead_one_does_not():
    top = duel(shaken=True)
    top.do(RollTrait("vigor"), "5 1", by=ANA)
    assert rolled(top).total == 5
    top["Ana"].down = Down(Health.DEAD)
    with pytest.raises(Refusal, match="Ana is dead"):
        top.do(RollTrait("vigor"), by=ANA)


def test_only_a_roll_on_ones_own_turn_is_an_action():
    top = duel()
    act(top, "declare", actions=2, who="Ana, Orc")
    top.do(RollTrait("agility", "Ana"), "5 1")
    assert mods(rolled(top)) == {"Multi-action": -2}
    top.do(RollTrait("agility", "Orc"), "5")
    assert mods(rolled(top)) == {}


def test_a_player_rolls_only_for_her_own():
    with pytest.raises(Refusal, match="not yours"):
        duel().do(RollTrait("vigor", "Orc"), by=ANA)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("NOTICE", "notice"),
        ("not", "notice"),
        ("str", "strength"),
        ("per", "persuasion"),
        ("basket", "basket weaving"),
        ("battle", "knowledge (battle)"),
        ("lockp", "lockpicking"),
        ("thievery", "thievery"),
        ("unskilled", "unskilled"),
    ],
)
def test_what_the_sheet_lists_is_matched_first_then_either_editions_skills(typed, meant):
    top = Tabletop()
    top.hero("Ana", "streetwise d6, persuasion d6, basket weaving d6, knowledge (battle) d6")
    top.do(RollTrait(typed), "3 2", by=ANA)
    assert rolled(top).plan.trait == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("notise", "Did you mean Notice"),
        ("basket weeving", "Did you mean Basket Weaving"),
        ("s", "could be Smarts, Spirit or Strength"),
        (" ", "no trait"),
    ],
)
def test_a_slip_is_never_rolled_as_unskilled(typed, cause):
    top = Tabletop()
    top.hero("Ana", "basket weaving d6")
    with pytest.raises(Refusal, match=cause):
        top.do(RollTrait(typed), by=ANA)


def test_a_foes_own_skills_are_not_suggested_to_a_player():
    top = duel(orc="necromancy d8")
    assert "Necromancy" not in trait_names(Play(top.table, ANA, Fair()))
    assert "Necromancy" in trait_names(Play(top.table, GM, Fair()))
    with pytest.raises(Refusal) as caught:
        top.do(RollTrait("spirit", against="Orc", resist="necro"), by=ANA)
    assert "Necromancy" not in caught.value.cause


def test_a_stranger_at_an_empty_table_is_offered_the_editions_traits():
    names = trait_names(Play(Tabletop("swade").table, BO, Fair()))
    assert names[0] == "Agility"
    assert "Athletics" in names
    assert "Guts" not in names


def test_like_extras_share_one_roll_with_a_wild_die():
    top = Tabletop()
    for number in (1, 2, 3):
        top.add(f"Orc {number}", "notice d6")
    top["Orc 3"].fatigue = (Fatigue(),)
    top.do(RollTrait("notice", "Orcs"), "2 5 4")
    group, tired = top.told(Checked)
    assert (group.group, group.roll.total) == ("Orc 1-2", 5)
    assert (tired.who.name, tired.group, tired.roll.total) == ("Orc 3", "", 3)


@pytest.mark.parametrize(
    ("edition", "ours", "theirs", "margin"),
    [
        ("swade", 9, 5, 2),
        ("swade", 7, 7, -1),
        ("swade", 3, 2, -1),
        ("swade", 8, 5, 1),
        ("explorer", 9, 5, 2),
        ("explorer", 7, 7, 0),
        ("explorer", 3, 2, 1),
        ("explorer", 3, 11, -3),
    ],
)
def test_an_opposed_roll_counts_raises_from_the_losers_total(edition, ours, theirs, margin):
    top = duel(edition, "strength d12", "strength d12")
    top.do(RollTrait("strength", against="Orc"), f"{ours} 1 {theirs}", by=ANA)
    assert top.told(Contested)[0].margin == margin


@pytest.mark.parametrize(
    ("trait", "resist"),
    [("stealth", "notice"), ("taunt", "smarts"), ("intimidation", "spirit"), ("vigor", "vigor")],
)
def test_each_trait_has_its_usual_resistance(trait, resist):
    top = duel()
    top.do(RollTrait(trait, against="Orc"), "3 2 3", by=ANA)
    assert top.told(Contested)[0].resisted.plan.trait == resist


def test_one_roll_stands_against_each_of_several_foes():
    top = Tabletop()
    top.hero("Ana", "stealth d8")
    for name in ("Guard 1", "Guard 2", "Dog"):
        top.add(name, "notice d10")
    top.do(RollTrait("stealth", against="Guards, Dog"), "7 1 2 3 9", by=ANA)
    assert [(each.other.name, each.margin) for each in top.told(Contested)] == [
        ("Guard 1-2", 2),
        ("Dog", -1),
    ]


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"resist": "notice"}, "Add against"),
        ({"against": "Orc", "tn": 6}, "no target number"),
        ({"against": "Ana"}, "cannot oppose itself"),
    ],
)
def test_options_that_disagree_are_refused(edition, options, cause):
    with pytest.raises(Refusal, match=cause):
        duel(edition).do(RollTrait("stealth", **options), by=ANA)
