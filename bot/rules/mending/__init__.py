"""Changing a roll after the fact, by making its move and those after it again."""
