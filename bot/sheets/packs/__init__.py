"""Reads and checks a table's packs, and finds the creatures that nobody had to file."""
