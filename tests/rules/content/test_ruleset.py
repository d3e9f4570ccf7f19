"""A table's own rules are rows of data, which pass the same checks as the built-in ones."""

import pytest

from bot.rules.attack.attack import Attack
from bot.rules.basics.cards import JOKERS
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition
from bot.rules.content.conditions import Condition
from bot.rules.content.packs import read_pack
from bot.rules.content.ruleset import ruleset
from tests.rules.attack.duel import Duel

EDITIONS = ["explorer", "swade"]


def with_edge(bonus, edition="swade", listed="Own", card="9C"):
    duel = Duel(edition)
    duel.table.packs = (read_pack(f'name = "P"\nedge = [{{ name = "Own", bonus = [{bonus}] }}]'),)
    weapons = "Sabre (Str+d6), Pistol (12/24/48, 2d6)"
    duel.hero("Cy", "fighting d8, shooting d8", edges=listed, weapon=weapons, parry=6)
    duel.foe("Ogre", parry=4, toughness=50)
    duel.table.hand(duel["Cy"]).card = card
    return duel


def strike(duel, weapon="Sabre"):
    duel.do(Attack("Ogre", "Cy", weapon), "4 2  1 1")
    return duel.mods.get("Own", 0), duel.damage_mods.get("Own", 0)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("condition", "weapon", "bonus"),
    [
        ("Vulnerable", "Sabre", 2),
        ("Stunned", "Sabre", 2),
        ("Vulnerable", "Pistol", 0),
        ("Distracted", "Sabre", 0),
    ],
)
def test_two_more_damage_in_melee_against_the_vulnerable(edition, condition, weapon, bonus):
    row = '{ on = "damage", amount = 2, when = ["melee", "foe is vulnerable"] }'
    duel = with_edge(row, edition)
    duel.mark("Ogre", condition)
    assert strike(duel, weapon) == (0, bonus)


def test_a_bonus_with_the_weapon_that_the_sheet_names():
    duel = with_edge('{ on = "attacks", when = "with this weapon" }', listed="Own (sabre)")
    assert (strike(duel, "Sabre"), strike(duel, "Pistol")) == ((1, 0), (0, 0))


@pytest.mark.parametrize(("card", "parry"), [("9C", 6), ("RJ", 8)])
def test_a_number_that_changes_on_a_joker(card, parry):
    card = JOKERS[0] if card == "RJ" else card
    assert (
        with_edge('{ on = "parry", amount = 2, when = "joker" }', card=card).stats("Cy").parry
        == parry
    )


def test_a_bonus_once_a_round():
    duel = with_edge('{ on = "damage", amount = 3, when = "once a round" }')
    assert (strike(duel), strike(duel)) == ((0, 3), (0, 0))


def test_a_tables_row_wins_over_the_built_in_one_and_only_there():
    own = read_pack(
        'name = "P"\nedge = [{ name = "Luck", bonus = [{ on = "bennies", amount = 5 }] }]'
    )
    assert ruleset(Edition.SWADE, (own,)).feature_named("luck").bonus[0].amount == 5
    assert ruleset(Edition.SWADE).feature_named("luck").bonus[0].amount == 1


@pytest.mark.parametrize(
    ("bonus", "cause"),
    [
        ('{ on = "pary" }', "no trait or number called “pary”"),
        ('{ on = "parry", when = "melee" }', "“melee” is true of a roll"),
        ('{ on = "damage", when = "at dusk" }', "at dusk"),
        ('{ on = "damage", amuont = 2 }', "amuont"),
        ('{ on = "damage"', "cannot be read"),
    ],
)
def test_a_row_that_could_not_be_applied_is_refused(bonus, cause):
    with pytest.raises(Refusal, match=cause):
        with_edge(bonus)


@pytest.mark.parametrize("edition", Edition)
def test_every_condition_has_a_row(edition):
    assert set(ruleset(edition).conditions) == set(Condition)
