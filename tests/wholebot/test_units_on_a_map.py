"""Two musket units fight to a surrender, through the real discord.py client in simcord."""

import pytest

from tests.wholebot.night import game_night


@pytest.mark.parametrize("edition, cover", [("explorer", 2), ("swade", 4)])
async def test_no_distance_cover_or_head_count_is_typed(tmp_path, edition, cover):
    async with game_night(tmp_path) as night:
        gm, ana = night.gm, night.ana

        def told():
            return "\n".join(each.content for each in night.channel.history(viewer=night.bo))

        await night.slash(gm, "fight start", edition=edition)
        await night.slash(gm, "unit add", name="Redcoats", count=4, formation="formed", player=ana)
        await night.slash(
            gm, "unit add", name="Militia", count=6, formation="irregular", side="rebels"
        )
        await night.slash(gm, "map new")
        await night.slash(gm, "map mark", what="cover", at="T1:T20")
        night.fix(cards="KS 9C")
        await night.slash(gm, "fight deal")

        await night.slash(ana, "go", to="Militia", who="Redcoats")
        await night.click(ana, night.last(ana), 'Go 3" (half Pace)')
        night.fix("6 3 7 4  6 3 7 4  2  3  " + "3 2")
        await night.slash(ana, "unit fire", name="Redcoats", target="Militia")
        assert f"−{cover} Medium cover" in told() and "failure, broken" in told()

        await night.restart()
        night.fix("2 1")
        await night.slash(ana, "next")
        assert 'back 3" from Redcoats' in told() and "prisoners" not in night.tracked

        night.fix(cards="KH 9D")
        await night.slash(gm, "next")
        await night.slash(ana, "unit move", name="Redcoats", to="Militia")
        await night.click(ana, night.last(ana), 'Go 6" of the way')
        assert "Militia**: 4 taken" in told() and "prisoners" in night.tracked

        await night.slash(gm, "gm undo")
        assert "prisoners" not in night.tracked
