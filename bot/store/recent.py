"""The snapshots of the tables in play, kept decoded in memory from one command to the next."""

from time import monotonic

from bot.store.snapshots import Snapshot

MOST_BYTES = 4 * 2**20
"""Of all that are kept, as they are stored. Decoded, they take a few times that."""
_LEAST = 4096
"""Bytes that each counts for on top of its size, which limits how many small ones are kept."""


class Recent:
    """A kept snapshot is used only if it equals the row just read, so none needs invalidating."""

    def __init__(self) -> None:
        self._kept: dict[int, Snapshot] = {}
        """By channel, the one that was kept longest ago first."""
        self._used_at: dict[int, float] = {}
        self._size = 0

    def get(
        self, channel: int, revision: int, state: bytes, replay: bytes | None, form: int
    ) -> Snapshot | None:
        # A state names its parts by their digests, so equal states have equal parts.
        kept = self._kept.get(channel)
        row = revision, state, replay, form
        if kept and (kept.revision, kept.state, kept.replay, kept.format) == row:
            self._used_at[channel] = monotonic()
            return kept
        return None

    def keep(self, channel: int, snapshot: Snapshot) -> None:
        self._drop(channel)
        if _weight(snapshot) > MOST_BYTES // 4:
            return
        self._kept[channel] = snapshot
        self._used_at[channel] = monotonic()
        self._size += _weight(snapshot)
        while self._size > MOST_BYTES:
            self._drop(next(iter(self._kept)))

    def drop_idle(self, seconds: float) -> None:
        """Let go of those that have not been used for so long."""
        since = monotonic() - seconds
        for channel in [each for each, at in self._used_at.items() if at <= since]:
            self._drop(channel)

    def _drop(self, channel: int) -> None:
        if kept := self._kept.pop(channel, None):
            del self._used_at[channel]
            self._size -= _weight(kept)


def _weight(snapshot: Snapshot) -> int:
    return _LEAST + snapshot.size + len(snapshot.replay or b"")
