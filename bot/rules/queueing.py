"""Turns that players queue: keeping one, and playing it or handing it back when its card is up."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from msgspec import json
from msgspec.structs import replace

from bot.rules.actions.take_action import TakeAction, rule_for
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.attack.attack import Attack
from bot.rules.attack.pairing import by_nearness
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import stem
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition
from bot.rules.content.conditions import Condition
from bot.rules.damage.shaken import Unshake, held_back, may_roll
from bot.rules.engine.events import Event, Noted, Who
from bot.rules.engine.figure_lookup import Ref, acting_figures, ids_in, only
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View, owner
from bot.rules.field.paths import Effort
from bot.rules.map_moves.advancing import Advance
from bot.rules.map_moves.march_unit import MarchUnit
from bot.rules.options.unit_orders import awaits_an_order
from bot.rules.powers.casting import CastPower
from bot.rules.powers.heal_command import Treat
from bot.rules.showdown.black_powder import ReloadUnit
from bot.rules.showdown.fighting import UnitFire, UnitMelee
from bot.rules.showdown.intimidation import IntimidateUnit
from bot.rules.showdown.troops import called, standing, typical, unit_of
from bot.rules.state.figure import Figure
from bot.rules.state.queued_turn import QueuedAction
from bot.rules.state.table import Table
from bot.rules.state.turn import Action, Cost, Turn
from bot.rules.status.action_economy import unfit
from bot.rules.status.effects import drop
from bot.rules.tactics.second_tries import with_a_benny
from bot.rules.turns.card_groups import captors, seen
from bot.rules.turns.initiative import EndTurn

UnitOrder = UnitFire | UnitMelee | ReloadUnit | MarchUnit | IntimidateUnit
Queueable = Attack | Advance | CastPower | TakeAction | Treat | RollTrait | UnitOrder
Make = Callable[[Play, Move, Table], None]
"""Makes a move on a `Play`, given the table as it was before."""

LONGEST_SUMMARY = 240
MOST_ACTIONS = 3


class QueueFact(Enum):
    PLAYED = auto()
    WITHDRAWN = auto()
    NOBODY_FIT = auto()


class Queued(Event, frozen=True):
    who: Who
    turn: tuple[QueuedAction, ...]


class HandedBack(Event, frozen=True):
    who: Who
    reason: str


def may_be_queued(move: Move) -> bool:
    """Say whether a move can be a whole turn. Declaring a multi-action only begins one."""
    return isinstance(move, Queueable) and getattr(move, "what", None) is not Action.DECLARE


def _taker(view: View, id: int) -> Figure | None:
    """Return who takes a turn that was queued under this id. Any of a unit stands for it all."""
    figure = view.table.figure(id)
    unit = figure and unit_of(view.table, figure)
    return typical(view.table, unit) if unit else figure


def queued_for(view: View, figure: Figure) -> tuple[QueuedAction, ...]:
    taker = _taker(view, figure.id)
    return tuple(each for each in view.fight.queued if _taker(view, each.figure) is taker)


def why_not_add(view: View, figure: Figure, after: int, move: Move | None = None) -> str:
    """Say why this move, or any, cannot come after so many of a figure's queued actions."""
    moves = [json.decode(each.move, type=Queueable) for each in queued_for(view, figure)[:after]]
    if len(moves) < after:
        return f"{figure.name} no longer has that turn queued."
    if figure.unit:
        return "A unit has one action a turn."
    if len(moves) >= MOST_ACTIONS:
        return f"A queued turn holds {MOST_ACTIONS} actions at most."
    if not all(_is_an_action(view, each) for each in (*moves, move) if each):
        return "Only ordinary actions can share a turn."
    if move and view.book.edition is Edition.EXPLORER and _deed(move) in map(_deed, moves):
        return f"{view.book.title} allows no action twice, and one attack with each weapon."
    return ""


def _is_an_action(view: View, move: Move) -> bool:
    if isinstance(move, TakeAction):
        return rule_for(view, move.what).cost is Cost.ACTION
    return not isinstance(move, RollTrait)


def _deed(move: Move) -> object:
    """Return what tells one action of a turn from another."""
    match move.attack if isinstance(move, Advance) else move:
        case Attack(weapon=weapon):
            return weapon
        case TakeAction(what=what):
            return what
    return type(move)


def queuer(view: View, who: Ref | None) -> Figure:
    """Return the figure whose next turn the caller means, or the one who stands for a unit."""
    if view.table.fight is None:
        raise Refusal("There is no fight here, and so no turn to queue.")
    named = acting_figures(view, who)
    one_unit = named[0].unit and all(each.unit == named[0].unit for each in named)
    figure = (_taker(view, named[0].id) if one_unit else None) or only(named)
    if figure.run_by is None:
        cause = "Only players queue turns. The bot can play the GM's unasked."
        raise Refusal(cause, Hint("orders", who=_named(view, figure).name, automatic=True))
    return figure


def _named(view: View, figure: Figure) -> Who:
    return view.roll_call([figure])[0]


def at_next_turn(view: View, who: Ref | None, actions: int = 1) -> View:
    """Return the table as a figure would have it with a whole turn to take, for choosing one."""
    ahead = View(view.table.copy(), view.actor)
    figure = queuer(ahead, who)
    unit = unit_of(ahead.table, figure)
    for each in standing(ahead.table, unit) if unit else [figure]:
        each.turn, each.shaken, each.queue = Turn(actions), False, ()
        drop(each, Condition.BROKEN)
    ahead.table.threats = ()
    return ahead


def _keep(play: Play, figure: int, *actions: QueuedAction) -> None:
    if fight := play.table.fight:
        taker = _taker(play, figure)
        others = (each for each in fight.queued if _taker(play, each.figure) is not taker)
        fight.queued = (*others, *actions)


class QueueTurn(Move, frozen=True, tag="QueueTurn"):
    """Keep a move for a figure's next turn, in place of what was kept before."""

    private = True
    figure: int
    move: Queueable
    summary: str
    benny: bool = False
    after: int = 0
    """How many of the actions that are queued stay, and come first."""

    def lapsed(self, view: View) -> bool:
        return view.table.fight is None

    def apply(self, play: Play) -> None:
        figure, move = queuer(play, (self.figure,)), self.move
        who = _named(play, figure)
        if not figure.standing:
            raise Refusal(f"{who.name} is out of the fight.")
        if isinstance(move, UnitOrder) != bool(figure.unit):
            raise Refusal(f"That cannot be the turn of {who.name}.", Hint("fight queue"))
        if any(each.made for each in queued_for(play, figure)):
            raise Refusal(f"The queued turn of {who.name} is still being played.")
        if self.after and (cause := why_not_add(play, figure, self.after, move)):
            raise Refusal(cause, Hint("fight queue"))
        earlier = queued_for(play, figure)[: self.after]
        hand = play.table.hand(figure)
        to_come = (
            play.dealt and hand and hand.card and not (hand.begun or hand.done or hand.holding)
        )
        aimed = getattr(move.attack if isinstance(move, Advance) else move, "target", None)
        targets = filter(None, map(play.table.figure, ids_in(aimed)))
        action = QueuedAction(
            figure.id,
            json.encode(move).decode(),
            self.summary[:LONGEST_SUMMARY],
            earlier[0].round if earlier else play.fight.round + (not to_come),
            tuple(each.id for each in targets if each.standing),
            self.benny,
        )
        _keep(play, figure.id, *earlier, action)
        play.tell(Queued(who, (*earlier, action)))


class WithdrawTurn(Move, frozen=True, tag="WithdrawTurn"):
    private = True
    who: Ref | None = None

    def apply(self, play: Play) -> None:
        figure = queuer(play, self.who)
        who = _named(play, figure)
        if not queued_for(play, figure):
            raise Refusal(f"{who.name} has no turn queued.")
        _keep(play, figure.id)
        play.tell(Noted(QueueFact.WITHDRAWN, who))


def drop_stale(play: Play) -> None:
    """Drop the turns of figures that have left or have no player. The fallen get theirs back."""
    for id in dict.fromkeys(each.figure for each in play.fight.queued):
        figure = _taker(play, id)
        if figure is None or figure.benched or figure.run_by is None:
            _keep(play, id)
        elif any(each.made for each in queued_for(play, figure)):
            if not play.fight.is_up(figure.card_group):
                _keep(play, id)
        elif not figure.standing:
            _hand_back(play, figure, f"{_named(play, figure).name} is out of the fight.")


def due_figure(view: View) -> Figure | None:
    """Return the first figure, by the cards, that is up and has this turn queued.

    Of those who share a card, each makes its moves before any ends the turn.
    """
    fight = view.fight
    takers = (_taker(view, each.figure) for each in fight.queued if each.round <= fight.round)
    due = {figure.id for figure in takers if figure and not figure.hidden}
    up = [each for each in view.table.up if each.id in due] if due else []
    first = [each for each in up if each.card_group == up[0].card_group]
    return min(first, key=lambda each: _has_played(view, each), default=None)


def _has_played(view: View, figure: Figure) -> bool:
    turn = queued_for(view, figure)
    return bool(turn) and turn[-1].made


def take_queued_step(play: Play, figure: Figure, make: Make) -> None:
    """Take the next step of a queued turn: recover, make one of its moves, or end it."""
    turn = queued_for(play, figure)
    try:
        if turn[-1].made:
            _finish(play, figure, make)
        elif _has_no_choice(play, figure):
            play.tell(Noted(QueueFact.NOBODY_FIT, _named(play, figure)))
            _keep(play, figure.id, replace(turn[0], made=True))
        elif not figure.unit and may_roll(play, figure):
            play.absorb(_tried(play, figure, Unshake((figure.id,)), make))
        else:
            _make_a_move(play, turn, figure, make)
    except MissingNumber:
        _hand_back(play, figure, "It needs a number that the bot has not been given.")
    except Refusal as refusal:
        _hand_back(play, figure, refusal.cause)
    play.offers = [offer for offer in play.offers if not offer.move.lapsed(play)]


def _has_no_choice(view: View, figure: Figure) -> bool:
    """Say whether a unit could only end its turn: none of it can act, and there is no map."""
    unit = unit_of(view.table, figure)
    up = standing(view.table, unit) if unit else []
    return bool(up) and all(unfit(view, each) and not each.at for each in up)


def _finish(play: Play, figure: Figure, make: Make) -> None:
    """End the turn, unless a player has a follower, a leader or a unit to play on the same card."""
    card = captors(seen(play, figure.card_group))
    players = {each.unit or each.id: each for each in card if each.run_by}.values()
    played = [each for each in players if _has_played(play, each)]
    for each in (figure, *played):
        _keep(play, each.id)
    if not any(_is_yet_to_play(play, each) for each in players if each not in played):
        play.absorb(_tried(play, figure, EndTurn(who=(figure.id,)), make))


def _is_yet_to_play(view: View, figure: Figure) -> bool:
    unit = unit_of(view.table, figure)
    return awaits_an_order(view, unit) if unit else figure.turn.has_action_left


def _hand_back(play: Play, figure: Figure, reason: str) -> None:
    _keep(play, figure.id)
    play.tell(HandedBack(_named(play, figure), reason))


def _tried(play: Play, figure: Figure, move: Move, make: Make) -> Play:
    part = play.sequel(owner(figure))
    make(part, move, play.table)
    return part


def _make_a_move(play: Play, turn: tuple[QueuedAction, ...], figure: Figure, make: Make) -> None:
    done = next(place for place, each in enumerate(turn) if not each.made)
    action = turn[done]
    move = json.decode(action.move, type=Queueable)
    view = View(play.table, owner(figure))
    if other := _stand_in(view, action):
        move = _aimed_at(move, other)
    if isinstance(move, UnitOrder):
        _require_foes(view, move)
    else:
        _require_sense(view, turn[done:], figure, move)

    def attempt() -> Play:
        whole = play.sequel(owner(figure))
        if len(turn) > 1 and not done:
            declaring = TakeAction(Action.DECLARE, (figure.id,), actions=len(turn))
            whole.absorb(_tried(whole, figure, declaring, make))
        whole.absorb(_tried(whole, figure, move, make))
        return whole

    part = with_a_benny(attempt(), figure, attempt) if action.benny else attempt()
    if not done:
        # This turn depends on the rolls before it, so they can no longer be mended.
        play.rolls, play.retakes = [], []
        play.tell(Noted(QueueFact.PLAYED, _named(play, figure)))
    play.absorb(part)
    _keep(play, figure.id, *turn[:done], replace(action, made=True), *turn[done + 1 :])


def _stand_in(view: View, action: QueuedAction) -> Figure | None:
    """Return the next of a group of Extras, if the one whom an attack was meant for has fallen.

    With no map the panel lists one for all who are alike, so its player chose only the group. On
    a map only a unit's troops stand in for each other, and the nearest is taken.
    """
    fallen = view.table.figure(action.targets[0]) if len(action.targets) == 1 else None
    if fallen is None or fallen.fights_on or fallen.wild or (fallen.at and not fallen.unit):
        return None
    attacker = view.table.figure(action.figure)
    if not (attacker and isinstance(json.decode(action.move, type=Queueable), Attack | Advance)):
        return None
    group = (each for each in seen(view, fallen.card_group) if each.fights_on and not each.wild)
    alike = (each for each in group if stem(each.name)[0] == stem(fallen.name)[0])
    return next(iter(by_nearness(attacker, alike)), None)


def _aimed_at(move: Queueable, target: Figure) -> Queueable:
    if isinstance(move, Advance):
        return replace(move, attack=replace(move.attack, target=(target.id,)))
    return replace(move, target=(target.id,))


def _require_foes(view: View, order: UnitOrder) -> None:
    """Refuse to send a unit against troops who have since surrendered."""
    attack = order.then if isinstance(order, MarchUnit) else order
    if isinstance(attack, UnitFire | UnitMelee):
        foe = called(view, attack.target)
        if foe and foe.captivity:
            raise Refusal(f"Prisoners: {foe.name} surrendered.")


def _require_sense(view: View, left: Sequence[QueuedAction], figure: Figure, move: Move) -> None:
    """Refuse what the rules would let a person do on purpose, but nobody would have queued."""
    if held_back(figure):
        state = "is still Shaken" if figure.shaken else "has spent the turn recovering"
        raise Refusal(f"{figure.name} {state}.")
    if not figure.turn.has_action_left:
        raise Refusal(f"{figure.name} has already acted.")
    aimed = (id for each in left if not _stand_in(view, each) for id in each.targets)
    for target in map(view.table.figure, aimed):
        if target is None or target.hidden or target.benched:
            raise Refusal("Its target is no longer in sight.")
        if not target.fights_on:
            raise Refusal(f"{target.name} is already out of the fight.")
    if isinstance(move, Advance):
        ways = move.approaches(view, move.far(view), Effort())
        if too_far := next((way.target for way in ways if not way.in_time), None):
            raise Refusal(f"{too_far.name} is too far away to walk to.")
