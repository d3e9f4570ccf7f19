"""Showdown's fixed distances, in inches. The map measures them, or else the table does."""

CLOSE_ORDER = 2
"""Between the figures of a Formed unit, or of one cell."""
OPEN_ORDER = 5
"""Between the figures of any other unit, and between cells."""
SURRENDER_RANGE = 8
RETREAT_SIGHT = 24
"""Broken troops back away from the enemies that they can see this near."""
