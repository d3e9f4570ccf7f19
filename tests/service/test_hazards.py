START = """
/fight start edition:swade
/fight add Ana player:Ana traits:"vigor d8, athletics d6"
/fight add Spy side:party hidden:true traits:"vigor d6"
"""
BLOCK = "Kit Attributes: Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d6 Skills: Fighting"


async def test_a_hazard_is_mended_undone_and_kept_secret_as_any_roll_is(game, on_disk):
    await game(START + ".dice 3 2 2\n/gm hazard cold")
    assert all(each.private for each in game.reply.messages if "Spy" in each.text)
    assert "Spy" not in await game(".as Ana\n/adjust mod:1")
    assert (await game.figure("Ana"))["fatigue"] == 0

    await game.restart()
    await game(".as GM\n.dice 2 2\n/gm hazard smoke who:Ana")
    await game(".as Ana\n.dice 7 1\n.press Benny")
    await game.refused(".press End the hazard")
    assert "Ana · 2 Bennies · in the cold · in the smoke" in await game("/fight show")
    await game(".as GM\n.press End the hazard")
    assert "smoke" not in await game("/fight show")
    await game("/gm undo")
    assert "smoke" in await game("/fight show")


async def test_a_second_import_says_what_changes(game):
    await game(f'/sheet paste text:"{BLOCK} d6"')
    advance = "for Kit: Parry 5 → 6 · Fighting die d6 → d8"
    assert advance in await game(f'/sheet paste text:"{BLOCK} d8"')
    assert advance in await game(".press Delete the old")
