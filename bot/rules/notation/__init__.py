"""Rolling a script of the dice language, and working out its odds."""

from bot.rules.notation.forecast import odds
from bot.rules.notation.outlook import Odds, Outlook
from bot.rules.notation.results import Rolled
from bot.rules.notation.rolling import roll

__all__ = ["Odds", "Outlook", "Rolled", "odds", "roll"]
