"""Making a move: applying it, saving it as a step, and the ways on when it is refused."""
