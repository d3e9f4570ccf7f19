"""A turn by pressing, through the real discord.py client in simcord."""

import pytest

from tests.wholebot.night import controls, game_night

NUMBERS = {"traits": "fighting d8, strength d6, spirit d6", "parry": 6, "toughness": 6}


def labels(message):
    return [each.get("label") for each in controls(message)]


@pytest.mark.parametrize("edition", ["explorer", "swade"])
async def test_a_player_and_a_group_attack_by_pressing_across_a_restart(tmp_path, edition):
    async with game_night(tmp_path) as night:
        gm, ana, bo = night.gm, night.ana, night.bo
        await night.slash(gm, "fight start", edition=edition)
        for name, more in (("Ana", {"player": ana}), ("Bo", {"player": bo}), ("Orc", {"count": 2})):
            await night.slash(gm, "fight add", name=name, weapon="Axe (Str+d6)", **NUMBERS, **more)
        night.fix(cards="KS 2C 9C")
        await night.click(gm, night.tracker, "Deal")

        assert (await night.click(ana, night.last(ana), "Attack")).ephemeral
        assert "Axe on" not in night.last(bo).content
        await night.pick(ana, night.last(ana), "Orc 2")
        await night.restart()
        await night.pick(ana, night.last(ana), "Wild Attack")
        form = await night.click(ana, night.last(ana), "Describe")
        await ana.submit_modal(form, {"answer": "She roars."})
        night.fix("4 2  2 2")
        await night.click(ana, night.last(ana), "Roll")
        told = night.last(bo)
        assert "Orc 2" in told.content and "She roars." in told.content
        assert "Shaken" in told.content
        assert not any("Roll" in labels(each) for each in night.channel.history(viewer=ana))

        await night.click(ana, told, "End turn")
        night.fix("5")
        await night.click(gm, night.last(gm), "Unshake")
        await night.click(gm, night.tracker, "Attack")
        await night.pick(gm, night.last(gm), "Bo")
        night.fix("2 2" if edition == "swade" else "2")
        await night.click(gm, night.last(gm), "Roll")
        await night.click(gm, night.last(bo), "End turn")
        night.fix(cards="KH 2D 9D")
        await night.click(bo, night.last(bo), "End turn")

        night.fix("2 2")
        await night.click(ana, night.last(ana), "Again: Axe on Orc 2, Wild Attack")
        assert "Orc 2" in night.last(bo).content and not night.chance.faces
