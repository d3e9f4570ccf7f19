"""Stand-ins for testing the front ends: a Discord on 127.0.0.1, and a scripted service."""
