"""The action deck, the order of turns, and what the table is waiting for."""
