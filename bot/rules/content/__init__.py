"""The game as data: editions, Edges, Hindrances, abilities, conditions and kinds of damage."""
