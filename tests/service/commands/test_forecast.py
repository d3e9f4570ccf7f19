import asyncio
import json
from dataclasses import replace

import pytest

from bot.__main__ import main
from bot.service.commands import forecasting
from bot.service.commands.forecast import ShowForecast
from bot.service.reply import Caller
from bot.service.work.errands import Errand, Errands
from bot.service.work.workers import Job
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
    assert "Against Rat ×3:" in await game('/gm forecast "Ana, 3 Rats"')
    await game('/fight add "Fighter (starter)"')
    assert "Against Enemy Fighter:" in await game('/gm forecast "Fighter (starter) foe"')
    assert "too large" in await game.refused('/gm forecast "300 Dogs (starter)"')
    await game(".in elsewhere")
    assert "No hero" in await game.refused('/gm forecast "Dog (starter)"')


async def test_a_missing_number_is_asked_for_and_then_it_goes_ahead(game):
    await game(DUEL.replace(" toughness:2", ""))
    assert "Rat has no Toughness" in await game.refused("/gm forecast")
    await game(".press Give Toughness")
    printed = await game.terminal.run_line(".answer 2") + await game.terminal.leave_form()
    assert "The party wins" in printed


async def answered(game, *answers):
    """Fill in the open form, and return what was printed as it was sent."""
    printed = [await game.terminal.run_line(f".answer {each}") for each in answers]
    return printed[-1] + await game.terminal.leave_form()


@pytest.mark.parametrize("edition", ["swade", "explorer"])
async def test_a_listed_foe_is_asked_for_its_numbers_and_nothing_is_kept(game, on_disk, edition):
    await game(DUEL.replace("swade", edition))
    before = await game.state()
    asked = await game.refused("/gm forecast Wumpus")
    assert "Wumpus has no Fighting, Toughness, weapon, Strength or Spirit yet" in asked
    await game.restart()
    await game(".press Give numbers")
    assert "Toughness: It is written like" in await answered(game, "d8", "x", "Str+d4", "d4", "d4")
    await game(".press Give Toughness")
    printed = await answered(game, "3")
    assert "Against Wumpus:" in printed and "Wumpus has Parry 6, Toughness 3" in printed
    assert "Against Wumpus ×2:" in await game(".press One more Wumpus")
    assert await game.state() == before


async def test_a_listed_foe_may_have_a_starters_numbers_or_a_sheet_that_lacks_one(game):
    await game(DUEL)
    assert "No sheet is called “Orc”" in await game.refused('/gm forecast "3 Orcs"')
    assert "Against Orc ×3:" in await game(".press Use Orc (starter)")

    await game('/sheet paste text:"Imp Attributes: Spirit d4, Strength d4 Skills: Fighting d4"')
    assert "Imp has no Toughness yet" in await game.refused('/gm forecast "2 Imps"')
    await game(".press Give Toughness")
    assert "Against Imp ×2:" in await answered(game, "2")


async def test_one_more_of_a_foe_is_asked_about_as_the_foe_on_the_table(game):
    await game(DUEL.replace(" toughness:2", ""))
    service, gm = game.terminal.service, game.terminal.caller
    for count in (2, 3, 9):
        reply = await service.handle(gm, ShowForecast(counts={"Rat": count}))
        assert reply.messages[0].text.startswith("Rat has no Toughness yet. Give it and the move")


async def test_a_move_that_waited_for_the_same_number_is_shown_before_the_forecast(game):
    await game(DUEL.replace(" toughness:2", "").replace(" hidden:true", ""))
    await game(".cards AS 2C\n/fight deal\n.as Ana")
    await game.terminal.run_line("/attack Rat")
    await game(".as GM")
    await game.refused("/gm forecast")
    await game(f"/fight add Bat {RAT}\n.press Give Toughness")
    printed = await answered(game, "2")
    assert game.reply.tracker and not game.reply.messages[0].private
    assert "Rat" in game.reply.messages[0].text and "Against Bat:" in printed


async def test_a_crew_uses_its_vehicles_guns_and_the_rest_is_named(game):
    van = "Van: Acc/TS 10/30; Toughness 12 (2). Weapons: Cannon (24/48/96, 9d12)"
    await game(f"""/fight start
        /fight add Ana player:Ana traits:"shooting d12+9, spirit d6" parry:30 toughness:50
        /sheet paste text:"{van}"
        /fight add Van
        /fight add Rat {RAT.replace("parry:2", "parry:90")}""")
    assert "does not fight by itself" in await game.refused("/gm forecast Van")
    printed = await game("/vehicle board Van who:Ana\n/gm forecast")
    assert "wins all of these fights, in about 1 round" in printed
    assert "Van: its armor and driving" in printed
    assert "Small car: the whole vehicle" in await game('/gm forecast "Rat, Small car (starter)"')


async def searching(game):
    """Return the first reply to a search among foes of whom one makes an even fight."""
    killer = 'traits:"fighting d12+9, strength d12+9" weapon:Str+d6 parry:2 toughness:2'
    await game(f"/fight start\n/fight add Ally side:party {killer}")
    await game(f"/fight add Orc count:3 {killer}")
    return await game.terminal.service.handle(game.terminal.caller, ShowForecast(search=True))


async def texts_of(reply):
    texts = [reply.messages[0].text]
    while reply.sequel:
        reply = await reply.sequel()
        texts.append(reply.messages[0].text)
    return texts


async def test_a_search_reports_its_progress_and_finds_a_fair_number(game, monkeypatch):
    monkeypatch.setattr(forecasting, "FIGHTS", 12)
    monkeypatch.setattr(forecasting, "BETWEEN_REPORTS", 0)
    first, second, *_, last = await texts_of(await searching(game))
    assert first == "Looking for the number of Orc that makes an even fight…"
    assert second.startswith(first) and "against 3" in second
    assert "Orc ×1 is the nearest" in last and "Against Orc:" in last


async def test_a_search_that_runs_out_of_time_gives_the_nearest_so_far(game, monkeypatch):
    monkeypatch.setattr(forecasting, "BUDGET", 0)
    assert (await texts_of(await searching(game)))[-1].startswith("Time ran out")


@pytest.mark.parametrize(
    "meanwhile", ["/gm forecast", "/gm forget\n.press Delete", "/forget\n.press Delete"]
)
async def test_a_search_is_stopped_by_a_newer_forecast_or_by_forgetting(game, meanwhile):
    reply = await searching(game)
    await game(meanwhile)
    assert (await texts_of(reply))[-1] == "That search was stopped."


async def test_a_first_answer_is_refined_within_its_budget(game, by_single_fights):
    await game(DUEL)
    service, gm = game.terminal.service, game.terminal.caller
    older = await service.handle(gm, ShowForecast())
    newer = await service.handle(gm, ShowForecast())
    assert "from 1 fight. Refining" in newer.messages[0].text
    assert "from 1 fight. It was stopped" in (await texts_of(older))[-1]
    await game("/gm undo")
    (refined,) = (await newer.sequel()).messages
    assert "Against Rat: 100% ±24 points, from 4 fights.\n" in refined.text
    assert refined.buttons == newer.messages[0].buttons

    await game(f"/fight add Rat {RAT}")
    stopping = await service.handle(gm, ShowForecast())
    service.wind_down()
    assert "from 1 fight. It was stopped" in (await texts_of(stopping))[-1]


async def test_a_fight_too_large_for_the_budget_says_so(game, by_single_fights, monkeypatch):
    await game(DUEL)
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
