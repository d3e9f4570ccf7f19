import pytest

from bot.terminal.completion import Completions
from tests.loopback.scripted import Side

HIT = {"target": "Orc 2", "amount": "2d6 + 1"}


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("/roll s8 - 1", {"dice": "s8 - 1"}),
        ("/roll s8 - 1 secret:true", {"dice": "s8 - 1"}),
        ("/roll secret:no s8 - 1", {"dice": "s8 - 1"}),
        ("/ROLL Dice: s8", {"dice": "s8"}),
        ("/roll t6:2d6!+1", {"dice": "t6:2d6!+1"}),
        ('/roll Note: "a  b" s8', {"dice": 'Note: "a  b" s8'}),
        (r'/roll "a \"b\" secret:1"', {"dice": 'a "b" secret:1'}),
        ('/damage target:"Orc 2" amount:"2d6 + 1"', HIT),
        ("/damage amount:2d6 + 1 target:Orc 2", HIT),
        ("/damage 'Orc 2' 2d6 + 1", HIT),
        ('/damage target:"Orc 2" 2d6 + 1 ap:0', {**HIT, "piercing": 0}),
        (
            "/damage O'Hara 5 kind:Cold Iron",
            {"target": "O'Hara", "amount": "5", "kind": "cold-iron"},
        ),
        ("/fight   add side:bystanders", {"side": Side.BY_STANDERS}),
    ],
)
async def test_a_line_reaches_the_cog_as_discord_would_send_it(terminal, service, line, values):
    assert await terminal.run_line(line) == "Done"
    assert service.calls[0][1].values == values


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/rol s8", "Did you mean /roll?"),
        ("roll s8", "Did you mean /roll?"),
        ("/", "There is no /."),
        ("/fight", "/fight needs one of: add."),
        ("/damage Ana", "Give a value for amount. The command is: /damage target amount [ap]"),
        ("/damage Ana 5 kind:", "Give a value for kind"),
        ("/damage Ana amout:5", "Did you mean amount?"),
        ("/damage Ana 5 ap:1 ap:2", "ap is given twice"),
        ("/damage Ana 5 ap:100", "whole number from 0 up to 99"),
        ("/damage Ana 5 ap:1.5", "whole number"),
        ("/damage Ana 5 kind:acid", "one of: fire, cold-iron"),
        ('/damage target:"Orc 2 amount:5', "never closed"),
        ("/roll s8 secret:maybe", "true or false"),
        ("/roll " + "1" * 31, "1 to 30 characters"),
        ("/fight add sheet:no-such-file", "Cannot read no-such-file"),
        (".dice 8 x", "“x” is not a face"),
        (".cards 1H", "“1H” is not a card"),
        (".as", "Write .as NAME"),
        (".answer 5", "No form is open"),
        (".press Soak", "No button starts with “Soak”"),
    ],
)
async def test_a_bad_line_names_its_cause_and_asks_nothing(terminal, service, line, cause):
    assert cause in await terminal.run_line(line)
    assert terminal.last_reply.refused
    assert service.calls == []


async def test_a_user_option_is_the_speaker_of_that_name(terminal, service):
    for line in ("/fight add player:@Ana role:Ana", ".as ana", "/roll s8"):
        await terminal.run_line(line)
    (_, added), (ana, _) = service.calls
    assert added.values["player"] == (ana.user, "Ana")
    assert added.values["role"] != ana.user


async def test_an_attachment_is_found_beside_the_script(terminal, service, tmp_path):
    (tmp_path / "orc.txt").write_bytes(b"Orc")
    terminal.folder = tmp_path
    await terminal.run_line("/fight add sheet:orc.txt")
    assert service.calls[0][1].values == {"sheet": ("orc.txt", 3, b"Orc")}


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("/f", ["/fight add"]),
        ("/damage or", ['/damage "Orc 1"', '/damage "Orc 2"']),
        ('/damage target:"Orc 2', ['/damage target:"Orc 2"']),
        ('/damage "Orc 2" 5 ap:1 ', ['/damage "Orc 2" 5 ap:1 kind:']),
        ("/damage Ana 5 kind:c", ["/damage Ana 5 kind:cold-iron"]),
        ("/roll s8 secret:t", ["/roll s8 secret:true"]),
        ("/fight add player:g", ["/fight add player:GM"]),
        (".pr", [".press"]),
        (".as g", [".as GM"]),
        ("/nothing ", []),
    ],
)
async def test_tab_completes(terminal, typed, lines):
    found = await Completions(terminal).after(typed)
    assert [typed[: len(typed) + one.start_position] + one.text for one in found] == lines


async def test_help_comes_from_the_cogs(terminal):
    assert "/fight add" in await terminal.run_line(".help")
    assert "(fire, cold-iron)" in await terminal.run_line(".help damage")
