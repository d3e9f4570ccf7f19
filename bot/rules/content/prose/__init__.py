"""Reading what a stat block says of an ability: what it ignores, and when it does not hold."""
