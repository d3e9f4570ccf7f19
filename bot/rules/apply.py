"""The one way in which a move is made."""

from functools import cache
from itertools import islice

from bot.rules import actions, chases, hazards, powers, recovery, showdown, triggers, vehicles
from bot.rules.automatic import has_unattended, play_on
from bot.rules.basics.chance import Chance
from bot.rules.basics.refusal import only_for_the_gm
from bot.rules.engine.events import Event
from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Move, Play, Reaction, Trigger, by_moment
from bot.rules.engine.tape import Tape
from bot.rules.engine.view import User
from bot.rules.figures.changes import break_news
from bot.rules.figures.coloured_bennies import settle_chips
from bot.rules.figures.joining import Join, claim_by_name
from bot.rules.figures.last_side import notice_last_side
from bot.rules.figures.start_and_end import finish_ending
from bot.rules.gm.stalling import withdraw_repeated
from bot.rules.gm.unknown_edges import name_unknown_edges
from bot.rules.map_moves.falling_back import note_rears, retreat
from bot.rules.map_moves.traps import notice_traps
from bot.rules.movement.upkeep import keep_field
from bot.rules.options.outings import offer_ways_on
from bot.rules.powers.heal_command import tending_offers
from bot.rules.scene_running.course import recast, settle_scene
from bot.rules.showdown.morale import Retreats
from bot.rules.showdown.reactions import watch_units
from bot.rules.state.table import Table
from bot.rules.triggers import interrupts
from bot.rules.turns.hold import use_up_holds
from bot.rules.turns.prompts import prompt
from bot.rules.turns.rounds import match_hands_to_groups, tell_of_unseen_cards

REACTIONS = (
    Reaction(Moment.TURN_ENDS, interrupts.turn_ends, if_fight="halts"),
    *recovery.REACTIONS,
    *hazards.REACTIONS,
    *actions.REACTIONS,
    *showdown.REACTIONS,
    *powers.REACTIONS,
    *triggers.REACTIONS,
    *vehicles.REACTIONS,
    *chases.REACTIONS,
)
TRIGGERS = (
    *actions.TRIGGERS,
    *showdown.TRIGGERS,
    *powers.TRIGGERS,
    *vehicles.TRIGGERS,
    Trigger(Retreats, retreat),
)
_BY_MOMENT = by_moment(REACTIONS)


def apply(
    table: Table, move: Move, actor: User, chance: Chance, stamp: int, tape: Tape | None = None
) -> Play:
    """The move made on a copy of the table: `.table` is the new state, `.events` the report."""
    if move.gm_only and not actor.gm:
        raise only_for_the_gm()
    play = Play(table.copy(), actor, chance, stamp, tape, _BY_MOMENT)
    if not (move.private or isinstance(move, Join)):
        break_news(play)
        claim_by_name(play)
    withdraw_repeated(play, move)
    _resolve(play, move, table)
    if has_unattended(play.table):
        _offer(play, move, table)
        play_on(play, move, table, _make_unprompted)
    else:
        prompt(play)
        _offer(play, move, table)
    if actor.gm and play.table.fight and play.table.fight.passed_unseen and not move.private:
        tell_of_unseen_cards(play, table)
    return play


def _make_unprompted(play: Play, move: Move, table: Table) -> None:
    _resolve(play, move, table)
    _offer(play, move, table)


def _resolve(play: Play, move: Move, table: Table) -> None:
    """Make the move, and all that follows from it unasked. `table` is as it was before."""
    (recast(play, move) if play.table.scene else move).apply(play)
    interrupts.settle_halts(play)
    use_up_holds(play, table)
    finish_ending(play)
    play.reach(Moment.MOVE_MADE, play.table.present)
    heard = _fire_triggers(play, 0)
    if play.table.scene:
        settle_scene(play, play.table.scene, table)
    if play.table.field:
        keep_field(play, play.table.field, table)
        if play.table.field and play.table.field.traps:
            notice_traps(play, play.table.field, table)
    if play.table.field and play.table.units:
        note_rears(play, play.table.field)
        watch_units(play)
    match_hands_to_groups(play)
    # Putting the table in order may have dealt a latecomer in, or begun a turn.
    _fire_triggers(play, heard)
    if play.table.settings.coloured_bennies:
        settle_chips(play)
    notice_last_side(play, table)
    if not move.private:
        _close_earlier_rolls(play)
    name_unknown_edges(play, private=move.private)


def _offer(play: Play, move: Move, table: Table) -> None:
    if play.table.field:
        offer_ways_on(play, play.table.field, move)
    if table.fight and not play.table.fight:
        play.offers += tending_offers(play)
    triggers.make_offers(play, table)


def _close_earlier_rolls(play: Play) -> None:
    table = play.table
    for roll in play.rolls:
        if roll.who.id in play.acting:
            table.last_rolls[roll.who.id] = play.stamp
    if len(table.last_rolls) > len(table.figures):
        here = {figure.id for figure in table.figures}
        table.last_rolls = {id: stamp for id, stamp in table.last_rolls.items() if id in here}


def _fire_triggers(play: Play, first: int) -> int:
    """Run the triggers for each event from the `first`, and for those that they report in turn.

    Return how many events have now been seen to.
    """
    for event in islice(play.events, first, None):
        for trigger in _triggers_of(type(event)):
            trigger.rule(play, event)
    return len(play.events)


@cache
def _triggers_of(kind: type[Event]) -> list[Trigger]:
    return [trigger for trigger in TRIGGERS if issubclass(kind, trigger.kind)]
