"""Many fights from one table, played by tactics through the real rules, and what they come to."""
