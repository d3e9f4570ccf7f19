"""Discord's Markdown: keeping users' text inert, and fitting text into messages."""

import re
from collections.abc import Iterable

MESSAGE_LIMIT = 2000

_SPECIAL = re.compile(r"[\\*_~|`\[\]]|^(?:[#>]|[-+](?=[ #]))")
_LIST_NUMBER = re.compile(r"^(\d+)\.(?= )")
_LIVE = re.compile(r"@(?=everyone|here|[!&]?\d)|<(?=[@#:/]|[a-z]+:)|:(?=//)")
_ZERO_WIDTH_SPACE = "\u200b"


def escape(text: str) -> str:
    """A user's text on one line, unable to format, link or mention anything."""
    line = _SPECIAL.sub(r"\\\g<0>", " ".join(text.split()))
    return _LIVE.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", _LIST_NUMBER.sub(r"\1\\.", line))


def code(text: str) -> str:
    """Text as a code span, where backslashes do nothing and so backticks must go."""
    line = " ".join(text.replace("`", "'").split())
    return "`" + (_LIVE.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", line) or " ") + "`"


def mention(user: int) -> str:
    return f"<@{user}>"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip("\\") + "…"


def pages(lines: Iterable[str], limit: int = MESSAGE_LIMIT) -> list[str]:
    """Whole lines gathered into pages. A line longer than a page is parted at a space."""
    done: list[str] = []
    for whole in lines:
        for line in _parted(whole, limit):
            if done and len(done[-1]) + len(line) < limit:
                done[-1] += "\n" + line
            else:
                done.append(line)
    return [page for page in done if page.strip()]


def _parted(line: str, limit: int) -> Iterable[str]:
    while len(line) > limit:
        cut = max(line.rfind("\n", 1, limit), 0) or max(line.rfind(" ", 1, limit), 0) or limit
        yield line[:cut]
        line = line[cut:].lstrip()
    yield line
