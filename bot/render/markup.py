"""Discord's Markdown: keeping users' text inert, and fitting text into messages."""

import re
from collections.abc import Iterable, Mapping

MESSAGE_LIMIT = 2000
ALT_TEXT_LIMIT = 1024

_WORDS = re.compile(r"[^\W_]++(?: [^\W_]++)*+")
_SPECIAL = re.compile(r"[\\*_~|`\[\]]|^(?:[#>]|[-+](?=[ #]))")
_LIST_NUMBER = re.compile(r"^(\d+)\.(?= )")
_LIVE = re.compile(
    r"@(?=everyone|here|[!&]?\d)|<(?=[@#:/]|[a-z]+:)|:(?=//)|(?i:discord(?:app)?\.(?=gg|com))"
)
_EMOJI = re.compile(r":(?=[\w+-]*[^\W\d][\w+-]*:|[+-]1:|100:)")
_ZERO_WIDTH_SPACE = "\u200b"
_SUMMING_ERROR = 1e-10


def escape(text: str) -> str:
    """A user's text on one line, unable to format, link, mention or draw anything."""
    if _WORDS.fullmatch(text):
        return text
    line = _EMOJI.sub(f":{_ZERO_WIDTH_SPACE}", " ".join(text.split()))
    line = _SPECIAL.sub(r"\\\g<0>", line)
    return _LIVE.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", _LIST_NUMBER.sub(r"\1\\.", line))


def code(text: str) -> str:
    """Text as a code span, where backslashes do nothing and so backticks must go."""
    line = " ".join(text.replace("`", "'").split())
    return "`" + (_LIVE.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", line) or " ") + "`"


def headline(sentence: str) -> str:
    """An outcome, all in bold."""
    return f"**{sentence.replace('**', '').removesuffix('.')}**"


def small(line: str) -> str:
    """A line in the small type that holds the sums."""
    return "-# " + line.removeprefix("-# ").replace("**", "")


def is_small(line: str) -> bool:
    return line.startswith("-# ")


def unbroken(text: str) -> str:
    """Words that a narrow screen keeps on one line."""
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def mention(user: int) -> str:
    return f"<@{user}>"


def number(value: int) -> str:
    """A whole number, with a true minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def rating(value: int) -> str:
    """A number that has its sign unless it is 0, as Handling does."""
    return signed(value) if value else "0"


def percent(chance: float, places: int = 0) -> str:
    """A chance as a percentage, never rounded to a certainty or an impossibility that it is not."""
    if not _SUMMING_ERROR < chance < 1 - _SUMMING_ERROR:
        return f"{round(chance):.0%}"
    least = 10.0 ** -(places + 2)
    if chance < least / 2 + _SUMMING_ERROR:
        return f"<{least:.{places}%}"
    if chance > 1 - least / 2 - _SUMMING_ERROR:
        return f">{1 - least:.{places}%}"
    return f"{chance:.{places}%}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def tallied(counts: Mapping[str, int]) -> str:
    """Each count that is not 0, as in “3 dead, 1 fled”."""
    return ", ".join(f"{count} {words}" for words, count in counts.items() if count)


def length(text: str) -> int:
    """The length in UTF-16 units, which is the most that Discord may count: an emoji is two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def shorten(text: str, limit: int) -> str:
    return text if length(text) <= limit else _start(text, limit - 1).rstrip("\\") + "…"


def shorten_line(line: str, limit: int) -> str:
    """A line of Markdown within the limit. One that is cut loses its bold, which might not end."""
    return line if length(line) <= limit else shorten(line.replace("**", ""), limit)


def at_most(lines: list[str], most: int, rest: str) -> list[str]:
    """No more than so many lines. `rest` is the last of too many, with {} for those left out."""
    return lines if len(lines) <= most else [*lines[: most - 1], rest.format(len(lines) - most + 1)]


def _start(text: str, limit: int) -> str:
    """The longest beginning that is within the limit."""
    start = text[:limit]
    while (excess := length(start) - limit) > 0:
        start = start[: -((excess + 1) // 2)]
    return start


def pages(lines: Iterable[str], limit: int = MESSAGE_LIMIT) -> list[str]:
    """Whole lines gathered into pages. A line longer than a page is parted at a space."""
    done: list[str] = []
    used = limit
    for whole in lines:
        for line in _parted(whole, limit):
            used += 1 + length(line)
            if used <= limit:
                done[-1] += "\n" + line
            else:
                done.append(line)
                used = length(line)
    return [page for page in done if page.strip()]


def _parted(line: str, limit: int) -> Iterable[str]:
    while 2 * len(line) > limit and (room := len(_start(line, limit))) < len(line):
        cut = max(line.rfind("\n", 1, room), 0) or max(line.rfind(" ", 1, room), 0) or room
        yield line[:cut]
        line = line[cut:].lstrip()
    yield line
