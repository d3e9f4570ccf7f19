"""The shape of a server's data in an export."""

from typing import Annotated

from msgspec import Meta, Raw

from bot.rules.basics.record import Value
from bot.rules.basics.settings import Settings
from bot.rules.basics.sheet import Sheet
from bot.rules.movement.laying import Setting
from bot.rules.state.table import Table
from bot.store.history import MOST_ENTRIES
from bot.store.journal import LONGEST_ENTRY
from bot.store.parts import Parts, join, split
from bot.store.user_ids import LARGEST_ID

Id = Annotated[int, Meta(ge=1, le=LARGEST_ID)]
LARGEST_NUMBER = 2**52
"""Of any count in an export. A restore takes less, since play adds to what it holds."""
Count = Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)]
Time = Annotated[float, Meta(ge=0, le=2**35)]
Text = Annotated[str, Meta(max_length=LONGEST_ENTRY)]


class Part(Value, frozen=True, forbid_unknown_fields=True):
    """The base of each record in an export. docs/data.md describes each field."""


class Logged(Part, frozen=True):
    at: Time
    user: Annotated[int, Meta(ge=0, le=LARGEST_ID)]
    name: Annotated[str, Meta(max_length=200)]
    public: Text
    full: Text | None = None
    undone: bool = False
    revision: Count | None = None
    news: Text | None = None


class Seated(Part, frozen=True):
    channel: Id
    revision: Count
    state: Raw
    """The table's outline."""
    gm: Id | None = None
    log: Annotated[tuple[Logged, ...], Meta(max_length=MOST_ENTRIES)] = ()
    parts: dict[str, Raw] = {}

    @classmethod
    def of(
        cls, channel: int, revision: int, table: Table, gm: int | None, log: tuple[Logged, ...]
    ) -> "Seated":
        state, parts = split(table)
        bodies = {key: Raw(body) for key, body in parts.bodies.items()}
        return cls(channel, revision, Raw(state), gm, log, bodies)

    def table(self) -> Table:
        bodies = {key: bytes(body) for key, body in self.parts.items()}
        return join(bytes(self.state), Parts(bodies))


class Owned(Part, frozen=True):
    id: Id
    owner: Id
    character: bool
    sheet: Sheet
    active: Count = 0
    channel: Id | None = None


class Prepared(Part, frozen=True):
    owner: Id
    name: str
    roster: str
    setting: Setting | None = None


class Pictured(Part, frozen=True):
    key: Annotated[str, Meta(min_length=1, max_length=40)]
    owner: Id
    at: Time
    jpeg: bytes


class Counted(Part, frozen=True):
    user: Id
    sides: int
    throws: Count
    total: Count
    tops: Count
    ones: Count
    screened: bool = False


class Archive(Part, frozen=True, omit_defaults=False):
    server: Id
    gm_role: Id | None
    fought: bool
    settings: Settings
    tables: tuple[Seated, ...]
    sheets: tuple[Owned, ...]
    encounters: tuple[Prepared, ...]
    luck: tuple[Counted, ...]
    pictures: tuple[Pictured, ...] = ()
    """The newest first."""
