import pytest

from bot.rules.attack.ammunition import AmmunitionFact
from bot.rules.attack.attack import Attack
from bot.rules.attack.heading import Attacked
from bot.rules.attack.situation import Situation, read_situation, situation_names
from bot.rules.basics.cards import RED_JOKER
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition
from bot.rules.content.conditions import Condition
from bot.rules.damage.resolve import Struck
from bot.rules.state.figure import Load
from bot.rules.state.table import Light
from tests.rules.attack.duel import EDITIONS, PISTOL, RIFLE, SWORD, Duel


def modifier(duel, situation="", **options):
    duel.do(Attack("Orc", situation=situation, mod=-20, **options), "2 2")
    return sum(duel.mods.values()) + 20


def test_a_shot_needs_four_and_pierces_armor():
    duel = Duel(weapon=RIFLE)
    duel.do(Attack("Orc"), "4 2  3 4")
    assert duel.results == [("Orc", 4, 4, 1)]
    assert duel.told(Struck)[0].defence.pierced == 1
    assert duel["Orc"].shaken


@pytest.mark.parametrize(
    ("situation", "explorer", "swade"),
    [
        ("12 inches", 0, 0),
        ('13"', -2, -2),
        ("range 24", -2, -2),
        ("50 yards", -4, -4),
        ("48", -4, -4),
        ("long", -4, -4),
        ("light cover", -1, -2),
        ("medium cover", -2, -4),
        ("heavy cover", -4, -6),
        ("near-total cover", -6, -8),
        ("dim", -1, -2),
        ("dark", -2, -4),
        ("pitch dark", -4, -6),
        ("unstable", -2, -2),
        ("prone, 3 in", -2, -4),
        ("prone, 2 in", 0, 0),
        ("prone, light cover", -2, -4),
        ("prone, heavy cover", -4, -6),
        ("gang up 3, unarmed defender", 0, 0),
    ],
)
def test_what_the_situation_costs_a_shot(situation, explorer, swade):
    assert [modifier(Duel(each, PISTOL), situation) for each in EDITIONS] == [explorer, swade]


def test_past_long_range_takes_swade_an_aim_and_a_weapon_that_is_not_thrown():
    with pytest.raises(Refusal, match="farther than Pistol can reach"):
        modifier(Duel("explorer", PISTOL), "49 inches")
    duel = Duel("swade", f"{PISTOL}, Spear (Str+d6, 3/6/12)")
    with pytest.raises(Refusal, match="needs a turn of Aim"):
        modifier(duel, "49 inches")
    duel.mark("Ana", "Aim")
    with pytest.raises(Refusal, match="farther than Spear"):
        modifier(duel, "13 inches", weapon="spear")
    with pytest.raises(Refusal, match="farther than Pistol"):
        modifier(duel, "193 inches")
    assert modifier(duel, "192 inches") == -8


@pytest.mark.parametrize(
    ("edition", "situation", "total"),
    [
        ("explorer", "long", -2),
        ("swade", "short", 2),
        ("swade", "long", 0),
        ("swade", "long, light cover", -2),
        ("swade", "dark", -2),
    ],
)
def test_an_aim_helps_one_shot(edition, situation, total):
    duel = Duel(edition, f"{SWORD}, {PISTOL}")
    duel.mark("Ana", "Aim")
    assert modifier(duel, situation) == total
    assert not duel["Ana"].has(Condition.AIM)


@pytest.mark.parametrize(
    ("edition", "edge", "situation", "total"),
    [
        ("explorer", "Dodge", "light cover", -2),
        ("explorer", "Improved Dodge", "", -2),
        ("swade", "Dodge", "", -2),
        ("swade", "Dodge", "medium cover", -4),
    ],
)
def test_dodge_adds_to_cover_only_in_explorers(edition, edge, situation, total):
    duel = Duel(edition, PISTOL, orcs=0)
    duel.foe("Orc", edges=edge)
    assert modifier(duel, situation) == total
    assert modifier(duel, weapon="unarmed") == 0


def test_one_eye_matters_only_beyond_five_inches_in_swade():
    duel = Duel("swade", PISTOL, "One Eye")
    assert [modifier(duel, "5 in"), modifier(duel, "6 in")] == [0, -2]


def test_a_shot_in_melee_meets_parry_and_needs_a_pistol():
    duel = Duel(weapon=f"{PISTOL}, {RIFLE}")
    duel.do(Attack("Orc", situation="adjacent"), "5 2")
    assert duel.results == [("Orc", 5, 6, 0)]
    with pytest.raises(Refusal, match="pistol-sized"):
        duel.do(Attack("Orc", weapon="rifle", situation="adjacent"))


@pytest.mark.parametrize(("edition", "bullets"), [("explorer", 9), ("swade", 10)])
def test_several_targets_take_a_die_each_the_highest_first(edition, bullets):
    duel = Duel(edition, RIFLE, orcs=3)
    duel.do(Attack("Orc 1-3"), "2 7 5 4  1 1")
    assert duel.results == [("Orc 1", 5, 4, 1), ("Orc 2", 3, 4, 0), ("Orc 3", 2, 4, 0)]
    assert duel.told(AmmunitionFact.SPENT)[0].number == bullets


def test_the_wild_die_replaces_the_lowest_of_three_shots():
    # A Wild Die cannot rest on a 6, so each die shows one less and the shot has +1.
    duel = Duel("swade", RIFLE)
    duel.do(Attack("Orc", shots=3, mod=1), "6 1 4 5  1 1  1 1")
    assert [result[1:] for result in duel.results] == [(5, 4, 1), (4, 4, 1), (3, 4, 0)]


def test_no_more_shots_than_the_rate_of_fire():
    with pytest.raises(Refusal, match="Rate of fire: Rifle allows 3 at most"):
        Duel(weapon=RIFLE).do(Attack("Orc", shots=4))


@pytest.mark.parametrize(("situation", "bonus"), [("double tap", 1), ("3RB", 2)])
def test_double_taps_and_bursts_are_open_to_all_only_in_explorers(situation, bonus):
    duel = Duel(weapon=PISTOL)
    duel.do(Attack("Orc", situation=situation), "3 2  1 1")
    assert (duel.roll.total, duel.damage) == (3 + bonus, [2 + bonus])
    with pytest.raises(Refusal, match=r"does not have that Edge|3RB"):
        Duel("swade", PISTOL).do(Attack("Orc", situation=situation))


def test_dead_shot_doubles_only_the_first_hit_in_swade():
    duel = Duel("swade", RIFLE, "Dead Shot", orcs=2)
    duel.mid_fight(Ana=RED_JOKER)
    duel.do(Attack("Orc 1-2"), "4 4 2  1 1  1 1")
    assert duel.damage == [8, 4]


@pytest.mark.parametrize(("edition", "skill"), [("explorer", "throwing"), ("swade", "athletics")])
def test_a_spear_is_thrown_only_when_a_range_is_given(edition, skill):
    duel = Duel(edition, "Spear (Str+d6, 3/6/12)")
    duel.do(Attack("Orc"), "2 2")
    assert duel.roll.plan.trait == "fighting"
    duel.do(Attack("Orc", situation="4 inches"), "6 2  3 2")
    assert (duel.roll.plan.trait, duel.results, duel.damage) == (skill, [("Orc", 4, 4, 1)], [5])


def test_the_default_weapon_is_the_first_that_fits():
    duel = Duel(weapon=f"{PISTOL}, {SWORD}, {RIFLE}")
    for move, weapon, dice in [
        (Attack("Orc"), "Sword", "2 2"),
        (Attack("Orc", situation="medium range"), "Pistol", "2 2"),
        (Attack("Orc", shots=2), "Rifle", "2 2 2"),
    ]:
        duel.do(move, dice)
        assert duel.told(Attacked)[0].weapons == (weapon,)
    with pytest.raises(Refusal, match="Did you mean Sword"):
        duel.do(Attack("Orc", weapon="swrod"))


def test_a_wild_card_reloads_each_black_powder_weapon():
    duel = Duel(weapon="Musket (10/20/40, 2d8, Reload 2), Flintlock (5/10/20, 2d6, Reload 1)")
    duel.do(Attack("Orc"), "2 2")
    assert list(duel["Ana"].loads.values()) == [Load(0, 2)]
    with pytest.raises(Refusal, match="Musket is empty"):
        duel.do(Attack("Orc", weapon="Musket"))
    duel.do(Attack("Orc"), "2 2")
    for weapon in ("Musket", "Flintlock"):
        with pytest.raises(Refusal, match=f"{weapon} is empty"):
            duel.do(Attack("Orc", weapon=weapon))


def test_an_extras_reloading_is_not_tracked():
    duel = Duel()
    duel.foe("Redcoat", "shooting d6", weapon="Musket (10/20/40, 2d8, Reload 2)")
    duel.do(Attack("Ana", "Redcoat"), "2")
    assert not duel["Redcoat"].loads


def test_a_situation_is_read_however_it_is_typed():
    read = read_situation(" The DROP;gang-up +2 , Off Hand,, Dim light", Edition.SWADE)
    assert read == Situation(drop=True, gang_up=2, off_hand=True, light=Light.DIM)
    assert read_situation("gang up 9", Edition.SWADE).gang_up == 4


@pytest.mark.parametrize(
    ("text", "cause"),
    [("lihgt cover", "Did you mean light cover"), ("long, 3 in", "both"), ("-2", "goes in mod")],
)
def test_a_situation_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_situation(text, Edition.EXPLORER)


@pytest.mark.parametrize("edition", Edition)
def test_every_suggested_situation_means_something(edition):
    for name in situation_names(edition):
        assert read_situation(name, edition) != Situation()
