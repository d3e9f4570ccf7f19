"""Settings of the whole Python process, for a bot that has started and will run for months."""

import gc

_YOUNG_OBJECTS = 10_000
"""Between collections. At Python's 700, objects of commands under way are taken for old ones."""
_MIDDLE_AGE, _OLD_AGE = 1, 5
"""Collections of an age before one of the next. At Python's 10, garbage piles up for a stall."""


def settle() -> None:
    """Keep the collector off all that has been loaded, which it would walk for nothing."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS, _MIDDLE_AGE, _OLD_AGE)
