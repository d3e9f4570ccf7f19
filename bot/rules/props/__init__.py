"""Cards and counters, for whatever the table runs by hand."""
