"""A seeded walk through legal and illegal moves, drawn from the real command tree."""

import os
import random
import re

import msgspec
import pytest
from discord import AppCommandOptionType as OptionType

from bot.rules.basics.cards import DECK
from bot.rules.engine.stats import Stats
from bot.rules.state.table import Table
from bot.rules.turns.deck import in_play
from bot.terminal.options import offered

SEEDS = range(int(os.environ.get("WALKS", 6)))
STEPS = 250
TRAP = "@everyone **x** <@1> `y` [a](http://b)"
TRAITS = (
    "agility d8, smarts d6, spirit d6, strength d8, vigor d6, fighting d8, shooting d8, faith d8"
)
EDGES = (
    "Sweep, Frenzy, First Strike, Charge In, Quick, Berserk, Tactician, Witchcraft, Hard to Kill"
)
ARMS = "Axe (Str+d8), Musket (10/20/40, 2d8, Reload 1), Bomb (5/10/20, 3d6, MBT, may set alight)"
SETUP = f"""
/fight add Ana player:Ana traits:"{TRAITS}" edges:"{EDGES}" weapon:"{ARMS}"
/fight add "{TRAP}" player:Bo traits:"{TRAITS}" weapon:"{ARMS}"
/fight add Orc count:4 traits:"{TRAITS}" weapon:"{ARMS}"
/fight add Troll wild:true traits:"{TRAITS}" edges:"Fast Regeneration, Hardy" weapon:Str+d6
/fight add "Air Elemental"
/fight add Ghoul wild:true bennies:0 parry:2 toughness:2 edges:Berserk
/unit add Redcoats 7 formation:formed side:party
/unit add Militia 7 formation:irregular
/fight deal
"""
OFTEN = ["attack"] * 14 + ["next"] * 8 + ["damage", "action", "power cast", "unit fire"] * 4
SLOW_OR_FINAL = ("odds", "gm forget", "forget", "gm restore", "gm handover", "sheet import")
WORDS = (
    "2d6",
    "9",
    "25",
    "s8+1",
    "d8",
    "AS",
    "12000",
    "fire",
    "vigor d8",
    "Quick",
    "Str+d6",
    "-",
    TRAP,
)
USERS = ("GM", "Ana", "Bo", "Stranger")


async def random_line(dice, terminal):
    names = [name for name in terminal.commands if name not in SLOW_OR_FINAL]
    name = dice.choice(dice.choice((OFTEN, names)))
    command, line = terminal.commands[name], f"/{name}"
    for option in command.parameters:
        if option.required or dice.random() < (0.6 if option.name in ("who", "target") else 0.12):
            value = await random_value(dice, terminal, command, option)
            line += f' {option.display_name}:"{value}"'
    return line


async def random_value(dice, terminal, command, option):
    if option.type in (OptionType.integer, OptionType.number):
        near = dice.choice((-1, 0, 1, 1, 2, 3, 4, 8))
        return max(near, int(option.min_value if option.min_value is not None else near))
    if option.type in (OptionType.user, OptionType.role):
        return dice.choice(USERS)
    known = await offered(command, option, "", terminal.interaction())
    return dice.choice(known if known and dice.random() < 0.95 else WORDS)


async def stored(game):
    service = game.terminal.service
    async with service._context(game.terminal.caller) as context:
        return context.row.now


def counted_dice(terminal):
    """A list that gains each new face. A refused command's retry must add none to it."""
    thrown, face = [], terminal.chance.face
    terminal.chance.face = lambda sides: thrown.append(face(sides)) or thrown[-1]
    return thrown


def check_state(snapshot):
    table = snapshot.table()
    assert snapshot.shared_table == table, "the table that is kept in memory has been written on"
    assert msgspec.json.decode(msgspec.json.encode(table), type=Table) == table
    assert table.pool >= 0
    assert len({figure.name for figure in table.figures}) == len(table.figures)
    for figure in table.figures:
        assert min(figure.bennies, figure.conviction, figure.points_spent) >= 0
        assert len(figure.fatigue) <= 3
        assert not figure.queue or figure.waiting
        assert (Stats(figure, table).parry or 0) >= 0
    if fight := table.fight:
        held = [hand.card for hand in fight.hands if hand.card]
        held += [card for spare in fight.spare.values() for card in spare]
        assert len(held) == len(in_play(fight))
        assert len(set(fight.drawn)) == len(fight.drawn)
        assert set(held) <= set(fight.drawn) <= set(DECK)
        assert {hand.card_group for hand in fight.hands} == {
            figure.card_group for figure in table.present
        }
        assert fight.turn is None or fight.hand(fight.turn)


def only_asked_for_numbers(before, after):
    """A move that lacks a number is refused for now, and the table records that it waits."""
    if not (before.fight and after.fight) or before.fight.stalls == after.fight.stalls:
        return False
    after.fight.stalls = before.fight.stalls
    return after == before


def check_reply(reply):
    texts = [message.text for message in reply.messages]
    assert all(0 < len(text) <= 2000 for text in texts)
    assert all(len(message.buttons) <= 25 for message in reply.messages)
    if tracker := reply.tracker:
        assert all(len(page) <= 4096 for page in tracker.pages)
        assert len(tracker.title) + sum(map(len, tracker.pages)) <= 6000
        assert len(tracker.buttons) <= 25
        texts += tracker.pages
    for text in texts:
        assert "went wrong inside" not in text
        assert not re.search(r"@everyone|<@1>", text)
        outside_code = re.sub(r"(?s)```.*?```|(?<!\\)`[^`]*`", "", text)
        assert not re.search(r"(?<!\\)\*\*x|\]\(http://", outside_code)


@pytest.mark.parametrize("seed", SEEDS)
async def test_random_play_holds_the_invariants(game, unpainted, seed):
    dice, terminal = random.Random(seed), game.terminal
    await game(f"/fight start edition:{('explorer', 'swade')[seed % 2]}\n{SETUP}")
    accepted, thrown = 0, counted_dice(terminal)
    for _ in range(STEPS):
        # A change of speaker sends in a form that is half filled, which may be refused.
        await terminal.run_line(f".as {dice.choice(('GM', 'GM', 'GM', *USERS))}")
        before = await stored(game)
        labels = (await terminal.controls(terminal.channel.id)).labels(terminal.speaker.id)
        line = await random_line(dice, terminal)
        if dice.random() < 0.25 and labels:
            line = f".press {dice.choice(labels[:5])}"
        elif terminal.last_reply.form:
            line = f".answer {dice.choice(WORDS)}"
        print(terminal.speaker.display_name, line)
        thrown.clear()
        await terminal.run_line(line)

        reply, after = terminal.last_reply, await stored(game)
        check_reply(reply)
        check_state(after)
        accepted += not reply.refused
        if reply.refused:
            assert after == before or only_asked_for_numbers(before.table(), after.table())
            if thrown and not line.startswith(("/roll", ".answer")):
                thrown.clear()
                await terminal.run_line(line)
                assert terminal.last_reply.refused
                assert not thrown
        elif after.revision > before.revision and line.startswith(("/attack", "/next", "/unit")):
            await game(".as GM\n/gm undo")
            if after.revision == before.revision + 1:
                assert (await stored(game)).state == before.state
            await game("/gm redo")
            assert await stored(game) == after
        if after.table().fight is None:
            await game(".as GM\n/fight start")
            for each in SETUP.splitlines():
                await terminal.run_line(each)
    assert accepted > STEPS / 4


async def test_a_full_table_with_the_longest_names_fits_discord(game):
    await game("/fight start edition:swade")
    for card_group in range(36):
        name = f"{'_*' * 27}{chr(97 + card_group % 26)}{chr(97 + card_group // 26)}"
        await game(f'/fight add "{name}" count:11 toughness:5 traits:"vigor d6, spirit d6"')
        await game(f'/effect "{"e" * 50}" who:"{name} 1, 3, 5, 7" mod:2 rounds:9')
        await game(f'/damage "{name} 2-9" 2d6')
    assert "36 cards" in await game.refused("/fight add One")
    for line in ("/fight deal", "/fight show", "/gm screen", "/gm undo", "/fight end"):
        await game(line)
        check_reply(game.reply)
