"""Foundry's Active Effects, which hold most Edge bonuses and are not in its stored numbers."""

import re
from collections import defaultdict
from typing import NamedTuple

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, quoted
from bot.sheets.exports.fields import Field

MAX_CHANGES = 300

_MULTIPLY, _ADD, _DOWNGRADE, _UPGRADE, _OVERRIDE = 1, 2, 3, 4, 5
_MODES = {"multiply": 1, "add": 2, "downgrade": 3, "upgrade": 4, "override": 5}
_SKILL = re.compile(r"@skill\{([^{}]*)\}\[(?:system|data)\.(.*)\]")


class _Change(NamedTuple):
    effect: str
    mode: int | None
    value: Field


class Effects:
    """An actor's Active Effects, as changes by key. A skill's keys read `fighting:die.modifier`."""

    def __init__(self, actor: Field, items_in_use: list[Field]) -> None:
        self._unread = actor.unread
        self._changes: defaultdict[str, list[_Change]] = defaultdict(list)
        self._used: set[str] = set()
        self.changed_a_trait = False

        own = actor["effects"].rows()
        # Older versions copy an item's effect onto the actor, and only that copy is live.
        copied = {_name(effect) for effect in own if _name(effect)}
        carried = [
            effect
            for item in items_in_use
            for effect in item["effects"].rows()
            if effect["transfer"].flag() and _name(effect) not in copied
        ]
        for effect in own + carried:
            if effect["disabled"].flag():
                continue
            for change in (effect["changes"] or effect["system.changes"]).rows():
                mode = _MODES.get(change["type"].text()) or change["mode"].number()
                self._changes[_key(change)].append(_Change(_name(effect), mode, change["value"]))

        if sum(map(len, self._changes.values())) > MAX_CHANGES:
            raise Refusal(
                f"That actor's effects make more than {MAX_CHANGES} changes.",
                Hint("sheet import", file="hero.json"),
            )

    def applied(self, key: str, number: int) -> int:
        """The number with this key's effects applied, as Foundry shows it."""
        self._used.add(key)
        for effect, mode, value in sorted(self._changes.get(key, ()), key=lambda c: c.mode or 0):
            amount = value.named(f"The effect {quoted(effect)}").number()
            if amount is None:
                continue
            outcomes = {
                _MULTIPLY: number * amount,
                _ADD: number + amount,
                _DOWNGRADE: min(number, amount),
                _UPGRADE: max(number, amount),
                _OVERRIDE: amount,
            }
            if mode not in outcomes:
                self._unread.note(f"The effect {quoted(effect)} works in a way that is not read.")
                continue
            number = max(min(outcomes[mode], 10**6), -(10**6))
            self.changed_a_trait |= key.endswith("die.modifier")
        return number

    def touch(self, key: str) -> bool:
        return key in self._changes

    def switched_on(self, key: str) -> bool:
        self._used.add(key)
        return any(change.value.flag() for change in self._changes.get(key, ()))

    def note_the_rest(self) -> None:
        unused = (
            c for key, changes in self._changes.items() if key not in self._used for c in changes
        )
        if names := ", ".join(dict.fromkeys(change.effect or "unnamed" for change in unused)):
            self._unread.note(
                f"These effects change something a sheet lacks: {quoted(names, 200)}."
            )


def _name(effect: Field) -> str:
    return (effect["name"] or effect["label"]).text()


def _key(change: Field) -> str:
    key = change["key"].text().lower()
    if skill := _SKILL.fullmatch(key):
        return f"{skill[1]}:{skill[2]}"
    return key.removeprefix("system.").removeprefix("data.")
