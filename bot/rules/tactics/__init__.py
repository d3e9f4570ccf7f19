"""How the bot plays a figure. Tactics only choose moves, which the real rules then make."""
