"""What crosses the service's edge: who asks, and what they are answered."""

from collections.abc import Awaitable, Callable, Container
from dataclasses import dataclass, replace
from enum import Enum, auto

LONGEST_ANSWER = 4000
"""Of a form's field, in characters."""
MOST_FIELDS = 5
MOST_MENU_CHOICES = 25
MOST_SUGGESTIONS = 25
LONGEST_SUGGESTION = 100
ROWS = 5
"""Of a message's controls. A menu fills one, and so do `ROW` buttons."""
ROW = 5
MAP_FILE = "map.webp"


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
    on_tracker: bool = False
    """It is a press on the tracker, which is redrawn as its answer."""

    @classmethod
    def nobody(cls, channel: int, server: int | None) -> "Caller":
        """Return the caller for what the bot does at a table unasked."""
        return cls(0, "", channel, server)


class Topic(Enum):
    """What an option autocompletes."""

    FIGURE = auto()
    DESTINATION = auto()
    FIGURES = auto()
    OWN_FIGURES = auto()
    UNIT = auto()
    VEHICLE = auto()
    TRAIT = auto()
    WEAPON = auto()
    SITUATION = auto()
    POWER = auto()
    POWER_MODIFIERS = auto()
    """What is typed comes after a line that holds the power's name."""
    EFFECT = auto()
    CONDITION = auto()
    CHANGEABLE = auto()
    SHEET = auto()
    HERO = auto()
    RECRUIT = auto()
    ENCOUNTER = auto()
    PACK = auto()
    MACRO = auto()
    RULE = auto()
    COUNTER = auto()
    CARD = auto()
    CIRCUMSTANCES = auto()
    """What is typed comes after a line that holds the hazard's name."""
    SWITCH = auto()


@dataclass(frozen=True)
class Button:
    label: str
    id: str
    """At most 60 characters, of letters, digits and colons."""
    primary: bool = False
    for_gm: bool = False
    """Everyone sees it, but only a GM's press will be taken."""
    owner: int | None = None
    """The user whom it is meant for. Its order still checks who pressed."""


@dataclass(frozen=True)
class MenuChoice:
    """One line of a menu, in plain text."""

    label: str
    value: str
    """At most 100 characters, and unlike the menu's other values."""
    description: str = ""
    chosen: bool = False
    button: Button | None = None
    """A button that does the same and is not shown, for scripts that press it by this label."""


@dataclass(frozen=True)
class Menu:
    """A list to pick from, whose values are sent back with `Service.pick`."""

    id: str
    prompt: str
    """Discord shows it only while nothing is chosen."""
    choices: tuple[MenuChoice, ...]
    most: int = 1

    def __post_init__(self) -> None:
        if not 0 < len(self.choices) <= MOST_MENU_CHOICES:
            raise ValueError(f"A menu holds 1 to {MOST_MENU_CHOICES} choices.")


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    alt: str = ""
    as_text: str = ""
    """What a terminal prints in place of a picture."""


@dataclass(frozen=True)
class Illustration:
    """A picture that `Service.illustrate` gives: the players' map or chase, or a portrait."""

    portrait: str = ""
    name: str = ""


@dataclass(frozen=True)
class Message:
    """Markdown that fits one Discord message, with at most five rows of menus and buttons."""

    text: str
    private: bool = False
    """For the caller's eyes alone."""
    buttons: tuple[Button, ...] = ()
    files: tuple[File, ...] = ()
    pings: frozenset[int] = frozenset()
    """The only users whom a mention in the text may notify."""
    menus: tuple[Menu, ...] = ()
    """They stand above the buttons."""
    tag: str = ""
    """A name within its channel, by which an `Edit` finds a public message. It may be shared."""
    illustration: Illustration | None = None
    """To be added once the message has been sent, so that no ping waits for a drawing."""

    @property
    def controls(self) -> list[str]:
        """The ids of its menus and buttons."""
        return [menu.id for menu in self.menus] + [button.id for button in self.buttons]

    @property
    def room(self) -> int:
        """How many more buttons it could hold."""
        return ROW * (ROWS - len(self.menus)) - len(self.buttons)

    def with_buttons(self, *more: Button) -> "Message":
        return replace(self, buttons=(*self.buttons, *more))

    def without(self, controls: Container[str]) -> "Message":
        buttons = tuple(button for button in self.buttons if button.id not in controls)
        menus = tuple(menu for menu in self.menus if menu.id not in controls)
        return replace(self, buttons=buttons, menus=menus)


@dataclass(frozen=True)
class Edit:
    """A change to the earlier public messages of a tag. If none is remembered, nothing happens."""

    tag: str
    message: Message | None = None
    """What the newest of them says from now on. It keeps the tag."""
    mark: str = ""
    """Or else a few words of Markdown that say why they no longer hold. It is for good."""


@dataclass(frozen=True)
class Field:
    label: str
    example: str = ""
    long: bool = False
    filled: str = ""
    """Text that it opens with, to be edited."""
    required: bool = True


@dataclass(frozen=True)
class Form:
    """A request for a few pieces of text, to be sent back with `Service.submit`."""

    id: str
    title: str
    fields: tuple[Field, ...]

    def __post_init__(self) -> None:
        if not 0 < len(self.fields) <= MOST_FIELDS:
            raise ValueError(f"A form holds 1 to {MOST_FIELDS} fields.")

    @property
    def heading(self) -> str:
        return f"{self.title}: {', '.join(field.label for field in self.fields)}"


@dataclass(frozen=True)
class Tracker:
    """A fight's one public summary. Of two for a channel, the higher revision is the newer."""

    channel: int
    revision: int
    title: str
    pages: tuple[str, ...]
    """One or two, each of which fits an embed; with the title they fit one message.

    With none, this only says that the table has changed, and `Service.drawn` gives the rest.
    """
    buttons: tuple[Button, ...] = ()
    fresh: bool = False
    """Post it anew, in place of any older message: the fight has begun, or it was asked for."""
    ended: bool = False
    """The fight is over: show this, unpin the message and forget it."""
    server: int | None = None


@dataclass(frozen=True)
class Reply:
    """Either a form, or one or more messages, of which the first answers the caller."""

    messages: tuple[Message, ...] = ()
    form: Form | None = None
    tracker: Tracker | None = None
    refused: bool = False
    redraw: Message | None = None
    """What the message whose button, menu or form was used is to say from now on.

    It is sent as a new message if there is no such message, or if only one of the two is private.
    """
    edits: tuple[Edit, ...] = ()
    """They are made before this reply's own messages take their tags."""
    veiled: bool = False
    """The command named a hidden figure or a face-down card, so its options may not be shown."""
    unmapped: bool = False
    """The map that the channel's last picture shows has gone, or its moves have been undone."""
    stale_maps: tuple[tuple[int, int], ...] = ()
    """The channel and message of each picture whose table has been replaced or forgotten."""
    sequel: Callable[[], Awaitable["Reply"]] | None = None
    """More work. Its messages take the place of this reply's last, and it may have a sequel too."""

    def with_button(self, button: Button) -> "Reply":
        """Return it with a button added to its last message."""
        *earlier, last = self.messages
        return replace(self, messages=(*earlier, last.with_buttons(button)))

    def then(self, later: "Reply") -> "Reply":
        """Both replies as one, with the newer tracker."""
        tracker = later.tracker or self.tracker
        if tracker and self.tracker and self.tracker.fresh:
            tracker = replace(tracker, fresh=True)
        return replace(
            later,
            messages=self.messages + later.messages,
            tracker=tracker,
            redraw=later.redraw or self.redraw,
            edits=self.edits + later.edits,
            unmapped=self.unmapped or later.unmapped,
        )


def whisper(text: str, *buttons: Button, files: tuple[File, ...] = ()) -> Reply:
    """Return a reply of one message, for the caller alone."""
    return Reply((Message(text, private=True, buttons=buttons, files=files),))


def refused(text: str, *buttons: Button) -> Reply:
    """Return a private refusal. Unlike raising a `Refusal`, this keeps what has been written."""
    return Reply((Message(text, private=True, buttons=buttons),), refused=True)
