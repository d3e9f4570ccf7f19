"""Menus, forms of several fields, and private panels that change in place."""

from bot.service.reply import Button, Field, Form, Menu, MenuChoice, Message, Reply

TARGETS = Menu(
    "m1", "Target", (MenuChoice("Orc 1", "1", "Shaken", chosen=True), MenuChoice("Orc 2", "2")), 5
)
PANEL = Message("Attack", private=True, menus=(TARGETS,), buttons=(Button("Roll", "b1"),))
NUMBERS = Form("f1", "Orc", (Field("Parry"), Field("Toughness", required=False), Field("Vigor")))


async def test_a_pick_after_a_restart_redraws_its_panel_in_place(table):
    panel = await table.roll(PANEL)
    await table.restart()
    table.service.replies.append(Reply(redraw=Message("Both", private=True, menus=(TARGETS,))))
    await table.ana.select(panel.response, ["1", "2"])
    assert table.service.calls[-1][1:] == ("m1", "1", "2")
    assert (table.seen_by(table.ana), table.seen_by(table.bo)) == (["Both"], [])


async def test_menus_stand_above_as_many_buttons_as_there_is_room_for(table):
    buttons = tuple(Button("Go", f"b{number}") for number in range(25))
    await table.roll(Message("Full", menus=(TARGETS,), buttons=buttons))
    rows = table.requests("POST", "callback")[0].json["data"]["components"]
    assert [len(row["components"]) for row in rows] == [1, 5, 5, 5, 5]
    (menu,) = rows[0]["components"]
    assert menu["max_values"] == 2
    assert [option["default"] for option in menu["options"]] == [True, False]


async def test_a_private_redraw_never_goes_into_a_public_message(table):
    turn = await table.roll(Message("Ana is up", buttons=(Button("Attack", "b0"),)))
    table.service.replies.append(Reply(redraw=PANEL))
    await table.ana.click(turn.response, label="Attack")
    assert table.seen_by(table.ana) == ["Ana is up", "Attack"]
    assert table.seen_by(table.bo) == ["Ana is up"]


async def test_a_form_gives_each_field_and_redraws_the_panel_that_opened_it(table):
    panel = await table.roll(PANEL)
    table.service.replies += [Reply(form=NUMBERS), Reply(redraw=Message("Set", private=True))]
    opened = await table.ana.click(panel.response, label="Roll")
    await table.ana.submit_modal(opened, {"answer": "5", "answer3": "d6"})
    assert table.service.calls[-1][1:] == ("f1", "5", "", "d6")
    assert table.seen_by(table.ana) == ["Set"]
