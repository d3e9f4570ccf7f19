"""Readers of the map files and portraits that users upload. They run in a worker process."""
