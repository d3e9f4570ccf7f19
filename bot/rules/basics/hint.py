"""A command that the bot suggests. Each front end writes it out in the way that it reads one."""


class Hint:
    """A command's full name, such as `fight start`, and the value of each option by its name."""

    def __init__(self, command: str, /, **options: str | int) -> None:
        self.command = command
        self.options = {
            name: str(value).lower() if isinstance(value, bool) else str(value)
            for name, value in options.items()
        }

    def plus(self, **options: str | int) -> "Hint":
        return Hint(self.command, **{**self.options, **options})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hint) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"Hint({self.command!r}, **{self.options})"
