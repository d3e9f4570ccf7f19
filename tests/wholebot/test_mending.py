"""Mending through the real client: the channel never shows two truths."""

from tests.wholebot.night import controls, game_night


def saying(night, words):
    return [each for each in night.channel.history(viewer=night.bo) if words in each.content]


async def test_an_ask_is_mended_by_pressing_and_its_one_message_follows(tmp_path):
    async with game_night(tmp_path) as night:
        await night.slash(night.gm, "fight start", edition="swade")
        for name, player in (("Ana", night.ana), ("Bo", night.bo)):
            await night.slash(night.gm, "fight add", name=name, player=player, traits="notice d6")
        await night.slash(night.gm, "gm ask", trait="notice")
        for player, dice in ((night.ana, "2 1"), (night.bo, "3 1")):
            night.fix(dice)
            await night.click(player, saying(night, "asks for a roll")[0], "Roll Notice")
        await night.restart()

        await night.click(night.ana, saying(night, "Ana, Notice")[0], "Adjust")
        await night.pick(night.ana, night.last(night.ana), "+2 to the roll")
        night.fix("5 1")
        await night.click(night.bo, saying(night, "Bo, Notice")[0], "Benny")

        (tally,) = saying(night, "Results")
        assert "Ana: 4, success" in tally.content and "Bo: 5, success" in tally.content
        first, standing = saying(night, "Ana, Notice")
        assert "Adjusted" in first.content and not controls(first)
        assert "adjusts the roll" in standing.content and controls(standing)
