"""The buttons and menus that a channel has shown, and which of them `.press` and `.pick` mean."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product

import msgspec

from bot.rules.basics.refusal import Refusal, quoted
from bot.service.reply import Button, Message

REMEMBERED = 200


class Shown(msgspec.Struct, frozen=True, omit_defaults=True):
    """A button, or with `choices` a menu."""

    label: str
    id: str
    for_gm: bool
    only_for: int | None = None
    on_tracker: bool = False
    owner: int | None = None
    message: int = 0
    """A number that the controls of one message share."""
    tag: str = ""
    choices: tuple[tuple[str, str], ...] = ()
    """Each one's label and value."""
    most: int = 1


class Controls:
    def __init__(self, saved: str | None = None) -> None:
        self._newest_first = msgspec.json.decode(saved or "[]", type=list[Shown])

    def add(self, message: Message, speaker: int) -> None:
        number = max((shown.message for shown in self._newest_first), default=0) + 1
        only_for = speaker if message.private else None
        folded = [c.button for menu in message.menus for c in menu.choices if c.button]
        new = [Shown(b.label, b.id, b.for_gm, owner=b.owner) for b in (*message.buttons, *folded)]
        for menu in message.menus:
            choices = tuple((choice.label, choice.value) for choice in menu.choices)
            new.append(Shown(menu.prompt, menu.id, False, choices=choices, most=menu.most))
        place = {"only_for": only_for, "message": number, "tag": message.tag}
        self._put([msgspec.structs.replace(shown, **place) for shown in new])

    def clear(self, used: Shown) -> None:
        """Take away the controls of the message that this one is on."""
        if used.message:
            self._keep(lambda shown: shown.message != used.message)

    def clear_tagged(self, tag: str) -> None:
        self._keep(lambda shown: shown.tag != tag)

    def track(self, buttons: Sequence[Button]) -> None:
        """Record the tracker's buttons: those it has lost go, and those it keeps stay as old."""
        now = [Shown(b.label, b.id, b.for_gm, on_tracker=True, owner=b.owner) for b in buttons]
        self._keep(lambda old: not old.on_tracker or old in now)
        self._put([new for new in now if new not in self._newest_first])

    def labels(self, user: int) -> list[str]:
        return _once(shown.label for shown in self._seen_by(user) if not shown.choices)

    def choices(self, user: int) -> list[str]:
        return _once(label for shown in self._seen_by(user) for label, _ in shown.choices)

    def buttons(self, start: str, user: int, *, gm: bool) -> tuple[Shown, list[Shown]]:
        """Find the newest button that the user can see whose label starts so.

        If that is another person's, the user's own that match come with it, newest first.
        """
        matches = [
            shown
            for shown in self._seen_by(user)
            if not shown.choices and shown.label.casefold().startswith(start.casefold())
        ]
        if not matches:
            raise _none("button", start, self.labels(user))
        newest = next((button for button in matches if gm or not button.for_gm), matches[0])
        if newest.owner in (None, user):
            return newest, []
        return newest, [each for each in matches if each.owner == user or (gm and each.for_gm)]

    def menu(self, typed: str, user: int) -> tuple[Shown, list[str]]:
        """Find the newest menu that has these choices, and their values.

        Whole words are tried first, so that `Bo` means the hero before it means Bolt.
        """
        readings = ([typed], typed.split(","))
        for whole, menu, starts in product((True, False), self._seen_by(user), readings):
            values = [_value(menu, start.strip(), whole=whole) for start in starts]
            if None in values:
                continue
            if len(set(values)) > menu.most:
                raise Refusal(f"That menu takes at most {menu.most}.")
            return menu, _once(value for value in values if value is not None)
        raise _none("choice", typed, self.choices(user))

    def saved(self) -> str:
        return msgspec.json.encode(self._newest_first).decode()

    def _seen_by(self, user: int) -> list[Shown]:
        return [shown for shown in self._newest_first if shown.only_for in (None, user)]

    def _keep(self, stays: Callable[[Shown], bool]) -> None:
        self._newest_first = list(filter(stays, self._newest_first))

    def _put(self, new: list[Shown]) -> None:
        everything = enumerate(new + self._newest_first)
        self._newest_first = [b for age, b in everything if age < REMEMBERED or b.on_tracker]


def _value(menu: Shown, start: str, *, whole: bool) -> str | None:
    """The value of the choice whose label starts so. `Orc 1` means that before `Orc 10`."""
    wanted = _as_typed(start)
    found = [
        (label[len(start) :][:1].isalnum(), _as_typed(label) != wanted, place, value)
        for place, (label, value) in enumerate(menu.choices)
        if wanted and _as_typed(label).startswith(wanted)
    ]
    if not found:
        return None
    ends_in_a_word, *_, value = min(found)
    return None if whole and ends_in_a_word else value


def _as_typed(label: str) -> str:
    """A label as a keyboard gives it, with a hyphen for a minus sign."""
    return label.casefold().replace("−", "-")


def _once(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(texts))


def _none(kind: str, start: str, labels: list[str]) -> Refusal:
    others = f"The newest are: {', '.join(labels[:6])}." if labels else "There are none here yet."
    return Refusal(f"No {kind} starts with {quoted(start)}. {others}")
