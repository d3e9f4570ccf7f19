"""Declaring several actions in one turn, at a penalty on each."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.action_args import ActionArgs
from bot.rules.basics.refusal import Refusal, out_of_date
from bot.rules.content.hooks import Hook
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Noted, Who
from bot.rules.engine.figure_lookup import acting_figures
from bot.rules.engine.play import Move, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure, ids
from bot.rules.state.turn import Turn
from bot.rules.status.action_count import BreachFact, breaches, is_counted, undeclared


class MultiActionFact(Enum):
    DECLARES = auto()
    DECLARES_ONE = auto()
    EACH_HAND = auto()


class LateFact(Enum):
    DECLARED = auto()
    ROLL_STANDS = auto()


class DeclareLate(Move, frozen=True, tag="DeclareLate"):
    """Declare actions once one has been taken. The service puts it before that one, if it can."""

    who: tuple[int, ...]
    actions: int
    after: int | None = None
    """On a button, the stamp of the action that it follows."""

    def apply(self, play: Play) -> None:
        if self.lapsed(play):
            raise out_of_date("That turn has moved on")
        for figure in acting_figures(play, self.who):
            figure.turn = figure.turn.declared_late(self.actions)

    def lapsed(self, view: View) -> bool:
        turns = [figure.turn for id in self.who if (figure := view.table.figure(id))]
        return self.after is not None and not any(
            turn.late and turn.actions[-1].stamp == self.after for turn in turns
        )


def declare(play: Play, figure: Figure, args: ActionArgs) -> None:
    most, example = play.book.max_actions, args.example.plus(actions=2)
    if args.actions is None:
        raise Refusal("Add actions: to say how many this turn.", example)
    if not 1 <= args.actions <= most:
        raise Refusal(f"A turn holds 1 to {most} actions in {play.book.title}.", example)

    figure.turn = replace(figure.turn, declared=args.actions)
    if figure.turn.late and is_counted(play, figure):
        if play.table.settings.strict_actions and not play.actor.gm:
            raise undeclared(figure)
        play.acting.add(figure.id)
    if penalty := figure.turn.penalty:
        play.note(MultiActionFact.DECLARES, figure, number=penalty, actions=args.actions)
        _remind_of_hands(play, figure)
    else:
        play.note(MultiActionFact.DECLARES_ONE, figure)


def _remind_of_hands(play: Play, figure: Figure) -> None:
    stats = play.stats(figure)
    edge = stats.source(Hook.BLOW_WITH_EACH_HAND) or stats.source(Hook.SHOT_WITH_EACH_HAND)
    if edge and is_counted(play, figure):
        play.note(MultiActionFact.EACH_HAND, figure, for_gm=play.who(figure).veiled, edge=edge)


def warn_of_breaches(play: Play, figures: list[Figure]) -> None:
    """Say what is amiss with the turns of those who have just acted, and offer the cure."""
    found: dict[tuple[BreachFact, int], list[Figure]] = {}
    for figure in [each for each in figures if each.id in play.acting] if play.acting else ():
        turn = figure.turn
        if len(turn.taken) < 2 and turn.declared == 1:
            continue
        if turn.actions and is_counted(play, figure) and _is_news(play, figure):
            for breach in breaches(play, figure, turn):
                number = play.book.max_actions if breach is BreachFact.TOO_MANY else turn.owed
                found.setdefault((breach, number), []).append(figure)
    for (breach, number), group in found.items():
        play.note(breach, group=group, number=Turn(number).penalty, actions=number)
        if breach is BreachFact.UNDECLARED:
            _offer_to_declare(play, group, number)


def _is_news(play: Play, figure: Figure) -> bool:
    """Whether this move took one of its actions, or declared them."""
    return figure.turn.actions[-1].stamp == play.stamp or any(
        isinstance(event, Noted) and event.fact is MultiActionFact.DECLARES for event in play.events
    )


def _offer_to_declare(play: Play, group: list[Figure], actions: int) -> None:
    settings, first = play.table.settings, group[0]
    move = DeclareLate(ids(group), actions, first.turn.actions[-1].stamp)
    open_to_players = settings.players_adjust and not settings.strict_actions
    offer = offer_of(play, Choice.DECLARE_LATE, move, first, lasting=True)
    if not open_to_players:
        offer = offer._replace(who=Who(first.id, first.name, hidden=first.hidden), for_gm=True)
    play.offers.append(offer)
