"""Private panels: the one behind Attack, Cast, Move and More, and that of the settings.

A panel keeps nothing in memory. Each control holds the whole `Draft`, and is checked when used.
"""
