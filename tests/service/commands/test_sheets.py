"""The /sheet commands, through the whole bot."""

import asyncio
import json
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.render.markup import MESSAGE_LIMIT
from bot.service.commands.sheets import bringing, filing
from bot.service.reply import Topic
from bot.sheets import MAX_BYTES, read_file

SAMPLES = Path(__file__).parents[2] / "sheets" / "samples"
GUNHAND = SAMPLES / "15_savagedus_gunhand.json"
HERO = json.loads(GUNHAND.read_bytes())["name"]
DICE = "Attributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d8 Skills: Fighting d6"


def block(name, toughness=8, more=""):
    return f"{name} {DICE} Pace: 6; Parry: 5; Toughness: {toughness} {more}"


def paste(name, toughness=8, more="", options=""):
    return f'/sheet paste text:"{block(name, toughness, more)}" {options}'


def saved(tmp_path, content):
    path = tmp_path / "sheet.txt"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def is_private(game):
    return all(message.private for message in game.reply.messages)


async def test_a_gms_block_is_a_private_extra_that_serves_every_table(game):
    assert "Orc is in your private bestiary" in await game(paste("Orc"))
    assert is_private(game)
    assert "enemy Extras, Parry 5, Toughness 8" in await game(".in cave\n/fight add Orc count:2")


@pytest.mark.parametrize(
    ("speaker", "name", "options", "rank", "shelf"),
    [
        ("GM", "Orc (WC)", "", "Wild Card", "bestiary"),
        ("GM", "Orc (WC)", "wild:false", "Extra", "bestiary"),
        ("GM", "Orc", "bestiary:false", "Wild Card", "character"),
        ("Ana", "Orc", "", "Wild Card", "character"),
        ("Ana", "Orc (Extra)", "", "Wild Card", "character"),
        ("Ana", "Orc", "wild:false", "Extra", "character"),
        ("Ana", "Orc", "bestiary:true", "Extra", "bestiary"),
    ],
)
async def test_where_a_sheet_goes_and_as_what(game, speaker, name, options, rank, shelf):
    printed = await game(f".as {speaker}\n{paste(name, options=options)}")
    assert f"Orc · {rank}" in printed
    assert shelf in next(line for line in printed.splitlines() if line.startswith("Orc is"))


async def test_a_sheet_brought_again_stays_where_and_what_it_was(game):
    await game(f".as Ana\n{paste('Orc', options='bestiary:true wild:true')}")
    printed = await game(f"{paste('orc', 9)}\n.press Delete")
    assert "orc · Wild Card" in printed
    assert "Replaced" in printed
    assert "Bestiary: orc\n1 of 500" in await game("/sheet list")


async def test_a_gm_who_has_started_no_fight_mends_the_guess_with_one_press(game):
    await game(f".as Dana\n/sheet new Dana\n{paste('Orc')}")
    assert is_private(game)
    assert "/fight start" in await game(".press Move to my bestiary")
    assert "Dana · in use" in await game("/sheet list")
    assert "enemy Extra, Parry 5" in await game("/fight start names:Orc")


async def test_an_unmarked_block_becomes_a_wild_card_with_one_press(game):
    await game(f"{paste('Orc')}\n.press Make it a Wild Card")
    assert "enemy Wild Card" in await game("/fight add Orc")


async def test_a_gm_hands_an_exported_hero_to_a_player(game):
    assert "player option" in await game(f'/sheet import "{GUNHAND}"')
    await game(f'/sheet import "{GUNHAND}" player:Ana')
    assert "no sheets" in await game("/sheet list")
    await game(f'/fight add "{HERO}"\n.as Ana')
    assert HERO in await game("/trait notice")


async def test_a_heros_allies_stay_extras(game, tmp_path):
    hero = json.loads(GUNHAND.read_bytes())
    hero["alliedExtras"] = [{**hero, "name": "Mule", "wildcard": False}]
    printed = await game(f'.as Ana\n/sheet import "{saved(tmp_path, json.dumps(hero))}"')
    assert "Mule · Extra" in printed
    assert f"{HERO} is the one in use" in printed


async def test_only_a_gm_files_for_a_player(game):
    await game(".as Ana")
    await game.refused(paste("Bo", options="player:Bo"))
    await game(".as GM")
    await game.refused(paste("Bo", options="player:Bo bestiary:true"))


async def test_the_reply_says_what_this_edition_applies(game):
    more = "Edges: Quick, Iron Jaw, Rich Special Abilities: • Immunity (Fire) • Bite: Str+d4"
    printed = await game(paste("Orc", more=more))
    assert (
        "(Explorer's Edition): Quick, Immunity (fire)\nNo numbers: Rich\nYours to apply: Iron Jaw\n"
        in printed
    )
    printed = await game(f"/gm settings edition:swade\n{paste('Orc', more=more)}")
    assert "(Adventure Edition): Quick, Iron Jaw, Immunity (fire)\nNo numbers: Rich" in printed


async def test_the_reply_names_what_was_not_read(game):
    assert "“Sneak d7” is not a die" in await game(paste("Orc").replace("Fighting d6", "Sneak d7"))


async def test_paste_with_no_text_opens_a_long_form_that_keeps_the_options(game, tmp_path):
    await game("/sheet paste name:Chief wild:true")
    assert game.reply.form.fields[0].long
    assert "Chief · Wild Card" in await game(f".form {saved(tmp_path, block('Orc'))}")


async def test_fifty_blocks_fit_discord_and_lose_no_note(game, tmp_path):
    more = "Edges: Quick, Level Headed, Improved Frenzy\nGear: a bone sword"
    text = "\n\n".join(block(f"Orc of Clan {n}\n", more=more) for n in range(50))
    assert "50 sheets are in your private" in await game(f'/sheet import "{saved(tmp_path, text)}"')
    sent = game.reply.messages
    assert len(sent) <= 3
    assert all(len(message.text) <= MESSAGE_LIMIT and message.private for message in sent)
    assert sent[1].files[0].data.decode().count("No damage is given for") == 50


async def test_a_file_over_the_limit_is_not_fetched(game):
    terminal = game.terminal
    command, interaction = terminal.commands["sheet import"], terminal.interaction()
    unfetchable = SimpleNamespace(size=MAX_BYTES + 1)
    await command.callback(command.binding, interaction, unfetchable)
    assert "limit of 2 MB" in interaction.reply.messages[0].text


async def test_a_download_that_fails_is_explained(game):
    async def read():
        raise ConnectionResetError

    terminal = game.terminal
    command, interaction = terminal.commands["sheet import"], terminal.interaction()
    await command.callback(command.binding, interaction, SimpleNamespace(size=9, read=read))
    assert "Attach it again" in interaction.reply.messages[0].text


async def test_others_play_on_while_a_file_is_read(game, monkeypatch):
    begun, release = threading.Event(), threading.Event()

    def slowly(*args):
        begun.set()
        assert release.wait(30)
        return read_file(*args)

    monkeypatch.setattr(bringing, "read_file", slowly)
    importing = asyncio.create_task(game(f'/sheet import "{GUNHAND}"'))
    await asyncio.to_thread(begun.wait, 30)
    await game(".as Ana\n/sheet new Ana")
    assert not importing.done()
    release.set()
    assert HERO in await importing


async def test_a_batch_over_the_limit_is_refused_whole(game, monkeypatch, tmp_path):
    monkeypatch.setattr(filing, "MOST_SHEETS", 2)
    await game(paste("Orc"))
    both = saved(tmp_path, f"{block('Elf')}\n\n{block('Imp')}")
    assert "can keep 2 sheets" in await game.refused(f'/sheet import "{both}"')
    assert "Bestiary: Orc\n" in await game("/sheet list")
    await game(f"{paste('Elf')}\n{paste('Orc', 9)}\n.as Ana\n{paste('Ana')}")


async def test_new_does_not_wipe_a_sheet(game):
    await game(paste("Orc"))
    assert "/sheet edit" in await game.refused("/sheet new orc parry:3")


async def test_a_bestiary_is_read_only_by_its_author_and_the_servers_gms(game):
    await game(f".as Dana\n/fight start\n{paste('Wyrm', 17)}\n.as Eve\n.in den\n/fight start")
    for command in ("show", "export", "edit", "delete", "use"):
        hidden = await game.refused(f"/sheet {command} name:Wyrm")
        assert hidden == (await game.refused(f"/sheet {command} name:Wyrx")).replace("Wyrx", "Wyrm")
    await game.refused(paste("Wyrm", options="player:Dana"))
    assert "Wyrm" not in await game("/sheet list player:Dana")
    assert "no sheet matched" in await game("/fight add Wyrm")
    for topic in (Topic.SHEET, Topic.RECRUIT):
        assert await game.terminal.service.suggest(game.terminal.caller, topic, "wy") == []

    assert "Toughness 17" in await game(".as GM\n/sheet show name:Wyrm")
    assert "Wyrm" in await game("/sheet list player:Dana")
    await game.refused("/sheet edit name:Wyrm parry:2")
    await game.refused("/sheet delete Wyrm")


async def test_a_character_is_open_to_the_gm_of_its_table_and_to_no_other_player(game):
    await game(f".as Dana\n/fight start\n.as Ana\n{paste('Ana')}\n/fight join\n.as Bo")
    await game.refused("/sheet show name:Ana")
    await game.refused("/sheet show player:Ana")
    await game(".in den\n/fight start")
    await game.refused("/sheet edit name:Ana parry:2")
    await game.refused(paste("Ana", 3, options="player:Ana"))
    await game(".in table\n.as Dana\n/sheet edit player:Ana parry:7")
    assert (await game.figure("Ana"))["parry"] == 7
    await game.refused("/sheet edit player:Ana bestiary:true")


async def test_a_hero_imported_again_keeps_wounds_injuries_and_bennies(game):
    await game(f".as Ana\n{paste('Ana')}\n/fight join\n.as GM\n/gm set Ana wounds:2 bennies:1")
    await game(".dice 1 2\n/injury who:Ana")
    before = await game.figure("Ana")
    assert before["injuries"]
    assert "has a new sheet" in await game(f".as Ana\n{paste('Ana', 10)}\n.press Delete")
    assert await game.figure("Ana") == before | {"toughness": 10}


async def test_an_edit_from_another_channel_reaches_the_figure_and_its_tracker(game):
    await game(f"/fight start\n.as Ana\n{paste('Ana')}\n/fight join")
    table = game.terminal.caller.channel
    await game('.in chat\n/sheet edit traits:"vigor d12" rename:Anna')
    assert is_private(game)
    assert game.reply.tracker.channel == table
    assert (await game.state())["figures"] == []
    await game(".in table")
    assert (await game.figure("Anna"))["toughness"] == 10


@pytest.mark.parametrize("claim", ["/fight join", ""])
async def test_a_quick_hero_takes_the_new_sheet(game, claim):
    await game(f"/fight start names:Ana\n/gm set Ana wounds:1\n.as Ana\n{claim}\n{paste('Ana')}")
    [ana] = (await game.state())["figures"]
    assert (ana["wounds"], ana["toughness"]) == (1, 8)
    await game(".in den")
    assert "middle of a fight" in await game.refused("/fight join")


async def test_another_players_hero_and_a_foe_take_no_sheet(game):
    await game(f"/fight start names:Orcs\n.as Bo\n/fight join name:Kit\n.as Ana\n{paste('Kit')}")
    await game(paste("Orcs"))
    assert [each["toughness"] for each in (await game.state())["figures"]] == [None, None]


async def test_edit_adds_and_removes(game):
    await game(paste("Orc", more="Edges: Quick, Rich Gear: Axe (Str+d8), rope"))
    printed = await game('/sheet edit name:Orc remove:"quick, axe" edges:Hardy armor:2')
    assert "Toughness 8 → 10" in printed
    printed = await game(".press Whole sheet")
    assert "Toughness 10 (2)\nGear: rope\n" in printed
    assert "Edition): Hardy\nNo numbers: Rich" in printed
    assert "Did you mean Hardy" in await game.refused("/sheet edit name:Orc remove:Hardi")


async def test_a_new_name_must_be_free(game):
    await game(f"{paste('Orc')}\n{paste('Elf')}")
    await game.refused("/sheet edit name:Orc rename:elf")


async def test_the_whole_block_is_edited_in_a_form(game, tmp_path):
    await game(f".as Ana\n{paste('Ana')}\n/fight join\n/sheet edit")
    edited = game.reply.form.fields[0].filled.replace("Toughness: 8", "Toughness: 11 (3)")
    await game(f".form {saved(tmp_path, edited)}")
    assert (await game.figure("Ana"))["toughness"] == 11
    await game(f"/sheet edit\n.answer {block('', 6)}")
    assert (await game.figure("Ana"))["toughness"] == 6


async def test_a_block_too_long_for_a_form_comes_as_a_file(game, tmp_path):
    long = block("Orc\n", more="\nSpecial Abilities:" + f"\n• Lore: {'word ' * 300}" * 3)
    await game(f'/sheet import "{saved(tmp_path, long)}"\n/sheet edit name:Orc')
    assert len(read_file(game.reply.messages[0].files[0].data)[0].sheet.abilities) == 3


async def test_editing_a_stock_elemental_makes_a_copy_of_ones_own(game):
    await game('/sheet edit name:"Earth Elemental" parry:9')
    assert "Parry 9" in await game('/fight add "Earth Elemental"')
    assert "Parry 6" in await game('.as Ana\n/sheet show name:"earth elemental"')


async def test_use_swaps_characters_between_fights_and_each_keeps_its_own_wounds(game):
    await game(f".as Ana\n{paste('Kit')}\n/fight join\n.as GM\n/gm set Kit wounds:2")
    await game(f".as Ana\n{paste('Lou')}\n.press Play at this table")
    assert "Lou" in await game("/trait vigor")
    await game("/sheet use kit")
    assert "Kit" in await game("/trait vigor")
    assert (await game.figure("Kit"))["wounds"] == 2


async def test_use_takes_nobody_out_of_a_fight(game):
    await game(f"/fight start\n.as Ana\n{paste('Lou')}\n{paste('Kit')}\n/fight join")
    assert "/fight join" in await game("/sheet use Lou")
    await game("/fight join")
    assert [each["name"] for each in (await game.state())["figures"]] == ["Kit", "Lou"]


async def test_a_deleted_hero_plays_on_and_comes_back_from_the_last_copy(game, tmp_path):
    await game(f"/fight start\n.as Ana\n{paste('Lou')}\n{paste('Kit')}\n/fight join")
    await game(".as GM\n/gm set Kit wounds:1\n.as Ana\n/sheet delete Kit")
    copy = saved(tmp_path, game.reply.messages[0].files[0].data)
    assert "Lou · in use\n1 of" in await game(".press Delete\n/sheet list")
    assert "Kit" in await game("/trait vigor")
    await game(f'/sheet import "{copy}"')
    assert "At #table: 1 Wound" in await game("/sheet show")


async def test_an_exported_character_is_a_character_for_whoever_imports_it(game, tmp_path):
    await game(f".as Ana\n{paste('Kit')}\n/sheet export")
    copy = saved(tmp_path, game.reply.messages[0].files[0].data)
    assert "Kit is your character" in await game(f'.as GM\n/sheet import "{copy}"')


async def test_a_name_cannot_format_or_mention(game):
    await game('/sheet new name:"@everyone **x**" edges:"[a](https://b.example)"')
    text = game.reply.messages[0].text
    assert "@everyone" not in text
    assert "[a](" not in text


async def test_sheets_outlast_a_restart(game, on_disk):
    await game(paste("Orc"))
    await game.restart()
    assert "Extra → Wild Card" in await game(".press Make it a Wild Card")


async def test_a_hindrance_is_counted_by_name_in_the_trait_that_it_names(game):
    await game('.as Ana\n/sheet new Ana traits:"guts d6" edges:"Yellow (Major)"\n/fight join')
    assert "−2 Yellow = 3" in await game(".dice 5 1\n/trait guts")
