"""The host's settings, from the environment or a `.env` file."""

import math
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


class ConfigError(Exception):
    """A setting that is missing or cannot be used, in one line."""


@dataclass(frozen=True)
class Config:
    token: str = field(default="", repr=False)
    database: Path | None = None
    """None keeps everything in memory."""
    tracker_delay: float = 1.5
    """The least time, in seconds, between two edits of one tracker."""
    defer_after: float = 1.5
    """Seconds of work after which Discord, which allows three, is asked to wait."""
    shards: int | None = None
    """None takes the number that Discord recommends."""
    log_level: str = "INFO"

    def require_token(self) -> None:
        if not self.token:
            raise ConfigError("DISCORD_TOKEN is not set. Copy .env.example to .env and fill it in.")
        if not re.fullmatch(r"[!-~]+", self.token):
            raise ConfigError("DISCORD_TOKEN holds spaces or other characters that no token has.")


def load_config(file: Path = Path(".env"), environment: Mapping[str, str] = os.environ) -> Config:
    """The environment overrides the file, and an empty setting counts as unset."""
    try:
        saved = dotenv_values(file, encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", "it is not UTF-8 text")
        raise ConfigError(f"Cannot read {file}: {cause}.") from error
    pairs = (*saved.items(), *environment.items())
    settings = {name: value.strip() for name, value in pairs if value and value.strip()}

    level = settings.get("WILDDIE_LOG_LEVEL", Config.log_level)
    if level.upper() not in LOG_LEVELS:
        raise ConfigError(f"WILDDIE_LOG_LEVEL is one of {', '.join(LOG_LEVELS)}, not “{level}”.")
    return Config(
        token=settings.get("DISCORD_TOKEN", "").removeprefix("Bot "),
        database=_file(settings.get("WILDDIE_DB", "wilddie.db")),
        tracker_delay=_seconds(settings, "WILDDIE_TRACKER_DELAY", Config.tracker_delay, most=60),
        defer_after=_seconds(settings, "WILDDIE_DEFER_AFTER", Config.defer_after, most=2.5),
        shards=_shards(settings.get("WILDDIE_SHARDS", "auto")),
        log_level=level.upper(),
    )


def _file(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError as error:
        raise ConfigError(f"WILDDIE_DB names a home folder that does not exist: {text}") from error


def _seconds(settings: Mapping[str, str], name: str, default: float, most: float) -> float:
    try:
        seconds = float(settings.get(name, default))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= most:
        raise ConfigError(f"{name} is from 0 to {most} seconds, not “{settings[name]}”.")
    return seconds


def _shards(text: str) -> int | None:
    if text.lower() == "auto":
        return None
    if not re.fullmatch(r"[1-9][0-9]{0,2}", text):
        raise ConfigError(f"WILDDIE_SHARDS is auto or a number from 1 to 999, not “{text}”.")
    return int(text)
