"""Asking for the numbers that a move lacks, and making the move once they are given."""
