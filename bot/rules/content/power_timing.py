"""When a power that is already cast calls for a roll, or deals its damage."""

from enum import StrEnum


class Respite(StrEnum):
    """When a victim may roll to be free."""

    TURN_END = "turn end"
    TURN_START = "turn start"
    PROVOKED = "provoked"
    """When the story gives it cause, such as a loud noise. Someone must press for it."""
    ACTION = "action"


class Strikes(StrEnum):
    """When a power deals its damage."""

    NEXT_TURN = "next turn"
    """Once, to its bearer, as that turn starts."""
    TURN_END = "turn end"
    """To all who are adjacent to its bearer."""
    TOUCHED = "touched"
    ACTION = "action"
    """To whomever the caster spends an action on."""
