import pytest

from bot.service.reply import Button, Edit, Field, Form, Menu, MenuChoice, Message, Reply
from bot.terminal.names import Kind
from bot.terminal.play import run_script

ORCS = (MenuChoice("Orc 10", "10"), MenuChoice("Orc 1", "1", "Shaken", chosen=True))
TARGETS = Menu("targets", "Target", (*ORCS, MenuChoice("Bo, the Bold", "bo")), most=2)
PANEL = Message("Attack", private=True, menus=(TARGETS,), buttons=(Button("Roll", "roll"),))
NUMBERS = Form("f", "Orc", (Field("Parry", "5"), Field("Toughness", required=False)))


@pytest.fixture
def shown(terminal, service):
    async def show(*messages, **rest):
        service.replies.append(Reply(messages, **rest))
        return await terminal.run_line("/roll s8")

    return show


async def sent(terminal, *lines):
    """What the last line sent to the service, or None if that was nothing."""
    for line in lines:
        terminal.service.calls.clear()
        await terminal.run_line(line)
    return terminal.service.calls[0][1:] if terminal.service.calls else None


async def test_a_menu_is_printed_with_what_is_chosen(shown):
    assert (await shown(PANEL)).splitlines() == [
        "(private) Attack",
        "Target (up to 2):",
        "  ( ) Orc 10",
        "  (x) Orc 1 · Shaken",
        "  ( ) Bo, the Bold",
        "[Roll]",
    ]


async def test_a_redrawn_panel_repeats_no_choices_and_a_closed_one_is_not_printed(shown):
    await shown(PANEL)
    assert await shown(redraw=PANEL) == "(private) Attack\nTarget (up to 2): Orc 1\n[Roll]"
    assert await shown(Message("Hit"), redraw=Message("Attack", private=True)) == "Hit"


@pytest.mark.parametrize(
    ("typed", "values"),
    [("orc 1", ["1"]), ("Orc", ["10"]), ("Bo, the", ["bo"]), ("Orc 1, bo", ["1", "bo"])],
)
async def test_pick_takes_labels_by_their_start(terminal, shown, typed, values):
    await shown(PANEL)
    await shown(Message("Newer", menus=(Menu("arms", "Weapon", (MenuChoice("Axe", "a"),)),)))
    assert await sent(terminal, f".pick {typed}") == ("targets", *values)


async def test_pick_prefers_a_whole_word_to_a_newer_menu(terminal, shown):
    await shown(PANEL)
    await shown(Message("Newer", menus=(Menu("powers", "Power", (MenuChoice("Bolt", "b"),)),)))
    assert await sent(terminal, ".pick Bo") == ("targets", "bo")
    assert await sent(terminal, ".pick Bol") == ("powers", "b")


async def test_pick_refuses_too_many_and_what_the_speaker_cannot_see(terminal, shown):
    await shown(PANEL)
    assert "at most 2" in await terminal.run_line(".pick Orc 1, Orc 10, Bo")
    assert await sent(terminal, ".as Ana", ".pick Orc") is None


async def test_a_redraw_and_a_mark_take_their_messages_controls(terminal, service, shown):
    await shown(Message("Hit", buttons=(Button("Soak", "soak"),), tag="hit"), PANEL)
    service.replies.append(Reply(redraw=Message("Rolled", True), edits=(Edit("hit", mark="Old"),)))
    assert await terminal.run_line(".press Roll") == "(private) Rolled"
    for line in (".press Roll", ".pick Orc", ".press Soak"):
        assert await sent(terminal, line) is None


async def test_press_passes_over_anothers_button_for_ones_own_that_works(terminal, service, shown):
    for name in ("Ana", "Bo"):
        owner = terminal.names.find(Kind.USER, name).id
        await shown(Message("Hit", buttons=(Button(f"Soak ({name})", name, owner=owner),)))
    assert await sent(terminal, ".press Soak") == ("Bo",)
    assert await sent(terminal, ".as Ana", ".press Soak") == ("Ana",)
    assert await sent(terminal, ".press Soak (Bo") == ("Bo",)
    service.dead.add("Ana")
    assert await sent(terminal, ".press Soak") == ("Bo",)


@pytest.mark.parametrize(
    ("lines", "answers"),
    [
        ([".answer 5", "# Next", ".answer 8 (1)"], ("5", "8 (1)")),
        ([".answer 5", ".answer -"], ("5", "")),
        ([".answer toughness: 8", ".answer -", ".answer 5"], ("5", "8")),
        ([".answer 5", ".state"], ("5", "")),
    ],
)
async def test_a_form_is_sent_once_it_is_full_or_left(terminal, shown, lines, answers):
    await shown(form=NUMBERS)
    assert await sent(terminal, *lines) == ("f", *answers)


async def test_a_form_that_lacks_what_it_requires_is_not_sent(terminal, shown):
    await shown(form=NUMBERS)
    assert await sent(terminal, ".answer Toughness: 8", ".state") is None


async def test_a_half_filled_form_is_answered_above_the_next_line(terminal, service, capsys):
    service.replies += [Reply(form=NUMBERS), Reply((Message("Missed"),))] * 2
    await run_script(terminal, ["/roll s8", ".answer 5", "/roll s8", ".answer 5"])
    printed = capsys.readouterr().out
    assert "GM> .answer 5\nNext: Toughness\nMissed\nGM> /roll s8" in printed
    assert printed.endswith("Missed\n")


async def test_a_script_that_gives_one_number_for_each_form_still_makes_its_attack(game):
    numbers = {"Weapon": "Str+d6", "Parry": 5, "Fighting": "d6", "Toughness": 5, "Strength": "d6"}
    script = ["/fight start names:Ana, Orc", ".dice 5 4 3 3", "/attack who:Ana target:Orc"]
    for name, number in numbers.items():
        script += [f".press Give {name}", f".answer {number}"]
    await run_script(game.terminal, script)
    # 5 hits Parry 5, and 3 + 3 is over Toughness 5 by less than a raise.
    assert "shaken" in (await game.figure("Orc"))["conditions"]
