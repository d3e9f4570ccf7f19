"""Whole answers that are not a move's story: the tracker, sheets, the log, rolls and odds."""
