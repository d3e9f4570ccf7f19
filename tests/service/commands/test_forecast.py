import asyncio
import json
from dataclasses import replace

import pytest

from bot.__main__ import main
from bot.service import forecasting
from bot.service.commands.forecast import ShowForecast
from bot.service.errands import Errand, Errands
from bot.service.reply import Caller
from bot.service.workers import Job
from tests.threads import Threads

ANA = 'traits:"fighting d12+9, strength d12+9" weapon:Str+d6 parry:30 toughness:50'
RAT = 'traits:"fighting d4, strength d4, spirit d4" weapon:Str+d4 parry:2 toughness:2'
DUEL = f"""/fight start edition:swade
/fight add Ana player:Ana wild:true {ANA} edges:Basket-Weaver
/fight add Rat hidden:true {RAT}"""


@pytest.fixture
def by_single_fights(monkeypatch):
    monkeypatch.setattr(forecasting, "SLICE", 0)
    monkeypatch.setattr(forecasting, "FIRST_ANSWER", 0)


async def test_it_is_private_and_changes_nothing_not_even_the_next_dice(game):
    await game(f"{DUEL}\n/map new\n.cards AS 2C\n/fight deal\n.dice 3")
    before = await game.state()
    printed = await game("/gm forecast")
    (message,) = game.reply.messages
    assert message.private
    assert message.files[0].data.startswith(b"\x89PNG")
    for said in ("wins all of these fights, in about 1 round", "Against Rat: 100% ±24 points"):
        assert said in printed
    for said in ("sharp tactics", "without the map", "Not counted. Ana: Basket-Weaver"):
        assert said in printed

    assert "Against Rat ×2" in await game(".press One more Rat")
    assert "Against Rat:" in await game(".press One fewer Rat")
    assert await game.state() == before
    assert list(game.terminal.chance.faces) == [3]
    await game(".as Ana")
    await game.refused("/gm forecast")


async def test_a_list_or_an_encounter_meets_the_party(game, on_disk):
    await game(f'{DUEL}\n/gm prepare Ford names:"2 Dogs (starter) hidden"')
    assert "Against Boar, Dog ×2:" in await game('/gm forecast "Boar (starter)" encounter:Ford')
    await game.restart()
    assert "Against Boar ×2, Dog ×2:" in await game(".pick Vary Boar\n.press One more Boar")
    assert "3 Orc (starter)" in await game.refused('/gm forecast "3 Orcs"')
    assert "has no numbers" in await game.refused("/gm forecast Wumpus")
    assert "too large" in await game.refused('/gm forecast "300 Dogs (starter)"')
    await game(".in elsewhere")
    assert "No hero" in await game.refused('/gm forecast "Dog (starter)"')


async def test_a_missing_number_is_asked_for_and_then_it_goes_ahead(game):
    await game(DUEL.replace(" toughness:2", ""))
    assert "Rat has no Toughness" in await game.refused("/gm forecast")
    await game(".press Give Toughness")
    printed = await game.terminal.run_line(".answer 2") + await game.terminal.leave_form()
    assert "The party wins" in printed


async def test_it_finds_a_fair_number(game, monkeypatch):
    monkeypatch.setattr(forecasting, "_PROBES", (12,))
    # Whoever strikes first wins, so one of these makes an even fight.
    killer = 'traits:"fighting d12+9, strength d12+9" weapon:Str+d6 parry:2 toughness:2'
    await game(f"/fight start\n/fight add Ally side:party {killer}")
    await game(f"/fight add Orc count:3 {killer}\n/gm forecast")
    assert "even fight is Orc ×1" in await game(".press Find a fair fight")


async def test_a_first_answer_is_refined_within_its_budget(game, by_single_fights, monkeypatch):
    await game(DUEL)
    service, gm = game.terminal.service, game.terminal.caller
    older = await service.handle(gm, ShowForecast())
    newer = await service.handle(gm, ShowForecast())
    assert "from 1 fight. Refining" in newer.messages[0].text
    assert "from 1 fight. It was stopped" in (await older.sequel()).text
    refined = await newer.sequel()
    assert "from 4 fights.\n" in refined.text
    assert refined.buttons == newer.messages[0].buttons

    monkeypatch.setattr(forecasting, "BUDGET", 0)
    assert "from 1 fight. This fight is too large" in await game("/gm forecast")


async def test_servers_take_turns_at_one_worker_however_many_tables_each_has():
    done, free = [], asyncio.Semaphore(2)

    class Noting:
        async def run(self, job):
            await asyncio.sleep(0)
            assert not free.locked()
            done.append(job())

    errands = Errands(Noting(), free, lambda: 0)

    async def run(caller):
        async def work(lane):
            for _ in range(2):
                await lane.run(Job(int, caller.server))

        await errands.run(caller, Errand(work))

    busy = Caller(1, "GM", 1, server=1)
    await asyncio.gather(
        *(run(replace(busy, channel=n)) for n in (1, 2, 3)), run(Caller(2, "GM", 9, server=2))
    )
    assert done == [1, 2, 1, 2, 1, 1, 1, 1]


def test_the_command_line_prints_json(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("bot.terminal.forecast.Processes", lambda *_: Threads())
    script = tmp_path / "duel.play"
    script.write_text(DUEL, encoding="utf-8")
    flags = ["--fights", "3", "--seed", "1", "--tactics", "plain", "--json"]
    assert main(["forecast", str(script), *flags]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["fights"], result["party_wins"], result["rounds"]) == (3, 1, 1)
    assert result["heroes"] == {
        "Ana": dict.fromkeys(("down", "dying", "dead", "wounds", "bennies"), 0)
    }

    script.write_text(DUEL.replace(" toughness:2", ""), encoding="utf-8")
    assert main(["forecast", str(script)]) == 2
    assert "Rat has no Toughness" in capsys.readouterr().err
