"""The refusal of a casting that is not how its power works."""

from bot.rules.basics.refusal import Refusal


class Misfit(Refusal):
    """What was asked does not suit the catalogue's power.

    With typed numbers it may be a setting's own power of that name, and is cast as described.
    """
