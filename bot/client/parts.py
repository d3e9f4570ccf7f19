"""The service's messages, buttons, forms and trackers as discord.py's objects."""

import io
import re
from collections.abc import Iterable
from typing import Any, Protocol, Self, cast

import discord
from discord import Interaction, ui

from bot.render.hints import drawn
from bot.render.markup import length, shorten
from bot.service.reply import LONGEST_ANSWER, Button, Form, Message, Tracker

PREFIX = "wd:"
ANSWER = "answer"
LONGEST_EMBED = 4096
ALL_EMBEDS = 6000
_COUNT_GAP = re.compile(r"(?<=\d) (?=Wound|Benn|Fatigue)")
"""On a phone, a line that wrapped here would part a number from what it counts."""


class _Pressable(Protocol):
    async def press(self, interaction: Interaction, button: str) -> None: ...


class _HasFrontend(Protocol):
    frontend: _Pressable


class Press(ui.DynamicItem[ui.Button[ui.View]], template=rf"{PREFIX}(?P<id>.+)"):
    """Every button of the bot's. It holds only an id, so it works in any later process."""

    def __init__(self, button: Button) -> None:
        style = discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.secondary
        label = shorten(button.label, 80)
        super().__init__(ui.Button(label=label, style=style, custom_id=PREFIX + button.id))

    @classmethod
    async def from_custom_id(
        cls, interaction: Interaction, item: ui.Item[Any], match: re.Match[str]
    ) -> Self:
        return cls(Button("", match["id"]))

    async def callback(self, interaction: Interaction) -> None:
        frontend = cast(_HasFrontend, interaction.client).frontend
        await frontend.press(interaction, self.custom_id.removeprefix(PREFIX))


def view_of(buttons: Iterable[Button]) -> ui.View:
    view = ui.View(timeout=None)
    for button in {button.id: button for button in buttons}.values():
        view.add_item(Press(button))
    # discord.py keeps no stopped view, so none can time out and unregister `Press` as it goes.
    view.stop()
    return view


def message_parts(message: Message) -> dict[str, Any]:
    """The arguments for sending a message. Build them for each attempt: sending uses up files."""
    pinged = [discord.Object(user) for user in sorted(message.pings)]
    parts: dict[str, Any] = {
        "content": drawn(message.text) or None,
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=pinged or False
        ),
    }
    if message.buttons:
        parts["view"] = view_of(message.buttons)
    if message.files:
        parts["files"] = [
            discord.File(
                io.BytesIO(file.data), file.name, description=shorten(file.alt, 1024) or None
            )
            for file in message.files
        ]
    return parts


def edit_parts(message: Message) -> dict[str, Any]:
    """The arguments for putting a message in place of another, whose buttons and files go."""
    parts = {"view": None, **message_parts(message)}
    parts["attachments"] = parts.pop("files", [])
    return parts


def tracker_parts(tracker: Tracker) -> dict[str, Any]:
    colour = discord.Colour.dark_grey() if tracker.ended else discord.Colour.dark_red()
    title = shorten(tracker.title, 256)
    embeds, room = [], ALL_EMBEDS - length(title)
    for page in tracker.pages or ("",):
        text = shorten(_COUNT_GAP.sub("\N{NO-BREAK SPACE}", page), min(room, LONGEST_EMBED))
        embeds.append(discord.Embed(description=text, colour=colour))
        room -= length(text)
    embeds[0].title = title
    return {"embeds": embeds, "view": view_of(tracker.buttons)}


def modal_of(form: Form) -> ui.Modal:
    modal = ui.Modal(title=shorten(form.title, 45), custom_id=PREFIX + form.id)
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=ANSWER,
        style=discord.TextStyle.long if form.long else discord.TextStyle.short,
        placeholder=shorten(form.example, 100) or None,
        default=form.filled or None,
        max_length=LONGEST_ANSWER,
    )
    modal.add_item(ui.Label(text=shorten(form.label, 45), component=field))
    # Its answer is found by `submission`, which needs nothing kept in memory.
    modal.stop()
    return modal


def submission(interaction: Interaction) -> tuple[str, str] | None:
    """The form's id and its text, if the interaction sends in one of the bot's forms."""
    data = cast(dict[str, Any], interaction.data or {})
    form = data.get("custom_id", "")
    if interaction.type is not discord.InteractionType.modal_submit or not form.startswith(PREFIX):
        return None
    rows = data.get("components", [])
    fields = [field for row in rows for field in row.get("components") or [row.get("component")]]
    text = "".join(field.get("value") or "" for field in fields if field)
    return form.removeprefix(PREFIX), text
