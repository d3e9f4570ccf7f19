import pytest

from bot.rules.attack.attack import Attack
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.resolve import Damaged, Struck
from bot.rules.engine.events import Checked
from bot.rules.state.effect import ActiveCondition
from bot.sheets import check, read_text, stat_block
from bot.sheets.packs.elementals import ELEMENTALS
from tests.rules.tabletop import Tabletop

SHEETS = {sheet.name.split()[0]: sheet for sheet in ELEMENTALS}


def summoned(kind, edition="explorer"):
    top = Tabletop(edition)
    top.add(kind, sheet=SHEETS[kind])
    top.hero(toughness=30, parry=2, weapon="Str+d6")
    return top


@pytest.mark.parametrize(
    ("kind", "attributes", "skills", "numbers"),
    [
        ("Earth", "d6 d4 d6 d12+3 d10", "fighting d8", (4, 6, 11, 4)),
        ("Fire", "d12+1 d8 d8 d4 d6", "climbing d8, fighting d10, shooting d8", (6, 7, 5, 0)),
        ("Water", "d8 d6 d6 d10 d10", "fighting d8, shooting d8, swimming d12+2", (6, 6, 7, 0)),
        ("Air", "d12 d6 d6 d8 d6", "fighting d8, notice d8, shooting d6", (6, 6, 5, 0)),
    ],
)
def test_their_numbers(kind, attributes, skills, numbers):
    sheet, stats = SHEETS[kind], summoned(kind).stats(kind)
    check(sheet)
    assert " ".join(map(str, sheet.attributes.values())) == attributes
    assert ", ".join(f"{name} {die}" for name, die in sheet.skills.items()) == skills
    assert (stats.pace, stats.parry, stats.toughness, stats.armor) == numbers
    assert sheet.wild_card is False and stats.source(Hook.NO_VITALS) == "Elemental"


@pytest.mark.parametrize("pasted", [False, True])
@pytest.mark.parametrize(
    ("kind", "harmed_by"),
    [
        ("Earth", {"", "magic", "fire", "water", "silver"}),
        ("Fire", {"magic", "water"}),
        ("Water", {"magic", "fire"}),
        ("Air", {"magic", "fire"}),
    ],
)
def test_what_harms_each_built_in_or_pasted(kind, harmed_by, pasted):
    for damage in ("", "magic", "fire", "water", "silver"):
        top = summoned(kind)
        if pasted:
            top[kind].sheet = read_text(stat_block(SHEETS[kind]))[0].sheet
        top.do(DealDamage(kind, "20", kind=damage))
        assert top[kind].standing == (damage not in harmed_by), damage


@pytest.mark.parametrize(
    ("kind", "dice", "rolled", "nonlethal"),
    [
        ("Earth", "4  2 2", ((12, 6), 3), False),
        ("Fire", "4  2 2  5", ((4, 6), 0), False),
        ("Water", "4  2 2", ((10, 6), 0), True),
    ],
)
def test_melee_dice_are_not_capped_by_strength(kind, dice, rolled, nonlethal):
    top = summoned(kind)
    top.do(Attack("Ana", kind), dice)
    plan = top.told(Damaged)[0].roll.plan
    assert ((plan.dice, plan.bonus), top.told(Struck)[0].blow.nonlethal) == (rolled, nonlethal)


@pytest.mark.parametrize("edition", ["explorer", "swade"])
@pytest.mark.parametrize(
    ("kind", "cone", "sides", "catching"),
    [("Fire", "Flame Strike", 10, "5"), ("Water", "Waterspout", 8, ""), ("Air", "Wind", 6, "")],
)
def test_a_cone_hits_unless_agility_wins_and_a_tie_does_not(edition, kind, cone, sides, catching):
    top = summoned(kind, edition)
    top.do(Attack("Ana", kind, cone), "4  5 1")
    assert top.told(Checked)[0].roll.plan.trait == "agility" and not top.told(Damaged)
    top.do(Attack("Ana", kind, cone), f"4  4 1  2 2  {catching}")
    assert top.told(Damaged)[0].roll.plan.dice == (sides, sides)
    assert top.told(Struck)[0].blow.nonlethal == (kind != "Fire")


@pytest.mark.parametrize(("weapon", "dice"), [("Fiery", "4  2 2  6"), ("Flame", "4  2 2  2 2  6")])
def test_both_fiery_attacks_may_set_alight(weapon, dice):
    top = summoned("Fire")
    top.do(Attack("Ana", "Fire", weapon), dice)
    assert top["Ana"].has(Condition.BURNING)


def test_the_waterspout_quenches():
    top = summoned("Water")
    top["Ana"].effects = (ActiveCondition(Condition.BURNING),)
    top.do(Attack("Ana", "Water", "Waterspout"), "4  5 1")
    assert not top["Ana"].effects


def test_only_the_air_elemental_pushes_whirls_and_cannot_run():
    for kind in SHEETS:
        stats = summoned(kind).stats(kind)
        assert {*map(stats.has, (Hook.PUSH, Hook.WHIRLWIND, Hook.NO_RUN))} == {kind == "Air"}
