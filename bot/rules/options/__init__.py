"""What a figure can do: `listing` has the options, and `questions` what is left to say of each."""

from bot.rules.options.listing import Kind, Option, listed, options

__all__ = ["Kind", "Option", "listed", "options"]
