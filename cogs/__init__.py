"""Slash commands: each declares its options, builds a request and hands it over."""
