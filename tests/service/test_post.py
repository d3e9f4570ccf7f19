import pytest

from bot.render.views.catching_up import digest
from tests.service.test_pings import pinged, user

START = """
/fight start edition:{edition}
/gm settings style:post
/fight add Ana player:Ana parry:6 toughness:6 traits:"fighting d6, strength d6" weapon:"Sabre (Str+d6)"
/fight add Bo player:Bo parry:6 toughness:6 traits:"fighting d6, strength d6" weapon:"Axe (Str+d6)"
/fight add Orc count:2 parry:6 toughness:6 traits:"fighting d6, strength d6" weapon:Str+d4
/fight add Lurker hidden:true
"""  # noqa: E501


@pytest.fixture(params=["explorer", "swade"])
async def table(game, request):
    await game(START.format(edition=request.param))
    return game


async def test_heroes_up_together_get_one_ping_and_share_the_buttons(table):
    ana, bo, gm = [await user(table, name) for name in ("Ana", "Bo", "GM")]
    assert await pinged(table, ".cards KS 9S 5C QS\n/fight deal") == {ana, bo}
    assert "Bo: Axe on Orc 1" in await table(".as Bo\n.press Attack")
    assert "Ana: Sabre on Orc 1" in await table(".as Ana\n.press Attack")
    assert await pinged(table, ".dice 2 2\n.press Roll\n.press End turn") == set()
    assert "Still up: Bo" in table.reply.messages[-1].text
    assert "Bo misses" in await table(".as Bo\n.dice 2 2\n.press Roll")
    assert await pinged(table, ".press End turn") == {gm}


async def test_catching_up_tells_the_outcomes_since_ones_own_turn_and_no_secret(table):
    await table("""
        .cards KS 9S 5C QS
        /fight deal
        .as Ana
        .dice 2 2
        /attack "Orc 1"
        /next
        .as Bo
        .dice 2 2
        /attack "Orc 2"
        /next
        .as GM
        .dice 2
        /attack Bo who:"Orc 2"
        /gm undo
        /gm set Lurker parry:9
        .dice 2
        /attack Ana who:"Orc 1"
        .as Ana
    """)
    told = await table(".press Catch up")
    assert [message.private for message in table.reply.messages] == [True]
    assert "Bo misses Orc 2\n" in told
    assert "Orc 1 misses Ana\n" in told
    assert "Up now: Orc 1-2" in told
    assert not any(each in told for each in ("Ana misses", "misses Bo", "Lurker", "Fighting"))
    assert "Bo misses" not in await table(".as Bo\n/fight catchup")


def test_a_long_absence_is_cut_to_the_latest_lines():
    lines = digest([f"Orc {n} misses Ana\n-# Fighting d6 [2]" for n in range(1, 41)])
    assert lines[0] == "-# The log has at least 25 earlier lines."
    assert lines[1:] == [f"Orc {n} misses Ana" for n in range(26, 41)]
