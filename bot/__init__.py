"""Wild Die: Savage Worlds at a Discord table."""
