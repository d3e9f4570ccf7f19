"""A chase, through the real discord.py client in simcord."""

from tests.wholebot.night import game_night
from tests.wholebot.test_map import pictured


async def test_a_chase_is_pressed_mended_undone_and_drawn(tmp_path):
    async with game_night(tmp_path) as night:
        gm, ana, bo = night.gm, night.ana, night.bo
        await night.slash(gm, "fight start", edition="swade")
        for name, more in (("Ana", {"player": ana}), ("Thief", {}), ("Lurker", {"hidden": True})):
            await night.slash(gm, "fight add", name=name, traits="athletics d8", **more)
        night.fix(cards="4H 9S KD 7C 2H JS 5D QC 8H 10C 6H 2D")
        await night.slash(gm, "scene chase", places="Ana at 5, Thief at 7")
        (first,) = pictured(night)
        assert "Ana on card 5 (2♥), Complication, up now" in first.attachments[0].description

        await night.restart()
        night.fix("3 2")
        await night.click(ana, first, "Complication (Ana)")
        assert "back to card 4" in night.last(bo).content
        night.fix("5 2")
        await night.click(ana, night.last(ana), "Benny (Ana)")
        assert "Ana on card 5" in pictured(night)[0].attachments[0].description
        night.fix("8 1 2")
        await night.click(ana, night.last(ana), "Change Position (Ana)")
        (latest,) = pictured(night)
        assert "Ana on card 7 (5♦), up now. Thief on card 7" in latest.attachments[0].description

        await night.slash(gm, "gm undo")
        assert "Ana on card 5" in pictured(night)[0].attachments[0].description
        await night.slash(bo, "map show")
        (shown,) = pictured(night)
        assert "Ana on card 5" in shown.attachments[0].description
        for message in night.channel.history(viewer=bo):
            seen = [message.content, *(each.description or "" for each in message.embeds)]
            assert "Lurker" not in "".join(seen)
