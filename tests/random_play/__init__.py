"""A GM and two players who use every command, button, menu and form at random.

`tour` plays sittings until all of `goals` has been carried out. A `sitting` begins with a script
from `openings.toml`, and the `improviser` goes on from there. Each exchange is put to `invariants`,
`secrecy` and `exporting`. `python -m tests.random_play SEEDS` plays for longer than the tests do.
"""
