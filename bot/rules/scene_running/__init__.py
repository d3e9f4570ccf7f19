"""Running a scene of any kind: the list of kinds, the moves that all share, and its end."""
