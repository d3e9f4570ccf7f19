"""Laying a map under a test's table."""

from msgspec.structs import replace

from bot.rules.field.squares import block_named
from bot.rules.state.field import Field, Ground, Layout, Mark


def lay_out(top, places, *, walls=()):
    """A field of 40 by 20, with figures placed as in “Ana C5, Orc 1 D5”."""
    top.table.field = top.table.field or Field(Layout(40, 20, tuple(walls)))
    for place in places.split(", "):
        name, _, square = place.rpartition(" ")
        top[name].at = block_named(top.table.field, square).first
    return top


def paint(top, ground, squares):
    field = top.table.field
    mark = Mark(Ground(ground), block_named(field, squares))
    top.table.field = replace(field, marks=(*field.marks, mark))
