"""Waiting in line, and the worker processes that do long work."""
