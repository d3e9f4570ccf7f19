"""The buttons that a channel has shown, and which of them `.press` means."""

from collections.abc import Sequence

import msgspec

from bot.rules.basics.refusal import Refusal
from bot.service.reply import Button

REMEMBERED = 200


class Shown(msgspec.Struct, frozen=True):
    label: str
    id: str
    for_gm: bool
    only_for: int | None = None
    on_tracker: bool = False


class Buttons:
    def __init__(self, saved: str | None = None) -> None:
        self._newest_first = msgspec.json.decode(saved or "[]", type=list[Shown])

    def add(self, buttons: Sequence[Button], only_for: int | None) -> None:
        self._put([Shown(button.label, button.id, button.for_gm, only_for) for button in buttons])

    def track(self, buttons: Sequence[Button]) -> None:
        """Record the tracker's buttons: those it has lost go, and those it keeps stay as old."""
        now = [Shown(button.label, button.id, button.for_gm, on_tracker=True) for button in buttons]
        self._newest_first = [old for old in self._newest_first if not old.on_tracker or old in now]
        self._put([new for new in now if new not in self._newest_first])

    def labels(self, user: int) -> list[str]:
        return list(dict.fromkeys(button.label for button in self._seen_by(user)))

    def choose(self, start: str, user: int, *, gm: bool) -> str:
        """The id of the newest button that the user can see whose label starts so."""
        wanted = start.casefold()
        matches = [seen for seen in self._seen_by(user) if seen.label.casefold().startswith(wanted)]
        if not matches:
            newest = ", ".join(self.labels(user)[:6])
            others = f"The newest are: {newest}." if newest else "There are none here yet."
            raise Refusal(f"No button starts with “{start}”. {others}")
        return next((button for button in matches if gm or not button.for_gm), matches[0]).id

    def saved(self) -> str:
        return msgspec.json.encode(self._newest_first).decode()

    def _seen_by(self, user: int) -> list[Shown]:
        return [button for button in self._newest_first if button.only_for in (None, user)]

    def _put(self, new: list[Shown]) -> None:
        everything = enumerate(new + self._newest_first)
        self._newest_first = [b for age, b in everything if age < REMEMBERED or b.on_tracker]
