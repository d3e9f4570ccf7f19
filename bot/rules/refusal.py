"""How the rules say no."""


class Refusal(Exception):
    """A request that changes nothing, with its cause in plain text and a command that works."""

    def __init__(self, cause: str, example: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.example = example
