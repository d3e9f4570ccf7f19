"""An Edge is in a number once, wherever the sheet came from and whenever the Edge was gained."""

import json

import pytest

from bot.rules.actions.trait_roll import RollTrait
from bot.rules.attack.attack import Attack
from bot.rules.basics.sheet import Die
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.engine.events import Checked
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.powers.casting import CastPower
from bot.rules.state.figure import Wound
from bot.sheets import read_file, read_text
from tests.rules.attack.duel import Duel
from tests.rules.tabletop import ANA, Tabletop

EDITIONS = ["explorer", "swade"]
DICE = "Attributes: Agility d8, Smarts d6, Spirit d6, Strength d8, Vigor d6 Skills: Fighting d8"
ZED = f"Zed {DICE} Pace: 6; Parry: 6; Toughness: 5"


def numbers(top, name="Ana"):
    stats = top.stats(name)
    return stats.parry, stats.toughness, stats.pace


def rolled(top, trait):
    top.do(RollTrait(trait, "Ana"), "3 2")
    return top.told(Checked)[0].roll.total


def give(top, *edges, **typed):
    top.do(CorrectFigure("Ana", Numbers(edges=edges, **typed)))


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_stat_block_has_counted_its_numbers_and_not_its_traits(edition):
    printed = "Pace: 8; Parry: 7; Toughness: 6 Edges: Alertness, Block, Brawny, Fleet-Footed"
    top = Tabletop(edition)
    top.hero(sheet=read_text(f"Ana {DICE}, Notice d6 {printed}")[0].sheet)
    assert (numbers(top), rolled(top, "notice")) == ((7, 6, 8), 5)
    assert top.stats("Ana").run_die == Die(10 if edition == "explorer" else 8)


def test_a_creatures_own_running_die_wins_over_the_edges():
    text = "Special Abilities: • Fleet-Footed: It rolls a d8 instead of a d6 when running."
    top = Tabletop()
    top.add("Zed", sheet=read_text(f"{ZED} {text}")[0].sheet)
    assert top.stats("Zed").run_die == Die(8)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_healers_die_holds_the_bonus_for_the_skill_but_not_for_the_power(edition):
    top = Tabletop(edition)
    top.hero("Ana", "healing d8+2, faith d8", edges="Healer", bonuses_counted=True)
    assert rolled(top, "healing") == 5
    top.hero("Bo", wounds=(Wound(),))
    top.do(CastPower("Healing", "Bo", who="Ana"), "5 2", by=ANA)
    assert {mod.cause: mod.amount for mod in top.told(Checked)[0].roll.plan.mods}["Healer"] == 2


def test_a_bonus_to_a_skill_that_has_no_die_is_in_no_die():
    top = Tabletop("swade")
    top.hero(edges="Menacing", bonuses_counted=True)
    assert rolled(top, "intimidation") == 3


@pytest.mark.parametrize(("strength", "counted"), [("d8", False), ("d8-1", True)])
def test_the_elderly_do_one_less_damage(strength, counted):
    duel = Duel("swade")
    traits = f"fighting d8, strength {strength}"
    duel.hero("Cy", traits, edges="Elderly", weapon="Club (Str+d4)", bonuses_counted=counted)
    duel.do(Attack("Orc", "Cy"), "6 2  3 3")
    assert duel.damage == [5]


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("printed", [{}, {"parry": 6, "toughness": 5, "pace": 6}])
def test_an_edge_gained_moves_the_numbers_and_one_lost_moves_them_back(edition, printed):
    top = Tabletop(edition)
    top.hero("Ana", "fighting d8", power_points=10, **printed)
    give(top, "Block", "Brawny", "Fleet-Footed", "Power Points")
    assert (numbers(top), top["Ana"].sheet.power_points) == ((7, 6, 8), 15)
    give(top, "Block", "Improved Block")
    assert (numbers(top), top["Ana"].sheet.power_points) == ((8, 5, 6), 10)
    give(top, "Block", parry=9)
    assert numbers(top) == (9, 5, 6)


def test_dice_that_hold_their_bonuses_go_on_holding_them():
    top = Tabletop("swade")
    top.hero("Ana", "notice d6", bonuses_counted=True, bennies=0, run_die=Die(6))
    give(top, "Alertness", "Fleet-Footed")
    assert (rolled(top, "notice"), top.stats("Ana").run_die) == (5, Die(8))
    give(top, "Alertness", skills={"notice": Die(8)})
    assert (rolled(top, "notice"), top.stats("Ana").run_die) == (5, Die(6))
    give(top)
    assert top["Ana"].sheet.skills["notice"] == Die(8)


async def test_editing_a_sheet_moves_its_parry(game):
    await game(f'/sheet paste text:"{ZED}"')
    assert "Parry 6 → 7" in await game("/sheet edit name:Zed edges:Block")
    assert "Parry 7 → 6" in await game("/sheet edit name:Zed remove:Block")


@pytest.mark.parametrize("has_effects", [False, True])
def test_foundry_counts_an_edge_only_by_its_effect(has_effects):
    def edge(name, key, value):
        effect = {
            "name": name,
            "transfer": True,
            "changes": [{"key": key, "mode": 2, "value": value}],
        }
        return {"type": "edge", "name": name, "system": {}, "effects": [effect] * has_effects}

    def skill(name):
        return {"type": "skill", "name": name, "system": {"die": {"sides": 8, "modifier": 0}}}

    attributes = ("agility", "smarts", "spirit", "strength", "vigor")
    system = {
        "attributes": {name: {"die": {"sides": 6, "modifier": 0}} for name in attributes},
        "stats": {"speed": {"value": 6}, "size": 0},
        "details": {"autoCalcParry": True, "autoCalcToughness": True},
        "bennies": {"max": 3},
    }
    items = [
        *map(skill, ("Fighting", "Notice")),
        edge("Block", "system.stats.parry.value", 1),
        edge("Brawny", "system.stats.size", 1),
        edge("Fleet-Footed", "system.stats.speed.value", 2),
        edge("Luck", "system.bennies.max", 1),
        edge("Alertness", "@Skill{Notice}[system.die.modifier]", 2),
    ]
    actor = {"name": "Ana", "type": "character", "system": system, "items": items}
    (reading,) = read_file(json.dumps(actor).encode(), "ana.json")
    top = Tabletop("swade")
    top.hero(sheet=reading.sheet)
    assert (numbers(top), rolled(top, "notice"), reading.sheet.bennies) == ((7, 6, 8), 5, 4)


def test_a_running_die_that_was_held_at_d4_goes_back_to_d6():
    top = Tabletop()
    top.hero(edges="Obese", run_die=Die(4))
    give(top)
    assert top.stats("Ana").run_die == Die(6)


@pytest.mark.parametrize(
    ("edition", "gained", "size", "then", "toughness"),
    [
        ("swade", "Brawny", 2, 3, 9),
        ("swade", "Brawny", 3, 3, 8),
        ("swade", "Small", 1, 0, 7),
        ("swade", "Small", -1, -1, 7),
        ("swade", "Small", -3, -3, 7),
        ("explorer", "Small", -1, -1, 7),
    ],
)
def test_brawny_and_small_move_size_only_so_far(edition, gained, size, then, toughness):
    top = Duel(edition)
    top.do(CorrectFigure("Ana", Numbers(size=size, toughness=8)))
    give(top, gained)
    assert (top["Ana"].sheet.size, top.stats("Ana").toughness) == (then, toughness)
