"""What lasts, in SQLite."""
