"""Bringing stored JSON from the format that it was written in up to this release's.

Nothing is rewritten when the bot starts. Each snapshot, button, sheet and export says which format
it has, and passes through here as it is read. A step works on plain dictionaries, so that it
stays true however the rules change.
"""

from enum import Enum

import msgspec

from bot.store.format_one import Json, read_handling, read_worn, retype_figure, retype_unit

FORMAT = 2
"""What this release writes. Raise it in any release that changes a stored field, or adds one."""


class Kind(Enum):
    """What a piece of JSON holds. Each value names a method of `Step`."""

    SETTINGS = "settings"
    SHEET = "sheet"
    PACK = "pack"
    LAYOUT = "layout"
    TABLE = "table"
    ORDER = "order"
    REPLAY = "replay"
    SERVER = "server"


class CannotUpgrade(msgspec.DecodeError):
    """The JSON is from a newer release, or lacks the shape that its format had."""


def kind_of_part(key: str) -> Kind:
    """Return what a part of a table is, which its key begins with."""
    try:
        return Kind(key.partition(":")[0])
    except ValueError:
        raise CannotUpgrade("it has a part of an unknown kind") from None


class Step:
    """Changes each kind of thing, in place, from one format to the next.

    These methods change nothing, but hand on the things that each kind holds. An override calls
    `super()` first, and so finds those parts upgraded. A field at its default is absent.
    """

    def settings(self, settings: Json) -> None:
        """Upgrade a table's settings, or those that a server's new tables start with."""

    def sheet(self, sheet: Json) -> None:
        """Upgrade a sheet, wherever it is held."""

    def pack(self, pack: Json) -> None:
        """Upgrade some of a table's own rules."""

    def layout(self, layout: Json) -> None:
        """Upgrade a map's size, walls and doors."""

    def figure(self, figure: Json) -> None:
        """Upgrade a figure. From format 2, one at a table has only the key of its sheet."""
        if not isinstance(figure["sheet"], str):
            self.sheet(figure["sheet"])

    def table(self, table: Json) -> None:
        if "settings" in table:
            self.settings(table["settings"])
        for figure in table.get("figures", ()):
            self.figure(figure)

    def order(self, order: Json) -> None:
        """Upgrade what a button or a replay will do. Its tag is under `_`."""
        if order["_"] == "GiveNumber":
            order["order"] = self._inner_order(order["order"])
        self._carried(order)

    def replay(self, replay: Json) -> None:
        """Upgrade a step's moves and their dice, which are kept so that a roll can be mended."""
        for made in (*replay.get("earlier", ()), replay):
            made["move"] = self._inner_order(made["move"])

    def server(self, data: Json) -> None:
        """Upgrade the `data` of an export."""
        self.settings(data["settings"])
        for seated in data["tables"]:
            self.table(seated["state"])
            for key, part in seated.get("parts", {}).items():
                getattr(self, kind_of_part(key).value)(part)
        for owned in data["sheets"]:
            self.sheet(owned["sheet"])

    def _inner_order(self, text: str) -> str:
        order = msgspec.json.decode(text)
        self.order(order)
        return msgspec.json.encode(order).decode()

    def _carried(self, value: object) -> None:
        """Upgrade the sheets and figures that an order carries, at any depth."""
        if isinstance(value, list):
            for each in value:
                self._carried(each)
        elif isinstance(value, dict):
            for field, each in value.items():
                if field == "sheet" and isinstance(each, dict):
                    self.sheet(each)
                elif field == "arriving" and isinstance(each, dict):
                    self.figure(each)
                else:
                    self._carried(each)


class _OneToTwo(Step):
    """Format 2 has typed conditions, modifiers and turns, where format 1 went by their names."""

    def sheet(self, sheet: Json) -> None:
        read_handling(sheet.get("weapons", []))
        read_worn(sheet)

    def order(self, order: Json) -> None:
        super().order(order)
        for holder in (order, order.get("recruit", {}), order.get("correction", {})):
            if isinstance(numbers := holder.get("numbers"), dict):
                self.sheet(numbers)

    def figure(self, figure: Json) -> None:
        super().figure(figure)
        retype_figure(figure)

    def table(self, table: Json) -> None:
        super().table(table)
        # A game that is under way goes on as it was played. New tables count shots.
        table.setdefault("settings", {})["ammunition"] = "off"
        for unit in table.get("units", ()):
            retype_unit(unit, table["figures"])


STEPS: dict[int, Step] = {1: _OneToTwo()}
"""Each by the format that it starts from."""


def upgrade(format: int, json: bytes, kind: Kind) -> bytes:
    """Return the JSON in this release's format, or raise a `msgspec.DecodeError`."""
    if format == FORMAT:
        return json
    if format not in STEPS:
        raise CannotUpgrade(f"it has format {format}, and this release reads up to {FORMAT}")
    try:
        thing = msgspec.json.decode(json)
        for number in range(format, FORMAT):
            getattr(STEPS[number], kind.value)(thing)
    except KeyError as error:
        raise CannotUpgrade(f"it lacks {error}") from error
    except (LookupError, TypeError, AttributeError, ValueError, RecursionError) as error:
        raise CannotUpgrade(f"it does not have the shape of format {format}") from error
    return msgspec.json.encode(thing)
