"""What a person calls an effect or a power is only its label, and never brings a rule with it."""

import pytest

DUEL = """
/fight start edition:{edition}
/fight add Ana wild:true player:Ana traits:shooting d8, fighting d8, strength d6, spellcasting d8
/gm set Ana edges:Sweep weapon:Bow (12/24/48, 2d6), Sabre (Str+d6)
/fight add Orc parry:5 toughness:30 traits:shooting d8 weapon:Bow (12/24/48, 2d6)
.cards KS 5C
/fight deal
"""


@pytest.fixture(params=["explorer", "swade"])
async def duel(game, request):
    await game(DUEL.format(edition=request.param))
    return game


async def test_an_effect_called_aim_gives_no_aim(duel):
    await duel("/effect name:Aim who:Ana mod:1 on:parry\n.dice 2 3")
    assert "Aim" not in await duel("/attack target:Orc situation:long range")


async def test_an_effect_called_stunned_knocks_nobody_down(duel):
    await duel("/effect name:Stunned who:Orc mod:1 on:parry")
    orc = await duel.figure("Orc")
    assert (orc["conditions"], orc["parry"]) == (["stunned"], 6)


async def test_an_effect_called_prone_is_a_reminder_that_points_to_the_rule(duel):
    assert "/condition applies the rule for Prone" in await duel("/effect name:prone who:Ana")
    assert "Prone" not in await duel(".dice 2 3\n/attack target:Orc weapon:Sabre")
    assert "not prone" in await duel.refused("/move how:stand")


async def test_an_effect_called_shaken_points_to_the_rule_too(duel):
    assert "/condition applies the rule for Shaken" in await duel("/effect name:Shaken who:Orc")


async def test_an_effect_called_multi_action_waives_no_penalty(duel):
    await duel("/effect name:Multi-action who:Ana\n.dice 2 3")
    assert "−4 3 actions" in await duel("/attack target:Orc situation:3 actions")


async def test_a_power_called_sweep_leaves_the_edge_unused(duel):
    await duel(".dice 5 3\n/power cast name:Sweep cost:1 rounds:2\n.dice 2 3")
    await duel("/attack target:Orc edge:sweep")
    assert "only once a round" in await duel.refused("/attack target:Orc edge:sweep")


@pytest.mark.parametrize(
    ("line", "label"),
    [
        ("/action what:declare actions:2", "Multi-action"),
        ("/move how:run", "Running"),
        ("/action what:defend", "Defend"),
    ],
)
async def test_what_a_turn_leaves_on_the_tracker_can_be_taken_off(duel, line, label):
    await duel(line)
    assert (await duel.figure("Ana"))["conditions"] == [label.lower()]
    await duel(f"/condition name:{label} remove:true")
    assert (await duel.figure("Ana"))["conditions"] == []
    assert "−" not in await duel(".dice 2 3\n/attack target:Orc weapon:Sabre")


@pytest.mark.parametrize("shot", ["/attack target:Witch who:Hunter", "/unit fire Hunters Witch"])
async def test_what_a_reply_folds_away_still_sets_off_disruption(game, shot):
    await game("""
        /fight start edition:explorer
        /fight add Witch parry:4 toughness:5 traits:spellcasting d8
        /unit add Hunters 1 side:party traits:shooting d8, spirit d6 weapon:Bow (12/24/48, 2d6)
        .cards KS 5C
        /fight deal
        .dice 5
        /power cast name:Fly who:Witch rounds:1
        /power maintain name:Fly times:3
        .cards 5D KH
        /fight deal
        .dice 5  3 3  2
    """)
    printed = await game(shot)
    assert "Disruption" in printed
    assert "Witch's Fly ends" in printed


async def test_a_revolver_is_empty_after_its_six_shots_and_not_before(duel):
    await duel("/gm set Ana weapon:Revolver (12/24/48, 2d6, Shots 6, Reload 1)")
    shot = "/attack target:Orc weapon:Revolver"
    emptied = ["is empty" in await duel(f".dice 2 3\n{shot}") for _ in range(6)]
    assert emptied == [False] * 5 + [True]
    assert "is empty" in await duel.refused(shot)
    await duel("/action what:reload")
    assert "is empty" not in await duel(f".dice 2 3\n{shot}")


async def test_a_sheet_shows_how_its_weapons_were_read(game):
    await game("/sheet new Cole weapon:Two Pistols (12/24/48, 2d6, Shots 6, Reload 2, silver)")
    assert "read as: 2 of them, 6 shots, then Reload 2, silver" in await game("/sheet show Cole")


async def test_a_poisoned_blade_still_cuts_the_undead(duel):
    await duel("""
        /gm set Ana weapon:Kris (Str+d4, poison)
        /sheet paste Ghoul Pace: 6; Parry: 4; Toughness: 5 Special Abilities: • Undead: \
+2 Toughness; immune to poison and disease.
        /fight add Ghoul
        .dice 4 2  5 3
    """)
    assert "Ghoul is Shaken" in await duel("/attack target:Ghoul weapon:Kris")
