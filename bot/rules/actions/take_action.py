"""What all actions share: who may take one, and what it takes from the turn."""

from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import asdict, replace

from bot.rules.acting import acts, fit_to_act, has_acted
from bot.rules.actions.deed import Action, Deed
from bot.rules.actions.menu import COUNTERPARTS, RULES, Cost, Rule
from bot.rules.actions.riding import RidingFact
from bot.rules.actions.stances import MULTI_ACTION, StanceFact
from bot.rules.effects import stance, this_turn, uses_the_turn
from bot.rules.events import Event, Noted
from bot.rules.figure import Figure
from bot.rules.hint import Hint
from bot.rules.names import actors, only, together
from bot.rules.play import Play
from bot.rules.refusal import Refusal

_SAID_ONCE = (*StanceFact, *RidingFact)
_RUNS = ("Running", "All-Out Move")


class TakeAction(Deed, frozen=True):
    def apply(self, play: Play) -> None:
        rule = _rule(play, self.what)
        for option, value in asdict(self).items():
            if value is not None and option not in ("what", "who", *rule.options):
                cause = f"{rule.title} has no use for {option}: in {play.book.title}. Leave it out."
                raise Refusal(cause)
        if rule.fight_only and play.table.fight is None:
            cause = f"{rule.title} lasts by turns, and there is no fight here."
            raise Refusal(cause, Hint("fight start", names="Ana, Bo, Orcs"))

        start = len(play.events)
        for figure in _takers(play, rule, actors(play, self.who)):
            _require_time(play, rule, figure)
            if rule.cost in (Cost.ACTION, Cost.TURN):
                acts(play, figure, rule.title)
            rule.do(play, figure, self)
            if rule.cost is Cost.TURN:
                uses_the_turn(play, figure, rule.title)
            if rule.forgoes:
                stance(play, figure, this_turn(rule.title, 1, rule.forgoes))
        play.events[start:] = _as_groups(play.events[start:])


def _rule(play: Play, action: Action) -> Rule:
    rules = [rule for rule in RULES if rule.action is action]
    for rule in rules:
        if rule.only in (None, play.book.edition):
            return rule
    instead, example = COUNTERPARTS[action]
    raise Refusal(f"{play.book.title} has no {rules[0].title}. {instead}", example)


def _takers(play: Play, rule: Rule, named: list[Figure]) -> list[Figure]:
    """Those of a group whom the action concerns, and who are fit to take it."""
    figures = named
    if rule.need:
        figures = [figure for figure in named if rule.need.met(play, figure)]
        if not figures:
            raise Refusal(f"{named[0].name} {rule.need.otherwise}.")
    if rule.cost is not Cost.NOTHING:
        figures = fit_to_act(play, figures, physical=rule.physical, free=rule.cost is Cost.FREE)
    return figures if rule.for_groups else [only(figures)]


def _require_time(play: Play, rule: Rule, figure: Figure) -> None:
    if rule.cost is Cost.TURN and has_acted(figure):
        raise Refusal(f"{rule.title} takes a whole turn, and {figure.name} has already acted.")
    if rule.cost is Cost.TURN and figure.effect(MULTI_ACTION):
        cause = f"{rule.title} takes a whole turn, and {figure.name} has declared several actions."
        raise Refusal(cause, Hint("action", what="declare", actions=1))
    if rule.forgoes and any(map(figure.effect, _RUNS)):
        raise Refusal(f"{rule.title} is not open to {figure.name}, who has run this turn.")


def _as_groups(events: list[Event]) -> Iterator[Event]:
    """One note for a run of figures who have all done the same."""

    def gist(event: Event) -> object:
        if isinstance(event, Noted) and event.who and event.fact in _SAID_ONCE:
            return replace(event, who=replace(event.who, id=0, name=""))
        return id(event)

    for _, run in groupby(events, gist):
        first, *others = run
        if others and isinstance(first, Noted) and first.who:
            whos = (each.who for each in (first, *others) if isinstance(each, Noted))
            name = together(who.name for who in whos if who)
            first = replace(first, who=replace(first.who, name=name))
        yield first
