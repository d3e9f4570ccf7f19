"""Old JSON is upgraded wherever it is read, and newer JSON is refused and left alone."""

import json

import pytest

from bot.store import upgrade
from bot.store.upgrade import FORMAT, CannotUpgrade, Kind, Step


class Renaming(Step):
    """A step that shows, in play, each place that it has reached."""

    def settings(self, settings):
        settings["edition"] = "swade"

    def sheet(self, sheet):
        sheet["parry"] = 17

    def order(self, order):
        super().order(order)
        order.update({key: "2d4" for key, value in order.items() if value == "d20"})
        order.update({key: "spirit" for key, value in order.items() if value == "smarts"})
        if order["_"] == "TakeBack":
            order["key"] = order["key"].replace("smarts", "spirit")


@pytest.fixture
def age(store, monkeypatch):
    """Make all that is stored one format older."""

    async def aged():
        monkeypatch.setitem(upgrade.STEPS, FORMAT - 1, Renaming())
        for table in ("servers", "snapshots", "offers", "sheets"):
            await store.sql(f"UPDATE {table} SET format = format - 1")

    return aged


async def test_tables_their_undo_sheets_and_settings_are_upgraded(game, age):
    await game("/gm settings wound_cap:true\n/sheet new Orc parry:4\n/fight start names:Orc")
    await game("/fatigue Orc")
    await age()
    assert (await game.figure("Orc"))["parry"] == 17
    await game("/gm undo")
    assert (await game.figure("Orc"))["parry"] == 17
    assert "Parry 17" in await game("/sheet show Orc")
    await game(".in tavern")
    assert (await game.state())["edition"] == "swade"


async def test_a_button_is_upgraded(game, age):
    await game("/roll d20")
    await age()
    assert "2d4" in await game(".press Roll again")


async def test_a_replay_is_upgraded(game, age):
    await game('/fight start\n/fight add Ana wild:true traits:"smarts d6, spirit d8"')
    await game(".dice 2 3\n/trait smarts who:Ana")
    await age()
    assert "Spirit d8" in await game(".press Benny")


async def test_an_export_is_upgraded_and_then_stored_in_this_format(game, store, age, tmp_path):
    await game("/sheet new Orc parry:4\n/fight start names:Orc\n/gm export")
    document = json.loads(game.reply.messages[0].files[0].data)
    assert document["version"] == FORMAT
    (tmp_path / "x.json").write_text(json.dumps(document | {"version": FORMAT - 1}))
    await age()
    await game(f"/gm restore {tmp_path}/x.json\n.press Restore")
    assert (await game.figure("Orc"))["parry"] == 17
    formats = "SELECT format FROM snapshots UNION SELECT format FROM sheets"
    assert await store.sql(formats) == [(FORMAT,)]


def test_a_step_reaches_the_sheets_inside_an_order_inside_an_order(monkeypatch):
    monkeypatch.setitem(upgrade.STEPS, FORMAT - 1, Renaming())
    inner = {"_": "Start", "recruits": [{"sheet": {}, "arriving": {"sheet": {}}}]}
    outer = json.dumps({"_": "GiveNumber", "order": json.dumps(inner)}).encode()
    (recruit,) = json.loads(json.loads(upgrade.upgrade(FORMAT - 1, outer, Kind.ORDER))["order"])[
        "recruits"
    ]
    assert recruit["sheet"] == recruit["arriving"]["sheet"] == {"parry": 17}


@pytest.mark.parametrize(
    ("form", "text"), [(FORMAT + 1, b"{}"), (0, b"{}"), (1, b"[]"), (1, b'{"figures":[{}]}')]
)
def test_a_newer_format_or_a_wrong_shape_is_refused(form, text):
    with pytest.raises(CannotUpgrade):
        upgrade.upgrade(form, text, Kind.TABLE)


def with_field_before(key, table="snapshots", column="state"):
    added = f"""replace(CAST({column} AS TEXT), '"{key}":', '"mood":1,"{key}":')"""
    return f"{table} SET {column} = CAST({added} AS BLOB)"


@pytest.mark.parametrize(
    "change",
    [
        "snapshots SET format = format + 1",
        "parts SET key = 'sheet:another'",
        *(with_field_before(key) for key in ("serial", "band")),
        *(with_field_before(key, "parts", "body") for key in ("parry", "sides")),
    ],
)
async def test_a_newer_table_or_an_unknown_field_is_refused_and_not_stripped(game, store, change):
    await game('/fight start\n/fight add Orc parry:4 traits:"vigor d6"')
    await store.sql(f"UPDATE {change}")
    # What another release wrote is met after a restart, with no table in memory.
    game.terminal.service.drop_idle(0)
    before = await store.dump()
    assert "newer Wild Die" in await game.terminal.run_line("/fatigue Orc")
    assert await store.dump() == before


async def test_a_newer_sheet_or_button_is_refused(game, store):
    await game("/sheet new Orc\n/roll d20")
    for table in ("sheets", "offers"):
        await store.sql(f"UPDATE {table} SET format = format + 1")
    assert "newer Wild Die" in await game.refused("/sheet show Orc")
    assert "out of date" in await game.refused(".press Roll again")
