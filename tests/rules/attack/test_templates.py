import pytest

from bot.rules.attack.attack import Attack
from bot.rules.attack.events import AttackFact, Drifted
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.damage.resolve import Damaged, Struck
from bot.rules.hazards.fire import FireFact
from bot.rules.turns.initiative import Deal
from bot.sheets.packs.elementals import ELEMENTALS
from tests.rules.attack.duel import EDITIONS, Duel

both = pytest.mark.parametrize("edition", EDITIONS)
BOMB = "Bomb (5/10/20, 2d6, MBT)"
MORTAR = "Mortar (24/48/96, 2d6, Large Burst Template)"
FLAMER = "Flamer (2d6, Cone Template)"


def struck(duel):
    return [event.who.name for event in duel.told(Damaged)]


def against_elemental(edition, element):
    duel = Duel(edition)
    duel.add("Elemental", sheet=next(each for each in ELEMENTALS if element in each.name))
    return duel


@pytest.mark.parametrize(("edition", "dice"), [("explorer", "1 1  2 2"), ("swade", "1 1 1  2 2 2")])
def test_a_blast_is_one_roll_and_gains_the_raise_die_only_in_swade(edition, dice):
    duel = Duel(edition, BOMB, orcs=2)
    duel.do(Attack("Orc 1-2"), f"8 1 2  {dice}")
    assert duel.damage == ([2, 4] if edition == "explorer" else [3, 6])


@pytest.mark.parametrize(
    ("template", "heads"), [("small", 2), ("medium", 3), ("large", 4), ("cone", 3), ("stream", 3)]
)
def test_a_bare_group_takes_the_usual_head_count(template, heads):
    duel = Duel("swade", FLAMER, orcs=6)
    duel.do(Attack("Orc", template=template), "4 2" + " 1 1" * heads)
    assert struck(duel) == [f"Orc {number + 1}" for number in range(heads)]
    assert duel.told(AttackFact.HEAD_COUNT)[0].number == heads


def test_those_named_one_by_one_are_all_caught():
    duel = Duel("swade", BOMB, orcs=6)
    duel.do(Attack("Orc 2-6"), "4 2" + " 1 1" * 5)
    assert len(struck(duel)) == 5
    duel.do(Attack("Orcs, Ana"), "4 2" + " 1 1" * 3)
    assert struck(duel) == ["Ana", "Orc 1", "Orc 2"]


def test_a_stream_obeys_its_switch_and_stands_in_only_for_a_cone():
    with pytest.raises(Refusal, match="Stream Template is switched off"):
        Duel(weapon=FLAMER, stream_template=False).do(Attack("Orc", template="stream"))
    with pytest.raises(Refusal, match="Stream Template: it stands in for a Cone"):
        Duel(weapon=BOMB).do(Attack("Orc", template="stream"))


@pytest.mark.parametrize(
    ("edition", "weapon", "band", "sides", "times"),
    [
        ("explorer", BOMB, "short", (6,), 1),
        ("explorer", MORTAR, "medium", (10,), 2),
        ("swade", MORTAR, "long", (6, 6), 3),
    ],
)
def test_a_missed_blast_drifts(edition, weapon, band, sides, times):
    duel = Duel(edition, weapon)
    duel.do(Attack("Orc", situation=band), "3 2 " + "6 " * len(sides) + "12")
    (drift,) = duel.told(Drifted)
    assert (drift.sides, drift.times, drift.hour, duel.damage) == (sides, times, 12, [])


@both
def test_evasion_is_agility_at_minus_two_where_it_is_allowed(edition):
    duel = Duel(edition, BOMB, orcs=2)
    duel.do(Attack("Orc 1-2", situation="may evade"), "4 2  6 1  5  1 1")
    assert struck(duel) == ["Orc 2"]


def test_improved_dodge_helps_to_evade_in_swade():
    duel = Duel("swade", BOMB)
    duel.foe("Thief", edges="Improved Dodge")
    duel.do(Attack("Thief", situation="evade"), "4 2  4")
    assert duel.told(Damaged) == []


@pytest.mark.parametrize(("edition", "damage"), [("explorer", 10), ("swade", 6)])
def test_lying_prone_lessens_a_blast_in_swade(edition, damage):
    duel = Duel(edition, BOMB)
    duel.mark("Orc", "Prone")
    duel.do(Attack("Orc"), "4 2  5 5")
    assert duel.damage == [damage]


@pytest.mark.parametrize(("armor", "left"), [(20, 5), (21, 6), (10, 0)])
def test_a_mine_sets_ap_five_against_half_the_armor_rounded_up(armor, left):
    duel = Duel(weapon="Anti-tank mine (4d6)")
    duel.foe("Tank", toughness=10 + armor, armor=armor, heavy_armor=True)
    duel.do(Attack("Tank, Orc"), "4 4 4 4  1 1 1 1")
    tank, _ = duel.told(Struck)
    assert tank.defence.toughness - tank.defence.pierced == 10 + left
    assert tank.impact.shakes


@both
@pytest.mark.parametrize("template", [None, "stream"])
def test_a_tie_does_not_get_out_of_an_elementals_cone(edition, template):
    duel = against_elemental(edition, "Air")
    duel.do(Attack("Ana, Orc", "Elemental", template=template), "3  3 2  1 1  4")
    assert struck(duel) == ["Ana"]
    assert duel.told(Struck)[0].blow.nonlethal


def test_any_cone_is_opposed_in_explorers():
    duel = Duel(weapon=FLAMER)
    duel.do(Attack("Orc"), "4 2  5")
    assert struck(duel) == []


@pytest.mark.parametrize(("face", "burning"), [(5, False), (6, True)])
def test_a_fiery_touch_is_d4_and_d6_and_sets_alight_on_a_six(face, burning):
    duel = against_elemental("explorer", "Fire")
    duel.do(Attack("Ana", "Elemental"), f"6  1 1  {face}")
    assert [throw.sides for throw in duel.play.thrown] == [10, 4, 6, 6]
    assert bool(duel["Ana"].has(Condition.BURNING)) is burning


@pytest.mark.parametrize(
    ("tinder", "least"), [("flammable", 6), ("very flammable", 4), ("volatile", 2)]
)
def test_some_things_catch_more_readily(tinder, least):
    duel = Duel()
    for face in (least - 1, least):
        duel.do(Attack("Orc", situation=tinder), f"6 2  1 1  {face}")
        assert bool(duel["Orc"].has(Condition.BURNING)) is (face == least)


def test_a_waterspout_quenches_even_one_who_gets_clear():
    duel = against_elemental("explorer", "Water")
    duel.mark("Ana", "Burning")
    duel.do(Attack("Ana", "Elemental", weapon="Waterspout"), "2  5 2")
    assert not duel["Ana"].has(Condition.BURNING)


def test_explorers_fire_is_a_d10_and_grows_by_two():
    duel = Duel()
    duel.mark("Ana", "Burning")
    for rank, (dice, damage) in enumerate([("1 1", 1), ("1 6", 1), ("1 5", 3)], 2):
        duel.do(Deal(), dice, f"{rank}S {rank}C")
        assert (duel.damage, duel.play.thrown[0].sides) == ([damage], 10)


def test_swades_fire_grows_to_three_dice_and_can_die_down():
    duel = Duel("swade")
    duel.mark("Ana", "Burning")
    for place, (dice, after) in enumerate([(1, 6), (2, 6), (3, 6), (3, 1), (2, 1), (1, 1)]):
        duel.do(Deal(), "1 " * dice + str(after), f"{place + 3}S {place + 2}C")
        assert duel.damage == [dice]
    assert duel.told(FireFact.GOES_OUT)
    assert not duel["Ana"].has(Condition.BURNING)
