"""Free attacks that interrupt: asking for them, and going on with the move that they held up."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import DecodeError, json
from msgspec.structs import replace

from bot.rules.attack.attack import Attack
from bot.rules.attack.events import Swung
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, out_of_date
from bot.rules.engine.choice import Choice
from bot.rules.engine.figure_lookup import require_command
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Move, Offer, Play, offer_of
from bot.rules.engine.view import View, owner
from bot.rules.map_moves.march_unit import MarchUnit
from bot.rules.map_moves.walking import GoOn
from bot.rules.state.figure import Figure
from bot.rules.state.opening import Halt, Opening
from bot.rules.status.halts import HaltFact, striker_of
from bot.rules.triggers.free_attacks import free_attack, subject_of

Halted = GoOn | Attack | MarchUnit
"""Every type of move that is given to `halt` or `after_the_halts`."""


def open_to(view: View) -> dict[int, list[Opening]]:
    """By the id of each figure that holds up a move, the openings that it may still take."""
    found: dict[int, list[Opening]] = {}
    for held in view.table.fight.halts if view.table.fight else ():
        for opening in held.openings:
            if striker_of(view, opening):
                found.setdefault(opening.figure, []).append(opening)
    return found


def _openings_of(view: View, figure: int) -> list[Opening]:
    halts = view.table.fight.halts if view.table.fight else ()
    own = (each for held in halts for each in held.openings if each.figure == figure)
    return [each for each in own if striker_of(view, each)]


class StrikeFirst(Move, frozen=True, tag="StrikeFirst"):
    opening: Opening

    def lapsed(self, view: View) -> bool:
        return self.opening not in _openings_of(view, self.opening.figure)

    def apply(self, play: Play) -> None:
        if self.lapsed(play):
            raise out_of_date("That chance to strike has passed", Hint("fight show"))
        _strike(play, self.opening)


class LetPass(Move, frozen=True, tag="LetPass"):
    """Give up every free attack with which a figure is holding up a move."""

    figure: int
    stamp: int

    def lapsed(self, view: View) -> bool:
        return all(each.stamp != self.stamp for each in _openings_of(view, self.figure))

    def apply(self, play: Play) -> None:
        figure = play.table.figure(self.figure)
        if figure is None or self.lapsed(play):
            raise out_of_date("That chance to strike has passed", Hint("fight show"))
        require_command(play, figure)
        play.note(HaltFact.PASSED, figure)
        _close(play, *_openings_of(play, figure.id))


def strike_offers(view: View, figure: Figure) -> list[Offer]:
    openings = _openings_of(view, figure.id)
    offers = []
    for opening in openings:
        strike, foe = StrikeFirst(opening), subject_of(view, opening)
        offers.append(offer_of(view, Choice.FREE_ATTACK, strike, figure, lasting=True, subject=foe))
    for last in openings[-1:]:
        move = LetPass(figure.id, last.stamp)
        offers.append(offer_of(view, Choice.LET_PASS, move, figure, lasting=True))
    return offers


def settle_halts(play: Play) -> None:
    """Take the free attacks that need no asking, and go on with each move that is then free."""
    fight = play.table.fight
    if fight is None or not fight.halts:
        return
    _close_typed(play)
    while _take_one_step(play):
        pass
    for id, openings in open_to(play).items():
        figure = play.table.figure(id)
        if figure and (new := [each for each in openings if each.stamp == play.stamp]):
            movers = filter(None, map(play.table.figure, sorted(each.foe for each in new)))
            rule = new[0].edge.rule if new[0].edge else "A free attack"
            play.note(HaltFact.HELD_UP, figure, group=movers, rule=rule)
            play.offers += strike_offers(play, figure)


def turn_ends(play: Play, figures: list[Figure]) -> None:
    """Whoever ends the turn gives up the free attacks that are theirs. The rest are taken."""
    for id, openings in open_to(play).items():
        if (figure := play.table.figure(id)) and play.actor.commands(figure):
            play.note(HaltFact.PASSED, figure)
            _close(play, *openings)
    while _take_one_step(play, unasked=True):
        pass


def _take_one_step(play: Play, *, unasked: bool = False) -> bool:
    """Close one opening or end one halt, and say whether there was any to do."""
    table = play.table
    for held in table.fight.halts if table.fight else ():
        movers = [figure for figure in map(table.figure, held.figures) if figure]
        if not movers or held.turn != play.fight.stamp:
            _release(play, held)
            if movers:
                play.note(HaltFact.DROPPED, group=movers)
            return True
        if held.comes_last and not all(each.comes_last for each in play.fight.halts):
            continue
        strikers = [(each, f) for each in held.openings if (f := striker_of(play, each))]
        # A mover who is choosing whether to Soak may yet be Shaken, or fall.
        if any(figure.waiting for figure in movers):
            continue
        for opening, striker in strikers:
            if unasked or table.orders_of(striker).strike:
                with acting_for(play, striker):
                    _strike(play, opening)
                return True
        if not strikers:
            _release(play, held)
            with going_on(play, movers):
                json.decode(held.move, type=Halted).apply(play)
            return True
    return False


def _strike(play: Play, opening: Opening) -> None:
    figure = striker_of(play, opening)
    _close(play, opening)
    if figure:
        free_attack(figure, opening.edge, opening.foe).apply(play)


def _close_typed(play: Play) -> None:
    """An attack that was typed, and not pressed, answers its maker's opening on that foe."""
    swings = (event for event in play.events if isinstance(event, Swung))
    pairs = {(each.only.by.id, each.only.who.id) for each in swings if each.only}
    for held in play.fight.halts:
        _close(play, *(each for each in held.openings if (each.figure, each.foe) in pairs))


def _close(play: Play, *openings: Opening) -> None:
    play.fight.halts = tuple(
        replace(held, openings=tuple(each for each in held.openings if each not in openings))
        for held in play.fight.halts
    )


def _release(play: Play, held: Halt) -> None:
    play.fight.halts = tuple(each for each in play.fight.halts if each != held)


@contextmanager
def going_on(play: Play, movers: list[Figure]) -> Iterator[None]:
    """Make a move that was held up. If it is now refused, whatever held it up still stands."""
    told = len(play.events)
    try:
        with acting_for(play, movers[0]):
            yield
    except (Refusal, DecodeError) as cause:
        if isinstance(cause, MissingNumber) or len(play.events) > told:
            raise
        play.note(HaltFact.STOPPED, group=movers)


@contextmanager
def acting_for(play: Play, figure: Figure) -> Iterator[None]:
    """Play the figure's part with its owner's rights, whoever's press has set it off."""
    presser = play.actor
    if not presser.commands(figure):
        play.actor = owner(figure)
    try:
        yield
    finally:
        play.actor = presser
