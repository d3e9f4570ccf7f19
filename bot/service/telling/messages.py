"""Lines of text as Discord messages, each within its limits."""

from collections.abc import Callable, Iterable, Sequence

from bot.render.hints import drawn
from bot.render.markup import MESSAGE_LIMIT, is_small, pages
from bot.service.reply import ROW, ROWS, Button, File, Message

MOST_BUTTONS = ROW * ROWS
MOST_PAGES = 3
PAGE = MESSAGE_LIMIT - 100
"""Leaves room for a heading."""
SHOW_THE_REST = "Show the rest"


def messages(
    lines: Sequence[str],
    *,
    private: bool = False,
    buttons: Iterable[Button] = (),
    pings: Iterable[int] = (),
    tag: str = "",
    rest: Callable[[Sequence[str]], Button] | None = None,
) -> tuple[Message, ...]:
    """Lines as messages, the last with the buttons.

    The middle of a long text goes behind the button that `rest` makes of it, or else in a file.
    """
    if not lines or not (texts := paged(lines)):
        return ()
    pinged = frozenset(pings)
    sent = [Message(page, private, pings=pinged, tag=tag) for page in texts[:-1]]
    sent.append(Message(texts[-1], private, tuple(buttons)[:MOST_BUTTONS], pings=pinged, tag=tag))
    if len(sent) > MOST_PAGES and rest:
        gap = f"… This is too long to post whole. **{SHOW_THE_REST}** has what happened here."
        sent[1:-1] = [Message(gap, private, (rest(texts[1:-1]),), tag=tag)]
    elif len(sent) > MOST_PAGES:
        whole = drawn("\n".join(lines))
        file = File("wilddie.md", whole.encode(), "The whole answer")
        sent[1:-1] = [
            Message("… The whole of it is in this file.", private, files=(file,), tag=tag)
        ]
    return tuple(sent)


def paged(lines: Sequence[str]) -> list[str]:
    """Return the texts of messages. An outcome and the sums beneath it go in the same one."""
    blocks: list[str] = []
    for line in lines:
        if blocks and is_small(line):
            blocks[-1] += "\n" + line
        else:
            blocks.append(line)
    return pages(blocks, PAGE)
