"""Whatever a table is in the middle of, its export restores it as it was."""

import pytest

from tests.service.data.test_archive import export, restore, without_history

PARTY = """/fight start edition:swade
/fight add Ana wild:true player:Ana traits:"vigor d8, athletics d8, repair d6, fighting d6" edges:"First Strike" weapon:Knife
/fight add "Orc (starter)"
"""  # noqa: E501
MIDDLES = {
    "a hand": "/draw 3 who:Ana keep:true secret:true",
    "a counter": "/counter Alarm change:2 goal:5",
    "a hazard": ".dice 2 1\n/gm hazard cold amount:10F hours:4",
    "a task": "/scene task tokens:6 rounds:4\n.dice 5 2\n/scene roll repair who:Ana",
    "a chase": '/fight add "Family car (starter)"\n/scene chase',
    "a battle": "/scene battle party:7 foes:10",
    "coloured Bennies": "/gm settings rule:coloured_bennies value:on\n/benny give Ana",
    "a map": "/map new 12x12 fog:true\n/map mark wall C3:C6",
    "a held attack": "/fight deal\n/attack Ana who:Orc",
}


@pytest.mark.parametrize("script", MIDDLES.values(), ids=MIDDLES)
async def test_an_export_restores_the_table(game, script):
    await game(PARTY)
    plain = without_history(await export(game.terminal))
    await game(script)
    saved, state = await export(game.terminal), await game.state()
    await game("/fight remove Ana")
    assert not (await restore(game.terminal, saved)).refused
    assert await game.state() == state
    assert without_history(await export(game.terminal)) == without_history(saved) != plain
