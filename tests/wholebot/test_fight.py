"""Fights through the real discord.py client, in simcord."""

import pytest

from tests.wholebot.night import controls, game_night

HERO = b"""Ana Reyes
Attributes: Agility d8, Smarts d6, Spirit d6, Strength d8, Vigor d8
Skills: Fighting d8, Notice d6
Pace: 6; Parry: 6; Toughness: 6
Gear: Sabre (Str+d6)
"""
MONSTER = """Bog Ogre
Attributes: Agility d6, Smarts d4, Spirit d6, Strength d12, Vigor d10
Skills: Fighting d8, Notice d4
Pace: 6; Parry: 6; Toughness: 11 (1)
Gear: Club (Str+d8)
"""


async def test_a_fight_from_the_first_card_to_an_injury_with_a_restart_in_mid_soak(tmp_path):
    async with game_night(tmp_path) as night:
        gm, ana, bo = night.gm, night.ana, night.bo
        await night.slash(gm, "fight start", names="Bo quick, Orcs")
        numbers = {"toughness": 7, "armor": 1, "traits": "vigor d8, spirit d6", "bennies": 1}
        await night.slash(gm, "fight add", name="Ana", wild=True, player=ana, **numbers)
        await night.click(bo, night.tracker, "Join")
        tracker = night.tracker.id

        night.fix(cards="3C KS  5C  9H")
        await night.click(gm, night.tracker, "Deal")
        assert night.tracked.index("Bo") < night.tracked.index("Ana") < night.tracked.index("Orcs")
        await night.click(ana, night.last(ana), "End turn")
        assert "with Bo" in night.last(ana).content and "with Bo" not in night.last(bo).content
        await night.click(bo, night.last(bo), "End turn")
        turn = night.last(bo)
        assert f"<@{ana.id}>" in turn.content

        night.fix("6 4 5")
        asked = (await night.slash(gm, "damage", target="Ana", amount="2d6")).response
        assert "Waiting for **Ana**" in night.tracked
        await night.restart()

        assert (await night.click(bo, asked, "Soak")).ephemeral
        night.fix("5 2")
        await night.click(ana, asked, "Soak")
        assert "**Shaken** · 1\xa0Wound · 0\xa0Bennies" in night.tracked
        assert not controls(asked)
        assert (await night.slash(ana, "gm undo")).ephemeral

        night.fix("6 3 1")
        await night.click(ana, night.tracker, "Unshake")
        await night.click(ana, turn, "End turn")
        night.fix("5 2  6 2 1")
        await night.slash(gm, "damage", target="Ana", amount="19")
        assert "Dying" in night.tracked

        night.fix("7 3  3 4  3", cards="9D 2S")
        await night.slash(gm, "next")
        assert "**Unconscious** · 3\xa0Wounds · 0\xa0Bennies · Battered (Vigor d6)" in night.tracked
        assert (night.tracker.id, night.tracker.embeds[0].title[:7]) == (tracker, "Round 2")

        await night.slash(gm, "fight end")
        assert "Battered, permanent" in night.last(bo).content
        assert not night.channel.pinned_messages()


@pytest.mark.parametrize(("edition", "injury"), [("explorer", "Blinded"), ("swade", "Leg")])
async def test_a_pasted_monster_fights_an_imported_hero_to_an_injury(tmp_path, edition, injury):
    async with game_night(tmp_path) as night:
        gm, ana = night.gm, night.ana
        await night.slash(gm, "fight start", edition=edition)
        form = await night.slash(gm, "sheet paste")
        assert (await gm.submit_modal(form, {"answer": MONSTER})).ephemeral
        await night.slash(ana, "sheet import", file=("ana.txt", HERO))
        await night.slash(gm, "fight add", name="bog ogre")
        await night.slash(ana, "fight join")
        night.fix(cards="KS 5C")
        await night.click(gm, night.tracker, "Deal")
        offered = await gm.autocomplete(night.channel, "attack", "target", "an")
        assert [choice["value"] for choice in offered] == ["Ana Reyes"]

        # A hit for 12+9 and 5, which is five Wounds. The Soak fails, and she takes them.
        night.fix("7  12 9 5")
        await night.slash(gm, "attack", target="Ana")
        night.fix("2 1")
        await night.click(ana, night.last(ana), "Soak")
        # Vigor 7 less 3 is a success, and an 11 is the head in one edition and a leg in the other.
        night.fix("7 1  5 6" + " 3" * (edition == "explorer"))
        await night.click(ana, night.last(ana), "Take it")
        assert injury in night.last(night.bo).content
        assert injury in night.tracked


async def test_the_partys_rolls_gather_in_the_message_that_asked_for_them(tmp_path):
    async with game_night(tmp_path) as night:
        await night.slash(night.gm, "fight start")
        for member, name in ((night.ana, "Ana"), (night.bo, "Bo")):
            await night.slash(member, "fight join", name=name, traits="notice d6")
        assert (await night.slash(night.gm, "gm ask", trait="notice")).ephemeral
        asking = night.last(night.ana)

        for member, dice in ((night.ana, "5 1"), (night.bo, "2 3")):
            night.fix(dice)
            await night.click(member, asking, "Roll Notice")
        (gathered,) = [m for m in night.channel.history(viewer=night.bo) if m.id == asking.id]
        assert "Ana: 5, success" in gathered.content and "Bo: 3, failure" in gathered.content
        assert not gathered.components
