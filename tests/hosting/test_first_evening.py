"""A new server's first evening, by the bot's own hints, while another server does its worst."""

import asyncio
import itertools
from contextlib import asynccontextmanager

from tests import discord_reading
from tests.loopback import payloads
from tests.loopback.scenes import told, tracker_shows

DISCORDS_DEADLINE = 3
OTHER_SERVER = 3000
TROLL = """Troll (Wild Card)
Attributes: Agility d6, Smarts d4, Spirit d6, Strength d12, Vigor d10
Skills: Fighting d8, Notice d4
Pace: 6; Parry: 6; Toughness: 9
Gear: Oar (Str+d8)."""
NUMBERS = {"Parry": "2", "Toughness": "20", "Weapon": "Str+d4"}
"""For whatever the bot asks. Anything else is a trait, and gets a d6."""

HEAVIEST = {
    "altitude": [
        "/fight start edition:swade",
        "/gm settings high_altitude:true",
        "/fight add name:Ally count:200 side:party traits:vigor d8 parry:5 toughness:6",
        "/fight end",
        "/gm altitude height:12000 hours:240",
    ],
    "names": [
        "/fight start",
        "/fight add name:Ana wild:true traits:fighting d8, strength d8 weapon:Str+d6",
        "/fight add name:Orc count:399",
        "/attack who:Ana target:Orc " + ",".join(["1-399"] * 82),
    ],
    "preview": [
        "/fight start edition:swade",
        "/fight add name:Ana wild:true traits:shooting d8",
        "/fight add name:Giant wild:true parry:5 toughness:200",
        "/attack who:Ana target:Giant weapon:50d100 preview:true",
    ],
}


async def send(discord, line, /, **rest):
    """Send a line as Discord reads it. `rest` is who sends it, where, and options to fill in."""
    name, options = discord_reading.read(line)
    return await discord.command(name, **options, **rest)


async def play(discord, line, **rest):
    return await (await send(discord, line, **rest))


def hinted(text, command):
    """The first hint for this command in a message of the bot's."""
    return next(line for line in discord_reading.suggested(text) if line.startswith(command))


def labels(message):
    return [button["label"] for row in message["components"] for button in row["components"]]


async def press(discord, exchange, label, by="GM"):
    """Press a button of this answer, whose messages may still be arriving."""

    def offering():
        return [m for m in exchange.messages if any(x.startswith(label) for x in labels(m))]

    (message,) = await discord.until(offering)
    return await (await discord.click(message, label, by=by))


async def page(discord, tour, name):
    """Turn `/help` to this page, which takes the place of the last, and return its text."""
    turning = await discord.click(tour.messages[0], name)
    return (await discord.until(lambda: turning.original))["content"]


async def give_numbers(discord, exchange):
    """Answer each question that stands in a move's way, and return the move's own answer."""
    while asked := [label for label in labels(exchange.messages[0]) if label.startswith("Give ")]:
        form = (await press(discord, exchange, asked[0])).form
        number = NUMBERS.get(asked[0].removeprefix("Give "), "d6")
        exchange = await (await discord.submit(form, number))
    return exchange


@asynccontextmanager
async def under_strain(discord, bot):
    """From before the block until after it, three tables run the heaviest inputs over and over."""
    await discord.emit("GUILD_CREATE", payloads.server() | {"id": str(OTHER_SERVER)})
    begun, over = asyncio.Semaphore(0), asyncio.Event()

    async def strain(name, lines):
        for lap in itertools.count():
            place = {"server": OTHER_SERVER, "channel": f"{name} {lap}", "by": f"GM of {name}"}
            for line in lines[:-1]:
                step = await play(discord, line, **place)
                assert lap or step.id in bot.saved.applied(), step.text
            heavy = await send(discord, lines[-1], **place)
            if lap == 0:
                begun.release()
            await heavy
            if over.is_set():
                return

    async with asyncio.TaskGroup() as tables:
        for name, lines in HEAVIEST.items():
            tables.create_task(strain(name, lines))
        for _ in HEAVIEST:
            await begun.acquire()
        yield
        over.set()


async def first_fight(discord, tour):
    await play(discord, hinted(tour, "/fight start"))
    joining = await (await discord.click(await tracker_shows(discord, "Ready"), "Join", by="Cy"))
    await press(discord, joining, "Play Ana", by="Cy")
    await (await discord.click(await tracker_shows(discord, "Ready"), "Deal"))
    await tracker_shows(discord, "Round 1")
    attack = await give_numbers(discord, await play(discord, hinted(tour, "/attack"), by="Cy"))
    await discord.until(lambda: any("Orc 1" in message["content"] for message in attack.public))


async def injured_monster(discord, advice):
    form = (await play(discord, hinted(advice, "/sheet paste"))).form
    await (await discord.submit(form, TROLL))
    await play(discord, hinted(advice, "/fight add"), name="Troll")
    hit = await play(discord, hinted(advice, "/damage"), target="Troll", amount="13")
    await press(discord, hit, "Take it")
    await play(discord, "/injury who:Troll roll:3")


def troll(bot):
    return next(figure for figure in bot.saved.table().figures if figure.name == "Troll")


async def test_from_an_empty_server_to_a_restore_and_no_answer_is_late(discord, bot):
    await bot.ready()
    discord.deadline, discord.slow_uplink = DISCORDS_DEADLINE, True
    async with under_strain(discord, bot):
        tour = await play(discord, "/help")
        roll = hinted(tour.text, "/roll")
        advice, players = [await page(discord, tour, name) for name in ("GM", "Players")]
        await first_fight(discord, f"{advice}\n{players}")
        assert (await play(discord, roll, by="Cy")).public
        names = [figure.name for figure in bot.saved.table().figures]
        assert names == ["Ana", "Bo", "Orc 1", "Orc 2", "Orc 3"]

        await injured_monster(discord, advice)
        # 13 against Toughness 9 is one raise, and a 3 on the Injury Table is an arm.
        injured = troll(bot)
        assert (len(injured.wounds), len(injured.injuries)) == (1, 1)
        await told(discord, " arm")

        export = await play(discord, "/gm export")
        (file,) = export.messages[0]["files"]
        await play(discord, "/fight remove who:Troll")
        asked = await play(discord, hinted(export.text, "/gm restore"), file=file)
        assert asked.messages[0]["files"]
        assert "Troll" not in [figure.name for figure in bot.saved.table().figures]
        restored = await press(discord, asked, "Restore")
        assert restored.text.startswith("Restored 1 table, 1 sheet")
        assert (troll(bot).wounds, troll(bot).injuries) == (injured.wounds, injured.injuries)

    assert all(exchange.acknowledged_at for exchange in discord.exchanges.values())
    assert "Could not answer" not in bot.log
    assert not any("went wrong" in exchange.text for exchange in discord.exchanges.values())
