"""The conditions and modifiers that are on a figure, and whether it can act."""
