"""A turn by pressing: the private panel behind Attack, Cast, Move and More.

A panel keeps nothing in memory. Each control holds the whole `Draft`, and is checked when used.
"""
