import pytest

from tests.loopback.mock import LOADING
from tests.loopback.payloads import INVITED
from tests.loopback.process import BotProcess
from tests.loopback.scenes import duel, title, told, tracker_shows

CALLBACK = "POST /interactions/*"
PIN_MESSAGES, SEND_MESSAGES = 1 << 51, 1 << 11


def edit_of(message):
    return f"PATCH /channels/*/messages/{message['id']}"


@pytest.fixture
async def tracker(discord, bot):
    await duel(discord)
    await discord.until(discord.pinned)
    return await tracker_shows(discord, "Round 1")


async def test_an_answer_outlasts_limits_errors_and_expiry_with_the_same_dice(discord, bot):
    faults = [(429, 0), (502, 0), (404, 10062)]
    for number, fault in enumerate(faults, start=1):
        discord.fail(CALLBACK, *fault)
        await discord.command("roll", dice=f"9d1000+{number}000")
        await told(discord, f"{number}000")
    await bot.stop()
    shown = [message["content"] for message in discord.history()]
    assert shown == bot.saved.log()
    assert len(shown) == len(faults)


async def test_a_secret_that_comes_too_late_stays_out_of_the_channel(discord, bot):
    discord.fail(CALLBACK, 404, 10062)
    await discord.command("roll", dice="700+77", secret=True)
    await told(discord, "in secret")
    await bot.stop()
    assert not any("777" in message["content"] for message in discord.history())


async def test_slow_work_is_deferred_before_the_right_audience(discord, tmp_path):
    async with BotProcess(discord, tmp_path, WILDDIE_DEFER_AFTER="0"):
        stuck = discord.hold("PATCH /webhooks/*")
        odds = await discord.command("odds", dice="s8")
        await discord.until(lambda: discord.count("PATCH /webhooks/*"))
        assert odds.original["flags"] == LOADING
        stuck.set()
        assert (await odds).public[0]["files"] == ["odds.png"]

        await duel(discord)
        assert not (await discord.play("gm screen")).public
        assert not (await discord.play("next", by="Bo")).public


async def test_files_arrive_over_an_uplink_that_is_too_slow_for_a_first_response(discord, bot):
    discord.slow_uplink = True
    await duel(discord)
    export = await discord.play("gm export")
    assert export.messages[0]["files"] and not export.public
    assert (await discord.play("odds", dice="s8")).public[0]["files"]


async def test_a_restore_whose_copy_is_lost_cannot_be_confirmed(discord, bot):
    await duel(discord)
    (file,) = (await discord.play("gm export")).messages[0]["files"]
    await discord.play("fight deal")
    discord.fail("PATCH /webhooks/*", 413, 40005)
    (answer,) = (await discord.play("gm restore", file=file)).messages
    assert "held back" in answer["content"]
    assert not answer["components"]
    assert bot.saved.table().fight.round == 2


async def test_no_reply_waits_on_an_edit_and_those_behind_it_merge(discord, tracker):
    stuck, before = discord.hold(edit_of(tracker)), discord.count(edit_of(tracker))
    await discord.play("fight deal")
    await discord.until(lambda: discord.count(edit_of(tracker)) > before)
    for _ in range(7):
        await discord.play("fight deal")
    assert title(tracker).startswith("Round 1")

    stuck.set()
    assert await tracker_shows(discord, "Round 9") is tracker
    assert discord.count(edit_of(tracker)) == before + 2


async def test_an_edit_outlasts_limits_and_errors(discord, tracker):
    for number, status in enumerate((429, 502, 503), start=2):
        discord.fail(edit_of(tracker), status)
        await discord.play("fight deal")
        assert await tracker_shows(discord, f"Round {number}") is tracker


async def test_a_tracker_that_is_deleted_or_too_old_to_edit_is_replaced(discord, bot, tracker):
    del discord.messages[tracker["id"]]
    await discord.play("fight deal")
    await tracker_shows(discord, "Round 2")

    discord.fail(edit_of(tracker), 429, 30046, retry_after=600)
    await discord.play("fight deal")
    latest = await tracker_shows(discord, "Round 3")
    await bot.stop()
    assert [message for message in discord.history() if message["embeds"]] == [latest]
    assert latest["pinned"]


async def test_a_tracker_that_cannot_be_pinned_says_why_and_works(discord, bot):
    discord.fail("PUT /channels/*", 400, 30003)
    await duel(discord)
    await told(discord, "no more pins")
    await tracker_shows(discord, "Round 1")

    discord.permissions = INVITED & ~PIN_MESSAGES
    await discord.play("fight show")
    await told(discord, "needs Pin Messages")
    assert discord.count("PUT /channels/*") == 1


async def test_a_missing_permission_is_named_and_granting_it_is_enough(discord, bot):
    discord.permissions = INVITED & ~SEND_MESSAGES
    assert "Round 1" in (await duel(discord)).text
    await told(discord, "needs: Send Messages.")
    assert discord.count("* /channels/*") == 0

    discord.permissions = INVITED
    await discord.play("fight deal")
    await tracker_shows(discord, "Round 2")


async def test_an_archived_thread_is_redrawn_at_its_next_command(discord, tracker):
    discord.fail(edit_of(tracker), 400, 50083)
    before = discord.count(edit_of(tracker))
    await discord.play("fight deal")
    await discord.until(lambda: discord.count(edit_of(tracker)) > before)
    await discord.play("roll", dice="d6")
    assert await tracker_shows(discord, "Round 2") is tracker


async def test_play_goes_on_after_the_gateway_drops(discord, tracker):
    await discord.drop_gateway()
    await discord.until(lambda: discord.resumes)
    await discord.play("fight deal")

    # Now the session is lost too, and the bot must log in afresh.
    await discord.forget_session()
    await discord.until(lambda: len(discord.logins) == 2)
    await (await discord.click(await tracker_shows(discord, "Round 2"), "Deal new round"))
    assert await tracker_shows(discord, "Round 3") is tracker
    assert discord.count("PUT /applications/*") == 1
