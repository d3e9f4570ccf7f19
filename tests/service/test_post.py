import pytest

from tests.service.test_pings import pinged, user

START = """
/fight start edition:{edition}
/gm settings style:post
/fight add Ana player:Ana parry:6 toughness:6 traits:"fighting d6, strength d6" weapon:"Sabre (Str+d6)"
/fight add Bo player:Bo parry:6 toughness:6 traits:"fighting d6, strength d6" weapon:"Axe (Str+d6)"
/fight add Orc count:2 parry:6 toughness:6 traits:"fighting d6, strength d6"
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
