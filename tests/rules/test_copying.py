"""A move's copy of the table shares what is frozen, and nothing that it could write on."""

from msgspec import inspect

from bot.rules.basics.record import Record
from bot.rules.basics.sheet import Sheet
from bot.rules.content.packs import Pack
from bot.rules.state.fight import Fight, Hand
from bot.rules.state.figure import Figure, Timer
from bot.rules.state.table import Table


def table():
    fight = Fight(hands=[Hand(1)], spare={1: ["KS"]})
    return Table(figures=[Figure(1, "Ana", Sheet("Ana"), 1)], fight=fight, packs=(Pack("P"),))


def test_a_copy_shares_its_sheets_and_packs():
    first = table()
    second = first.copy()
    assert second == first
    assert second.figures[0].sheet is first.figures[0].sheet
    assert second.packs[0] is first.packs[0]


def test_writing_on_a_copy_at_any_depth_leaves_the_table_alone():
    first = table()
    second = first.copy()
    second.figures[0].timers[Timer.FED] = 6
    second.figures[0].shaken = second.fight.hands[0].done = True
    second.fight.spare[1].pop()
    second.departed.append(second.figures.pop())
    assert first == table()


def within(info, frozen, seen):
    """Each type inside this one, with whether something frozen holds it."""
    yield info, frozen
    if isinstance(info, inspect.StructType):
        if (info.cls, frozen) in seen:
            return
        seen.add((info.cls, frozen))
        inner, frozen = [each.type for each in info.fields], not issubclass(info.cls, Record)
    else:
        inner = [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
        inner += [getattr(info, name, None) for name in ("type", "item_type", "value_type")]
    for each in filter(None, inner):
        yield from within(each, frozen, seen)


def test_nothing_frozen_in_a_table_holds_a_record_or_a_list():
    """Copies would share it."""
    held = [info for info, frozen in within(inspect.type_info(Table), False, set()) if frozen]
    records = [each for each in held if issubclass(getattr(each, "cls", object), Record)]
    assert held and not records
    assert not [each for each in held if isinstance(each, inspect.ListType | inspect.SetType)]
