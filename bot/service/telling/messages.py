"""Lines of text as Discord messages, each within its limits."""

from collections.abc import Iterable, Sequence

from bot.render.hints import drawn
from bot.render.markup import MESSAGE_LIMIT, pages
from bot.service.reply import ROW, ROWS, Button, File, Message

MOST_BUTTONS = ROW * ROWS
MOST_PAGES = 3
PAGE = MESSAGE_LIMIT - 100
"""Leaves room for a heading."""


def messages(
    lines: Sequence[str],
    *,
    private: bool = False,
    buttons: Iterable[Button] = (),
    pings: Iterable[int] = (),
    tag: str = "",
) -> tuple[Message, ...]:
    """Lines as messages, the last with the buttons. The middle of a long text goes in a file."""
    if not lines or not (texts := pages(lines, PAGE)):
        return ()
    pinged = frozenset(pings)
    sent = [Message(page, private, pings=pinged, tag=tag) for page in texts[:-1]]
    sent.append(Message(texts[-1], private, tuple(buttons)[:MOST_BUTTONS], pings=pinged, tag=tag))
    if len(sent) > MOST_PAGES:
        whole = drawn("\n".join(lines))
        file = File("wilddie.md", whole.encode(), "The whole answer")
        sent[1:-1] = [
            Message("… The whole of it is in this file.", private, files=(file,), tag=tag)
        ]
    return tuple(sent)
