"""Logging to standard error, with every secret struck out."""

import logging
import re

from bot.config import Config

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class Redacting(logging.Formatter):
    """A log formatter that strikes out secrets.

    It works on the finished line, so tracebacks and other libraries' messages are covered.
    """

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record).replace(self._token, "[token]")
        return _INTERACTION_TOKEN.sub(r"\1[token]", line)


def start_logging(config: Config) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(config.token))
    # Libraries stay above DEBUG, where they would log what users type and what is stored.
    libraries = {"DEBUG": "INFO", "INFO": "WARNING"}.get(config.log_level, config.log_level)
    logging.basicConfig(level=libraries, handlers=[handler], force=True)
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(config.log_level)
