"""A table in play stays decoded in memory, but the database always has the last word."""

import pickle

from bot.rules.state.table import Table
from bot.store import recent, snapshots
from bot.store.recent import Recent
from bot.store.snapshots import Snapshot

FIGHT = "/fight start\n/fight add Orc parry:4 toughness:6"


def holds(kept, channel, snapshot):
    row = snapshot.revision, snapshot.state, snapshot.replay, snapshot.format
    return kept.get(channel, *row) is snapshot


async def test_a_move_decodes_nothing_until_the_table_has_been_idle(game, monkeypatch):
    await game(FIGHT)
    joined, join = [], snapshots.join
    monkeypatch.setattr(snapshots, "join", lambda *row: joined.append(row) or join(*row))
    service = game.terminal.service
    service.drop_idle(300)
    await game("/fight deal")
    assert not joined
    service.drop_idle(0)
    await game("/fight deal")
    assert len(joined) == 1


async def test_a_row_that_has_changed_under_it_is_read_again(game, store):
    await game(FIGHT)
    await store.sql("UPDATE snapshots SET state = CAST(replace(state, 'Orc', 'Elf') AS BLOB)")
    table, _ = await game.terminal.service.table(game.terminal.caller)
    assert [figure.name for figure in table.figures] == ["Elf"]


def test_the_oldest_make_room_and_a_huge_one_is_not_kept(monkeypatch):
    monkeypatch.setattr(recent, "MOST_BYTES", 40_000)
    kept, small = Recent(), Snapshot.of(1, Table(), b"x" * 5000)
    for channel in range(6):
        kept.keep(channel, small)
    assert [holds(kept, channel, small) for channel in range(6)] == [False] * 2 + [True] * 4
    kept.keep(9, huge := Snapshot.of(1, Table(), b"x" * 20_000))
    assert not holds(kept, 9, huge) and holds(kept, 2, small)


async def test_a_worker_is_sent_the_stored_snapshot_without_the_decoded_table(game):
    await game(FIGHT)
    async with game.terminal.service._context(game.terminal.caller) as context:
        snapshot, table = context.row.now, context.table
    sent = pickle.dumps(snapshot)
    assert len(sent) < snapshot.size + len(snapshot.replay) + 300
    assert pickle.loads(sent) == snapshot and pickle.loads(sent).table() == table
