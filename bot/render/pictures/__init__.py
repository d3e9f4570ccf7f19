"""The bot's own emoji: how they are written in a message, and how they are drawn."""
