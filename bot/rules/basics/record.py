"""The base of everything that the rules pass around and the store writes down."""

from msgspec import Struct


class Value(Struct, frozen=True, omit_defaults=True):
    """A frozen record that can be written as JSON and checked when it is read back.

    Defaults are left out of the JSON, so the default of a stored field is part of the format.
    """


class Record(Struct, omit_defaults=True):
    """Like a `Value`, but a move may write on its own copy of it."""
