import asyncio
import threading
from dataclasses import replace

import pytest

from bot.dice.odds import forecast
from bot.rules.basics.chance import Fair, Loaded
from bot.rules.basics.settings import Edition
from bot.rules.figures.joining import Join, Recruit
from bot.service.commands.dice.macros import DeleteMacro, ListMacros, SaveMacro
from bot.service.commands.dice.rolling import RollDice, RollSecretly, ShowOdds
from bot.service.commands.fights.starting import StartFight
from bot.service.reply import Caller, Topic
from bot.service.service import Service
from bot.service.work.workers import WORKERS
from bot.store.sqlite import Database
from cogs.dice import Dice

GM, ANA, BO = (Caller(user, name, 10, 1) for user, name in enumerate(["GM", "Ana", "Bo"], 1))
ANA_DIRECT = replace(ANA, channel=20, server=None)


@pytest.fixture
def dice():
    return Loaded(Fair(seed=1))


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "dice.db")
    yield database
    await database.close()


@pytest.fixture
def service(database, dice):
    return Service(database, dice)


def button(reply, label):
    (found,) = [b.id for message in reply.messages for b in message.buttons if b.label == label]
    return found


def text(reply):
    return "\n".join(message.text for message in reply.messages)


async def rows(database, sql):
    async with database.transaction() as tx:
        return [tuple(row) for row in await tx.all(sql)]


async def seat_ana(service):
    await service.handle(GM, StartFight())
    await service.handle(ANA, Join(Recruit("Ana")))


async def bennies(service):
    return (await service.state(GM))["figures"][0]["bennies"]


async def test_a_roll_is_logged_and_counted_but_makes_no_snapshot(service, database, dice):
    dice.fix_faces([8, 3, 1])
    reply = await service.handle(ANA, RollDice("s8"))
    assert await rows(database, "SELECT public, revision FROM log") == [(text(reply), None)]
    luck = await rows(database, "SELECT user, sides, throws, total FROM luck ORDER BY sides")
    assert luck == [(ANA.user, 6, 1, 1), (ANA.user, 8, 2, 11)]
    assert not await rows(database, "SELECT * FROM snapshots")


async def test_a_benny_pressed_twice_at_once_is_spent_once(service):
    await seat_ana(service)
    benny = button(await service.handle(ANA, RollDice("s8")), "Benny")
    replies = await asyncio.gather(service.press(ANA, benny), service.press(ANA, benny))
    assert [reply.refused for reply in replies] == [False, True]
    assert await bennies(service) == 2
    assert replies[0].tracker


async def test_a_press_by_someone_else_leaves_the_benny_button_to_the_roller(service):
    await seat_ana(service)
    benny = button(await service.handle(ANA, RollDice("s8")), "Benny")
    assert (await service.press(BO, benny)).refused
    assert (await service.press(GM, benny)).refused
    assert await bennies(service) == 3
    assert not (await service.press(ANA, benny)).refused


async def test_a_roller_with_no_figure_spends_nobody_elses_benny(service):
    await seat_ana(service)
    reply = await service.press(GM, button(await service.handle(GM, RollDice("s8")), "Benny"))
    assert "attempt 2" in text(reply)
    assert await bennies(service) == 3


async def test_a_critical_failure_is_judged_by_the_edition_at_the_press(service, dice):
    dice.fix_faces([1, 1])
    benny = button(await service.handle(ANA, RollDice("s8")), "Benny")
    await service.handle(GM, StartFight(edition=Edition.SWADE))
    reply = await service.press(ANA, benny)
    assert reply.refused
    assert "cannot be rerolled" in text(reply)


async def test_buttons_outlast_a_restart_and_the_saved_roll_they_used(tmp_path, dice):
    service = await Service.open(tmp_path / "restart.db", dice)
    await service.handle(ANA, SaveMacro("sword", "s8+1"))
    dice.fix_faces([2, 2, 7, 2, 5, 2])
    first = await service.handle(ANA, RollDice("sword"))
    await service.handle(ANA, DeleteMacro("sword"))
    await service.close()

    service = await Service.open(tmp_path / "restart.db", dice)
    rerolled = await service.press(ANA, button(first, "Benny"))
    again = await service.press(BO, button(first, "Roll again"))
    await service.close()
    assert "**8** vs 4" in text(rerolled)
    assert "**6** vs 4" in text(again)


async def test_only_the_roller_and_the_gm_can_learn_a_secret_roll(service, database, dice):
    await seat_ana(service)
    dice.fix_faces([77])
    reply = await service.handle(ANA, RollSecretly("poison d100"))
    own, notice = reply.messages
    assert (own.private, notice.private) == (True, False)
    assert notice.text == "Ana rolls in secret."
    assert (await service.press(BO, button(reply, "Peek"))).refused
    for caller in (ANA, GM):
        (peeked,) = (await service.press(caller, button(reply, "Peek"))).messages
        assert (peeked.text, peeked.private) == (own.text, True)
    public, full = (await rows(database, "SELECT public, full FROM log ORDER BY id"))[-1]
    assert public == notice.text
    assert "**77**" in full


@pytest.mark.parametrize("label", ["Benny", "Roll again"])
async def test_a_secret_roll_stays_secret_when_it_is_made_again(service, label):
    await seat_ana(service)
    reply = await service.press(ANA, button(await service.handle(ANA, RollSecretly("s8")), label))
    assert "s8" in text(reply)
    assert all(message.private for message in reply.messages if "vs 4" in message.text)


async def test_a_peek_buttons_id_does_not_give_the_result_away(service):
    first, second = [await service.handle(ANA, RollSecretly("d1")) for _ in range(2)]
    assert button(first, "Peek") != button(second, "Peek")


async def test_everything_works_outside_a_server_and_leaves_no_log(service, database):
    await service.handle(ANA, SaveMacro("sword", "s8"))
    rolled = await service.handle(ANA_DIRECT, RollSecretly("sword"))
    replies = [
        *[await service.press(ANA_DIRECT, button(rolled, b)) for b in ("Benny", "Roll again")],
        await service.press(ANA_DIRECT, button(rolled, "Peek")),
        await service.handle(ANA_DIRECT, ShowOdds("sword")),
        await service.handle(ANA_DIRECT, ListMacros()),
    ]
    assert all("s8" in text(reply) and not reply.refused for reply in replies)
    assert not await rows(database, "SELECT * FROM log")

    manager = replace(BO, channel=20, server=None, manages_server=True)
    assert (await service.press(manager, button(rolled, "Peek"))).refused


def test_the_commands_are_offered_in_direct_messages_and_to_user_installs():
    commands = Dice(None).get_app_commands()
    assert {command.name for command in commands} == {"roll", "r", "odds", "macro"}
    for command in commands:
        assert command.allowed_contexts.to_array() == [0, 1, 2]
        assert command.allowed_installs.to_array() == [0, 1]


@pytest.mark.parametrize("roll", ["100x5s8", "word " * 390 + "s8", "100x5s8*999999999*1000"])
async def test_a_long_roll_and_its_reroll_fit_discord(service, roll):
    caller = replace(ANA, name="*" * 32)
    first = await service.handle(caller, RollDice(roll))
    second = await service.press(caller, button(first, "Benny"))
    assert "stands" in text(second)
    assert all(len(message.text) <= 2000 for message in (*first.messages, *second.messages))


async def test_odds_come_with_a_described_picture(service):
    (message,) = (await service.handle(ANA, ShowOdds("s8"))).messages
    (picture,) = message.files
    assert "Critical\xa0failure\xa0**2.1%**" in message.text
    assert picture.data.startswith(b"\x89PNG")
    assert "mean 6.48" in picture.alt


async def test_odds_wait_their_turn_and_hold_up_no_other_command(service, monkeypatch):
    loop, odds = asyncio.get_running_loop(), forecast.odds
    begun, release = asyncio.Queue(), threading.Event()

    def held(script):
        loop.call_soon_threadsafe(begun.put_nowait, script)
        release.wait(30)
        return odds(script)

    monkeypatch.setattr(forecast, "odds", held)
    askers = [replace(ANA, user=100 + n, channel=100 + n) for n in range(WORKERS + 2)]
    asked = asyncio.gather(*[service.handle(caller, ShowOdds("d6")) for caller in askers])
    try:
        for _ in range(WORKERS):
            await begun.get()
        assert "**1**" in text(await service.handle(BO, RollDice("d1")))
        assert begun.empty()
    finally:
        release.set()
        replies = await asked
    assert all("3.50" in text(reply) for reply in replies)


async def test_a_user_keeps_a_hundred_saved_rolls_and_may_still_replace_them(service):
    for number in range(100):
        assert not (await service.handle(ANA, SaveMacro(f"roll{number}", "d6"))).refused
    assert "100 saved rolls" in text(await service.handle(ANA, SaveMacro("more", "d6")))
    assert not (await service.handle(ANA, SaveMacro("roll7", "d8"))).refused
    assert not (await service.handle(BO, SaveMacro("more", "d6"))).refused
    assert "`roll99`" in text(await service.handle(ANA, ListMacros()))


async def test_a_saved_roll_has_a_limit_of_length(service):
    assert not (await service.handle(ANA, SaveMacro("long", "d6 " + "a" * 497))).refused
    assert "500 characters" in text(await service.handle(ANA, SaveMacro("long", "d6 " + "a" * 498)))


async def test_a_later_save_cannot_turn_a_plain_word_into_a_cycle(service):
    await service.handle(ANA, SaveMacro("bow", "s8 arrow"))
    reply = await service.handle(ANA, SaveMacro("arrow", "2d6! bow"))
    assert reply.refused
    assert "bow → arrow → bow" in text(reply)
    assert not (await service.handle(ANA, RollDice("bow"))).refused


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("", ["might", "sword"]),
        ("Swo", ["sword"]),
        ("sword", ["sword"]),
        ("d6!+mi", ["d6!+might"]),
        ("3xsw", ["3xsword"]),
        ("s8 at m", ["s8 at m", "s8 at might"]),
        ("s8", []),
        ("2d6!", []),
    ],
)
async def test_the_last_word_completes_and_a_whole_roll_comes_first(service, typed, offered):
    for name in ("sword", "might"):
        await service.handle(ANA, SaveMacro(name, "d8!"))
    assert await service.suggest(ANA_DIRECT, Topic.MACRO, typed) == offered
    assert await service.suggest(BO, Topic.MACRO, typed) == []
