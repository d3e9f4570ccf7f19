"""Moves with which the GM overrules the other rules."""
