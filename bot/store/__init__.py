"""Everything that the bot stores, in SQLite."""
