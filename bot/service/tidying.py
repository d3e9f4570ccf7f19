"""What the bot's earlier messages in a channel should show, now that play has moved on.

A front end reports what it has sent once its answer has gone, so no move waits for this.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

import msgspec

from bot.render.marks import marked
from bot.service.context import Context
from bot.service.lapsing import Standing, standings
from bot.service.reply import Edit, Message
from bot.store import posts
from bot.store.sqlite import Transaction
from bot.store.tables import TableRow


@dataclass(frozen=True)
class Posted:
    """A public message that has been sent, or redrawn in answer to a press."""

    id: int
    message: Message
    by_edit: bool = False
    """It shows an `Edit` that was reported before, and that a later one may have overtaken."""


@dataclass(frozen=True)
class Change:
    """What a message is to show."""

    id: int
    message: Message
    reworded: bool
    """If not, only its controls change, and its text may be left out."""


class _Post(msgspec.Struct):
    message: Message
    """With all the controls that it ever had. Only a tagged one keeps its text."""
    taken: dict[str, int] = {}
    """The controls that were taken away, each with the table's last revision at the time."""

    def to_check(self, row: TableRow) -> list[str]:
        """The controls that are shown, and those that undo or redo may have brought back."""
        now = row.now.revision
        return [id for id in self.message.controls if self.taken.get(id, now + 1) > now]

    def shown(self) -> Message:
        return self.message.without(self.taken)


async def tidy(context: Context, news: Iterable[Posted | Edit]) -> list[Change]:
    """Take in what has been sent and edited, in order, and return the changes now due."""
    tx, row = context.tx, context.row
    stored = await posts.of(tx, row.channel)
    kept = _read(stored)
    seen = {id: post.shown() for id, post in kept.items()}
    for item in news:
        if isinstance(item, Edit):
            _edit(kept, item)
            continue
        before = kept.get(item.id)
        post = _post(item.message, item.message.tag or (before.message.tag if before else ""))
        kept[item.id] = before if before and item.by_edit else post
        seen[item.id] = post.shown()

    found = await standings(context, {id for post in kept.values() for id in post.to_check(row)})
    for post in kept.values():
        _bring_up_to_date(post, found, row)

    worth_keeping = [id for id, post in kept.items() if _may_change(post, found)]
    staying = set(sorted(worth_keeping)[-posts.MOST_POSTS :])
    for id in stored.keys() - staying:
        posts.drop(tx, row.channel, id)
    for id in staying:
        if (body := msgspec.json.encode(kept[id])) != stored.get(id):
            posts.put(tx, row, id, body)

    due = {id: post.shown() for id, post in kept.items()}
    return [
        Change(id, new, new.text != seen[id].text) for id, new in due.items() if new != seen[id]
    ]


async def tag_of(tx: Transaction, channel: int, message: int) -> str:
    body = await posts.one(tx, channel, message)
    post = _read({message: body} if body else {}).get(message)
    return post.message.tag if post else ""


def _read(stored: dict[int, bytes]) -> dict[int, _Post]:
    kept = {}
    for id, body in stored.items():
        # One that this release cannot read is forgotten, which only leaves its message as it is.
        with suppress(msgspec.MsgspecError):
            kept[id] = msgspec.json.decode(body, type=_Post)
    return kept


def _post(message: Message, tag: str) -> _Post:
    text = message.text if tag else ""
    return _Post(replace(message, text=text, tag=tag, files=(), pings=frozenset()))


def _edit(kept: dict[int, _Post], edit: Edit) -> None:
    tagged = sorted(id for id, post in kept.items() if edit.tag and post.message.tag == edit.tag)
    if edit.message is None:
        for id in tagged:
            kept[id] = _Post(Message(marked(kept[id].message.text, edit.mark)))
    elif tagged and not edit.message.private:
        kept[tagged[-1]] = _post(edit.message, edit.tag)


def _bring_up_to_date(post: _Post, found: dict[str, Standing], row: TableRow) -> None:
    for id in post.to_check(row):
        if found[id] is Standing.LAPSED:
            post.taken.setdefault(id, row.last)
        else:
            post.taken.pop(id, None)


def _may_change(post: _Post, found: dict[str, Standing]) -> bool:
    mortal = (found.get(id) is not Standing.EVERLASTING for id in post.message.controls)
    return bool(post.message.tag) or any(mortal)
