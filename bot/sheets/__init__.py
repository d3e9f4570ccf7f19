"""Readers of stat blocks and character exports."""
