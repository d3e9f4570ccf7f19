"""Every command that the bot or its manual suggests, as Discord would read it."""

import ast
import re
from pathlib import Path

import pytest
from discord import AppCommandOptionType as OptionType

from bot.render.hints import drawn, for_discord, for_terminal, hint, span
from bot.render.markup import code, escape
from bot.render.rulings import TOPICS
from bot.render.views.guide import TOUR
from bot.rules.basics.hint import Hint
from bot.terminal import slash
from cogs.options import unquoted
from tests.discord_reading import COMMANDS, read, suggested

ROOT = Path(__file__).parent.parent
SOURCES = [
    path
    for path in sorted(ROOT.glob("bot/**/*.py"))
    if not {"terminal", "demo"} & set(path.parts) and path.stem not in ("hint", "hints")
]
TREES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in SOURCES}
FAMILIES = {name.split()[0] for name in COMMANDS}


def written_hints():
    """Each as its command and its options, with None for a value that is known only in play."""
    for path, tree in TREES.items():
        for call in ast.walk(tree):
            maker = isinstance(call, ast.Call) and getattr(call.func, "id", "")
            if maker in ("Hint", "hint", "order") and isinstance(call.args[0], ast.Constant):
                options = {each.arg: constant(each.value) for each in call.keywords if each.arg}
                command = "unit " * (maker == "order") + call.args[0].value
                yield pytest.param(command, options, id=f"{path.stem}:{call.lineno}")


def constant(node):
    try:
        return ast.literal_eval(node)
    except ValueError:
        return None


@pytest.mark.parametrize(("command", "options"), list(written_hints()))
def test_a_hint_reaches_the_bot_as_it_was_written(command, options):
    assert set(options) <= {each.display_name for each in COMMANDS[command].parameters}
    known = Hint(command, **{name: value for name, value in options.items() if value is not None})

    name, sent = read(for_discord(known))
    sent = {key: f"{value:g}" if isinstance(value, float) else value for key, value in sent.items()}
    assert (name, Hint(name, **sent).options) == (command, known.options)
    typed = for_terminal(known).removeprefix(f"/{command}")
    assert {w.option: w.text for w in slash.words_of(COMMANDS[command], typed)} == known.options


def test_no_command_with_options_is_suggested_as_a_plain_string():
    command = re.compile(rf"(?:^|[\s`])/({'|'.join(FAMILIES)})\b[^`.,]*?\w:\S")
    plain = []
    for path, tree in TREES.items():
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and node not in docstrings:
                text = str(node.value)
                spans = [each for each in suggested(text) if each[1:] not in {*COMMANDS, *FAMILIES}]
                if spans or command.search(text) or re.search(r'`\w+:"', text):
                    plain.append(f"{path.name}:{node.lineno}")
    assert plain == []


def whole_commands(markdown):
    """Those that a reader would copy, as against the mere name of a command."""
    return [line for line in suggested(markdown) if line[1:] not in {*COMMANDS, *FAMILIES}]


async def as_discord_sends(game, line):
    """Run a line with the very values that Discord would hand over."""
    name, values = read(line)
    assert not any(str(value).startswith(('"', "'")) for value in values.values()), line
    return await game.terminal.run_line(for_terminal(Hint(name, **values)))


async def test_the_examples_of_help_work_in_order(game):
    await game("/fight add Zed wild:true player:GM traits:notice d6, fighting d6 weapon:2d6")
    pages = TOUR["GM"], *(page for name, page in TOUR.items() if name != "GM")
    examples = [whole_commands(drawn(page)) for page in pages]
    assert sum(map(len, examples)) >= 8
    for lines in examples:
        for line in lines:
            printed = await as_discord_sends(game, line)
            assert not printed.startswith("Refused") or "[Give " in printed, line
        for begun in ("/scene", "/map"):
            if any(line.startswith(begun) for line in lines):
                await game(f"{begun} end")
    names = [figure["name"] for figure in (await game.state())["figures"]]
    assert names[:6] == ["Zed", "Ana", "Bo", "Orc 1", "Orc 2", "Orc 3"]


async def test_the_examples_of_the_readme_work_in_order(game):
    text = (ROOT / "README.md").read_text(encoding="utf-8")
    lines = re.findall(r"^/.*", text, re.MULTILINE) + whole_commands(text)
    assert len(lines) >= 4
    for line in lines:
        assert not (await as_discord_sends(game, line)).startswith("Refused"), line


def test_the_commands_in_the_manual_can_be_read():
    pages = (ROOT / "docs").glob("*.md")
    others = ("terminal.md", "architecture.md", "performance.md")
    text = "\n".join(page.read_text("utf-8") for page in pages if page.name not in others)
    lines = whole_commands(re.sub(r"(?s)```.*?```", "", text))
    # A path and another tool's roll look like commands, but name no option.
    assert len([read(line) for line in lines if ":" in line]) > 30


@pytest.mark.parametrize("edition", ["explorer", "swade"])
async def test_the_commands_in_every_ruling_can_be_read(game, edition):
    await game(f"/gm settings edition:{edition} all_out_move:false")
    lines = set()
    for topic in TOPICS:
        await game(f"/rule topic:{topic}")
        lines.update(whole_commands(drawn(game.reply.messages[0].text)))
    assert len([read(line) for line in lines]) > 15


async def test_the_hint_for_an_encounter_keeps_its_archers_hidden(game):
    await game("/gm prepare")
    (line,) = whole_commands(drawn(game.reply.messages[0].text))
    await as_discord_sends(game, line)
    await game("/fight start encounter:Ford")
    hidden = {each["name"]: each["hidden"] for each in (await game.state())["figures"]}
    assert hidden["Archer 1"] and hidden["Archer 2"] and not hidden["Orc 1"]


def test_each_front_end_draws_a_hint_in_its_own_way():
    text = "Try " + span(Hint("gm set", who='Orc "Big" 1', parry=5, wild=True))
    assert drawn(text) == 'Try `/gm set who:Orc "Big" 1 parry:5 wild:true`'
    assert drawn(text, for_terminal) == r'Try `/gm set who:"Orc \"Big\" 1" parry:5 wild:true`'


def test_users_text_cannot_pass_for_a_hint_or_break_out_of_one():
    forged = hint("gm set", who="Orc 1")
    assert drawn(escape(forged) + code(forged), for_terminal) == escape(forged) + code(forged)
    assert drawn(hint("attack", target="a`\x1fmod:9"), for_terminal) == (
        '`/attack target:"a\' mod:9"`'
    )


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ('"Ana, Bo, Orcs"', "Ana, Bo, Orcs"),
        ("“Orc 1”", "Orc 1"),
        ("‘Orc 1’", "Orc 1"),
        ("'O'Hara'", "O'Hara"),
        ('"Spear (Str+d6, Reach 1")"', 'Spear (Str+d6, Reach 1")'),
        ('"Ana", "Bo"', '"Ana", "Bo"'),
        ('"Big" Jim', '"Big" Jim'),
        ('12"', '12"'),
        ('" "', '" "'),
    ],
)
def test_one_pair_of_outer_quotes_is_dropped(sent, meant):
    assert unquoted(sent) == meant


async def test_every_text_option_but_dice_and_prose_drops_its_quotes():
    kept = {
        option.display_name
        for command in COMMANDS.values()
        for option in command.parameters
        if option.type is OptionType.string and not option.choices
        if await command._params[option.name].transform(None, '"a b"') != "a b"
    }
    assert kept - {"text"} == {"dice", "note"}
