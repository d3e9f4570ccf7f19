"""The exception by which a rule refuses a move."""

from bot.rules.basics.hint import Hint


class Refusal(Exception):
    """A request that changes nothing, with its cause in plain text and a command that works."""

    def __init__(self, cause: str, hint: Hint | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.hint = hint


def out_of_date(why: str, hint: Hint | None = None) -> Refusal:
    """Return the refusal of a button whose moment has passed."""
    return Refusal(f"{why}, so this button is out of date.", hint)
