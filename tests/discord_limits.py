"""Discord's limits on what a bot sends, from its API reference. simcord enforces only some."""

from bot.client.lettering import Lettering
from bot.client.parts import message_parts, modal_of, tracker_parts

BUTTON, MENU = 2, 3
MIB = 2**20


def breaches(body):
    """Each limit that a message's JSON goes past, in words."""
    found = []
    fits = _measurer(found)
    fits("content", body.get("content") or "", 0, 2000)
    embeds = [
        (each.get("title") or "", each.get("description") or "")
        for each in body.get("embeds") or []
    ]
    fits("embeds", embeds, 0, 10)
    fits("all embeds", "".join(title + text for title, text in embeds), 0, 6000)
    for title, text in embeds:
        fits("an embed's title", title, 0, 256)
        fits("an embed's text", text, 0 if title else 1, 4096)
    rows = [row["components"] for row in body.get("components") or []]
    fits("rows", rows, 0, 5)
    for row in rows:
        fits("a row", row, 1, 1 if any(each["type"] == MENU for each in row) else 5)
    controls = [control for row in rows for control in row]
    ids = [control["custom_id"] for control in controls]
    fits("repeated ids", len(ids) - len(set(ids)), 0, 0)
    for control in controls:
        fits("an id", control["custom_id"], 1, 100)
        if control["type"] == BUTTON:
            fits("a button's label", control["label"], 1, 80)
        else:
            _measure_menu(control, fits)
    return found


def form_breaches(body):
    found = []
    fits = _measurer(found)
    fits("a form's title", body["title"], 1, 45)
    fits("a form's id", body["custom_id"], 1, 100)
    fits("fields", body["components"], 1, 5)
    for label in body["components"]:
        box = label["component"]
        fits("a field's label", label["label"], 1, 45)
        fits("a field's example", box.get("placeholder") or "", 0, 100)
        fits("a field's length", box["max_length"], 1, 4000)
        fits("a field's text", box.get("value") or "", 0, box["max_length"])
    return found


def reply_breaches(reply):
    """Each limit that the reply would go past, and whatever the client would have to cut."""
    found = form_breaches(modal_of(reply.form).to_dict()) if reply.form else []
    fits = _measurer(found)
    edits = [edit.message for edit in reply.edits]
    for message in filter(None, (*reply.messages, reply.redraw, *edits)):
        body = _body(message_parts(message, Lettering()))
        found += breaches(body)
        fits("controls with no room", len(set(message.controls)) - _controls(body), 0, 0)
        fits("files", message.files, 0, 10)
        fits("all files", sum(len(file.data) for file in message.files), 0, 25 * MIB)
    if (tracker := reply.tracker) and tracker.pages:
        body = _body(tracker_parts(tracker, Lettering()))
        found += breaches(body)
        offered = {button.id for button in tracker.buttons}
        fits("the tracker's buttons with no room", len(offered) - _controls(body), 0, 0)
    return found


def _measure_menu(menu, fits):
    options = menu["options"]
    values = [option["value"] for option in options]
    fits("a menu's prompt", menu.get("placeholder") or "", 0, 150)
    fits("choices", options, 1, 25)
    fits("repeated values", len(values) - len(set(values)), 0, 0)
    fits("a menu's least", menu["min_values"], int(menu.get("required", True)), menu["max_values"])
    fits("a menu's most", menu["max_values"], 1, len(options))
    fits("chosen choices", [each for each in options if each.get("default")], 0, menu["max_values"])
    for option in options:
        fits("a choice's label", option["label"], 1, 100)
        fits("a choice's value", option["value"], 1, 100)
        fits("a choice's description", option.get("description") or "", 0, 100)


def _measurer(found):
    def fits(what, thing, least, most):
        if isinstance(thing, str):
            # Discord trims text, and may count an emoji as two characters.
            size = len(thing.strip().encode("utf-16-le", "surrogatepass")) // 2
        else:
            size = thing if isinstance(thing, int) else len(thing)
        if not least <= size <= most:
            found.append(f"{what}: {size}, not {least} to {most}")

    return fits


def _body(parts):
    return {
        "content": parts.get("content"),
        "embeds": [embed.to_dict() for embed in parts.get("embeds", ())],
        "components": parts["view"].to_components() if "view" in parts else [],
    }


def _controls(body):
    return sum(len(row["components"]) for row in body["components"])
