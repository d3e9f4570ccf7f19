"""The bot at a terminal, with no token and no network."""
