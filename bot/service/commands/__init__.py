"""The requests behind the commands that need more than a table's state."""
