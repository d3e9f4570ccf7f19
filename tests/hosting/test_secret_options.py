"""Whoever sees a command's first response can look up its options, so a secret's is private."""

import pytest

from tests.loopback.mock import PRIVATE
from tests.loopback.process import BotProcess
from tests.loopback.scenes import GOLEM, duel

THUGS = {"name": "Thug", "count": 2, "traits": "fighting d6, strength d6", "weapon": "Str+d6"}
SECRET = [
    ("fight add", {"name": "Lurker", "hidden": True, "parry": 5, "toughness": 9}),
    ("fight add", {"name": "Hound", "follows": "Lurker"}),
    ("fight add", {**GOLEM, "name": "Idol", "edges": "Hardy"}),
    ("unit add", {"name": "Archers", "count": 5, "hidden": True}),
    ("unit add", {"name": "Pikes", "count": 5, "toughness": 7}),
    ("damage", {"target": "Lurker", "amount": "1"}),
    ("condition", {"name": "Prone", "who": "Lurker"}),
    ("effect", {"name": "Hasted", "who": "Lurker"}),
    ("benny give", {"who": "Lurker"}),
    ("fight add", {**GOLEM, "name": "Fencer", "side": "party", "edges": "First Strike"}),
    ("fight add", {**GOLEM, **THUGS}),
    ("attack", {"target": "Fencer, Lurker", "who": "Thug"}),
    ("fight remove", {"who": "Lurker"}),
    ("roll", {"dice": "d6+7", "secret": True}),
    ("gm prepare", {"name": "The mayor is the wolf", "names": "Mayor"}),
    ("fight end", None),
    ("fight start", {"encounter": "The mayor is the wolf"}),
    ("fight end", None),
    ("fight start", {"names": "Orc, Sniper hidden"}),
]


@pytest.mark.parametrize("defer_after", ["0", "2.5"])
async def test_no_secret_option_is_above_a_public_first_response(discord, tmp_path, defer_after):
    async with BotProcess(discord, tmp_path, WILDDIE_DEFER_AFTER=defer_after) as bot:
        await duel(discord)
        for name, options in SECRET:
            exchange = await discord.play(name, **options or {})
            assert exchange.id in bot.saved.applied(), exchange.text
            assert not options or exchange.original["flags"] & PRIVATE, (name, options)
        await bot.stop()

    public = "\n".join(m["content"] for m in discord.history() if not m["flags"] & PRIVATE)
    assert "Idol" in public and "Pikes" in public
    assert not any(word in public for word in ("Lurker", "Archers", "Sniper", "Answered."))
