"""Reads creatures and vehicles as books print them. `printed` is the way in."""
