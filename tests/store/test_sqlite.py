import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store import backup, batch, connection
from bot.store.sqlite import APART_WHEN_FULL, Database, StoreError, explained

FIRST = """
CREATE TABLE heroes (id INTEGER PRIMARY KEY, name TEXT UNIQUE, bennies INTEGER DEFAULT 3);
CREATE TABLE wounds (hero INTEGER REFERENCES heroes ON DELETE CASCADE)
"""
ADD = "INSERT INTO heroes (name) VALUES (?)"


@pytest.fixture
def migrations(tmp_path):
    folder = tmp_path / "migrations"
    folder.mkdir()
    (folder / "001_first.sql").write_text(FIRST)
    return folder


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.db"


@pytest.fixture
async def db(file, migrations, monkeypatch):
    monkeypatch.setattr(connection, "LOCK_WAIT", 0)
    opened = await Database.open(file, migrations)
    yield opened
    await opened.close()


def read(file, sql="SELECT name FROM heroes ORDER BY id"):
    with closing(sqlite3.connect(file)) as other:
        return [row[0] for row in other.execute(sql)]


async def add(db, *names):
    async with db.transaction() as tx:
        await tx.many(ADD, [(name,) for name in names])


async def test_a_file_is_logged_synced_and_keeps_its_foreign_keys(db):
    async with db.transaction() as tx:
        assert await tx.one("PRAGMA journal_mode") == ("wal",)
        assert await tx.one("PRAGMA synchronous") == (2,)
    with pytest.raises(sqlite3.IntegrityError):
        async with db.transaction() as tx:
            tx.later("INSERT INTO wounds VALUES (99)")


async def test_only_a_transaction_that_asks_for_it_goes_unsynced(db):
    for synced, level in [(False, 1), (True, 2), (False, 1), (True, 2)]:
        async with db.transaction(synced=synced) as tx:
            assert await tx.peek("PRAGMA synchronous") == [(level,)]


async def test_run_gives_the_new_id_or_the_rows_changed(migrations):
    db = await Database.open(None, migrations)
    async with db.transaction() as tx:
        assert await tx.run(" insert into heroes (id, name) values (7, 'Ana')") == 7
        assert await tx.run(ADD, "Bo") == 8
        assert await tx.run("INSERT OR IGNORE INTO heroes (name) VALUES ('Bo')") == 0
        assert await tx.run("UPDATE heroes SET bennies = 1") == 2
        assert await tx.one("SELECT id FROM heroes WHERE name = ?", "Cy") is None
    await db.close()


async def test_queued_writes_are_seen_by_later_reads_and_committed_in_order(db, file):
    async with db.transaction() as tx:
        tx.later(ADD, "Ana")
        assert await tx.all("SELECT name FROM heroes") == [("Ana",)]
        tx.later(ADD, "Bo")
        tx.later("UPDATE heroes SET name = 'Bob' WHERE name = 'Bo'")
        assert read(file) == []
    assert read(file) == ["Ana", "Bob"]


async def test_peeks_take_no_trip_and_any_number_of_queued_writes_take_one(db, monkeypatch):
    trips, real = [], db._on_worker
    monkeypatch.setattr(db, "_on_worker", lambda job: trips.append(job) or real(job))
    async with db.transaction() as tx:
        assert await tx.peek("SELECT name FROM heroes") == []
        for name in "ABC":
            tx.later(ADD, name)
    async with db.transaction() as tx:
        assert await tx.peek("SELECT count(*) FROM heroes") == [(3,)]
    assert len(trips) == 1


async def test_a_peek_sees_queued_writes_and_holds_the_lock_against_other_programs(db, file):
    async with db.transaction() as tx:
        await tx.peek("SELECT 1")
        with (
            closing(sqlite3.connect(file, timeout=0)) as other,
            pytest.raises(sqlite3.OperationalError, match="locked"),
        ):
            other.execute("BEGIN IMMEDIATE")
        tx.later(ADD, "Ana")
        assert await tx.peek("SELECT name FROM heroes") == [("Ana",)]


async def test_a_peek_waits_for_another_program_without_stalling_the_loop(db, file, monkeypatch):
    monkeypatch.setattr(connection, "LOCK_WAIT", 30)
    with closing(sqlite3.connect(file)) as other:
        other.execute(ADD, ("Ana",))
        asyncio.get_running_loop().call_soon(other.commit)
        async with db.transaction() as tx:
            assert await tx.peek("SELECT name FROM heroes") == [("Ana",)]


async def test_reading_waits_for_no_writer_and_sees_only_what_is_committed(db, file):
    await add(db, "Ana")
    async with db.transaction() as writing:
        await writing.run(ADD, "Bo")
        async with asyncio.timeout(30), db.reading() as tx:
            assert await tx.peek("SELECT name FROM heroes") == [("Ana",)]
            tx.aside(ADD, "Cy")
    assert read(file) == ["Ana", "Bo"]


async def test_an_exception_takes_back_every_write(db, file):
    with pytest.raises(ZeroDivisionError):
        async with db.transaction() as tx:
            await tx.run(ADD, "Ana")
            tx.later(ADD, "Bo")
            raise ZeroDivisionError
    await add(db, "Cy")
    assert read(file) == ["Cy"]


async def test_a_swallowed_failure_still_commits_nothing(db, file):
    with pytest.raises(sqlite3.IntegrityError):
        async with db.transaction() as tx:
            for name in ("Ana", "Ana", "Bo"):
                tx.later(ADD, name)
            with pytest.raises(sqlite3.IntegrityError):
                await tx.one("SELECT 1")
    assert read(file) == []


async def test_cancelling_in_the_middle_of_a_write_takes_it_back(db, file):
    async def cancelled():
        async with db.transaction() as tx:
            asyncio.get_running_loop().call_soon(asyncio.current_task().cancel)
            await tx.run(ADD, "Ana")

    with pytest.raises(asyncio.CancelledError):
        await asyncio.create_task(cancelled())
    await add(db, "Bo")
    assert read(file) == ["Bo"]


async def test_transactions_at_once_do_not_mix(db, file):
    async def give():
        async with db.transaction() as tx:
            (bennies,) = await tx.one("SELECT bennies FROM heroes")
            tx.later("UPDATE heroes SET bennies = ?", bennies + 1)

    await add(db, "Ana")
    await asyncio.gather(*(give() for _ in range(20)))
    assert read(file, "SELECT bennies FROM heroes") == [23]


async def test_a_full_disk_is_named_and_loses_nothing(db, file):
    await add(db, "Ana")
    with pytest.raises(StoreError, match="disk is full"):
        async with db.transaction() as tx:
            await tx.one("PRAGMA max_page_count = 10")
            tx.later(ADD, "Bo")
            tx.later(ADD, "x" * 100_000)
    await add(db, "Cy")
    assert read(file) == ["Ana", "Cy"]


async def test_a_lock_is_named_without_the_path_and_passes(db, file):
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match=r"^The database is locked"):
            await add(db, "Ana")
    await add(db, "Bo")
    assert read(file) == ["Bo"]


@pytest.mark.parametrize(
    ("sql", "cause"),
    [("PRAGMA user_version = 2", "newer"), ("CREATE TABLE mail (x)", "another program")],
)
async def test_a_file_that_is_not_ours_to_change_is_left_alone(file, migrations, sql, cause):
    read(file, sql)
    before = file.read_bytes()
    with pytest.raises(StoreError, match=cause):
        await Database.open(file, migrations)
    assert file.read_bytes() == before


async def test_a_damaged_file_is_named_and_left_alone(file, migrations):
    file.write_bytes(b"not a database" * 100)
    with pytest.raises(StoreError, match=r"game\.db is damaged"):
        await Database.open(file, migrations)
    assert file.read_bytes() == b"not a database" * 100


async def test_a_missing_folder_is_named(tmp_path, migrations):
    with pytest.raises(StoreError, match="cannot be written"):
        await Database.open(tmp_path / "nowhere" / "game.db", migrations)


async def test_each_migration_is_preceded_by_a_backup(db, file, migrations):
    await add(db, "Ana")
    await db.close()
    assert not list(file.parent.glob("*before*"))
    (migrations / "002_shout.sql").write_text("UPDATE heroes SET name = upper(name);")
    (migrations / "003_cheer.sql").write_text("UPDATE heroes SET name = name || '!' -- why")
    await (await Database.open(file, migrations)).close()

    assert read(file) == ["ANA!"]
    assert read(file, "PRAGMA user_version") == [3]
    assert [read(copy) for copy in sorted(file.parent.glob("*before*"))] == [["Ana"], ["ANA"]]


async def test_a_migration_that_fails_changes_nothing(db, file, migrations):
    await add(db, "Ana")
    await db.close()
    (migrations / "002_bad.sql").write_text("DELETE FROM heroes; INSERT INTO wounds VALUES (9);")
    with pytest.raises(sqlite3.IntegrityError):
        await Database.open(file, migrations)
    assert (read(file), read(file, "PRAGMA user_version")) == (["Ana"], [1])


async def test_a_backup_of_a_running_database_can_be_restored(db, file, tmp_path):
    copy = tmp_path / "copy.db"
    await add(db, "Ana")
    backup.copy(file, copy)
    await add(db, "Bo")
    with pytest.raises(StoreError, match="stop the bot"), explained(file):
        backup.restore(copy, file)
    await db.close()

    aside = backup.restore(copy, file)
    assert (read(file), read(aside)) == (["Ana"], ["Ana", "Bo"])


async def test_a_backup_replaces_a_damaged_database_but_never_another_file(db, file, tmp_path):
    copy = tmp_path / "copy.db"
    await add(db, "Ana")
    backup.copy(file, copy)
    with pytest.raises(FileExistsError):
        backup.copy(file, copy)
    await db.close()
    file.write_bytes(b"ruined" * 1000)

    with pytest.raises(StoreError, match="damaged"), explained(file):
        backup.restore(file, copy)
    backup.restore(copy, file)
    assert read(file) == ["Ana"]


@pytest.fixture
def commits(db, monkeypatch):
    monkeypatch.setattr(batch, "LONGEST", 60)
    seen = []
    db._sqlite.set_trace_callback(lambda sql: sql == "COMMIT" and seen.append(sql))
    return seen


async def together(db, *blocks):
    """Start them while the database is busy, and return what each returns or raises."""
    async with db.transaction():
        tasks = [asyncio.create_task(block) for block in blocks]
        await asyncio.sleep(0)
    return await asyncio.gather(*tasks, return_exceptions=True)


async def join(db, file, *names, channel=None, then=None):
    """Add heroes, and return those that another program sees once the transaction has ended."""
    async with db.transaction(channel=channel) as tx:
        await tx.peek("SELECT 1")
        for name in names:
            tx.later(ADD, name)
        if then:
            await then(tx)
    return read(file)


async def test_those_that_arrive_together_share_a_commit_and_end_only_after_it(db, file, commits):
    seen = await together(db, join(db, file, "Ana"), join(db, file), join(db, file, "Bo"))
    assert seen == [["Ana", "Bo"]] * 3
    assert len(commits) == 1


async def test_two_for_one_channel_share_no_commit(db, file, commits):
    ended = []

    async def play(name, channel):
        async with db.transaction(channel=channel) as tx:
            before = list(ended)
            tx.later(ADD, name)
        ended.append(name)
        return before

    assert await together(db, play("Ana", 1), play("Bo", 2), play("Cy", 1)) == [
        *([], []),
        ["Ana", "Bo"],
    ]
    assert len(commits) == 2


async def test_a_member_that_fails_takes_back_only_its_own_writes(db, file, commits):
    async def refuse(tx):
        await tx.all("SELECT 1")
        raise ZeroDivisionError

    async def cancel(tx):
        asyncio.get_running_loop().call_soon(asyncio.current_task().cancel)
        await tx.run(ADD, "Ed")

    ends = await together(
        db,
        join(db, file, "Ana"),
        join(db, file, "Bo", then=refuse),
        join(db, file, "Cy", "Ana"),
        join(db, file, "Di"),
        join(db, file, then=cancel),
        join(db, file, "Flo"),
    )
    kinds = [list, ZeroDivisionError, sqlite3.IntegrityError, list, asyncio.CancelledError, list]
    assert list(map(type, ends)) == kinds
    assert read(file) == ["Ana", "Di", "Flo"]


async def test_nobody_is_told_of_success_when_sqlite_has_dropped_the_batch(db, file, commits):
    async def drop_all(tx):
        await tx.run("INSERT OR ROLLBACK INTO heroes (name) VALUES ('Ana')")

    ana, looker, dropper, bo = await together(
        db,
        *(join(db, file, "Ana"), join(db, file), join(db, file, then=drop_all)),
        join(db, file, "Bo"),
    )
    assert isinstance(ana, StoreError) and isinstance(looker, StoreError)
    assert isinstance(dropper, sqlite3.IntegrityError)
    assert bo == read(file) == ["Bo"]


async def test_a_commit_that_fails_fails_every_member_that_rested_on_it(db, file, commits):
    def fill(sqlite):
        raise connection.DiskFull("The disk is full.")

    async def note(tx):
        tx.aside(ADD, "A note")
        tx.last_jobs["fill"] = fill

    noter, ana, looker = await together(
        db, join(db, file, then=note), join(db, file, "Ana"), join(db, file)
    )
    assert noter == [] and isinstance(ana, StoreError) and isinstance(looker, StoreError)

    # For a while nobody shares, so one who only looks is answered.
    ana, looker = await together(db, join(db, file, "Ana", then=note), join(db, file))
    assert isinstance(ana, StoreError) and looker == []
    assert await join(db, file, "Bo") == ["Bo"]
    commits.clear()
    db._share_from -= APART_WHEN_FULL
    await together(db, join(db, file, "Cy"), join(db, file, "Di"))
    assert len(commits) == 1


async def test_a_batch_is_committed_though_those_it_was_kept_open_for_give_up(db, file, commits):
    async def give_up(tx):
        waiter.cancel()

    async with db.transaction():
        first = asyncio.create_task(join(db, file, "Ana", then=give_up))
        waiter = asyncio.create_task(join(db, file, "Bo"))
        await asyncio.sleep(0)
    assert await first == ["Ana"]
