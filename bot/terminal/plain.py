"""Discord's Markdown as a terminal shows it: plain, or in colour."""

import re
import string
from collections.abc import Mapping
from datetime import UTC, datetime
from enum import Enum


class Style(Enum):
    """A style of text, as the ANSI codes that begin and end it."""

    BOLD = (1, 22)
    DIM = (2, 22)
    ITALIC = (3, 23)
    UNDERLINE = (4, 24)
    STRUCK = (9, 29)
    RED = (31, 39)
    GREEN = (32, 39)
    YELLOW = (33, 39)
    CYAN = (36, 39)


# Literal punctuation hides in a private-use plane while the marks around it are read.
_HIDE = {ord(sign): 0xF0000 + ord(sign) for sign in string.punctuation}
_SHOW = {hidden: sign for sign, hidden in _HIDE.items()}
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b]")
_LITERAL = re.compile(
    r"\\(?P<escaped>[^\w\s]|_)|```(?:\w*\n)?(?P<block>.+?)\n?```|`(?P<span>[^`]+)`", re.DOTALL
)
_MENTION = re.compile(r"<([@#])&?\d+>")
_TIME = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_LINK = re.compile(r"\[([^\[\]]+)\]\(<?(https?://[^\s>)]+)>?\)")
_MARKS = (
    (re.compile(r"^-# (.*)", re.MULTILINE), Style.DIM),
    (re.compile(r"^#{1,3} (.*)", re.MULTILINE), Style.BOLD),
    (re.compile(r"\*\*(.+?)\*\*(?!\*)"), Style.BOLD),
    (re.compile(r"__(.+?)__"), Style.UNDERLINE),
    (re.compile(r"\*(?=\S)(.+?)(?<=\S)\*"), Style.ITALIC),
    (re.compile(r"\b_(.+?)_\b"), Style.ITALIC),
    (re.compile(r"\|\|(.+?)\|\|"), Style.DIM),
)
_STRUCK = re.compile(r"~~(.+?)~~")
_RED_CARD = re.compile(r"(?:10|[2-9JQKA])?[♥♦]\ufe0f?")


def paint(text: str, style: Style, colour: bool) -> str:
    begin, end = style.value
    return f"\x1b[{begin}m{text}\x1b[{end}m" if colour else text


def printable(text: str) -> str:
    """The text without the control characters by which a pasted sheet could drive the terminal."""
    return _CONTROLS.sub("", text)


def plain(markdown: str, names: Mapping[str, str] | None = None, colour: bool = False) -> str:
    """Markdown as a terminal's text. `names` gives the name for each mention, such as `<@123>`."""

    def literal(found: re.Match[str]) -> str:
        text = found[found.lastgroup or 0].translate(_HIDE)
        return paint(text, Style.CYAN, colour and found.lastgroup == "span")

    def mention(found: re.Match[str]) -> str:
        name = printable((names or {}).get(found[0], "someone"))
        return paint(found[1] + name.translate(_HIDE), Style.YELLOW, colour)

    def restyled(text: str, mark: re.Pattern[str], style: Style) -> str:
        return mark.sub(lambda found: paint(found[1], style, colour), text)

    # Zero-width spaces stay until the end: they are what keeps a typed mention inert.
    text = "\u200b".join(printable(part) for part in markdown.split("\u200b"))
    text = _LINK.sub(r"\1 (\2)", _LITERAL.sub(literal, text))
    text = _TIME.sub(_time, _MENTION.sub(mention, text))
    for mark, style in _MARKS:
        text = restyled(text, mark, style)
    # A dropped die must not read as a kept one where there is no way to strike it out.
    text = restyled(text, _STRUCK, Style.STRUCK) if colour else _STRUCK.sub(r"~\1~", text)
    text = _RED_CARD.sub(lambda card: paint(card[0], Style.RED, colour), text)
    return text.translate(_SHOW).replace("\u200b", "")


def _time(found: re.Match[str]) -> str:
    return f"{datetime.fromtimestamp(int(found[1]), UTC):%Y-%m-%d %H:%M} UTC"
