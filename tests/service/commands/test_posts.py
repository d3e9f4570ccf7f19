import pytest

from bot.service.commands.dice.written import written_dice

ORC = r"Orc\nAttributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d8\nPace: 6; Parry: 5"


@pytest.mark.parametrize(
    ("post", "rolls"),
    [
        ("I swing (s8+1), and if it lands 2d6!+2.", ["s8+1", "2d6!+2"]),
        ("Shooting: **s8 + 2 vs 6**, then `d8!+d6!`", ["s8 + 2 vs 6", "d8!+d6!"]),
        ("Here goes, s8!", ["s8"]),
        ("For 2d6! Then _3s8w10-2t6_ and 4d6k3, or 3xe6", ["2d6!", "3s8w10-2t6", "4d6k3", "3xe6"]),
        ("Notice s6 - 2 guards are near", ["s6"]),
        ("Notice s6 - 2.", ["s6 - 2"]),
        ("Notice s6 -2 for the dark", ["s6 -2"]),
        ("With my d8 in Fighting: [[s8+1 t6]] and [[Ana]]", ["s8+1 t6"]),
        ("My d6 is poor.\n/roll dice:s6 Notice", ["s6 Notice"]),
        ("> She rolled s12\nI try ~~s6~~ s4-2", ["s4-2"]),
    ],
)
def test_the_dice_in_a_post_are_found_as_they_were_meant(post, rolls):
    assert written_dice(post) == rolls


@pytest.mark.parametrize(
    "post",
    [
        "R2D2 and C-3PO were in S4E6, or s4e6, in the 1980s, in 3D.",
        "I go from E6 to D4, 5 + 3 squares, at 10:30 with 2 Wounds.",
        "See https://example.com/d20/2d6 and d20.example.com <:d20:123> <@86>",
        "Bob's8 d8s aren't d7 or e5, nor is file_d6 or 2d6ish.",
        "A roll is never taken in part: s8+Agility, 2d6!+1d, 2d6*2",
        "",
    ],
)
def test_prose_is_not_taken_for_dice(post):
    assert written_dice(post) == []


async def test_a_post_is_rolled_by_its_author_and_only_once(game):
    await game(".as Ana\n.post I fire, s8+1, for 2d6!\n.as GM")
    assert "Only the one who wrote" in await game.refused(".menu Roll")
    rolled = await game(".as Ana\n.dice 5 2 3 4\n.menu Roll")
    assert "= 6" in rolled and "= 7" in rolled
    assert not game.reply.messages[0].private
    assert "rolled already" in await game.refused(".menu Roll")
    await game(".post And again, s8\n.menu Roll")


async def test_a_repeat_in_a_post_covers_only_its_own_roll(game):
    await game(".post 2xe6 and then d20\n.dice 1 2 3 4\n.menu Roll")
    assert list(game.terminal.chance.faces) == [4]


@pytest.mark.parametrize(
    ("post", "cause"),
    [
        ("I duck.", "no dice"),
        ("[[2d6q4]]", "2d6q4"),
        ("[[sword2]]", "saved roll"),
        ("d6 " * 21, "may hold 20 rolls"),
    ],
)
async def test_a_post_that_cannot_be_rolled_is_not_used_up(game, post, cause):
    await game(f".post {post}")
    for _ in range(2):
        assert cause in await game.refused(".menu Roll")


async def test_a_post_older_than_all_that_are_remembered_cannot_be_rolled(game, monkeypatch):
    monkeypatch.setattr("bot.store.posts.MOST_ROLLED", 2)
    await game(".post d6\n.menu Roll")
    first = game.terminal._posts.copy()
    await game(".post d8\n.menu Roll\n.post d10\n.menu Roll")
    game.terminal._posts = first
    assert "rolled already" in await game.refused(".menu Roll")


async def test_anyone_reads_a_posted_stat_block_into_their_own_sheets(game):
    await game(f".post {ORC}\n.as Ana\n.menu Read")
    assert all(message.private for message in game.reply.messages)
    assert "Orc" in await game("/sheet list")
    assert "Orc" not in await game(".as Bo\n/sheet list")


async def test_a_posted_file_is_read_and_a_picture_is_not(game, tmp_path):
    assert "Nobody has posted" in await game.refused(".menu Read")
    for name in ("orc.txt", "orc.png"):
        (tmp_path / name).write_text(ORC.replace(r"\n", "\n"))
    await game(f".attach {tmp_path}/orc.png")
    assert "A picture cannot be read" in await game.refused(".menu Read")
    assert "Orc" in await game(f".attach {tmp_path}/orc.txt\n.menu Read")
