"""Counting a turn's actions against those declared, and against what the edition allows."""

import re
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Sheet
from bot.rules.content.hooks import Hook
from bot.rules.content.ruleset import feature_names
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Taken, Turn

_HOW_MANY = re.compile(r"tentacles\W*x?([1-9]\d?)\b", re.IGNORECASE)


class BreachFact(Enum):
    TOO_MANY = auto()
    REPEATED = auto()
    UNDECLARED = auto()


def is_counted(view: View, figure: Figure) -> bool:
    """Whether anything is said of this figure's actions. A unit's orders have their own count."""
    return view.dealt and figure.unit is None and not view.table.settings.simple


def breaches(view: View, figure: Figure, turn: Turn) -> list[BreachFact]:
    """What is amiss with a turn, now that its latest action has been taken."""
    actions = turn.actions
    if len(turn.separate) > view.book.max_actions:
        return [BreachFact.TOO_MANY]
    once_each = view.book.edition is Edition.EXPLORER
    repeats = sum(actions[-1].repeats(each) for each in actions[:-1]) if once_each else 0
    repeated = repeats > 0 and repeats > view.stats(figure).total(Hook.REPEATS)
    return [BreachFact.REPEATED] * repeated + [BreachFact.UNDECLARED] * turn.late


def why_no_room(view: View, figure: Figure, taken: Taken) -> Refusal | None:
    """Refuse a second limited action; and at a strict table, whatever would draw a warning."""
    turn, name = figure.turn, figure.name
    if taken.means.limited and (first := next((e for e in turn.taken if e.means.limited), None)):
        return Refusal(
            f"{taken.means.limited} is a limited action, and {name} has taken this turn's one: "
            f"{first.means.limited}."
        )
    if not (view.table.settings.strict_actions and is_counted(view, figure)):
        return None
    match breaches(view, figure, replace(turn, taken=(*turn.taken, taken))):
        case [BreachFact.TOO_MANY]:
            return Refusal(f"{name} has taken {view.book.max_actions} actions, the most in a turn.")
        case [BreachFact.REPEATED, *_]:
            return Refusal(
                f"{name} has done that this turn. {view.book.title} allows no action twice, "
                "and one attack with each weapon."
            )
        case [BreachFact.UNDECLARED]:
            return undeclared(figure)
    return None


def undeclared(figure: Figure) -> Refusal:
    return Refusal(
        f"{figure.name} has already acted. At this table every action of a turn is declared "
        "before the first is rolled, and only the GM can declare one late.",
        Hint("action", what="declare", actions=max(figure.turn.counted + 1, 2), who=figure.name),
    )


def tentacles_of(view: View, figure: Figure) -> int:
    """How many tentacles it has left to act with."""
    has = view.stats(figure).has(Hook.TENTACLES)
    return max(tentacles_in(figure.body) - figure.severed, 0) if has else 0


def tentacles_in(sheet: Sheet) -> int:
    """The number after the name of its Tentacles ability, or 0."""
    names = feature_names(sheet)
    return next((int(found[1]) for name in names if (found := _HOW_MANY.match(name))), 0)
