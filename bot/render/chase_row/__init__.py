"""The picture of a chase's row of cards, and the same in characters and in words."""
