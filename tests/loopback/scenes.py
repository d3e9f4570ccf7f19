"""Fights set up through the mock, for tests and benchmarks."""

HERO = {
    "name": "Ana",
    "wild": True,
    "player": "Ana",
    "traits": "agility d8, strength d8, vigor d8, spirit d6, fighting d8",
    "weapon": "Sabre (Str+d6)",
}
GOLEM = {"name": "Golem", "parry": 5, "toughness": 200}


async def duel(discord, channel="table", player="Ana"):
    """Round 1 of Ana, with her three Bennies, against a golem that she cannot harm."""
    await discord.play("fight start", channel=channel)
    await discord.play("fight add", channel=channel, **{**HERO, "player": player})
    await discord.play("fight add", channel=channel, **GOLEM)
    return await discord.play("fight deal", channel=channel)


def told(discord, words):
    """Await it for the channel's messages that hold these words, once there are any."""
    return discord.until(lambda: [m for m in discord.history() if words in m["content"]])


def title(message):
    return message["embeds"][0]["title"]


async def tracker_shows(discord, start, channel="table"):
    """The channel's tracker, once its title starts so."""

    def found():
        trackers = [message for message in discord.history(channel) if message["embeds"]]
        return next((each for each in trackers if title(each).startswith(start)), None)

    return await discord.until(found)
