import pytest

from bot.rules.basics.names import plain
from bot.rules.basics.settings import Edition
from bot.rules.content.features import Kind
from bot.rules.content.ruleset import ruleset
from bot.service.reply import Topic
from bot.sheets import read_text
from bot.sheets.packs.starters import starters


@pytest.mark.parametrize("edition", Edition)
@pytest.mark.parametrize("row", starters(), ids=lambda row: row.name)
def test_a_starter_is_read_whole(row, edition):
    rules = ruleset(edition)
    (reading,) = read_text(row.text, rules=rules)
    sheet = reading.sheet
    assert (sheet.name, reading.unread, reading.passed_over) == (row.name, (), ())
    if sheet.vehicle:
        return
    assert len(sheet.attributes) == 5
    assert sheet.parry == 2 + sheet.skills["fighting"].sides // 2
    assert sheet.toughness
    assert sheet.weapons
    for name in (*sheet.edges, *sheet.hindrances):
        assert rules.row_named(name).kind is not Kind.YOURS
    assert all(power.name.lower() in rules.powers for power in sheet.powers)


def test_no_two_starters_share_a_name():
    names = [plain(name) for row in starters() for name in (row.name, *row.also)]
    assert len(names) == len(set(names))
    assert len(starters(heroes_only=True)) == 6


@pytest.mark.parametrize("edition", ["explorer", "swade"])
async def test_a_first_fight_needs_no_numbers(game, edition):
    await game(f'/fight start edition:{edition} names:"2 Orcs (starter), Fighter (starter)"')
    sides = {each["name"]: (each["side"], each["wild"]) for each in (await game.state())["figures"]}
    assert sides == {"Orc 1": ("foes", False), "Orc 2": ("foes", False), "Fighter": ("party", True)}
    assert "8 vs Toughness 7" in await game('.dice 6 2 4 4\n/attack "Orc 1" who:Fighter')


async def test_a_player_takes_a_ready_hero(game):
    assert "Parry 6" in await game("/fight start\n.as Ana\n/fight join Rogue (starter)")


async def test_a_bare_name_is_offered_the_starter(game):
    await game("/fight start\n/fight add Dragon")
    assert not (await game.figure("Dragon"))["wild"]
    await game(".press Use Dragon (starter)")
    assert (await game.figure("Dragon"))["wild"]
    assert "Toughness 17 (3)" in await game("/sheet show Dragon (starter)")
    assert "17" in await game("/damage Dragon 3")


async def test_the_button_keeps_what_was_typed_since(game):
    await game('/fight start names:"2 Orcs"\n/gm set "Orc 1" toughness:11')
    await game(".press Use Orc (starter)")
    assert "Toughness 11" in await game('/damage "Orc 1" 3')
    assert "Toughness 7" in await game('/damage "Orc 2" 3')


@pytest.mark.parametrize(
    "script",
    [
        "/fight add Orc parry:4",
        "/fight add Zorgon",
        "/sheet new Orc parry:4\n/fight add Orc",
        "/gm settings style:simple\n/fight add Orc",
    ],
)
async def test_nothing_is_offered_where_it_is_not_wanted(game, script):
    assert "starter" not in await game(f"/fight start\n{script}")


async def test_what_the_gm_typed_wins(game):
    await game("/fight start\n/sheet new Orc parry:3 toughness:12")
    assert "Parry 9, Toughness 7" in await game("/fight add Orc (starter) parry:9")
    assert "rename this copy" in await game.refused("/sheet edit Orc (starter) pace:4")
    assert "Parry 3, Toughness 12" in await game("/fight add Orc")


async def test_a_misspelt_starter_is_refused(game):
    await game("/fight start")
    assert "Did you mean Goblin" in await game.refused("/fight add Gobblin (starter)")


@pytest.mark.parametrize(
    ("topic", "typed", "offered"),
    [(Topic.RECRUIT, "Gob", "Goblin (starter)"), (Topic.HERO, "Rog", "Rogue (starter)")],
)
async def test_starters_are_suggested_after_what_was_typed(game, topic, typed, offered):
    terminal = game.terminal
    assert await terminal.service.suggest(terminal.caller, topic, typed) == [typed, offered]
