"""A forecast, through the real discord.py client in simcord."""

from bot.service.commands import forecasting
from tests.wholebot.night import controls, game_night


async def test_the_first_answer_is_refined_in_place_for_the_gm_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(forecasting, "SLICE", 0)
    monkeypatch.setattr(forecasting, "FIRST_ANSWER", 0)
    async with game_night(tmp_path) as night:
        gm = night.gm
        await night.slash(gm, "fight start", names="Fighter (starter)", edition="swade")
        seen = {each: len(night.channel.history(viewer=each)) for each in (gm, night.ana)}
        await night.slash(gm, "gm forecast", names="Dog (starter)")
        assert "from 4 fights.\n" in night.last(gm).content
        await night.click(gm, night.last(gm), "One more Dog")

        answer = night.last(gm)
        assert "Against Dog ×2" in answer.content and "from 4 fights.\n" in answer.content
        assert "Fighter: down" in answer.attachments[0].description
        assert len(answer.attachments) == 1 and len(controls(answer)) == 3
        await night.click(gm, answer, "Find a fair fight")
        assert "even fight" in night.last(gm).content and len(controls(night.last(gm))) == 3
        assert len(night.channel.history(viewer=gm)) == seen[gm] + 3
        assert len(night.channel.history(viewer=night.ana)) == seen[night.ana]
