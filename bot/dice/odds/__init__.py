"""The odds of a script, exact or sampled. `forecast` is the way in."""
