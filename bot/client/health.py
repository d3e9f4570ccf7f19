"""The health check: a file beside the database, which the bot touches while it is connected.

The file is empty when all is well, and otherwise says what is not.
"""

import time
from pathlib import Path

BEAT = 20.0
STALE = 90.0


def pulse_file(database: Path) -> Path:
    return database.with_name(database.name + "-alive")


def beat(file: Path, trouble: str | None) -> None:
    # Rewriting empties the file for a moment, which would pass for health.
    if not file.exists() or file.read_text(encoding="utf-8") != (trouble or ""):
        file.write_text(trouble or "", encoding="utf-8")
    file.touch()


def complaint(database: Path) -> str | None:
    """What is wrong with the bot that uses this database, if anything."""
    try:
        age = time.time() - pulse_file(database).stat().st_mtime
        trouble = pulse_file(database).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return "The bot is not running, or has not connected yet."
    if age > STALE:
        return f"The bot last reached both Discord and its database {age:.0f} seconds ago."
    return trouble or None
