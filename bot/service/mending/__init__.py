"""Bennies and adjustments on a roll that has been made."""
