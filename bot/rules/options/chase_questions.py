"""What is left to say about a chase's maneuver: how far, or against whom."""

from collections.abc import Callable, Iterator

from bot.rules.chases.maneuvers import RULES, Maneuver, What, in_reach
from bot.rules.chases.parties import party_of
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.options.question import Question, one_of
from bot.rules.options.targets import whom
from bot.rules.state.figure import Figure

_WAYS = {
    "Ahead, but not past a foe": None,
    "Up to 2 ahead": 2,
    "1 ahead": 1,
    "1 back": -1,
    "Up to 2 back": -2,
}


def askers(view: View, figure: Figure, move: Maneuver) -> Iterator[Callable[[Move], Question]]:
    if move.what is What.CHANGE_POSITION:
        racing = (chase := view.table.chase) and chase.finish is not None
        ways = {name: cards for name, cards in _WAYS.items() if cards or not racing}
        yield lambda now: one_of(now, "cards", "Which way", ways)
    if move.what is What.DROP_BACK:
        yield lambda now: one_of(now, "cards", "How far", {"1 card": 1, "2 cards": 2})
    if "target" in RULES[move.what].options:
        near = {each.face.id for each in in_reach(view, party_of(view, figure), move.what)}
        yield lambda now: whom(view, figure, now, lambda other: other.id in near, vehicles=True)
