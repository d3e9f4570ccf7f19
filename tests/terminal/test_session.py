import json

import pytest

from bot.rules.basics.chance import Fair, Loaded
from bot.service.reply import Button, Field, File, Form, Message, Reply, Tracker
from bot.terminal.play import run_script
from bot.terminal.session import Terminal
from tests.loopback.scripted import COGS


@pytest.fixture
def shown(terminal, service):
    async def show(*messages, **rest):
        service.replies.append(Reply(messages, **rest))
        return await terminal.run_line("/roll s8")

    return show


async def pressed(terminal, label):
    await terminal.run_line(f".press {label}")
    return None if terminal.last_reply.refused else terminal.service.calls[-1][1]


def tracker(terminal, *buttons, fresh=False):
    return Tracker(terminal.channel.id, 1, "Round 1", ("**Ana** K♥",), buttons, fresh=fresh)


async def test_only_the_gm_manages_the_server_and_a_thread_knows_its_channel(terminal, service):
    for line in ("/roll 1", ".as Ana", ".in table/cellar", "/roll 1"):
        await terminal.run_line(line)
    gm, ana = (call[0] for call in service.calls)
    assert (gm.name, gm.manages_server, gm.parent) == ("GM", True, None)
    assert (ana.name, ana.manages_server, ana.parent) == ("Ana", False, gm.channel)
    assert ana.channel != gm.channel


async def test_press_takes_the_newest_button_that_the_speaker_can_see_here(terminal, shown):
    await shown(Message("a", buttons=(Button("Soak (Ana)", "old"),)))
    await shown(Message("b", buttons=(Button("Soak (Bo)", "new"), Button("Soak all", "beside"))))
    await shown(Message("c", private=True, buttons=(Button("Soak", "secret"),)))
    assert await pressed(terminal, "soak") == "secret"
    await terminal.run_line(".as Ana")
    assert await pressed(terminal, "Soak") == "new"
    await terminal.run_line(".in tavern")
    assert await pressed(terminal, "Soak") is None


async def test_a_player_passes_over_the_gms_button_when_another_matches(terminal, shown):
    await shown(Message("a", buttons=(Button("Benny", "hers"),)))
    await shown(Message("b", buttons=(Button("Benny", "his", for_gm=True),)))
    await shown(Message("c", buttons=(Button("Deal", "deal", for_gm=True),)))
    assert await pressed(terminal, "Benny") == "his"
    await terminal.run_line(".as Ana")
    assert await pressed(terminal, "Benny") == "hers"
    assert await pressed(terminal, "Deal") == "deal"


async def test_the_tracker_is_printed_when_fresh_and_its_buttons_are_replaced(terminal, shown):
    first = tracker(terminal, Button("Deal", "d1"), fresh=True)
    assert await shown(Message("Go"), tracker=first) == "Go\nRound 1\nAna K♥\n[Deal]"
    assert await pressed(terminal, "Deal") == "d1"
    assert await shown(Message("On"), tracker=tracker(terminal, Button("Next", "n2"))) == "On"
    assert await pressed(terminal, "Next") == "n2"
    assert await pressed(terminal, "Deal") is None


async def test_buttons_and_names_outlast_a_restart(terminal, service, shown):
    await terminal.run_line(".as Ana")
    ana = terminal.speaker.id
    await shown(Message("Hit", buttons=(Button("Soak", "s1"),)))

    again = Terminal(service, Loaded(Fair()), COGS, service.notes["terminal:names"])
    service.replies.append(Reply((Message(f"<@{ana}> Soaks"),)))
    assert await again.run_line(".press Soak") == "@Ana Soaks"
    assert service.calls[-1][1] == "s1"


@pytest.mark.parametrize(("refused", "face", "card"), [(True, 8, "AS"), (False, 3, "2C")])
async def test_a_refused_line_uses_up_no_fixed_dice(terminal, service, refused, face, card):
    async def draw():
        terminal.chance.face(8), terminal.chance.card(["AS", "2C"])
        return Reply((Message("x"),), refused=refused)

    service.replies.append(draw)
    for line in (".dice 1 1 1", ".dice 8 3", ".cards as 2c", "/roll s8"):
        await terminal.run_line(line)
    assert (terminal.chance.face(8), terminal.chance.card(["AS", "2C"])) == (face, card)


async def test_a_form_stays_open_until_it_is_accepted(terminal, service, shown, tmp_path):
    (tmp_path / "orc.txt").write_text("Orc\nPace 6")
    assert "Orc: Parry" in await shown(form=Form("f1", "Orc", (Field("Parry"),)))
    service.replies.append(Reply((Message("No", private=True),), refused=True))
    assert await terminal.run_line(".answer five") == "Refused: No"
    await terminal.run_line(f".form {tmp_path / 'orc.txt'}")
    assert [call[1:] for call in service.calls[1:]] == [("f1", "five"), ("f1", "Orc\nPace 6")]
    assert "No form is open" in await terminal.run_line(".answer 5")


async def test_a_file_is_saved_on_request_and_never_over_another(terminal, shown, tmp_path):
    files = (File("odds.png", b"picture", as_text="4 ### 75%"), File("ana.json", b"{}"))
    assert "4 ### 75%\nFile ana.json" in await shown(Message("Here", files=files))
    await terminal.run_line(f".save {tmp_path / 'kept'}")
    assert (tmp_path / "kept").read_bytes() == b"{}"
    assert "File exists" in await terminal.run_line(f".save {tmp_path / 'kept'}")


async def test_a_script_reads_as_a_transcript_and_goes_on_after_a_refusal(terminal, capsys):
    script = ["# Begin", ".as Ana", ".in inn", "/fight", "", "/roll s8", ".state", ".quit", "/roll"]
    await run_script(terminal, script)
    assert capsys.readouterr().out.splitlines() == [
        "# Begin",
        "GM> .as Ana",
        "Ana> .in inn",
        "Ana in inn> /fight",
        "Refused: /fight needs one of: add.",
        "",
        "Ana in inn> /roll s8",
        "Done",
        "Ana in inn> .state",
        json.dumps({"round": 2, "asked by": "Ana"}),
        "Ana in inn> .quit",
    ]
