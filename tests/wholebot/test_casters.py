"""A shaman fights a cleric by pressing alone, through the real discord.py client in simcord."""

from tests.wholebot.night import controls, game_night

BLOCK = (
    "{}\nAttributes: Agility d6, Smarts d8, Spirit d8, Strength d6, Vigor d6\n"
    "Skills: Faith d8, Fighting d8\nGear: Mace (Str+d6)\nPowers: {}. Power Points: 15"
)
SHAMAN = BLOCK.format("Shaman (Wild Card)", "Confusion, stun, havoc, fear, summon ally")
CLERIC = BLOCK.format("Cleric", "Relief, smite, healing")


async def test_every_power_of_both_is_cast_resisted_and_paid_for_with_no_number_typed(tmp_path):
    async with game_night(tmp_path) as night:
        gm, ana = night.gm, night.ana

        async def press(member, label, dice="", cards=""):
            night.fix(dice, cards)
            for message in reversed(night.channel.history(viewer=member)):
                if any(each.get("label", "").startswith(label) for each in controls(message)):
                    await night.click(member, message, label)
                    return night.last(night.bo).content
            raise AssertionError(f"There is no button {label}.")

        async def cast(member, *picks, cost, dice="5 2"):
            await press(member, "Cast")
            for label in picks:
                await night.pick(member, night.last(member), label)
            panel = night.last(member)
            assert f"Cost: {cost} Power Point" in panel.content and len(panel.components) <= 5
            return await press(member, "Roll", dice)

        await night.slash(gm, "fight start", edition="swade")
        for member, block, button in ((gm, SHAMAN, "Add to the fight"), (ana, CLERIC, "Play at")):
            form = await night.slash(member, "sheet paste")
            await member.submit_modal(form, {"answer": block})
            await press(member, button + " this table" * (member is ana))
        await press(gm, "Deal", cards="KS 5C")

        assert "Vulnerable" in await cast(gm, "Confusion", "Vulnerable", cost=1)
        await press(gm, "End turn")
        assert "no longer Vulnerable" in await cast(ana, "Relief", cost=1)
        await press(ana, "End turn", cards="KH 5D")

        assert "Toughness 7 (2)" in await cast(gm, "Summon Ally", "Bodyguard", cost=3)
        await press(gm, "End turn")
        await night.restart()
        assert "+2 to damage" in await cast(ana, "Smite", cost=2)
        await press(ana, "End turn", cards="KD 5H")

        await cast(gm, "Stun", cost=2)
        assert "Stunned" in await press(ana, "Resist Stun", "2 3")
        await press(ana, "Benny", "5 2")
        await press(gm, "Attack")
        await press(gm, "Roll", "6 1  5 5")
        await press(ana, "Take it")
        await press(gm, "End turn")
        await press(ana, "Unshake", "6 2")
        assert "heals 1 Wound" in await cast(ana, "Healing", cost=3, dice="7 2")
        await press(ana, "End turn", cards="KC 5S")

        await cast(gm, "Havoc", cost=2)
        assert 'thrown 7"' in await press(ana, "Resist Havoc", "2 3  3 4")
        await press(gm, "End turn")
        await press(ana, "End turn", cards="QS 4C")

        await cast(gm, "Fear", cost=2)
        assert "Fear table: Vulnerable" in await press(ana, "Resist Fear", "2 3  7")
        tracked = night.tracked
        assert "5/15 PP" in tracked and "9/15 PP" in tracked
        assert "Cleric's Smite: 2 rounds left" in tracked and "Stunned" not in tracked
