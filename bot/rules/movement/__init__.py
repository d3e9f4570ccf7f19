"""Pace and running, and the map's own moves: laying it out, placing figures, doors and pushes."""
