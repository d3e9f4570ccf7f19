"""Events and state as text and pictures, for one audience."""
