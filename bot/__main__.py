"""The `wilddie` command. Each subcommand imports its own needs, so the small ones start fast."""

import argparse
import asyncio
import io
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NoReturn

from bot.config import ConfigError, load_config
from bot.render.hints import for_terminal
from bot.rules.basics.refusal import Refusal
from bot.store import backup
from bot.store.sqlite import StoreError, explained

BAD_INPUT = 2
INTERRUPTED = 130
MOST_TIMES = 1_000_000
MOST_FIGHTS = 100_000
MOST_WORKERS = 32
LAST_PORT = 65_535
PIPE = Path("-")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # Suits and minus signs must survive a pipe on a machine whose default is not UTF-8.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    args = _parser().parse_args(argv)
    try:
        status: int | None = args.command(args)
        sys.stdout.flush()
    except (ConfigError, StoreError) as error:
        return _fail(str(error))
    except Refusal as refusal:
        way_on = f" Try: {for_terminal(refusal.hint)}" if refusal.hint else ""
        return _fail(refusal.cause + way_on)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status or 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="wilddie", description="Savage Worlds fights, in Discord or right here.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(name: str, command: object, does: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=does, description=does)
        added.set_defaults(command=command)
        return added

    add("run", _run, "connect to Discord, with settings from the environment or .env")

    play = add("play", _play, "use the slash commands at this terminal, with no token")
    play.add_argument("script", nargs="?", metavar="SCRIPT", help="a file of lines to play")
    play.add_argument("--db", type=Path, metavar="FILE", help="keep the game in this database")
    play.add_argument("--seed", type=int, metavar="N", help="make dice and cards repeatable")

    demo = add("demo", _demo, "try the buttons in a simulated Discord page, with no token")
    demo.add_argument("--port", type=_up_to(LAST_PORT), metavar="N", help="default: any free one")

    roll = add("roll", _roll, "roll dice, such as s8+1")
    roll.add_argument("expression", nargs="+", metavar="EXPR")
    roll.add_argument(
        "--times", type=_up_to(MOST_TIMES), default=1, metavar="N", help="roll N times"
    )
    roll.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    roll.add_argument("--json", action="store_true", help="print a line of JSON for each roll")

    odds = add("odds", _odds, "work out the chances of a roll")
    odds.add_argument("expression", nargs="+", metavar="EXPR")
    odds.add_argument("--json", action="store_true", help="print JSON")

    forecast = add("forecast", _forecast, "play a script's fight many times, and say how it goes")
    forecast.add_argument("script", metavar="SCRIPT", help="lines that set the table, or -")
    forecast.add_argument(
        "--fights", type=_up_to(MOST_FIGHTS), default=1000, metavar="N", help="default: 1000"
    )
    forecast.add_argument("--seed", type=int, metavar="N", help="make the fights repeatable")
    forecast.add_argument("--tactics", choices=("plain", "sharp"), default="sharp")
    forecast.add_argument(
        "--workers", type=_up_to(MOST_WORKERS), metavar="N", help="default: one for each core"
    )
    forecast.add_argument("--json", action="store_true", help="print JSON")

    sheet = add("sheet", _sheet, "read a stat block or a character export")
    sheet.add_argument("file", type=Path, metavar="FILE")
    sheet.add_argument("--json", action="store_true", help="print a line of JSON for each sheet")

    copy = add("backup", _backup, "copy the database, even while the bot is running")
    copy.add_argument(
        "target", nargs="?", type=Path, metavar="TARGET", help="a file, a folder, or - for a pipe"
    )
    restore = add("restore", _restore, "replace the database with a backup; stop the bot first")
    restore.add_argument("backup", type=Path, metavar="BACKUP", help="a file, or - for a pipe")
    for either in (copy, restore):
        either.add_argument("--db", type=Path, metavar="FILE", help="in place of WILDDIE_DB")

    add("health", _health, "exit 0 if the running bot is connected and well, or else 1")
    return parser


def _up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and 1 <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a number from 1 to {most:,}")
        return int(text)

    return number


def _run(args: argparse.Namespace) -> int:
    config = load_config()
    config.require_token()

    from bot.client.serve import Unreachable, serve

    try:
        asyncio.run(serve(config))
    except Unreachable as error:
        return _fail(str(error), status=1)
    return 0


def _play(args: argparse.Namespace) -> None:
    from bot.terminal.play import play

    script = None if args.script in (None, "-") else Path(args.script)
    asyncio.run(play(script, args.db, args.seed, _in_colour()))


def _demo(args: argparse.Namespace) -> None:
    from bot.demo import run

    run(args.port or 0)


def _roll(args: argparse.Namespace) -> None:
    from bot.terminal.dice import rolls

    _print(rolls(" ".join(args.expression), args.times, args.seed, args.json, _in_colour()))


def _odds(args: argparse.Namespace) -> None:
    from bot.terminal.dice import chances

    print(chances(" ".join(args.expression), args.json))


def _forecast(args: argparse.Namespace) -> None:
    from bot.rules.tactics.brief import Tactic
    from bot.terminal.forecast import as_json, forecast, in_words

    script = None if args.script == "-" else Path(args.script)
    tactic = Tactic(args.tactics)
    result = asyncio.run(forecast(script, args.fights, args.seed, tactic, args.workers))
    print(as_json(result) if args.json else in_words(result, _in_colour()))


def _sheet(args: argparse.Namespace) -> None:
    from bot.terminal.sheets import readings

    _print(readings(args.file, args.json, _in_colour()))


def _backup(args: argparse.Namespace) -> None:
    database = _database(args)
    target = args.target or database.parent
    if target == PIPE and sys.stdout.isatty():
        raise ConfigError("A backup is not text. Send it to a file: wilddie backup - > FILE")
    with explained(database):
        if target == PIPE:
            backup.copy_to_stream(database, sys.stdout.buffer)
            return
        if target.is_dir():
            target = backup.dated_name(target / database.name)
        backup.copy(database, target)
    print(target)


def _restore(args: argparse.Namespace) -> None:
    database = _database(args)
    if args.backup == PIPE:
        with explained(Path("on standard input")):
            aside = backup.restore_from_stream(sys.stdin.buffer, database)
    else:
        with explained(args.backup):
            aside = backup.restore(args.backup, database)
    print(f"Restored {database}." + (f" The old one is now {aside}." if aside else ""))


def _health(args: argparse.Namespace) -> int:
    from bot.client.health import complaint

    trouble = complaint(_database(args))
    print(trouble or "Well.")
    return 1 if trouble else 0


def _database(args: argparse.Namespace) -> Path:
    path: Path | None = getattr(args, "db", None) or load_config().database
    assert path, "Settings that are loaded always name a file."
    return path


def _in_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        sys.stdout.write(f"{line}\n")


def _fail(message: str, status: int = BAD_INPUT) -> int:
    print(f"wilddie: {message}", file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main())
