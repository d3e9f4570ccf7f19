"""Whether a table that came from outside is one that play could have led to."""
