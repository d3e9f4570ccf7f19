"""A figure's trait and damage rolls, and the Bennies that reroll them."""
