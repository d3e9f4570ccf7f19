"""Finding the users that a piece of stored JSON or text may name.

Ids are told by their length, not by their field's name, so a new field that holds a user needs no
change here. Any other long number is taken for a user too, which costs only a row of the index.
"""

import re

LARGEST_ID = 2**63 - 1

_VALUE = re.compile(rb'":(?<!\\":)(\d{10,19})[,}]')
_NESTED_VALUE = re.compile(rb'":(\d{10,19})[,}]')
_MENTION = re.compile(r"<@(\d{1,19})>", re.ASCII)


def users_in_state(state: bytes) -> set[int]:
    """Return the ids among a table's fields. What users have typed into it is passed over."""
    return _ids(_VALUE.findall(state))


def users_in_json(json: bytes | str | None) -> set[int]:
    """Return the ids in an order or a replay, which may hold another order as a string."""
    return _ids(_NESTED_VALUE.findall(json.encode() if isinstance(json, str) else json or b""))


def users_in_text(text: str) -> set[int]:
    """Return the users that Markdown mentions."""
    return _ids(_MENTION.findall(text))


def _ids(found: list[bytes] | list[str]) -> set[int]:
    return {id for id in map(int, found) if 0 < id <= LARGEST_ID} if found else set()
