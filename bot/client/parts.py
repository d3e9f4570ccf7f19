"""The service's messages, buttons, forms and trackers as discord.py's objects."""

import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

import discord
from discord import ui

from bot.client.lettering import Lettering
from bot.render.markup import MESSAGE_LIMIT, length, shorten
from bot.service.reply import LONGEST_ANSWER, ROW, ROWS, Button, File, Form, Menu, Message, Tracker
from bot.service.telling.tidying import Change

PREFIX = "wd:"
MENU_PREFIX = "wm:"
ANSWER = "answer"
LONGEST_EMBED = 4096
ALL_EMBEDS = 6000
_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
_SELECT = discord.ComponentType.select.value
_PRIMARY, _SECONDARY = discord.ButtonStyle.primary.value, discord.ButtonStyle.secondary.value
_COUNT_GAP = re.compile(r"(?<=\d) (?=Wound|Benn|Fatigue)")
"""On a phone, a line that wrapped here would part a number from what it counts."""


class _Rows(ui.View):
    """Controls that are only sent. Their use is found by `control_used`, so it needs no items."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        # discord.py keeps no stopped view in memory.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


def view_of(buttons: Iterable[Button], menus: Sequence[Menu] = ()) -> ui.View:
    return _Rows(_components(buttons, menus))


def _components(buttons: Iterable[Button], menus: Sequence[Menu] = ()) -> list[dict[str, Any]]:
    distinct = list({button.id: _button(button) for button in buttons}.values())
    rows: list[Sequence[object]] = [[_menu(menu)] for menu in menus]
    rows += [distinct[first : first + ROW] for first in range(0, len(distinct), ROW)]
    return [{"type": _ROW, "components": row} for row in rows[:ROWS]]


def _menu(menu: Menu) -> dict[str, object]:
    options = [
        discord.SelectOption(
            label=shorten(choice.label, 100),
            value=choice.value,
            description=shorten(choice.description, 100) or None,
            default=choice.chosen,
        ).to_dict()
        for choice in menu.choices
    ]
    return {
        "type": _SELECT,
        "custom_id": MENU_PREFIX + menu.id,
        "placeholder": shorten(menu.prompt, 150),
        "min_values": 1,
        "max_values": min(menu.most, len(options)),
        "required": True,
        "disabled": False,
        "options": options,
    }


def _button(button: Button) -> dict[str, object]:
    return {
        "type": _BUTTON,
        "style": _PRIMARY if button.primary else _SECONDARY,
        "disabled": False,
        "label": shorten(button.label, 80),
        "custom_id": PREFIX + button.id,
    }


def message_parts(message: Message, lettering: Lettering) -> dict[str, Any]:
    """The arguments for sending a message. Build them for each attempt: sending uses up files."""
    pinged = [discord.Object(user) for user in sorted(message.pings)]
    parts: dict[str, Any] = {
        "content": lettering.written(message.text, MESSAGE_LIMIT) or None,
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=pinged or False
        ),
    }
    if message.buttons or message.menus:
        parts["view"] = view_of(message.buttons, message.menus)
    if message.files:
        parts["files"] = [attachment_of(file) for file in message.files]
    return parts


def attachment_of(file: File) -> discord.File:
    return discord.File(
        io.BytesIO(file.data), file.name, description=shorten(file.alt, 1024) or None
    )


def edit_parts(message: Message, lettering: Lettering) -> dict[str, Any]:
    """The arguments for putting a message in place of another, whose buttons and files go."""
    parts = {"view": None, **message_parts(message, lettering)}
    parts["attachments"] = parts.pop("files", [])
    return parts


async def edit(client: discord.Client, channel: int, message: int, body: dict[str, Any]) -> None:
    """Edit a message of the bot's, under discord.py's rate limits, without parsing the result."""
    path = "/channels/{channel_id}/messages/{message_id}"
    route = discord.http.Route("PATCH", path, channel_id=channel, message_id=message)
    await client.http.request(route, json=body)


def change_body(change: Change, lettering: Lettering) -> dict[str, Any]:
    """The `edit` that changes a message's controls, and maybe its text. Its files stay."""
    message = change.message
    body: dict[str, Any] = {"components": _components(message.buttons, message.menus)}
    if change.reworded:
        body["content"] = lettering.written(message.text, MESSAGE_LIMIT) or None
        body["allowed_mentions"] = {"parse": []}
    return body


def is_tracker(message: discord.Message) -> bool:
    # Any other message of the bot's that has an embed has it from a link in its text.
    return bool(message.embeds) and not message.content


def tracker_parts(tracker: Tracker, lettering: Lettering) -> dict[str, Any]:
    embeds = [discord.Embed.from_dict(each) for each in _embeds(tracker, lettering)]
    return {"embeds": embeds, "view": view_of(tracker.buttons)}


def tracker_body(tracker: Tracker, lettering: Lettering) -> dict[str, Any]:
    """The `edit` that redraws a tracker."""
    return {"embeds": _embeds(tracker, lettering), "components": _components(tracker.buttons)}


def _embeds(tracker: Tracker, lettering: Lettering) -> list[dict[str, Any]]:
    colour = discord.Colour.dark_grey() if tracker.ended else discord.Colour.dark_red()
    title = shorten(tracker.title, 256)
    embeds, room = [], ALL_EMBEDS - length(title)
    later = sum(map(length, tracker.pages))
    for page in tracker.pages or ("",):
        later -= length(page)
        written = lettering.written(page, min(room - later, LONGEST_EMBED))
        text = shorten(_COUNT_GAP.sub("\N{NO-BREAK SPACE}", written), min(room, LONGEST_EMBED))
        embeds.append({"type": "rich", "description": text, "color": colour.value})
        room -= length(text)
    embeds[0]["title"] = title
    return embeds


def modal_of(form: Form) -> ui.Modal:
    modal = ui.Modal(title=shorten(form.title, 45), custom_id=PREFIX + form.id)
    for place, field in enumerate(form.fields):
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=f"{ANSWER}{place + 1}" if place else ANSWER,
            style=discord.TextStyle.long if field.long else discord.TextStyle.short,
            placeholder=shorten(field.example, 100) or None,
            default=field.filled or None,
            required=field.required,
            max_length=LONGEST_ANSWER,
        )
        modal.add_item(ui.Label(text=shorten(field.label, 45), component=box))
    # Its answer is found by `submission`, which needs nothing kept in memory.
    modal.stop()
    return modal
