"""Rolls of the dice language: /roll, /odds, /macro and /luck."""
