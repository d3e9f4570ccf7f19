"""Turns that need nobody: Play for me, figures that are left on automatic, and queued turns.

`play_on` is the one place where they are played. It runs at the end of a move and is part of it,
so all that it does is one reply, one step of undo and one tape.
"""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import together
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.events import Noted
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Move, Play
from bot.rules.engine.tape import Tape
from bot.rules.engine.view import REFEREE, View
from bot.rules.field.measuring import work_of_a_look
from bot.rules.field.paths import MOST_EFFORT, TooMuchGround
from bot.rules.map_moves.advancing import Advance
from bot.rules.queueing import HandedBack, Make, drop_stale, due_figure, take_queued_step
from bot.rules.state.fight import Handover
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.rules.tactics.brief import Brief, Tactic
from bot.rules.tactics.handover import (
    answers_for,
    current_handover,
    holding_up,
    is_left_to_the_bot,
    is_under_way,
    leads_to_a_person,
    those_up,
    why_not_play,
)
from bot.rules.tactics.steps import Step, Tried, acting, answering
from bot.rules.tactics.turn import up_now
from bot.rules.turns.card_groups import seen
from bot.rules.turns.initiative import Deal, EndTurn, Hold
from bot.rules.turns.prompts import prompt

MOST_WORK = 5000
"""`Play.work` after which no further step is begun: some twenty attacks."""
_WORK_OF_A_TRY = 50
"""Of choosing a step and copying the table for it, beyond one for each figure."""
_ON_A_MAP = 4
"""For each figure on a map instead, where choosing measures the way to it."""


class AutomaticFact(Enum):
    PLAYED = auto()
    IDLE = auto()
    NEW_ROUND = auto()
    HELD = auto()
    CARD_FOR_SALE = auto()
    LONG = auto()
    LACKS_A_NUMBER = auto()


class PlayTurn(Move, frozen=True, tag="PlayTurn"):
    """Hand the turn that is up to the bot, or let automatic play go on."""

    stamp: int | None = None
    tactic: Tactic | None = None

    def lapsed(self, view: View) -> bool:
        return view.turn_over(self.stamp)

    def apply(self, play: Play) -> None:
        play.require_turn(self.stamp)
        if play.fight.together and not (self.stamp is not None and is_left_to_the_bot(play)):
            play.fight.turn = next((each.card_group for each in play.own_up()), play.fight.turn)
        fight, up = play.fight, those_up(play)
        play.require_dealt()
        if cause := why_not_play(play):
            raise Refusal(cause, Hint("next"))
        commands = all(map(play.actor.commands, [each for each in up if each.run_by] or up))
        if not (commands or (is_left_to_the_bot(play) and self.tactic is None)):
            whose = together(who.name for who in play.roll_call(up))
            raise Refusal(f"The turn is with {whose}. Only they or the GM can hand it to the bot.")

        fight.paused = None
        if self.tactic or not current_handover(play):
            whose_turn = fight.turn if fight.together else None
            fight.handover = Handover(fight.stamp, self.tactic is not Tactic.PLAIN, whose_turn)
        if wait := holding_up(play):
            cause = f"Play is waiting for a choice or a roll of {wait.figures[0].name}'s."
            raise Refusal(cause, Hint("fight show"))


def has_unattended(table: Table) -> bool:
    """Say, cheaply, whether there could be anything for `play_on` to do."""
    fight = table.fight
    if fight is None:
        return False
    for figure in table.figures:
        if figure.orders.automatic:
            return True
    return fight.handover is not None or bool(fight.queued)


def play_on(play: Play, move: Move, before: Table, make: Make) -> None:
    """Answer what the bot may answer, play turns until one needs a person, and call on them."""
    drop_stale(play)
    if play.fight.together and isinstance(move, EndTurn | Hold):
        # A pause lets people go first, and one who is up with the bot's turn has now gone.
        play.fight.paused = None
    if move.private or move.slow or not play.dealt:
        prompt(play)
        return
    dealt = isinstance(move, Deal) or not (before.fight and before.fight.round)
    round = before.fight.round if before.fight and not dealt else play.fight.round
    paused = play.fight.paused
    _Run(play, make, round, pressed=isinstance(move, PlayTurn)).go()

    fight = play.table.fight
    if fight and not current_handover(play):
        fight.handover = None
    stopped = fight is not None and fight.paused != paused
    given_back = (event.who.id for event in play.events if isinstance(event, HandedBack))
    stopped |= not {figure.id for figure in play.table.up}.isdisjoint(given_back)
    prompt(play, turn=False if is_under_way(play) else stopped or None)


class _Run:
    """One stretch of automatic play."""

    def __init__(self, play: Play, make: Make, round: int, *, pressed: bool) -> None:
        self._play, self._make, self._round = play, make, round
        self._pressed = pressed
        """Whether someone has just asked for the turn that is up."""
        self._tried: Tried = []
        self._begun = False
        self._worn = False
        """Whether a search of the map has come to nothing, which leaves no time for another."""

    def go(self) -> None:
        play = self._play
        try:
            while play.table.fight and play.work < MOST_WORK:
                if not (self._take(self._answers()) or self._play_queued() or self._play_a_step()):
                    return
            self._pause(AutomaticFact.LONG)
        except MissingNumber:
            # A refusal would take back someone else's move, or turns that were played in full.
            if self._pressed:
                raise
            self._pause(AutomaticFact.LACKS_A_NUMBER)

    def _answers(self) -> Iterator[Step]:
        view = View(self._play.table, REFEREE)
        return answering(view, self._brief, lambda figure, kind: answers_for(view, figure, kind))

    def _brief(self, figure: Figure) -> Brief:
        handover = current_handover(self._play)
        plain = handover and not handover.sharp and figure.card_group == self._play.fight.turn
        return Brief(Tactic.PLAIN if plain else Tactic.SHARP, under_orders=True)

    def _play_queued(self) -> bool:
        play = self._play
        due = due_figure(play)
        if due is None or holding_up(play):
            return False
        play.count(_work_of_a_try(play.table))
        round, acted = play.fight.round, play.fight.acted
        take_queued_step(play, due, self._make)
        if play.table.fight and play.fight.round == round:
            # The others may have had no time since the deal, so they can still buy a card.
            play.fight.acted = acted
        return True

    def _play_a_step(self) -> bool:
        play = self._play
        _bring_forward(play)
        if not is_under_way(play) or holding_up(play):
            return False
        if play.fight.round != self._round and not leads_to_a_person(play):
            return self._pause(AutomaticFact.NEW_ROUND)
        fresh = not (
            self._begun or current_handover(play) or any(f.turn.acted for f in up_now(play))
        )
        if fresh and (holders := _holders(play)):
            return self._pause(AutomaticFact.HELD, holders)
        if fresh and (buyers := _card_buyers(play)):
            return self._pause(AutomaticFact.CARD_FOR_SALE, buyers)

        play.count(_work_of_looking_about(play.table))
        if self._take(acting(View(play.table, REFEREE), self._brief, self._tried), acts=True):
            return True
        up = up_now(play)
        if up and not self._begun and not any(each.turn.taken or each.turn.moved for each in up):
            play.tell(Noted(AutomaticFact.IDLE, group=play.roll_call(up)))
        play.offers = [offer for offer in play.offers if offer.lasting]
        who = (play.table.card_group(play.fight.turn)[0].id,) if play.fight.together else None
        ended = self._take(iter([Step(REFEREE, EndTurn(who=who))]))
        self._tried, self._begun, self._pressed = [], False, False
        return ended

    def _take(self, steps: Iterator[Step], *, acts: bool = False) -> bool:
        """Make the first of these steps that the rules accept, and say whether there was one."""
        play, wasted = self._play, 0
        for step in steps:
            if wasted >= MOST_WORK:
                break
            # Choosing a step is work, even if it is then passed over or refused.
            wasted += _work_of_a_try(play.table)
            if self._worn and isinstance(step.move, Advance):
                continue
            play.count(_work_of_a_try(play.table))
            try:
                part = step.made(partial(self._sequel, step))
            except MissingNumber:
                raise
            except TooMuchGround:
                play.count(MOST_EFFORT)
                self._worn, wasted = True, wasted + MOST_EFFORT // 2
                continue
            except Refusal:
                continue
            if isinstance(step.move, Advance) and part.table == play.table:
                # Nobody got any farther. If that were a step, Play on would make it for ever.
                play.count(part.work)
                wasted += part.work
                continue
            if acts and not self._begun:
                self._begin()
            play.absorb(part)
            play.offers = [each for each in play.offers if not each.move.lapsed(play)]
            return True
        return False

    def _sequel(self, step: Step, _: Tape | None) -> Play:
        part = self._play.sequel(step.actor)
        self._make(part, step.move, self._play.table)
        return part

    def _begin(self) -> None:
        play, self._begun = self._play, True
        play.tell(Noted(AutomaticFact.PLAYED, group=play.roll_call(up_now(play))))
        if play.fight.stamp == play.stamp:
            # This turn depends on the rolls of those before it, so they can no longer be mended.
            play.rolls, play.retakes = [], []

    def _pause(self, why: AutomaticFact, about: list[Figure] | None = None) -> bool:
        """Stop until someone presses Play on. It is said only if a turn is put off."""
        play = self._play
        if is_under_way(play):
            play.fight.paused = play.fight.stamp
            play.note(why, group=about or ())
        return False


def _work_of_a_try(table: Table) -> int:
    return _WORK_OF_A_TRY + len(table.figures) * (_ON_A_MAP if table.field else 1)


def _work_of_looking_about(table: Table) -> int:
    """Return the work of finding out who is in sight and in range, which only a map needs."""
    if table.field is None:
        return 0
    return len(table.figures) * _ON_A_MAP + work_of_a_look(table.field)


def _bring_forward(play: Play) -> None:
    """Of turns that are up together, make `Fight.turn` one that is the bot's, if any is."""
    fight = play.fight
    first = fight.turn
    for card_group in (first, *fight.up) if fight.together else ():
        fight.turn = card_group
        if is_left_to_the_bot(play):
            return
    fight.turn = first


def _holders(view: View) -> list[Figure]:
    """Return the players' figures on Hold, who may want to go before the turn that is up."""
    held = (seen(view, hand.card_group) for hand in view.fight.hands if hand.holding)
    return [f for group in held for f in group[:1] if f.run_by and not f.orders.automatic]


def _card_buyers(view: View) -> list[Figure]:
    """Return the players' figures who could still buy a card that beats the one that is up."""
    if view.fight.acted or not view.book.bennies_buy_cards:
        return []
    later = (
        hand for hand in view.fight.hands if hand.card and not view.fight.is_up(hand.card_group)
    )
    figures = (figure for hand in later for figure in seen(view, hand.card_group))
    return [each for each in figures if each.run_by and each.bennies and not each.orders.automatic]
