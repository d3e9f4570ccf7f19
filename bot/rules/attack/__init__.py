"""Attacks: `plan` works one out, `strike` rolls it, and `preview` gives its odds."""
