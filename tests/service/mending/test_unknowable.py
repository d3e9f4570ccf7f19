"""Bonuses that the bot cannot know, and free rerolls."""

import pytest

from bot.rules.content.features import Bonus, Feature
from bot.rules.content.packs import Pack
from bot.rules.content.ruleset import ruleset
from tests.service.mending.test_mending import button, conditions, labels, press

TRAITS = "fighting d8, shooting d8, strength d6, stealth d6, notice d6, persuasion d6, vigor d6"
BODY = f'parry:5 toughness:5 weapon:"Axe (Str+d6, 3/6/12)" traits:"{TRAITS}"'
NAMED = "would change this"


def fight(edges, edition="swade", foes="Brave"):
    return f"""
    /fight start edition:{edition}
    /fight add Ana player:Ana {BODY} edges:"{edges}"
    /fight add Orc {BODY} edges:"{foes}"
    """


def heard_by_all(game):
    return "\n".join(each.text for each in game.reply.messages if not each.private)


@pytest.mark.parametrize("edition", ["swade", "explorer"])
@pytest.mark.parametrize(
    ("dice", "named"), [("3 2", True), ("2 1", True), ("4 2", False), ("5 2", False)]
)
async def test_a_bonus_is_named_only_where_it_would_change_the_outcome(game, edition, dice, named):
    said = await game(f"{fight('Woodsman', edition)}.as Ana\n.dice {dice}\n/trait stealth")
    assert ("Ana's Woodsman (+2 in the wild) would change this" in said) is named


@pytest.mark.usefixtures("on_disk")
async def test_the_menu_counts_it_with_the_same_dice_and_takes_it_back(game):
    await game(f"{fight('Woodsman')}.as Ana\n.dice 3 2\n/trait stealth")
    await game.restart()
    said = await game(".as Ana\n.press Adjust\n.pick Woodsman")
    assert "Stealth: success" in said
    assert "[3] · Wild [2] · +2 Woodsman = 5" in said
    assert NAMED not in said
    said = await game(".pick No Woodsman")
    assert "Stealth: failure" in said
    assert NAMED in said


@pytest.mark.parametrize("typed", ["woodsman", "in the wild"])
async def test_it_can_be_typed_and_counts_once(game, typed):
    await game(f"{fight('Woodsman')}.as Ana\n.dice 3 2\n/trait stealth")
    assert "+2 Woodsman = 5" in await game(f'/adjust situation:"{typed}"')
    assert "change nothing" in await game.refused(f'/adjust situation:"{typed}"')


async def test_it_is_not_offered_on_a_roll_that_it_has_nothing_to_do_with(game):
    assert NAMED not in await game(f"{fight('Woodsman')}.as Ana\n.dice 3 2\n/trait notice")
    await game.refused("/adjust situation:Woodsman")


async def test_a_penalty_turns_a_hit_into_a_miss(game):
    said = await game(f"{fight('Phobia (Major)')}.as Ana\n.dice 6 2 3 3\n/attack Orc")
    assert "(−2 near what it fears) would change this" in said
    assert await conditions(game, "Orc") == ["shaken"]
    assert "Ana misses Orc" in await game(".press Adjust\n.pick Phobia")
    assert await conditions(game, "Orc") == []


async def test_champion_is_named_where_it_would_turn_shaken_into_a_wound(game):
    said = await game(f"{fight('Champion')}.as Ana\n.dice 5 2 4 3\n/attack Orc")
    assert "Ana's Champion (+2 against supernatural evil) would change this" in said
    assert "+2 Champion = 9" in await game(".press Adjust\n.pick Champion")
    assert "incapacitated" in await conditions(game, "Orc")


async def test_only_the_gm_counts_a_bonus_of_the_figure_that_was_hit(game, monkeypatch):
    pack = Pack("Wards", edge=(Feature("Warded", (Bonus("toughness", 2, ask="against iron"),)),))
    monkeypatch.setattr("bot.rules.state.table.ruleset", lambda book, _: ruleset(book, (pack,)))
    said = await game(f"{fight('Brave', foes='Warded')}.as Ana\n.dice 5 2 3 3\n/attack Orc")
    assert "Orc's Warded (+2 against iron) would change this" in said
    await game.refused("/adjust situation:Warded")
    assert "6 vs Toughness 7" in await game(".as GM\n.press Adjust\n.pick Warded")
    assert await conditions(game, "Orc") == []


async def test_a_second_raise_to_hit_is_no_change(game):
    script = ".as Ana\n.dice 8 5 2 1 1 1\n/attack Orc"
    assert NAMED not in await game(f"{fight('Phobia (Major)')}{script}")


async def test_one_who_only_resists_can_count_their_own(game):
    await game(f"{fight('Woodsman')}.dice 4 3 2")
    assert NAMED in await game("/trait notice who:Orc against:Ana")
    assert "+2 Woodsman = 5" in await game(".as Ana\n/adjust situation:Woodsman")


async def test_a_group_counts_it_together(game):
    await game(f"{fight('Brave')}/fight add Elf count:3 {BODY} edges:Woodsman")
    assert NAMED in await game(".dice 3 2\n/trait stealth who:Elf")
    said = await game("/adjust situation:Woodsman")
    assert said.count("Stealth d6") == 1
    assert "+2 Woodsman = 5" in said


async def test_it_is_named_on_a_roll_that_the_gm_asked_for(game):
    await game(f"{fight('Woodsman')}/gm ask trait:stealth")
    assert NAMED in await game(".as Ana\n.dice 3 2\n.press Roll")


async def test_a_simple_table_is_offered_neither(game):
    await game(f"{fight('Woodsman, Charismatic')}/gm settings style:simple\n.as Ana")
    assert NAMED not in await game(".dice 3 2\n/trait stealth")
    assert "Free reroll" not in await game(".dice 3 2\n/trait persuasion")


async def test_hidden_numbers_and_features_stay_the_gms(game):
    await game(f"{fight('Phobia (Major)', foes='Woodsman, Charismatic')}")
    await game("/gm settings hide_numbers:true")
    assert NAMED in await game(".dice 3\n/trait stealth who:Orc")
    assert "Woodsman" not in heard_by_all(game)
    await game("/adjust situation:Woodsman")
    assert "success" in heard_by_all(game)
    assert "Woodsman" not in heard_by_all(game)
    await game(".dice 3\n/trait persuasion who:Orc")
    shown = [m.private for m in game.reply.messages for b in m.buttons if "Free" in b.label]
    assert shown == [True]
    assert NAMED not in await game(".as Ana\n.dice 6 2 3 3\n/attack Orc")


async def test_a_hyphen_picks_a_minus(game):
    await game(f"{fight('Brave')}.as Ana\n.dice 5 2\n/trait notice\n.press Adjust")
    assert "−2 Adjusted = 3" in await game(".pick -2")


async def test_a_free_reroll_costs_nothing_gains_no_elan_and_comes_once(game):
    await game(f"{fight('Charismatic, Elan')}.as Ana\n.dice 2 1\n/trait persuasion")
    free = button(game, "Free reroll")
    said = await game(".dice 3 2\n.press Free reroll")
    assert "Ana rerolls without a Benny (Charismatic)" in said
    assert "[3] · Wild [2] = 3" in said
    assert (await game.figure("Ana"))["bennies"] == 3
    assert labels(game) == ["Benny (Ana)", "Adjust (Ana)"]
    assert (await press(game, free)).refused
    assert "+2 Elan = 5" in await game(".dice 3 1\n.press Benny")
    assert (await game.figure("Ana"))["bennies"] == 2


async def test_a_free_reroll_after_a_benny_can_end_in_a_critical_failure(game):
    await game(f"{fight('Charismatic')}.as Ana\n.dice 2 1\n/trait persuasion")
    await game(".dice 3 2\n.press Benny")
    assert "critical failure" in (await game(".dice 1 1\n.press Free reroll")).lower()
    assert labels(game) == ["Adjust (Ana)"]
    assert "Free reroll" in await game(".as GM\n/gm undo")


async def test_a_free_reroll_is_only_for_its_trait_its_owner_and_no_critical_failure(game):
    await game(f"{fight('Charismatic')}.as Ana")
    assert "Free reroll" not in await game(".dice 2 1\n/trait notice")
    assert "Free reroll" not in await game(".dice 1 1\n/trait persuasion")
    await game(".dice 2 1\n/trait persuasion\n.as Bo")
    await game.refused(".press Free reroll")


@pytest.mark.parametrize(
    ("edge", "command"),
    [
        ("Humiliate", "/trait taunt"),
        ("Acrobat", "/trait athletics"),
        ("Reliable", "/action support target:Orc trait:notice"),
    ],
)
async def test_each_edges_free_reroll_changes_its_roll(game, edge, command):
    await game(f"{fight(edge)}.as Ana\n.dice 2 1\n{command}")
    assert "Wild [6+3]" in await game(".dice 2 6 3\n.press Free reroll")


@pytest.mark.parametrize("edition", ["swade", "explorer"])
async def test_a_bare_invulnerability_is_named_to_the_gm_who_counts_it(game, edition):
    script = "/gm settings hide_numbers:true\n.dice 5 2 5 5\n/attack Orc who:Ana"
    said = await game(f"{fight('Luck', edition, 'Invulnerability')}{script}")
    assert "Orc's Invulnerability (unless this is its weakness) would change this" in said
    assert "Invulnerability" not in heard_by_all(game)
    assert "incapacitated" in await conditions(game, "Orc")
    await game(".press Adjust\n.pick Invulnerability")
    assert await conditions(game, "Orc") == ["shaken"]


async def test_the_deaf_fail_to_notice_by_ear(game):
    said = await game(f"{fight('Hard of Hearing (Major)')}.as Ana\n.dice 5 2\n/trait notice")
    assert "Hard of Hearing (Major) (fails by ear) would change this" in said
    said = await game('/adjust situation:"by ear"')
    assert "Notice: failure" in said
    assert "fails by Hard of Hearing (Major)\n" in said


@pytest.mark.parametrize("edition", ["swade", "explorer"])
async def test_damage_by_hand_names_a_defence_that_it_could_not_judge(game, edition):
    await game(fight("Brave", edition, foes="Weakness, Immunity"))
    assert "applies: Weakness, Immunity." in await game("/damage Orc 3")
    assert "Not counted" not in await game("/damage Ana 3")
    await game("/gm settings hide_numbers:true")
    assert "Not counted" in await game("/damage Orc 3")
    assert "Weakness" not in heard_by_all(game)
