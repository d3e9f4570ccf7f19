"""Reads the JSON of savaged.us, of Foundry and of this bot."""
