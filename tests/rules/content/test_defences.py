"""Defences that a sheet gives by name alone, and other abilities whose words matter."""

import pytest

from bot.render.views.feature_lists import feature_lists
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.attack.attack import Attack
from bot.rules.attack.events import Swung
from bot.rules.basics.sheet import Ability, Die
from bot.rules.content.conditions import Condition
from bot.rules.content.features import Kind
from bot.rules.content.prose.provisos import provisos
from bot.rules.damage.fatigue import ChangeFatigue
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.resolve import Struck
from bot.rules.engine.events import Checked
from bot.rules.hazards.venom import VenomFact
from bot.rules.recovery.passing_time import PassTime
from tests.rules.tabletop import Tabletop

both = pytest.mark.parametrize("edition", ["explorer", "swade"])


def duel(edition, *abilities, toughness=6):
    top = Tabletop(edition)
    top.add("Ana", "fighting d8, strength d12", weapon="Sword (Str+d12)", side="party")
    top.add("Beast", abilities=abilities, parry=4, toughness=toughness, wild=True)
    return top


def impact(top):
    struck = top.told(Struck)[0].impact
    return struck.shakes, struck.wounds


@both
@pytest.mark.parametrize(
    ("name", "damage", "uncounted", "counted"),
    [
        ("Weakness", "3 3", (True, 0), (True, 1)),
        ("Environmental Weakness", "1 1", (False, 0), (True, 0)),
        ("Environmental Resistance", "5 5", (True, 1), (True, 0)),
        ("Invulnerability", "7 7", (True, 2), (True, 0)),
        ("Invulnerable", "7 7", (True, 2), (True, 0)),
        ("Immunity", "7 7", (True, 2), (False, 0)),
        ("Demon", "10 10", (True, 3), (True, 1)),
    ],
)
def test_a_bare_defence_counts_only_once_it_is_ruled_to(edition, name, damage, uncounted, counted):
    top = duel(edition, name)
    top.do(Attack("Beast", "Ana"), f"5 {damage}")
    assert impact(top) == uncounted
    top.rule_on("Beast")
    assert impact(top) == counted


@both
@pytest.mark.parametrize(
    "abilities",
    [
        ["Weakness: Sunlight blinds it."],
        ["Invulnerability", "Weakness (Silver)"],
        ["Immunity (Fire)"],
        ["Demon: A minor one."],
    ],
)
def test_nothing_is_offered_where_the_sheet_has_words_of_its_own(edition, abilities):
    top = duel(edition, *abilities)
    top.do(Attack("Beast", "Ana", kind="silver"), "5 3 3")
    assert top.play.unknowable == {}


@both
def test_a_bare_weakness_gets_past_an_invulnerability(edition):
    top = duel(edition, "Invulnerability: Can only be harmed by magic.", "Weakness")
    top.do(Attack("Beast", "Ana"), "5 5 5")
    assert impact(top) == (False, 0)
    top.rule_on("Beast", "gets past")
    assert impact(top) == (True, 1)


@both
def test_the_wounds_of_a_weakness_are_not_regenerated(edition):
    top = duel(edition, "Fast Regeneration", "Weakness")
    top.do(DealDamage("Beast", "10", kind="weakness"))
    top.do(PassTime(minutes=1))
    assert len(top["Beast"].wounds) == 1


@both
def test_a_demon_takes_magic_whole_and_no_poison(edition):
    top = duel(edition, "Demon")
    top.do(Attack("Beast", "Ana", kind="magic"), "5 3 3")
    assert top.play.unknowable == {}
    top.do(DealDamage("Beast", "20", kind="poison"))
    assert impact(top) == (False, 0)


@both
def test_an_environmental_weakness_is_offered_on_a_roll_to_resist(edition):
    top = duel(edition, "Environmental Weakness (Cold)")
    lists = feature_lists(top["Beast"].sheet, top.table.rules)
    assert lists[Kind.APPLIED] == ["Environmental Weakness (cold +4)"]
    assert lists[Kind.OFFERED] == ["Environmental Weakness (resisting it)"]
    top.do(RollTrait("vigor", "Beast"), "5 2")
    top.rule_on("Beast")
    assert top.told(Checked)[0].roll.total == 1


def bitten(edition, ability, dice, *own, kind=None):
    """A bite that just Shakes Ana, and then her Vigor roll."""
    top = Tabletop(edition)
    top.add("Asp", "fighting d8", weapon="Bite (Str+d4)", abilities=[ability])
    top.hero("Ana", abilities=own, parry=4, toughness=5)
    top.do(Attack("Ana", "Asp", kind=kind), f"5 3 2 {dice}")
    return top


@both
@pytest.mark.parametrize(("own", "total"), [("Weakness", 1), ("Resistance", 9)])
def test_it_counts_by_itself_against_a_poison_that_it_names(edition, own, total):
    top = Tabletop(edition)
    top.add("Asp", "fighting d8", weapon="Bite (Str+d4)", abilities=["Poison"])
    top.hero("Ana", abilities=[f"Environmental {own} (Poison)"], parry=4, toughness=5)
    top.do(Attack("Ana", "Asp"), "5 3 2 5 2")
    assert top.told(Checked)[0].roll.total == total


@both
@pytest.mark.parametrize(
    ("ability", "own", "kind"),
    [
        ("Stun", "Immunity (Electricity)", "electricity"),
        ("Stun", "Immunity (Stun)", None),
        ("Paralysis", "Immunities: Cold and paralysis.", None),
        ("Infection", "Construct", None),
    ],
)
def test_the_immune_make_no_roll(edition, ability, own, kind):
    assert not bitten(edition, ability, "", own, kind=kind).told(Checked)


def test_a_debilitating_disease_is_a_fatigue_for_2d6_days():
    top = bitten("swade", "Infection", "3 2 4 5")
    top.do(PassTime(days=8, hours=23))
    assert len(top["Ana"].fatigue) == 1
    top.do(PassTime(hours=1))
    assert not top["Ana"].fatigue


@pytest.mark.parametrize(
    ("edition", "ability"),
    [("explorer", "Infection (-2)"), ("swade", "Infection (-2): The victim rises as a ghoul.")],
)
def test_any_other_disease_is_rolled_for_and_left_to_the_gm(edition, ability):
    top = bitten(edition, ability, "5 2")
    assert top.told(VenomFact.INFECTED) and not top["Ana"].fatigue


@both
@pytest.mark.parametrize(
    ("text", "dice", "state"),
    [
        ("Victims make a Vigor roll or take a Wound.", "", (1, 0, False, True)),
        ("Vigor roll or suffer one level of Fatigue.", "", (0, 1, False, True)),
        ("Roll Vigor or be paralyzed for 1d4 minutes.", "3", (0, 0, True, True)),
        ("Those who fail a Vigor roll fall unconscious.", "3 3", (0, 0, False, False)),
        ("Vigor roll or take a Wound each round.", "", (0, 0, False, True)),
        ("Vigor roll or be Fatigued for 2d6 days.", "", (0, 0, False, True)),
        ("Vigor roll or die. Success is one Wound.", "", (0, 0, False, True)),
    ],
)
def test_a_poisons_one_plain_result_is_applied(edition, text, dice, state):
    ana = bitten(edition, f"Poison: {text}", f"3 2 {dice}")["Ana"]
    assert (len(ana.wounds), len(ana.fatigue), ana.has(Condition.PARALYZED), ana.standing) == state


@both
def test_bumps_and_bruises_take_a_day_a_level(edition):
    top = duel(edition)
    top.do(ChangeFatigue("Ana", 2, "Bumps and bruises"))
    top.do(PassTime(hours=47))
    assert len(top["Ana"].fatigue) == 1


@pytest.mark.parametrize(
    ("ability", "weapon", "total"),
    [
        ("Swat", "Bite", 7),
        ("Swat: With its claws.", "Claws", 7),
        ("Swat: With its claws.", "Bite", 3),
    ],
)
def test_swat_goes_with_the_attacks_that_it_names(ability, weapon, total):
    top = Tabletop("swade")
    top.add(
        "Drake", "fighting d8", weapon="Bite (Str+d4), Claws (Str+d4)", abilities=[ability], size=8
    )
    top.hero("Ana", parry=12, weapon="Sword (Str+d6)")
    top.do(Attack("Ana", "Drake", weapon), "7")
    assert top.told(Swung)[0].roll.total == total


@both
@pytest.mark.parametrize("abilities", [["Bite"], ["Claws"], ["Bite", "Claws"], ["Bite/Claws"]])
def test_bite_and_claws_alone_are_str_and_d4(edition, abilities):
    top = duel(edition, *abilities)
    top["Ana"].sheet = top["Beast"].sheet
    top.do(Attack("Beast", "Ana"), "4 3 5 3")
    assert top.told(Struck)[0].blow.damage == 8


@pytest.mark.parametrize(
    ("name", "pace", "run"),
    [("Pace +4", 10, 8), ("Pace", 8, 8), ("Pace -1", 5, 4), ("Pace 5", 6, 6)],
)
def test_racial_pace(name, pace, run):
    stats = duel("swade", name).stats("Beast")
    assert (stats.pace, stats.run_die) == (pace, Die(run))


@pytest.mark.parametrize(
    ("text", "narrowed"),
    [
        ("It is as long as a barn.", False),
        ("As long as a small ship, and twice as heavy.", False),
        ("It is as long as three horses.", False),
        ("It holds as long as a fire burns.", True),
        ("As long as a candle is lit.", True),
        ("As long as it stands in water.", True),
    ],
)
def test_a_length_is_no_condition(text, narrowed):
    assert bool(provisos(Ability("Hardy", text))) is narrowed


@both
@pytest.mark.parametrize(
    "defence", ["Ethereal: Immune to non-magical attacks.", "Immunity: Immune to fire."]
)
def test_what_regeneration_cannot_heal_gets_past_no_defence(edition, defence):
    top = duel(edition, defence, "Regeneration (Fast): Except for Wounds caused by fire.")
    top.do(DealDamage("Beast", "10", kind="fire"))
    assert impact(top) == (False, 0)
    top.do(DealDamage("Beast", "10", kind="magic"))
    assert impact(top) == (True, 1)


def test_a_sheet_tells_what_harms_it_apart_from_what_it_cannot_regenerate():
    ethereal = "Ethereal: Immune to non-magical attacks."
    top = duel("swade", ethereal, "Regeneration (Fast): Except for Wounds caused by fire.")
    assert feature_lists(top["Beast"].sheet, top.table.rules)[Kind.APPLIED] == [
        "Ethereal (harmed only by magic)",
        "Regeneration (Fast) (stopped by fire)",
    ]
