import io
import json
import os
import time
from pathlib import Path

import pytest

from bot.__main__ import main

ORC = """Orc
Attributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d8
Skills: Fighting d6
Pace: 6; Parry: 5; Toughness: 8 (1)
"""


@pytest.fixture
def wilddie(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("WILDDIE_DB", raising=False)

    def run(*arguments, typed="", status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        try:
            ended = main(arguments)
        except SystemExit as stopped:
            ended = stopped.code
        out, err = capsys.readouterr()
        assert ended == status, err
        assert not (out and err)
        return out or err

    return run


def figures(wilddie, db):
    state = wilddie("play", "--db", db, typed=".state").splitlines()[-1]
    return [figure["name"] for figure in json.loads(state)["figures"]]


def test_roll_prints_a_line_of_json_for_each_roll_and_a_seed_repeats_them(wilddie):
    arguments = ("roll", "d6", "--times", "200", "--seed", "1", "--json")
    rolls = [json.loads(line) for line in wilddie(*arguments).splitlines()]
    assert len(rolls) == 200
    assert {tuple(roll["totals"]) for roll in rolls} == {(1,), (2,), (3,), (4,), (5,), (6,)}
    assert all(str(roll["totals"][0]) in roll["text"] for roll in rolls)
    assert wilddie(*arguments) == wilddie(*arguments)


def test_two_dashes_end_the_options(wilddie):
    assert json.loads(wilddie("roll", "--json", "--", "-d1", "+", "3"))["totals"] == [2]


def test_odds_are_exact(wilddie):
    odds = json.loads(wilddie("odds", "2d6", "--json"))
    assert (odds["exact"], odds["mean"]) == (True, pytest.approx(7))
    assert odds["at_least"]["11"] == pytest.approx(3 / 36)
    assert "7.00" in wilddie("odds", "2d6")


def test_sheet_reads_a_stat_block(wilddie):
    Path("orc.txt").write_text(ORC)
    sheet = json.loads(wilddie("sheet", "orc.txt", "--json"))
    assert (sheet["name"], sheet["toughness"], sheet["armor"]) == ("Orc", 8, 1)
    assert "Fighting d6" in wilddie("sheet", "orc.txt")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "COMMAND"),
        (("roll", "s8+"), "s8+"),
        (("roll", "d6/0"), "zero"),
        (("roll", "d6", "--times", "0"), "from 1 to"),
        (("demo", "--port", "65536"), "from 1 to 65,535"),
        (("odds", "s8+"), "s8+"),
        (("sheet", "none.txt"), "Cannot read none.txt"),
        (("play", "none.txt"), "Cannot read none.txt"),
        (("play", "--db", "none/game.db"), "cannot be written"),
        (("backup",), "no such file: wilddie.db"),
        (("restore", "none.db"), "no such file: none.db"),
    ],
)
def test_bad_input_exits_2_and_leaves_nothing_behind(wilddie, arguments, cause):
    assert cause in wilddie(*arguments, status=2)
    assert not list(Path().iterdir())


def test_a_backup_brings_back_the_game_as_it_was(wilddie):
    Path("first.txt").write_text("/fight start\n/fight add Ana\n")
    wilddie("play", "--db", "wilddie.db", "first.txt")
    copy = wilddie("backup").strip()
    wilddie("play", "--db", "wilddie.db", typed="/fight add Bo\n")
    assert figures(wilddie, "wilddie.db") == ["Ana", "Bo"]
    wilddie("restore", copy)
    assert figures(wilddie, "wilddie.db") == ["Ana"]


def test_health_follows_the_running_bots_pulse(wilddie):
    assert "not running" in wilddie("health", status=1)
    Path("wilddie.db-alive").touch()
    wilddie("health")
    os.utime("wilddie.db-alive", (0, time.time() - 3600))
    assert "seconds ago" in wilddie("health", status=1)
