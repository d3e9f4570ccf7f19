"""The spans of time on a table's clock, which counts seconds."""

ROUND = 6
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
