"""Tables as large as those of real play, set up with commands that every release has."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.history import MOST_BUTTONS, MOST_ENTRIES
from bot.store.tables import UNDO_STEPS

Command = tuple[str, dict[str, object]]


def _add(name: str, attributes: str, skills: str, weapon: str, **more: object) -> Command:
    names = ("agility", "smarts", "spirit", "strength", "vigor")
    dice = ", ".join(f"{each} {die}" for each, die in zip(names, attributes.split(), strict=True))
    return "fight add", {"name": name, "traits": f"{dice}, {skills}", "weapon": weapon, **more}


def _hero(name: str, attributes: str, skills: str, weapon: str, edges: str) -> Command:
    return _add(name, attributes, skills, weapon, edges=edges, wild=True, player=name)


# The numbers are those of the starter heroes and creatures, which the first release lacks.
DUEL: list[Command] = [
    ("fight start", {}),
    _hero(
        *("Ana", "d8 d4 d6 d8 d8"),
        "athletics d6, fighting d10, intimidation d6, notice d4, riding d4, shooting d6",
        *("Sword (Str+d8), Bow (12/24/48, 2d6)", "Sweep, Loyal, Stubborn"),
    ),
    ("fight add", {"name": "Golem", "parry": 5, "toughness": 200}),
]
"""Ana cannot harm the golem, so she can attack it for ever."""
FIGHT: list[Command] = [
    *DUEL,
    _hero(
        *("Bo", "d10 d6 d6 d6 d6"),
        "athletics d6, fighting d8, notice d6, shooting d6, stealth d10, taunt d6",
        *("Short sword (Str+d6), Bow (12/24/48, 2d6)", "Quick, Curious, Greedy"),
    ),
    _hero(
        *("Cy", "d6 d10 d8 d4 d6"),
        "fighting d4, notice d6, occult d8, persuasion d4, spellcasting d10",
        *("Walking stick (Str+d4)", "Arcane Background (Magic), Cautious, Curious"),
    ),
    _hero(
        *("Di", "d4 d6 d10 d6 d8"),
        "faith d8, fighting d6, healing d8, notice d4, persuasion d6",
        *("Mace (Str+d6)", "Arcane Background (Miracles), Heroic, Vow"),
    ),
    _add(
        *("Goblin", "d8 d4 d4 d4 d6", "fighting d4, notice d8, shooting d6, stealth d8"),
        "Cleaver (Str+d4), Sling (4/8/16, Str+d4)",
        count=14,
        size=-1,
    ),
    _add(
        *("Warlord", "d6 d6 d8 d10 d10", "fighting d10, intimidation d8, notice d6"),
        "Notched axe (Str+d8)",
        edges="Command, Frenzy",
        wild=True,
    ),
]
"""Twenty figures."""
DEAL: Command = ("fight deal", {})
NEXT: Command = ("next", {})
ATTACK: Command = ("attack", {"target": "Golem", "who": "Ana"})
ROUNDS = [DEAL, ATTACK] * (UNDO_STEPS // 2 + 1)
"""Enough moves to fill the undo history."""


def typed(command: Command) -> str:
    """Return a command as a line for the terminal."""
    name, options = command
    return " ".join((f"/{name}", *(f'{option}:"{value}"' for option, value in options.items())))


@contextmanager
def _changing(database: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(database, timeout=30)) as sqlite, sqlite:
        sqlite.execute("BEGIN IMMEDIATE")
        yield sqlite


def _copy(sqlite: sqlite3.Connection, table: str, where: str, times: int, **changed: str) -> None:
    """Copy rows so many times. The SQL of each changed column may use the copy's number, `n`."""
    names = [row[1] for row in sqlite.execute(f"PRAGMA table_info({table})")]
    if names and times > 0:
        sqlite.execute(
            "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)"
            f" INSERT OR IGNORE INTO {table}"
            f" SELECT {', '.join(changed.get(name, name) for name in names)}"
            f" FROM copies CROSS JOIN {table} WHERE {where}",
            (times,),
        )


def fill_lists(database: Path) -> None:
    """Repeat the newest table's log and buttons until they are as long as they are ever kept."""
    with _changing(database) as sqlite:
        ((channel,),) = sqlite.execute("SELECT channel FROM log ORDER BY id DESC LIMIT 1")
        here = f"channel = {channel}"
        for table, most, changed in (
            ("log", MOST_ENTRIES, {"id": "NULL", "revision": "NULL"}),
            ("offers", MOST_BUTTONS, {"id": "id || n", "at": "at - 3600"}),
        ):
            ((count,),) = sqlite.execute(f"SELECT count(*) FROM {table} WHERE {here}")
            _copy(sqlite, table, here, most // count - 1, **changed)
        if sqlite.execute("PRAGMA table_info(history)").fetchall():
            # Without its account, the channel is measured afresh at its next move.
            sqlite.execute(f"DELETE FROM history WHERE {here}")


def copy_table(database: Path, player: int, times: int) -> None:
    """Copy the one table, each time to a server of its own. The bot must not be running.

    Copy `n` has `n` added to the ids of its server, its channel and this player.
    """
    with _changing(database) as sqlite:
        ((server,),) = sqlite.execute("SELECT id FROM servers")
        _copy(sqlite, "servers", f"id = {server}", times, id="id + n")
        moved = {"server": "server + n", "channel": "channel + n", "tracker_message": "NULL"}
        moved["state"] = f"CAST(replace(state, '{player}', {player} + n) AS BLOB)"
        for table in ("tables", "parts", "snapshots", "offers", "history", "log"):
            fresh = {"id": "NULL"} if table == "log" else {}
            _copy(sqlite, table, f"server = {server}", times, **moved, **fresh)
