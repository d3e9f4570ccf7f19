"""A small slice of the search of `tests.fuzz.search`, and the faults that it has found."""

import json
from collections import Counter
from random import Random

import pytest

from bot.service.data import export_file
from tests.fuzz.readers import READERS
from tests.fuzz.search import tried
from tests.fuzz.servers import write_samples
from tests.fuzz.typist import Typist
from tests.service.data.test_archive import export, offer, restore, unsealed

PARTY = """/fight start edition:swade
/fight add Ana wild:true player:Ana traits:"vigor d8, notice d8, fighting d8, strength d8"
/fight add Bo wild:true player:Bo traits:"vigor d8, notice d8"
/fight add Orc count:2 parry:5 toughness:5
"""


async def test_a_spoilt_file_is_refused_or_works(tmp_path):
    await write_samples(tmp_path, played=False)
    results = list(tried([(reader, seed) for reader in READERS for seed in range(4)], tmp_path))
    assert not [each for each in results if each[-1]["outcome"] == "fault"]
    outcomes = Counter(result["outcome"] for *_, result in results)
    assert outcomes["accepted"] > 5 < outcomes["refused"]


async def test_the_search_for_costly_input_can_type_each_command(game):
    await game(PARTY)
    typist = Typist(game.terminal, Random(1))
    for name in sorted({*typist.names} - {"odds", "gm forecast"}):
        line = await typist.line(name)
        assert "went wrong inside" not in str(await typist.send(line)), line


async def test_the_refusal_of_a_long_answer_fits_a_message(game):
    await game(PARTY)
    await game.terminal.run_line("/attack Ana who:Orc")
    await game(".press Give")
    form = game.reply.form
    answers = ["*_" * 2000] * len(form.fields)
    reply = await game.terminal.service.submit(game.terminal.caller, form.id, *answers)
    assert reply.refused
    assert len(reply.messages[0].text) <= 2000
    assert all(field.label in reply.messages[0].text for field in form.fields)


@pytest.mark.parametrize(
    ("script", "change", "cause"),
    [
        ("/gm ask notice", {"poll": {"answers": [{"figures": []}]}}, "not asked"),
        ("/gm ask notice", {"poll": {"answers": [{"figures": [77]}]}}, "not asked"),
    ],
)
async def test_a_state_that_play_cannot_reach_is_not_restored(game, script, change, cause):
    await game(PARTY + script)
    document = unsealed(await export(game.terminal))
    _merge(document["data"]["tables"][0]["state"], change)
    reply = await offer(game.terminal, json.dumps(document).encode())
    assert reply.refused
    assert cause in reply.messages[0].text


@pytest.mark.parametrize(
    "change",
    [
        {"state": {"clock": 2**40}},
        {"state": {"serial": 2**40}},
        {"state": {"fight": {"round": 2**40}}},
        {"revision": 2**40},
    ],
    ids=str,
)
async def test_a_number_restored_at_its_bound_is_played_on_and_exported(game, change):
    await game(PARTY + "/fight deal")
    document = unsealed(await export(game.terminal))
    _merge(document["data"]["tables"][0], change)
    file = json.dumps(document).encode()
    beyond = await offer(game.terminal, file.replace(b"1099511627776", b"1099511627777"))
    assert beyond.refused and "1,099,511,627,776" in beyond.messages[0].text

    (button,) = (await offer(game.terminal, file)).messages[0].buttons
    assert not (await game.terminal.service.press(game.terminal.caller, button.id)).refused
    await game("/fight add Imp\n/fight deal\n/fatigue Ana")
    (seated,) = export_file.read(json.dumps(await export(game.terminal)).encode()).tables
    assert [each.name for each in seated.table().figures] == ["Ana", "Bo", "Orc 1", "Orc 2", "Imp"]


@pytest.mark.parametrize(
    "changed",
    [
        lambda number: {"state": {"clock": number}},
        lambda number: {"state": {"serial": number}},
        lambda number: {"state": {"fight": {"round": number}}},
        lambda number: {"state": {"fight": {"stamp": number}}, "revision": number},
    ],
    ids=["clock", "serial", "round", "stamp"],
)
async def test_a_checksum_made_afresh_buys_no_number_that_play_would_take_too_far(game, changed):
    await game(PARTY + "/fight deal")
    document = await export(game.terminal)

    def sealed(number):
        _merge(document["data"]["tables"][0], changed(number))
        return document | {"checksum": export_file._checksum(document["data"])}

    for number in (2**52, 2**48 + 1):
        beyond = await offer(game.terminal, sealed(number))
        assert beyond.refused and "281,474,976,710,656" in beyond.messages[0].text

    assert not (await restore(game.terminal, sealed(2**48))).refused
    await game("/fight add Imp\n/fight deal\n/fatigue Ana")
    exported = await export(game.terminal)
    assert "left_out" not in exported
    assert exported["data"]["tables"][0]["state"]["figures"][-1]["name"] == "Imp"


def _merge(tree, change):
    for key, value in change.items():
        if isinstance(value, dict) and (isinstance(tree, list) or key in tree):
            _merge(tree[key], value)
        else:
            tree[key] = value
