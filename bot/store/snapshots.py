"""One state of a table as it is stored: reading it, upgrading it, and writing its rows."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

import msgspec

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.state.table import Table
from bot.store.parts import Parts, join, split
from bot.store.sqlite import Transaction, listed
from bot.store.upgrade import FORMAT, Kind, kind_of_part, upgrade

Place = tuple[int | None, int]
"""A server and a channel."""
HERE = "server = ?1 AND channel = ?2"
CURRENT = f"(SELECT current FROM tables WHERE {HERE})"
"""The revision that is in play, in a query whose first two arguments are a `Place`."""

_NAMED = """FROM json_each(p.parts) AS named CROSS JOIN parts AS part
    ON part.server = p.server AND part.channel = p.channel AND part.key = named.value"""
BODIES = f"(SELECT CAST(group_concat(part.key || ' ' || body, char(10)) AS BLOB) {_NAMED})"
"""The parts of the snapshot `p`, a line for each, so that they come in the same row as it."""
COLUMNS = f"p.revision, p.state, p.replay, p.format, {BODIES}"
"""What `Snapshot.read` takes."""
SIZE = f"(coalesce(length(p.state), 0) + (SELECT coalesce(sum(length(body)), 0) {_NAMED}))"
"""The `size` of the snapshot `p`."""

UNDECODABLE = (msgspec.MsgspecError, UnicodeError, TypeError)


class Unreadable(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "This table's saved state is damaged, or is from a newer Wild Die. It has been left as "
            "it is. The GM can step back to an earlier state, or the host can restore a backup.",
            Hint("gm undo"),
        )


@dataclass(frozen=True)
class Snapshot:
    revision: int
    state: bytes
    """The table's outline."""
    replay: bytes | None = None
    format: int = FORMAT
    parts: Parts = field(default_factory=Parts)
    filed: bool = True
    """False for one that was upgraded as it was read, whose parts may have no rows yet."""

    @classmethod
    def of(
        cls, revision: int, table: Table, replay: bytes | None = None, before: Parts | None = None
    ) -> "Snapshot":
        state, parts = split(table, before)
        return cls(revision, state, replay, FORMAT, parts)

    @classmethod
    def read(
        cls, revision: int, state: bytes, replay: bytes | None, form: int, bodies: bytes | None
    ) -> "Snapshot":
        """Return a row in this release's format; or if that fails, as it is but with no replay."""
        lines = (line.partition(b" ") for line in bodies.split(b"\n")) if bodies else ()
        named = {key.decode(errors="replace"): body for key, _, body in lines}
        if form == FORMAT:
            return cls(revision, state, replay, form, Parts(named))
        try:
            named = {key: upgrade(form, body, kind_of_part(key)) for key, body in named.items()}
            state, parts = split(join(upgrade(form, state, Kind.TABLE), Parts(named)))
        except UNDECODABLE:
            return cls(revision, state, None, form)
        upgraded = None
        with suppress(msgspec.DecodeError):
            upgraded = replay and upgrade(form, replay, Kind.REPLAY)
        return cls(revision, state, upgraded, FORMAT, parts, filed=False)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle only what is stored. The decoded table is larger, and other commands share it."""
        parts = Parts(self.parts.bodies)
        return Snapshot, (self.revision, self.state, self.replay, self.format, parts, self.filed)

    @property
    def size(self) -> int:
        return len(self.state) + self.parts.size

    @cached_property
    def shared_table(self) -> Table:
        """Return its table, which is decoded once and shared, so nobody may change it."""
        return self.table()

    def share(self, table: Table) -> None:
        """Use the table that it was made from as its `shared_table`, which saves decoding it."""
        vars(self)["shared_table"] = table

    def table(self) -> Table:
        if self.format != FORMAT:
            raise Unreadable
        try:
            return join(self.state, self.parts)
        except UNDECODABLE as error:
            raise Unreadable from error


def insert(tx: Transaction, place: Place, snapshot: Snapshot, before: Snapshot | None) -> int:
    """Store a snapshot, and return the bytes of its parts that the one `before` it lacks."""
    tx.later(
        "INSERT INTO snapshots VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(*place, snapshot.revision, snapshot.format, snapshot.replay, snapshot.state),
        _keys(snapshot),
    )
    return _file_parts(tx, place, snapshot, before)


def rewrite(tx: Transaction, place: Place, was: Snapshot, table: Table) -> Snapshot:
    """Change a snapshot without making a step. Its replay goes, since that rests on the past."""
    snapshot = Snapshot.of(was.revision, table, None, was.parts)
    update(tx, place, snapshot, was)
    return snapshot


def update(tx: Transaction, place: Place, snapshot: Snapshot, was: Snapshot) -> None:
    tx.later(
        "UPDATE snapshots SET format = ?, replay = ?, state = ?, parts = ? "
        "WHERE server = ? AND channel = ? AND revision = ?",
        *(snapshot.format, snapshot.replay, snapshot.state, _keys(snapshot)),
        *(*place, snapshot.revision),
    )
    _file_parts(tx, place, snapshot, was)


def _keys(snapshot: Snapshot) -> str:
    return listed(sorted(snapshot.parts.bodies))


def _file_parts(tx: Transaction, place: Place, snapshot: Snapshot, before: Snapshot | None) -> int:
    bodies = snapshot.parts.bodies
    new = bodies.keys() - (before.parts.bodies if before and before.filed else ())
    for key in sorted(new):
        tx.later("INSERT OR IGNORE INTO parts VALUES (?, ?, ?, ?)", *place, key, bodies[key])
    return sum(len(bodies[key]) for key in new)
