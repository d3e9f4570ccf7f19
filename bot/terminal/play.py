"""`wilddie play`: lines from a script, or from a person at a prompt."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from prompt_toolkit import ANSI, PromptSession, print_formatted_text
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from bot.rules.basics.refusal import Refusal
from bot.terminal.completion import Completions
from bot.terminal.guide import WELCOME
from bot.terminal.plain import Style, paint, printable
from bot.terminal.session import FIRST_CHANNEL, Terminal


async def play(script: Path | None, db: Path | None, seed: int | None, colour: bool) -> None:
    lines = read_script(script) if script else None
    terminal = await Terminal.open(db, seed)
    terminal.colour = colour
    terminal.folder = script.parent if script else Path()
    try:
        if lines is None and sys.stdin.isatty():
            await converse(terminal)
        else:
            await run_script(terminal, sys.stdin if lines is None else lines)
    finally:
        await terminal.close()


def prompt_of(terminal: Terminal) -> str:
    channel = terminal.channel.display_name
    place = "" if channel == FIRST_CHANNEL else f" in {channel}"
    return printable(f"{terminal.speaker.display_name}{place}> ")


async def transcribe(terminal: Terminal, line: str) -> str:
    """The line as if it had been typed at the prompt, and then its answer."""
    typed = printable(line.strip())
    if not typed or typed.startswith("#"):
        return paint(typed, Style.DIM, terminal.colour)
    echo = paint(prompt_of(terminal) + typed, Style.BOLD, terminal.colour)
    parts = await terminal.leave_form(line), echo, await terminal.run_line(line)
    return "\n".join(filter(None, parts))


async def run_script(terminal: Terminal, lines: Iterable[str]) -> None:
    for line in lines:
        print(await transcribe(terminal, line.removeprefix("\ufeff")), flush=True)
        if terminal.done:
            return
    if last := await terminal.leave_form():
        print(last, flush=True)


async def converse(terminal: Terminal) -> None:
    session: PromptSession[str] = PromptSession(history=_history(), completer=Completions(terminal))
    print(WELCOME)
    while not terminal.done:
        try:
            prompt = paint(prompt_of(terminal), Style.BOLD, terminal.colour)
            line = await session.prompt_async(ANSI(prompt))
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        if answer := await terminal.run_line(line):
            print_formatted_text(ANSI(answer))


def read_script(script: Path) -> list[str]:
    try:
        return script.read_text(encoding="utf-8-sig").removesuffix("\n").split("\n")
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", "it is not UTF-8 text")
        raise Refusal(f"Cannot read {script}: {cause}.") from error


def _history() -> History:
    try:
        state = os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state"
        file = Path(state, "wilddie", "history")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
    except (OSError, RuntimeError):
        return InMemoryHistory()
    return FileHistory(file)
