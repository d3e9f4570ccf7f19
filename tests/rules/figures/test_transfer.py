from bot.rules.figures.transfer import TRAVELS
from bot.rules.state.figure import Figure

STAYS = """id name sheet band wild side player lent_to sheet_id quick unwritten hidden numbers_shown
benched unit shaken effects queue turn loads last_shown arrived_at
wielding edges_named exposures poisoning severed at aloft craft unmet"""


def test_each_field_of_a_figure_either_travels_or_is_meant_to_stay():
    assert sorted(Figure.__struct_encode_fields__) == sorted([*TRAVELS, *STAYS.split()])
