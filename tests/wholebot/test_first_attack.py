"""From the bot's arrival to a first attack, with nothing typed but `/help`."""

import pytest

from tests.wholebot.night import controls, game_night

MOST_WORDS = 200
"""A minute's reading."""


class Thumbs:
    """Presses whatever is newest under a label, and counts. Opening a menu is a tap of its own."""

    def __init__(self, night):
        self.night, self.taps = night, 0

    def seen(self, member):
        return self.night.channel.history(viewer=member)

    def holding(self, member, label):
        for message in reversed(self.seen(member)):
            for control in controls(message):
                for each in control.get("options", [control]):
                    if each.get("label", "").partition(" (")[0] == label:
                        return message
        raise AssertionError(f"Nothing is labelled {label}.")

    async def press(self, member, *labels):
        for label in labels:
            self.taps += 1
            await self.night.click(member, self.holding(member, label), label)

    async def pick(self, member, *labels):
        for label in labels:
            self.taps += 2
            await self.night.pick(member, self.holding(member, label), label)


async def test_a_gm_and_two_players_attack_in_seven_taps(tmp_path):
    async with game_night(tmp_path) as night:
        thumbs = Thumbs(night)
        await night.slash(night.gm, "help")
        read = night.last(night.gm).content
        await thumbs.press(night.gm, "Start a fight")
        read += night.last(night.gm).content
        await thumbs.press(night.gm, "Start")
        await thumbs.press(night.ana, "Fighter")
        await thumbs.press(night.bo, "Wizard")
        night.fix(cards="4C KS 9H")
        await thumbs.press(night.gm, "Deal")
        await thumbs.press(night.ana, "Attack")
        read += " ".join(each.content for each in thumbs.seen(night.gm))
        # 7 hits Parry 6, and 7 + 4 is a raise over Toughness 7.
        night.fix(dice="7 2  7 4")
        await thumbs.press(night.ana, "Roll")

        assert "Fighter hits Orc 1: Orc 1 is out" in night.last(night.bo).content
        assert thumbs.taps == 7
        assert len(read.split()) <= MOST_WORDS


async def test_one_person_alone_picks_everything_and_attacks_on_a_map(tmp_path, unpainted):
    async with game_night(tmp_path) as night:
        thumbs, gm = Thumbs(night), night.gm
        await night.slash(gm, "help")
        await thumbs.press(gm, "Start a fight")
        await thumbs.pick(gm, "3 Outlaws", "Adventure Edition", "On a map")
        await thumbs.press(gm, "Start", "Gunslinger")
        night.fix(cards="4C KS")
        await thumbs.press(gm, "Deal", "Attack")
        night.fix(dice="2 3")
        await thumbs.press(gm, "Roll")

        assert "Gunslinger misses Outlaw" in night.last(night.ana).content
        assert "Adventure Edition" in night.tracker.embeds[0].title
        assert thumbs.taps == 12


@pytest.mark.parametrize("may_speak", [True, False])
async def test_a_server_that_adds_the_bot_is_told_of_help(tmp_path, may_speak):
    async with game_night(tmp_path) as night:
        guild = night.bot.get_guild(night.guild.id)
        if not may_speak:
            await guild.get_channel(night.channel.id).set_permissions(guild.me, send_messages=False)
            await night.env.settle()
        await night.bot.on_guild_join(guild)
        await night.env.settle()
        assert ["/help" in each.content for each in night.channel.history()] == [True] * may_speak
        assert not night.env.errors
