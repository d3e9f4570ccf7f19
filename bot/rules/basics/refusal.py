"""The exception by which a rule refuses a move, and the one way to quote what was typed."""

from bot.rules.basics.hint import Hint


class Refusal(Exception):
    """A request that changes nothing, with its cause in plain text and a command that works."""

    def __init__(self, cause: str, hint: Hint | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.hint = hint


def only_for_the_gm() -> Refusal:
    return Refusal("Only this table's GM can do that.")


def out_of_date(why: str, hint: Hint | None = None) -> Refusal:
    """Return the refusal of a button whose moment has passed."""
    return Refusal(f"{why}, so this button is out of date.", hint)


def quoted(text: str, limit: int = 60) -> str:
    """Return a user's words in quotation marks, on one line, and cut short if they are long."""
    words = " ".join("".join(c if c.isprintable() else " " for c in text[: 4 * limit]).split())
    return f"“{words}”" if len(words) <= limit else f"“{words[: limit - 1].rstrip()}…”"
