"""Striking out a message whose result no longer holds."""

import re

from bot.render.markup import MESSAGE_LIMIT, pages

_LINE = re.compile(r"(?P<lead>(?:-# |#{1,3} |> |- )*)(?P<words>.*)")


def marked(text: str, mark: str) -> str:
    """The text struck out, above the reason. If that is too long, its last lines go."""
    note = pages([f"-# {mark}"], MESSAGE_LIMIT // 4)[0]
    struck = pages(map(_struck, text.splitlines()), MESSAGE_LIMIT * 3 // 4 - 1)
    return "\n".join([*struck[:1], note])


def _struck(line: str) -> str:
    found = _LINE.match(line)
    assert found, "The pattern matches any line."
    # The sums in small type are still true of their dice, and strike out a dropped one themselves.
    if "-# " in found["lead"] or not found["words"].strip():
        return line
    return f"{found['lead']}~~{found['words'].replace('~~', '')}~~"
