"""How a figure moves: running, the All-Out Move, and getting down and up."""
