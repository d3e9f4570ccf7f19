"""No refusal buys a second roll."""

import pytest

from bot.store import tables
from bot.store.sqlite import StoreError

DUEL = """
/fight start edition:swade
/fight add Ana wild:true player:Ana traits:"fighting d8, strength d8" weapon:"Sabre (Str+d6)"
/fight add Troll wild:true parry:5 toughness:4 bennies:0
/gm set Troll wounds:3
.as Ana
"""
FELLING = ".dice 7 2 7 5"
"""A hit, and 12 damage against Toughness 4, which calls for a Vigor roll."""


async def lacking_vigor(game, before, line):
    await game(f"{DUEL}\n{before}\n{FELLING}")
    assert "no Vigor" in await game.terminal.run_line(line)
    await game(".dice 1 1")


@pytest.mark.parametrize(
    ("before", "line"), [("", "/attack Troll"), (".dice 2 2\n/attack Troll", ".press Benny")]
)
@pytest.mark.parametrize("restart", [False, True])
async def test_the_same_blow_lands_once_the_number_is_given(game, on_disk, before, line, restart):
    await lacking_vigor(game, before, line)
    if restart:
        await game.restart()
    else:
        assert "no Vigor" in await game.terminal.run_line(line)
    assert "= 12" in await game(".as GM\n.dice 3 3 3 3\n.press Give\n.answer d6\n.as GM")


async def test_kept_dice_wait_for_their_roll_and_are_used_once(game):
    await lacking_vigor(game, "", "/attack Troll")
    await game('.as GM\n/gm set Troll traits:"vigor d6" wounds:0\n.dice 3\n/roll d8\n.as Ana')
    assert "= 12" in await game("/attack Troll")
    assert "miss" in await game(".dice 2 2\n/attack Troll")


async def test_a_move_that_cannot_be_saved_keeps_its_dice(game, monkeypatch):
    def fail(*_):
        raise StoreError("The disk is full.")

    await game(f"{DUEL}\n.dice 2 2")
    with monkeypatch.context() as patch:
        patch.setattr(tables, "push", fail)
        await game.refused("/attack Troll")
    assert "miss" in await game(f"{FELLING}\n/attack Troll")


async def test_reminders_do_not_keep_the_rules_effects_off(game):
    await game("""
        /fight start edition:swade
        /fight add Ana player:Ana bennies:0 traits:"smarts d4, vigor d6" toughness:5 edges:Berserk
        .as Ana
    """)
    await game("\n".join(f"/effect e{number}" for number in range(25)))
    assert "25 effects" in await game.refused("/effect more")
    await game(".as GM\n/condition Stunned who:Ana\n.dice 1 2\n/damage Ana 6")
    assert {"berserk", "stunned"} <= set((await game.figure("Ana"))["conditions"])
