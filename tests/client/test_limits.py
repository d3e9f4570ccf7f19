"""Panels at a table of the longest names and lists. `replies_fit_discord` checks ordinary ones."""

import re

import pytest

from bot.render.pictures.emoji import PICTURES
from bot.service.reply import Button, Field, Form, Menu, MenuChoice, Message, Reply
from tests.discord_limits import reply_breaches

LONG = "🐺*" * 27
WEAPONS = ", ".join(f"{LONG[:40]}{letter} (12/24/48, 2d6, RoF 3)" for letter in "abcdefghijkl")
MAGE = (
    "Attributes: Agility d6, Smarts d8, Spirit d6, Strength d6, Vigor d6 "
    "Skills: Spellcasting d8, Fighting d8, Shooting d8 Edges: Sweep, Frenzy, Command "
    f"Gear: {WEAPONS} Power Points: 99 Powers: Barrier, blast, blind, bolt, boost/lower trait, "
    "burrow, burst, confusion, damage field, deflection, disguise, dispel, entangle, fear, fly, "
    "havoc, healing, illusion, invisibility, protection, puppet, slumber, smite, stun, teleport, "
    "zombie."
)


@pytest.mark.parametrize("terrain", ["", "/map new 40x40"])
async def test_every_panel_of_a_crowded_table_fits(game, unpainted, terrain):
    await game("/fight start edition:swade")
    for letter in "abcd":
        await game(f'/fight add "{LONG}{letter}" count:8 parry:5 toughness:5')
    await game(f'.as Ana\n/sheet paste "{LONG}" {MAGE}\n/fight join\n.as GM\n{terrain}')
    await game(".cards 2C 3C 4C 5C AS\n/fight deal")
    service, caller = game.terminal.service, game.terminal.caller
    to_read, tried, longest = [game.reply], set(), 0
    while to_read:
        reply = to_read.pop()
        assert not reply_breaches(reply)
        for message in filter(None, (*reply.messages, reply.redraw)):
            assert "went wrong inside" not in message.text
            for menu in message.menus:
                longest = max(longest, len(menu.choices))
                for choice in {menu.choices[0], menu.choices[-1]}:
                    if (menu.prompt, choice.label) not in tried:
                        tried.add((menu.prompt, choice.label))
                        to_read.append(await service.pick(caller, menu.id, choice.value))
            for button in message.buttons:
                if button.label not in tried and not re.match("End|Roll|Play|Hold", button.label):
                    tried.add(button.label)
                    to_read.append(await service.press(caller, button.id))
    assert longest >= 24, "The menus of targets and powers were meant to be full."


async def test_the_limits_notice_what_discord_would_refuse_or_the_client_would_drop():
    twice = Menu("m", "", (MenuChoice("A", "a", chosen=True), MenuChoice(" ", "a", chosen=True)))
    buttons = tuple(Button("Go", str(number)) for number in range(21))
    form = Form("f", "Edit", (Field("Text", filled="🐺" * 2001),))
    assert reply_breaches(Reply((Message("x", buttons=buttons, menus=(twice,)),), form)) == [
        "a field's text: 4002, not 0 to 4000",
        "repeated values: 1, not 0 to 0",
        "chosen choices: 2, not 0 to 1",
        "a choice's label: 0, not 1 to 100",
        "controls with no room: 1, not 0 to 0",
    ]


def test_the_emoji_can_be_uploaded():
    assert len(PICTURES) <= 2000
    for name, picture in PICTURES.items():
        assert re.fullmatch(r"[A-Za-z0-9_]{2,32}", name)
        assert len(picture) <= 256 * 1024
