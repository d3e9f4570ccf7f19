import re
from pathlib import Path

import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.content.features import When
from bot.rules.content.packs import Pack
from bot.rules.content.ruleset import catalogue
from bot.service.data.exporting import Export
from bot.service.reply import LONGEST_ANSWER
from bot.sheets.packs.pack_file import read_pack_file, sample_pack, write_pack_file
from tests.service.data.test_archive import ordered, restore

DOCS = Path(__file__).parents[3] / "docs"
FILE = DOCS / "examples" / "frontier.toml"
FRONTIER = FILE.read_text("utf-8")
ANA = '/fight add Ana wild:true side:party edges:"Brush Fighter" weapon:"Knife Str+d4" '
ANA += 'traits:"fighting d8, strength d6, vigor d6, notice d6, spellcasting d8"'


@pytest.fixture
def written(tmp_path):
    def command(text):
        (tmp_path / "pack.toml").write_text(text, "utf-8")
        return f"/pack import {tmp_path / 'pack.toml'}"

    return command


@pytest.fixture(params=["explorer", "swade"])
async def frontier(game, request):
    await game(f"/fight start edition:{request.param}\n/pack import {FILE}\n{ANA}")
    return game


async def notice(game):
    printed = await game(".dice 3 2\n/trait notice who:Ana")
    return "+2 Brush Fighter" in printed, bool(re.search(r"\b5\b", printed))


def test_the_manual_holds_the_whole_example_and_every_circumstance():
    page = (DOCS / "packs.md").read_text("utf-8")
    assert FRONTIER in page
    keys = (DOCS / "reference" / "pack-keys.md").read_text("utf-8")
    assert [each for each in When if f"`{each}`" not in keys] == []


async def test_a_pack_counts_until_it_is_removed_and_undo_brings_it_back(frontier):
    await frontier("/fight add Dust Wolves count:2\n/fight deal")
    assert await notice(frontier) == (True, True)
    await frontier("/pack remove Frontier\n/gm undo")
    assert await notice(frontier) == (True, True)
    await frontier("/pack remove Frontier")
    assert await notice(frontier) == (False, False)
    assert "Bite" in await frontier('.dice 2\n/attack Ana who:"Dust Wolf 1"')


async def test_a_new_version_takes_the_old_one_s_place(frontier, written):
    await frontier(written(FRONTIER.replace('"notice"', '"stealth"')))
    (old,) = (file for message in frontier.reply.messages for file in message.files)
    assert read_pack_file(old.data) == read_pack_file(FRONTIER.encode())
    assert await notice(frontier) == (False, False)
    assert "1 of 8" in await frontier("/pack list")


@pytest.mark.parametrize(("kind", "harmed"), [("fire", False), ("cold", True)])
async def test_a_power_has_its_model_s_numbers_and_its_own_kind(frontier, written, kind, harmed):
    await frontier(written(FRONTIER.replace("Fireball", "Orb").replace('"fire"', f'"{kind}"')))
    printed = await frontier("""
        /sheet paste Imp Attributes: Vigor d4 Toughness: 4 Special Abilities: • Immunity: Fire.
        /fight add Imp
        .dice 5 2 3 2
        /power cast Orb target:Imp who:Ana
    """)
    assert ("Imp is Shaken" in printed) is harmed


async def test_a_running_power_outlives_its_pack(frontier, written):
    ward = '[[power]]\nname = "Ward"\ncost = 1\nrounds = 3\nbonus = [{on="notice", amounts=[1, 2]}]'
    await frontier(written(f'name = "Wards"\n{ward}'))
    await frontier("/fight deal\n.dice 5 2\n/power cast Ward who:Ana\n/pack remove Wards")
    assert "Ward" in await frontier(".dice 3 2\n/trait notice who:Ana")
    await frontier("/fight deal\n/power drop Ward who:Ana\n/fight end")


async def test_wounds_outlive_the_pack_that_allowed_them(frontier, written):
    vast = '[[ability]]\nname = "Vast"\nbonus = [{ on = "wild card wound limit", amount = 2 }]'
    await frontier(written(f'name = "Giants"\n{vast}'))
    await frontier("""
        /fight add Giant wild:true edges:Vast traits:"vigor d8, spirit d6" toughness:6 parry:4
        /gm set Giant wounds:5
        /pack remove Giants
        /fight deal
        /damage Giant 10
        /fight show
    """)


async def test_gear_gives_its_numbers_to_a_name(frontier, written):
    coat = (
        '[[gear]]\ntext = "Duster (Armor +3)"\n[[creature]]\ntext = """Scout\nAttributes: Vigor d6'
    )
    await frontier(written(f'name = "Coats"\n{coat}\nGear: Duster, Brush Knife"""'))
    assert "Toughness 8 (3)" in await frontier("/fight add Scout")
    assert "Str+d4, AP 1" in await frontier("/sheet show Scout")


async def test_players_see_no_creature(frontier):
    assert "Bite" in await frontier("/sheet show Dust Wolf")
    await frontier(".as Bo")
    assert "Bite" not in await frontier.refused("/sheet show Dust Wolf")
    assert "Dust Wolf" not in await frontier.refused("/sheet show Dust Wolv")


async def test_a_pack_outlasts_a_restart_and_a_restore(game, on_disk, written):
    await game("/fight start\n" + written(FRONTIER.replace("falters", "falters" + " so" * 60)))
    await game.restart()
    reply = await ordered(game.terminal, Export())
    (file,) = (file for message in reply.messages for file in message.files)
    await game("/pack remove Frontier")
    assert not (await restore(game.terminal, file.data)).refused
    assert "Toughness 6" in await game("/fight add Dust Wolf")


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ('"melee"', '"mele"', "[[edge]] 1, “Brush Fighter”, bonus 3, when: .*mean melee"),
        ('"notice"', '"notise"', "[[edge]] 1, “Brush Fighter”: .*“notise”.*mean notice"),
        ("amount = -2", "amont = -2", "[[hindrance]] 1, “Saddle Sore”, bonus 1: .*mean amount"),
        ("amount = -2", 'amount = "-2"', "bonus 1, amount: That must be a whole number"),
        ("amount = -2", "amount = -101", "“Saddle Sore”: “amount” must be from -100 to 100"),
        ("[[ability]]", "[[abilities]]", "no section called “abilities”.*mean ability"),
        ("[[ability]]", "[[condition]]", "no section called “condition”"),
        ("[[gear]]", "[gear]", "with [[gear]]"),
        ('"Blast"', '"Blats"', "[[power]] 1, “Fireball”: .*mean Blast"),
        ("Str+d4, AP 1", "Str+dd", "[[gear]] 1, “Brush Knife”: No damage could be read"),
        ("Knife (Str+d4, AP 1)", "Knife", "[[gear]] 1, “Brush Knife”: Write one name and its"),
        ('"Blast"', '"Fly"', "this power deals none"),
        ('like = "Blast"', 'attack = { damage = "lots" }', "[[power]] 1, “Fireball”: .*lots"),
        ('resist = { trait = "vigor"', 'resist = { trait = "vigour"', "Devil”: .*mean vigor"),
        ('"small"', '"smal"', "[[power]] 2, “Dust Devil”, area, template: .*mean small"),
        ('"distracted"', '"distraced"', "modifier 2, condition, success 1: .*mean distracted"),
        ('"wide"', '"choking"', "Two of its modifiers"),
        ('"wide"', '"Wide, tall"', "a few lower-case words"),
        ('"wide",', '"wide", default = true,', "needs a “group”"),
        ('"wide",', '"wide", attack = { ap = 2 },', "needs its damage"),
        ("[-1, -2] }", '[-1, -2], per = "wode" }', "no modifier called “wode”.*mean wide"),
        ("cost = 2", 'grants = ["Fearles"]', "mean Fearless"),
        ("cost = 2", "cost = 101", "“cost” must be from 0 to 100"),
        ("Notice d8", "Notice dd", "[[creature]] 1, “Dust Wolf”: .*“Notice dd”"),
        ('"Saddle Sore"', '"Brush Fighter"', "[[hindrance]] 1, .*earlier entry"),
        ('"Saddle Sore"', '"12"', "at least one letter"),
        ('name = "Saddle Sore"', "", "[[hindrance]] 1: It needs the key “name”"),
        ('"Frontier"', "“Frontier”", "line 1, column 8.*straight quotes"),
        ('name = "Frontier"', "", "starts with its name"),
        ('"Frontier"', "[" * 5000, "nested too deeply"),
        ('"Frontier"', '"F"' + "\n#" * 100_000, "limited to 200 kB"),
        ('"Frontier"', '"F"' + '\n[[edge]]\nname = "A"' * 300, "limited to 300 entries"),
    ],
    ids=lambda text: text[:20],
)
async def test_a_mistake_is_refused_with_its_place(game, written, right, wrong, said):
    await game("/fight start")
    printed = await game.refused(written(FRONTIER.replace(right, wrong, 1)))
    assert re.search(said.replace("[", r"\["), printed), printed
    assert "no packs" in await game("/pack list")


async def test_a_table_has_eight_packs_at_most(game, written):
    await game("/fight start")
    for letter in "ABCDEFGH":
        await game(written(FRONTIER.replace("Frontier", letter)))
    assert "limited to 8 packs" in await game.refused(written(FRONTIER))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_windows_reads_the_same(encoding):
    text = FRONTIER.replace("Saddle Sore", "Sèlle")
    saved = text.replace("\n", "\r\n").encode(encoding)
    assert read_pack_file(saved) == read_pack_file(text.encode())


def test_traits_and_conditions_may_have_capitals():
    text = re.sub('"(notice|melee|vigor|small|distracted)"', lambda m: m[0].title(), FRONTIER)
    assert text != FRONTIER
    assert read_pack_file(text.encode()) == read_pack_file(FRONTIER.encode())


def test_spaces_copied_from_a_web_page_read_the_same():
    copied = FRONTIER.replace(" ", "\xa0")
    assert read_pack_file(copied.encode()) == read_pack_file(FRONTIER.encode())


def test_a_file_that_is_not_text_is_refused():
    with pytest.raises(Refusal, match="not text"):
        read_pack_file(b"%PDF-1.7")


def test_an_export_reads_back_the_same():
    pack, _ = read_pack_file(FRONTIER.replace("falters", r"says \"\"\"é\\").encode())
    assert read_pack_file(write_pack_file(pack))[0] == pack


@pytest.mark.parametrize(
    "own", [p for p in catalogue() if p.features or p.power or p.gear], ids=lambda p: p.name
)
def test_the_catalogue_passes_the_checks_of_a_table_s_pack(own):
    pack = Pack(
        own.name, own.skills, own.edge, own.hindrance, own.ability, power=own.power, gear=own.gear
    )
    read, _ = read_pack_file(write_pack_file(pack))
    assert (read.features, read.power, len(read.gear)) == (own.features, own.power, len(own.gear))


async def test_a_pack_serves_its_gms_tables_and_no_one_else_s(game):
    await game(".in older\n/fight start\n.as Bo\n.in theirs\n/fight start\n.as GM\n.in table")
    assert "It also serves" in await game(f"/pack import {FILE}")
    for channel in ("older", "newer", "newer/thread"):
        await game(f".in {channel}\n{ANA}")
        assert await notice(game) == (True, True), channel
    assert "no packs" in await game(".in theirs\n/pack list")

    await game(".in newer\n/pack remove Frontier")
    for channel in ("older", "table", "newest"):
        assert "no packs" in await game(f".in {channel}\n/pack list"), channel


def filled(game):
    (field,) = game.reply.form.fields
    return field.filled


async def submit(game, text, tmp_path):
    (tmp_path / "form.txt").write_text(text, "utf-8")
    return await game.terminal.run_line(f".form {tmp_path / 'form.txt'}")


@pytest.mark.parametrize("edition", ["explorer", "swade"])
async def test_the_sample_on_the_form_works_as_it_stands(game, tmp_path, edition):
    await game(f"/fight start edition:{edition}\n/pack list\n.press Write a pack")
    assert len(filled(game)) < LONGEST_ANSWER / 2
    receipt = await submit(game, filled(game), tmp_path)
    assert "5 items" in receipt and "Worth a check" not in receipt
    hero = 'edges:"Saddle Born" weapon:"Trail Carbine" traits:"shooting d8, spellcasting d8"'
    await game(f"/fight add Ana wild:true side:party {hero}\n/fight add Dust Wolf count:2")
    shot = await game(".dice 5 2 1 1\n/attack Dust Wolf 1 who:Ana situation:mounted")
    assert "+1 Saddle Born" in shot and "6 of 7 shots" in shot
    cast = await game(".dice 5 2 7 1\n/power cast Ember Shot target:Dust Wolf 1 who:Ana")
    assert "d8 [7] + d8 [1]" in cast
    cast = await game(".dice 5 2 1 3\n/power cast Grit in the Eye target:Dust Wolf 2 who:Ana")
    assert "−1 to attacks" in cast and "Distracted" in cast


def test_every_word_that_the_sample_s_notes_suggest_is_accepted():
    ons, whens = (
        re.findall(r'".+?"', re.search(rf"# {key}: .*", sample_pack())[0]) for key in ("on", "when")
    )
    bonuses = [f"on = {on}" for on in ons] + [f'on = "damage", when = {when}' for when in whens]
    bonuses.append('on = "notice", ask = "at night"')
    rows = "".join(f'[[edge]]\nname = "B{n}"\nbonus = [{{{b}}}]\n' for n, b in enumerate(bonuses))
    pack, _ = read_pack_file(f'name = "A"\n{rows}'.encode())
    assert len(pack.edge) > 10


async def test_a_form_keeps_its_text_through_a_mistake_and_a_success(game, tmp_path):
    await game("/fight start\n/help\n.press Packs\n.press Write a pack")
    wrong = sample_pack().replace('"riding"', '"ridding"')
    assert "Did you mean riding" in await submit(game, wrong, tmp_path)
    await game(".press Edit the text")
    assert filled(game).strip() == wrong.strip()
    await submit(game, sample_pack(), tmp_path)
    await game(".press Edit the text")
    assert filled(game).strip() == sample_pack().strip()


async def test_a_refused_file_offers_the_sample(game, written):
    await game("/fight start")
    assert "[Write a pack]" in await game.refused(written('name = "A"\n[[weapon]]'))
    await game(".press Sample file")
    assert game.reply.messages[0].files[0].data == sample_pack().encode()


async def test_a_pack_is_edited_on_a_form_or_if_it_is_long_as_a_file(game, written):
    await game(f"/fight start\n/pack import {FILE}\n/pack list\n.press Edit Frontier")
    assert read_pack_file(filled(game).encode()) == read_pack_file(FRONTIER.encode())
    edges = "".join(f'[[edge]]\nname = "Knack {n} {"x" * 30}"\n' for n in range(90))
    await game(written(f'name = "Long"\n{edges}') + "\n/pack list")
    assert "too long for a form" in await game(".press Edit Long")
