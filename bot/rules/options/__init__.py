"""What can be done now, for the panels, autocomplete and tactics alike.

`listing` has a figure's options, and `questions` what is left to say of each. `outings` has its
moves on the map, and `unit_orders` the orders of a unit.
"""
