"""How many bytes a table, a member and a server may keep.

Only growth is ever refused. A table is measured by its state in play. A member's share is their
sheets and encounters, and the tables to which they were the last to bring figures.
"""

from typing import NamedTuple

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.store.snapshots import SIZE, Snapshot
from bot.store.sqlite import Transaction

MIB = 2**20
TABLE_BYTES = 2 * MIB
"""No figures or larger sheets are brought to a table past this."""
TABLE_BYTES_IN_PLAY = 3 * MIB
"""Wounds, effects and the like may take it this far, so that a full table still plays."""
UNDO_BYTES = 8 * MIB
"""A large table keeps only as many steps of undo as fit in this, and their parts in as much."""
MEMBER_BYTES = 3 * MIB
UNCLAIMED_BYTES = 1 * MIB
"""Of a server's tables that count toward nobody's share, since their keepers were forgotten."""
SERVER_BYTES = 8 * MIB
GM_RESERVE = 1 * MIB
"""A server's GMs have no share, and may go this far past the server's cap, within an export's."""

_PLAY_STRIDE = MIB // 4
"""Growth from play is set against the server's caps once in so many bytes, far above real play."""

IN_PLAY = """tables AS t LEFT JOIN snapshots AS p
    ON p.server = t.server AND p.channel = t.channel AND p.revision = t.current"""
_HOLDINGS = f"""
    SELECT keeper, t.channel, {SIZE} FROM {IN_PLAY} WHERE t.server = ?1
    UNION ALL SELECT owner, NULL, sum(size) FROM (
        SELECT owner, length(body) AS size FROM sheets WHERE server = ?1
        UNION ALL SELECT owner, length(CAST(roster AS BLOB)) + coalesce(length(setting), 0)
            FROM encounters WHERE server = ?1
    ) GROUP BY owner
    ORDER BY 3 DESC
"""


class Holding(NamedTuple):
    """A table, or with no channel all of one user's sheets and encounters."""

    user: int | None
    channel: int | None
    size: int


def mib(size: float) -> str:
    return f"{round(size / MIB, 1):g} MiB"


def check_table(before: Snapshot, after: Snapshot) -> bool:
    """Refuse a step that makes a table too large, and say whether it takes more of the server."""
    was, now = before.size, after.size
    if now <= was:
        return False
    if now <= TABLE_BYTES_IN_PLAY:
        if not brings_more(before, after):
            return now // _PLAY_STRIDE > was // _PLAY_STRIDE
        if now <= TABLE_BYTES:
            return True
    raise Refusal(
        f"A table is limited to {mib(TABLE_BYTES)}, and that would take this one past it. It holds "
        "each different sheet of its figures, so remove some figures, or use shorter sheets.",
        Hint("fight remove", who="Orc 1-20"),
    )


def brings_more(before: Snapshot, after: Snapshot) -> bool:
    """Whether a table grows by figures, sheets or packs, and not by play alone."""
    more = after.parts.size > before.parts.size or _figures(after) > _figures(before)
    return more and after.size > before.size


def _figures(snapshot: Snapshot) -> int:
    # Text that users type cannot match, since JSON escapes its quotes.
    return snapshot.state.count(b'"sheet":"')


async def holdings(tx: Transaction, server: int | None) -> list[Holding]:
    """Return all that counts toward a server's cap, the largest first."""
    return [Holding(*row) for row in await tx.all(_HOLDINGS, server)]


async def unclaimed(tx: Transaction, server: int) -> int:
    """Return the bytes of a server's tables that count toward nobody's share."""
    sql = f"SELECT total({SIZE}) FROM {IN_PLAY} WHERE t.server = ? AND keeper IS NULL"
    return int((await tx.all(sql, server))[0][0])


async def check_server(tx: Transaction, server: int, *, server_gm: bool) -> None:
    """Refuse a transaction that has taken the server, or a member's share of it, past its cap."""
    if server_gm and not tx.enlarged:
        return
    held = await holdings(tx, server)
    for user in () if server_gm else tx.enlarged | tx.regained:
        if sum(each.size for each in held if each.user == user) > MEMBER_BYTES:
            raise Refusal(
                f"One member is limited to {mib(MEMBER_BYTES)} on a server, and that would be "
                "more. Delete some sheets, or remove figures from the tables that you filled.",
                Hint("sheet list"),
            )
    most = SERVER_BYTES + GM_RESERVE * server_gm
    if sum(each.size for each in held) > most:
        raise Refusal(
            f"A server is limited to {mib(most)} of sheets, encounters and tables, and that would "
            "be more. Delete some sheets or remove some figures. An export tells the server's GMs "
            "what takes the most.",
            Hint("gm export"),
        )
