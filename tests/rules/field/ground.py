"""Fields for tests, and figures on them by the names of squares."""

from bot.rules.field.squares import block_named
from bot.rules.state.field import Door, Field, Ground, Layout, Mark
from tests.rules.tabletop import Tabletop

_ANY = Field(Layout(100, 100))


def at(name):
    return block_named(_ANY, name).first


def field_of(*walls, doors=(), size=(20, 12), opened=(), fog=False, **marks):
    """Each mark is a block's name, as in `wall="C1:C5"`."""
    made = tuple(Mark(Ground(what), block_named(_ANY, block)) for what, block in marks.items())
    layout = Layout(*size, tuple(map(tuple, walls)), tuple(Door(*each) for each in doors))
    return Field(layout, made, opened, fog)


def fight_on(field, edition="explorer", ana="B5", ana_edges="", settings=None, **foes):
    """Ana's turn. Each foe is a square, or a square and the figure's fields."""
    top = Tabletop(edition, **(settings or {}))
    top.table.field = field
    armed = {"traits": "fighting d6", "weapon": "Str+d6", "parry": 5, "toughness": 6}
    top.hero("Ana", at=at(ana), edges=ana_edges, **armed)
    for name, place in foes.items():
        square, fields = (place, {}) if isinstance(place, str) else place
        top.add(name, at=at(square), **(armed | fields))
    top.mid_fight()
    return top
