"""Discord may count an emoji as two characters, so what is cut to fit is cut by that count."""

from bot.client.lettering import Lettering
from bot.client.parts import message_parts, modal_of, tracker_parts
from bot.service.reply import Button, Field, File, Form, Message, Tracker

WOLVES = "🐺" * 3000


def units(text):
    return len(text.encode("utf-16-le")) // 2


async def test_a_tracker_of_emoji_fits():
    parts = tracker_parts(
        Tracker(1, 1, WOLVES, (WOLVES, WOLVES), (Button(WOLVES, "a"),)), Lettering()
    )
    first, second = parts["embeds"]
    sizes = [units(text) for text in (first.title, first.description, second.description)]
    assert sizes == [255, 4095, 1649]
    assert units(parts["view"].to_components()[0]["components"][0]["label"]) == 79


async def test_a_form_and_a_files_description_fit():
    modal = modal_of(Form("a", WOLVES, (Field(WOLVES, WOLVES),)))
    (label,) = modal.children
    shown = (modal.title, label.text, label.component.placeholder)
    assert [units(text) for text in shown] == [45, 45, 99]
    (file,) = message_parts(Message("", files=(File("a.png", b"", WOLVES),)), Lettering())["files"]
    assert units(file.description) == 1023
