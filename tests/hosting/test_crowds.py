import asyncio

from bot.service.service import MOST_WAITING
from tests.loopback.scenes import duel, tracker_shows


async def test_fifty_presses_at_once_act_once(discord, bot):
    await duel(discord)
    hit = await discord.play("damage", target="Ana", amount="10")
    before = bot.saved.snapshot()

    # The GM may answer for Ana, so two users' presses race each other.
    presses = [await discord.click(hit.public[-1], "Soak", by=by) for by in ("Ana", "GM") * 25]
    await asyncio.gather(*presses)

    assert sum(bool(press.public) for press in presses) == 1
    assert bot.saved.snapshot().revision == before.revision + 1
    assert bot.saved.table().figures[0].bennies == before.table().figures[0].bennies - 1


async def test_fifty_presses_on_the_tracker_end_one_turn(discord, bot):
    await duel(discord)
    tracker = await tracker_shows(discord, "Round 1")
    await asyncio.gather(*[await discord.click(tracker, "End turn") for _ in range(50)])
    fight = bot.saved.table().fight
    assert (fight.round, sum(hand.done for hand in fight.hands)) == (1, 1)


async def test_commands_in_many_channels_at_once_never_mix(discord, bot):
    async def play(name, rounds):
        here = {"channel": name, "by": f"GM of {name}"}
        await discord.play("fight start", names=f"{name} Chief, {name} Guard", **here)
        for _ in range(rounds):
            assert f"{name} Chief" in (await discord.play("fight deal", **here)).text
        return await tracker_shows(discord, f"Round {rounds} ", name)

    names = [first + second for first in ("Al", "Be", "Cor", "Dun") for second in "aeiou"]
    trackers = await asyncio.gather(*(play(name, 1 + n % 4) for n, name in enumerate(names)))

    for name, tracker in zip(names, trackers, strict=True):
        assert f"{name} Guard" in tracker["embeds"][0]["description"]
        figures = bot.saved.table(name).figures
        assert [figure.name for figure in figures] == [f"{name} Chief", f"{name} Guard"]


async def test_a_repeated_interaction_is_applied_once_even_after_a_crash(discord, bot):
    await duel(discord)
    deal = await discord.command("fight deal")
    await discord.repeat(deal)
    await deal
    await discord.repeat(deal)
    await bot.kill()
    await bot.start()
    await discord.repeat(deal)

    # One user's commands run in order, so the repeat is over when this is answered.
    await discord.play("roll", dice="d6")
    assert bot.saved.table().fight.round == 2
    assert len(deal.messages) == 1


async def test_one_users_flood_holds_up_only_that_user(discord, bot):
    flood = [
        await discord.command("odds", dice=f"{5 + number % 20}d12!+{number}", by="Flood")
        for number in range(MOST_WAITING * 2)
    ]
    await discord.play("fight start", names="Ana, Orcs", channel="quiet")
    assert sum(bool(each.public) for each in flood) < MOST_WAITING
    await discord.until(lambda: any("too many commands" in each.text for each in flood))


async def test_a_partys_rolls_gather_in_one_message_in_order(discord, bot):
    for name in ("Ana", "Bo"):
        await discord.play("fight join", by=name, traits="notice d6")
    asked = await discord.command("gm ask", trait="notice")
    (poll,) = await discord.until(lambda: asked.public)
    label, question = poll["components"][0]["components"][0]["label"], dict(poll)

    slow = discord.hold("POST /interactions/*")
    presses = [await discord.click(question, label, by=name) for name in ("Ana", "Bo")]
    while not bot.saved.applied() >= {press.id for press in presses}:
        await asyncio.sleep(0.01)
    slow.set()
    await bot.stop()

    assert "Ana:" in poll["content"] and "Bo:" in poll["content"]
    assert "Waiting" not in poll["content"]
