"""What the map asks of an action: to be within reach, in sight, or under one template."""

from bot.rules.attack.intent import Spot
from bot.rules.attack.reach import fighters_beside, longest_weapon, require_reach
from bot.rules.attack.surveying import walled_off
from bot.rules.attack.template_aiming import Found, found_under, mark
from bot.rules.basics.templates import Template
from bot.rules.engine.objections import raise_unless_overruled
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.field.measuring import adjacent, in_sight, on_map
from bot.rules.field.squares import base
from bot.rules.state.figure import Figure

_AIMED = ("shooting", "throwing")
_HANDS_ON = ("fighting", "healing", "strength")


def require_near_to_test(view: View, figure: Figure, foe: Figure, trait: str) -> None:
    """Object to a Test by Fighting from out of reach, or by a shot through a wall."""
    field = on_map(view.table, figure, foe)
    if trait == "fighting":
        require_reach(view, figure, foe, "A Test of Fighting", longest_weapon(view, figure))
    elif field and trait in _AIMED and not in_sight(field, figure, foe):
        raise_unless_overruled(view, walled_off(figure, foe.name))


def require_near_to_help(view: View, figure: Figure, ally: Figure, trait: str) -> None:
    """Object to help by hand from afar. Fighting also helps from beside one of the ally's foes."""
    field = on_map(view.table, figure, ally)
    if field is None and trait in _HANDS_ON and trait != "fighting":
        require_reach(view, figure, ally, f"Help with {trait.title()}")
    if field is None or trait not in _HANDS_ON:
        return
    foes = fighters_beside(view, field, ally, foes=True)
    if not (trait == "fighting" and any(adjacent(field, figure, each) for each in foes)):
        require_reach(view, figure, ally, f"Help with {trait.title()}")


def crowd_around(play: Play, figure: Figure, foe: Figure) -> list[Figure]:
    """Return the foes in sight under a Medium template on one of them, and record the template."""
    creatures = (e for e in _under_medium(play, figure, foe).figures if not e.sheet.vehicle)
    return [e for e in creatures if e is foe or (e.standing and e.side != figure.side)]


def underfoot(play: Play, figure: Figure, foe: Figure) -> list[Figure]:
    """Return all on the ground under a Medium template on a foe, friends and the hidden too."""
    found = _under_medium(play, figure, foe)
    under = (each for each in (*found.figures, *found.unseen) if each is not figure)
    return [each for each in under if each is foe or (each.standing and not each.aloft)]


def _under_medium(play: Play, figure: Figure, foe: Figure) -> Found:
    field = on_map(play.table, figure, foe)
    if field is None:
        return Found([foe], [])
    found = found_under(play, field, figure, Template.MEDIUM, Spot(base(foe), foe.name, foe.id))
    mark(play, figure, found.area)
    return found
