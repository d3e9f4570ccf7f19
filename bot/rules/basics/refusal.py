"""How the rules say no."""

from bot.rules.basics.hint import Hint


class Refusal(Exception):
    """A request that changes nothing, with its cause in plain text and a command that works."""

    def __init__(self, cause: str, hint: Hint | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.hint = hint
