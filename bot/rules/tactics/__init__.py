"""How the bot plays a figure. Tactics only choose moves, which the real rules then make."""

from bot.rules.tactics.brief import Brief, Tactic
from bot.rules.tactics.unused import unused

__all__ = ["Brief", "Tactic", "unused"]
