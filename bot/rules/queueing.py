"""Turns that players queue: keeping one, and playing it or handing it back when its card is up."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec import json
from msgspec.structs import replace

from bot.rules.actions.take_action import TakeAction
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.attack.attack import Attack
from bot.rules.attack.events import Compared, Swung
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.damage.shaken import Unshake, held_back, may_roll
from bot.rules.engine.events import Event, Who
from bot.rules.engine.figure_lookup import Ref, acting_figure, ids_in
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Move, Play
from bot.rules.engine.tape import Means
from bot.rules.engine.view import View
from bot.rules.field.paths import Effort
from bot.rules.going.advancing import Advance
from bot.rules.powers.casting import CastPower
from bot.rules.powers.heal_command import Treat
from bot.rules.state.chips import Chip
from bot.rules.state.figure import Figure
from bot.rules.state.queued_turn import QueuedTurn
from bot.rules.state.table import Table
from bot.rules.state.turn import FRESH, Action
from bot.rules.tactics.brief import owner
from bot.rules.turns.initiative import EndTurn
from bot.rules.turns.rounds import seen

Queueable = Attack | Advance | CastPower | TakeAction | Treat | RollTrait
Make = Callable[[Play, Move, Table], None]
"""Makes a move on a `Play`, given the table as it was before."""

LONGEST_SUMMARY = 240
_SUCCESS = 4


class QueueFact(Enum):
    PLAYED = auto()
    WITHDRAWN = auto()


class Queued(Event, frozen=True):
    who: Who
    turn: QueuedTurn


class HandedBack(Event, frozen=True):
    who: Who
    reason: str


def may_be_queued(move: Move) -> bool:
    """Say whether a move can be a whole turn. Declaring a multi-action only begins one."""
    return isinstance(move, Queueable) and getattr(move, "what", None) is not Action.DECLARE


def queued_for(view: View, figure: Figure) -> QueuedTurn | None:
    return next((each for each in view.fight.queued if each.figure == figure.id), None)


def queuer(view: View, who: Ref | None) -> Figure:
    """Return the figure whose next turn the caller means, if it may have one queued."""
    if view.table.fight is None:
        raise Refusal("There is no fight here, and so no turn to queue.")
    figure = acting_figure(view, who)
    if figure.run_by is None or figure.unit is not None:
        raise Refusal("Only a player's own figure, outside any unit, can have a turn queued.")
    return figure


def at_next_turn(view: View, who: Ref | None) -> View:
    """Return the table as a figure would have it with a whole turn to take, for choosing one."""
    ahead = View(view.table.copy(), view.actor)
    figure = queuer(ahead, who)
    figure.turn, figure.shaken = FRESH, False
    return ahead


def _keep(play: Play, figure: int, turn: QueuedTurn | None) -> None:
    if fight := play.table.fight:
        others = tuple(each for each in fight.queued if each.figure != figure)
        fight.queued = (*others, turn) if turn else others


class QueueTurn(Move, frozen=True, tag="QueueTurn"):
    """Keep a move for a figure's next turn, in place of any that was kept before."""

    private = True
    figure: int
    move: Queueable
    summary: str
    benny: bool = False

    def lapsed(self, view: View) -> bool:
        return view.table.fight is None

    def apply(self, play: Play) -> None:
        figure, move = queuer(play, (self.figure,)), self.move
        if not figure.standing:
            raise Refusal(f"{figure.name} is out of the fight.")
        hand = play.table.hand(figure)
        to_come = (
            play.dealt and hand and hand.card and not (hand.begun or hand.done or hand.holding)
        )
        aimed = getattr(move.attack if isinstance(move, Advance) else move, "target", None)
        targets = filter(None, map(play.table.figure, ids_in(aimed)))
        turn = QueuedTurn(
            figure.id,
            json.encode(move).decode(),
            self.summary[:LONGEST_SUMMARY],
            play.fight.round + (not to_come),
            tuple(each.id for each in targets if each.standing),
            self.benny,
        )
        _keep(play, figure.id, turn)
        play.tell(Queued(play.who(figure), turn))


class WithdrawTurn(Move, frozen=True, tag="WithdrawTurn"):
    private = True
    who: Ref | None = None

    def apply(self, play: Play) -> None:
        figure = queuer(play, self.who)
        if queued_for(play, figure) is None:
            raise Refusal(f"{figure.name} has no turn queued.")
        _keep(play, figure.id, None)
        play.note(QueueFact.WITHDRAWN, figure)


def drop_stale(play: Play) -> None:
    """Drop the turns of figures that have left or have no player. The fallen get theirs back."""
    for turn in play.fight.queued:
        figure = play.table.figure(turn.figure)
        if (
            figure is None
            or figure.benched
            or figure.run_by is None
            or (turn.made and not play.fight.is_up(figure.card_group))
        ):
            _keep(play, turn.figure, None)
        elif not (turn.made or figure.standing):
            _hand_back(play, figure, f"{figure.name} is out of the fight.")


def due_turn(view: View) -> tuple[QueuedTurn, Figure] | None:
    """Return the first queued turn, by the cards, whose figure is up."""
    fight = view.fight
    for figure in view.table.up if fight.queued else ():
        turn = queued_for(view, figure)
        if turn and turn.round <= fight.round and not figure.hidden:
            return turn, figure
    return None


def take_queued_step(play: Play, turn: QueuedTurn, figure: Figure, make: Make) -> None:
    """Take the next step of a queued turn: recover, make its move, or end it."""
    try:
        if turn.made:
            _keep(play, figure.id, None)
            # Followers on the same card have yet to be played.
            if not any(each.run_by for each in seen(play, figure.card_group) if each != figure):
                play.absorb(_tried(play, figure, EndTurn(who=(figure.id,)), make))
        elif may_roll(play, figure):
            play.absorb(_tried(play, figure, Unshake((figure.id,)), make))
        else:
            _make_its_move(play, turn, figure, make)
    except MissingNumber:
        _hand_back(play, figure, "It needs a number that the bot has not been given.")
    except Refusal as refusal:
        _hand_back(play, figure, refusal.cause)
    play.offers = [offer for offer in play.offers if not offer.move.lapsed(play)]


def _hand_back(play: Play, figure: Figure, reason: str) -> None:
    _keep(play, figure.id, None)
    play.tell(HandedBack(play.who(figure), reason))


def _tried(play: Play, figure: Figure, move: Move, make: Make) -> Play:
    part = play.sequel(owner(figure))
    make(part, move, play.table)
    return part


def _make_its_move(play: Play, turn: QueuedTurn, figure: Figure, make: Make) -> None:
    move = json.decode(turn.move, type=Queueable)
    _require_sense(View(play.table, owner(figure)), turn, figure, move)
    part = _tried(play, figure, move, make)
    key = _missed_roll(part, figure) if turn.benny else None
    # In a replay the tape has the Benny already.
    if key and key not in play.tape.bennies:
        play.tape.bennies[key] = 1
        thrown, part = part.thrown, _tried(play, figure, move, make)
        part.thrown[:0] = thrown

    # This turn depends on the rolls before it, so they can no longer be mended.
    play.rolls, play.retakes = [], []
    play.note(QueueFact.PLAYED, figure)
    play.absorb(part)
    _keep(play, figure.id, replace(turn, made=True))


def _require_sense(view: View, turn: QueuedTurn, figure: Figure, move: Move) -> None:
    """Refuse what the rules would let a person do on purpose, but nobody would have queued."""
    if held_back(figure):
        state = "is still Shaken" if figure.shaken else "has spent the turn recovering"
        raise Refusal(f"{figure.name} {state}.")
    if not figure.turn.has_action_left:
        raise Refusal(f"{figure.name} has already acted.")
    for target in map(view.table.figure, turn.targets):
        if target is None or target.hidden or target.benched:
            raise Refusal("Its target is no longer in sight.")
        if not target.standing or target.has(Condition.SURRENDERED):
            raise Refusal(f"{target.name} is already out of the fight.")
    if isinstance(move, Advance):
        ways = move.approaches(view, move.far(view), Effort())
        if too_far := next((way.target for way in ways if not way.in_time), None):
            raise Refusal(f"{too_far.name} is too far away to walk to.")


def _missed_roll(part: Play, figure: Figure) -> str | None:
    """Return the key of the figure's roll, if it missed and a Benny can be spent on it."""
    roll = next((each for each in part.rolls if each.who.id == figure.id and each.plan), None)
    if roll is None or figure.bennies <= figure.chips.count(Chip.LEGEND):
        return None
    found = (event.only if isinstance(event, Swung) else event for event in part.events)
    blows = [each for each in found if isinstance(each, Compared) and each.by.id == figure.id]
    missed = not any(each.successes for each in blows) if blows else roll.total < _SUCCESS
    paid = (each.key for each in part.retakes if each.means is Means.REROLL and not each.free)
    return roll.key if missed and roll.key in paid else None
