"""What the bot's earlier messages in a channel should show, now that play has moved on.

A front end reports what it has sent once its answer has gone, so no move waits for this.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import msgspec

from bot.render.striking_out import marked
from bot.service.context import Context
from bot.service.reply import Edit, Message
from bot.service.telling.lapsing import Standing, standings
from bot.store import posts
from bot.store.sqlite import Transaction
from bot.store.tables import TableRow

KEPT_BACK = 2
"""Spare edits that are not spent on a message which will need another."""
NEWEST = 6
"""Messages that are looked at first. Older ones are read only if edits are still to spare."""


@dataclass(frozen=True)
class Posted:
    """A public message that has been sent, or redrawn in answer to a press."""

    id: int
    message: Message
    by_edit: bool = False
    """It shows an `Edit` that was reported before, and that a later one may have overtaken."""


@dataclass(frozen=True)
class Pressed:
    """A message on which somebody has used a control, and so is looking at."""

    id: int
    refused: bool = False


News = Posted | Edit | Pressed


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

    def settled(self, found: dict[str, Standing]) -> int | None:
        """The revision from which it has nothing to check, if all that can lapse has been taken."""
        mortal = [id for id in self.message.controls if found.get(id) is not Standing.EVERLASTING]
        if any(id not in self.taken for id in mortal):
            return None
        return max((self.taken[id] for id in mortal), default=0)

    def shown(self) -> Message:
        return self.message.without(self.taken) if self.taken else self.message


async def tidy(context: Context, news: Sequence[News], spare: int) -> list[Change]:
    """Take in the news, in order, and return the changes that are now to be made.

    All that alter a text or bring a button back are. Of those that only take buttons away, `spare`
    are, and the rest wait for a later call, by when several may have become one.
    """
    tx, row = context.tx, context.row
    if any(isinstance(item, Edit) for item in news):
        return await _tidy_among(context, await posts.of(tx, row.channel), news, spare)
    # After an undo, any of them may get a button back.
    most = posts.MOST_POSTS if row.now.revision < row.last else NEWEST if spare > 0 else 0
    named = [item.id for item in news if not isinstance(item, Edit)]
    newest = await posts.unsettled(tx, row, most, named)
    changes = await _tidy_among(context, newest, news, spare)
    if len(changes) < spare and most == NEWEST <= len(newest):
        every = await posts.unsettled(tx, row, posts.MOST_POSTS)
        older = {id: body for id, body in every.items() if id not in newest}
        changes += await _tidy_among(context, older, (), spare - len(changes))
    return changes


async def _tidy_among(
    context: Context, stored: dict[int, bytes], news: Sequence[News], spare: int
) -> list[Change]:
    tx, row = context.tx, context.row
    was = _read(stored)
    kept, seen = dict(was), {}
    for item in news:
        if isinstance(item, Edit):
            _edit(kept, item)
        elif isinstance(item, Posted):
            seen[item.id] = _take_in(kept, item)

    def change_of(id: int) -> Change | None:
        if id not in seen and kept[id] is was[id]:
            return None
        now, before = kept[id].shown(), seen.get(id) or was[id].shown()
        return Change(id, now, now.text != before.text) if now != before else None

    found = await standings(context, {id for post in kept.values() for id in post.to_check(row)})
    due = {id: _up_to_date(post, found, row) for id, post in kept.items()}
    stripped = []
    for id, post in due.items():
        if change_of(id) or kept[id].taken.keys() - post.taken.keys():
            kept[id], spare = post, spare - 1
        elif post.taken != kept[id].taken:
            stripped.append(id)

    def can_wait(id: int) -> bool:
        """Say whether it will need another edit anyway, and is misleading nobody meanwhile."""
        choice_made = due[id].message.tag and len(due[id].taken) > len(kept[id].taken) + 1
        urgent = Pressed(id, refused=True) in news or (choice_made and Pressed(id) in news)
        return not urgent and due[id].settled(found) is None

    for id in sorted(stripped, key=lambda id: (can_wait(id), -id)):
        if spare > KEPT_BACK * can_wait(id):
            kept[id], spare = due[id], spare - 1

    worth_keeping = [
        id for id, post in kept.items() if post.message.tag or _is_mortal(post.message, found)
    ]
    for id in stored.keys() - set(worth_keeping):
        posts.drop(tx, row.channel, id)
    for id in worth_keeping:
        if kept[id] is not was.get(id):
            posts.put(tx, row, id, msgspec.json.encode(kept[id]), kept[id].settled(found))
    if not stored.keys() >= set(worth_keeping):
        posts.trim(tx, row.channel)
    return [change for id in kept if (change := change_of(id))]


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


def _take_in(kept: dict[int, _Post], posted: Posted) -> Message:
    """Remember a message, and return what it is seen to show."""
    before = kept.get(posted.id)
    post = _post(posted.message, posted.message.tag or (before.message.tag if before else ""))
    kept[posted.id] = before if before and posted.by_edit else post
    return post.shown()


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


def _up_to_date(post: _Post, found: dict[str, Standing], row: TableRow) -> _Post:
    taken = dict(post.taken)
    for id in post.to_check(row):
        if found[id] is Standing.LAPSED:
            taken.setdefault(id, row.last)
        else:
            taken.pop(id, None)
    return _Post(post.message, taken)


def _is_mortal(message: Message, found: dict[str, Standing]) -> bool:
    return any(found.get(id) is not Standing.EVERLASTING for id in message.controls)
