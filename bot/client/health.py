"""The health check: a file beside the database, which the bot touches only while it is well."""

import time
from pathlib import Path

BEAT = 20.0
STALE = 90.0


def pulse_file(database: Path) -> Path:
    return database.with_name(database.name + "-alive")


def complaint(database: Path) -> str | None:
    """What is wrong with the bot that uses this database, if anything."""
    try:
        age = time.time() - pulse_file(database).stat().st_mtime
    except OSError:
        return "The bot is not running, or has not connected yet."
    if age > STALE:
        return f"The bot last reached both Discord and its database {age:.0f} seconds ago."
    return None
