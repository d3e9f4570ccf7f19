"""What crosses the service's edge: who asks, and what they are answered."""

from dataclasses import dataclass, replace
from enum import Enum, auto

LONGEST_ANSWER = 4000
"""Of a form, in characters."""


@dataclass(frozen=True)
class Caller:
    user: int
    name: str
    channel: int
    """A channel or thread: the table."""
    server: int | None = None
    """None in a direct message, and in a server that has not added the bot."""
    parent: int | None = None
    """The channel that holds this thread."""
    manages_server: bool = False
    roles: frozenset[int] = frozenset()
    interaction: int | None = None
    """Discord's id for this command or press. The same one is never applied twice."""


class Topic(Enum):
    """What an option autocompletes."""

    FIGURE = auto()
    FIGURES = auto()
    OWN_FIGURES = auto()
    UNIT = auto()
    TRAIT = auto()
    WEAPON = auto()
    SITUATION = auto()
    POWER = auto()
    EFFECT = auto()
    CONDITION = auto()
    CHANGEABLE = auto()
    SHEET = auto()
    RECRUIT = auto()
    ENCOUNTER = auto()
    MACRO = auto()
    RULE = auto()


@dataclass(frozen=True)
class Button:
    label: str
    id: str
    """At most 60 characters, of letters, digits and colons."""
    primary: bool = False
    for_gm: bool = False
    """Everyone sees it, but only a GM's press will be taken."""


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    alt: str = ""
    as_text: str = ""
    """What a terminal prints in place of a picture."""


@dataclass(frozen=True)
class Message:
    """Markdown that fits one Discord message, with at most 25 buttons."""

    text: str
    private: bool = False
    """For the caller's eyes alone."""
    buttons: tuple[Button, ...] = ()
    files: tuple[File, ...] = ()
    pings: frozenset[int] = frozenset()
    """The only users whom a mention in the text may notify."""


@dataclass(frozen=True)
class Form:
    """A request for one piece of text, to be sent back with `Service.submit`."""

    id: str
    title: str
    label: str
    example: str = ""
    long: bool = False
    filled: str = ""
    """Text that it opens with, to be edited."""


@dataclass(frozen=True)
class Tracker:
    """A fight's one public summary. Of two for a channel, the higher revision is the newer."""

    channel: int
    revision: int
    title: str
    pages: tuple[str, ...]
    """One or two, each of which fits an embed; with the title they fit one message."""
    buttons: tuple[Button, ...] = ()
    fresh: bool = False
    """Post it anew, in place of any older message: the fight has begun, or it was asked for."""
    ended: bool = False
    """The fight is over: show this, unpin the message and forget it."""


@dataclass(frozen=True)
class Reply:
    """Either a form, or one or more messages, of which the first answers the caller."""

    messages: tuple[Message, ...] = ()
    form: Form | None = None
    tracker: Tracker | None = None
    refused: bool = False
    redraw: Message | None = None
    """What the message whose button was pressed is to say from now on."""

    def then(self, later: "Reply") -> "Reply":
        """Both replies as one, with the newer tracker."""
        tracker = later.tracker or self.tracker
        if tracker and self.tracker and self.tracker.fresh:
            tracker = replace(tracker, fresh=True)
        return replace(later, messages=self.messages + later.messages, tracker=tracker)


def whisper(text: str, *buttons: Button) -> Reply:
    return Reply((Message(text, private=True, buttons=buttons),))
