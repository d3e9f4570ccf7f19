"""Renaming something in Python cannot silently change what is stored."""

import re
from enum import Enum
from pathlib import Path

import pytest
from msgspec import defstruct, field

from bot.service.known_orders import ORDERS
from tests.stored.shape import FILE, described, shape

TAGS = Path(__file__).with_name("order-tags.txt")


def test_the_stored_shape_is_the_one_that_is_checked_in():
    assert shape() == FILE.read_text(encoding="utf-8"), "see tests/stored/shape.py"


def test_the_orders_have_the_tags_that_buttons_hold():
    """A new order's tag is added to the list by hand. One that was released never leaves it."""
    assert sorted(ORDERS.by_tag) == TAGS.read_text(encoding="utf-8").split()


def test_no_stored_enum_is_numbered_by_the_order_of_its_members():
    assert not re.findall(r".*one of \[-?\d.*", shape())


def hit(name="Hit", tag="Hit", python="wounds", stored="wounds", default=0, value="head"):
    where = Enum(f"{name}Place", {python.upper(): value})
    fields = [("where", where), (python, int, field(default=default, name=stored))]
    return described({"queue": defstruct("Queue", [("first", defstruct(name, fields, tag=tag))])})


def test_the_shape_holds_no_python_name():
    assert hit(name="Blow", python="count") == hit()


@pytest.mark.parametrize(
    "change", [{"tag": "Blow"}, {"stored": "count"}, {"default": 1}, {"value": "skull"}]
)
def test_the_shape_shows_a_change_of_what_is_stored(change):
    assert hit(**change) != hit()
