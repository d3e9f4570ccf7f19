"""The game as pure functions: state, a move and dice in; new state and events out."""
