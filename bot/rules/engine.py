"""The one way in which a move is made."""

from bot.rules import actions, attack, powers, recovery, showdown
from bot.rules.chance import Chance
from bot.rules.changes import break_news
from bot.rules.joining import Join, claim_by_name
from bot.rules.play import Moment, Move, Play, Tape
from bot.rules.prompts import prompt
from bot.rules.refusal import Refusal
from bot.rules.table import Table
from bot.rules.turns import seat_bands
from bot.rules.view import Actor

REACTIONS = (
    *recovery.REACTIONS,
    *attack.REACTIONS,
    *actions.REACTIONS,
    *showdown.REACTIONS,
    *powers.REACTIONS,
)
TRIGGERS = (*showdown.TRIGGERS, *powers.TRIGGERS)


def apply(
    table: Table, move: Move, actor: Actor, chance: Chance, stamp: int, tape: Tape | None = None
) -> Play:
    """The move made on a copy of the table: `.table` is the new state, `.events` the report."""
    if move.gm_only and not actor.gm:
        raise Refusal("Only this table's GM can do that.")
    play = Play(table.copy(), actor, chance, stamp, tape, REACTIONS)
    if not (move.private or isinstance(move, Join)):
        break_news(play)
        claim_by_name(play)
    move.apply(play)
    play.reach(Moment.MOVE_MADE, play.table.present)
    _fire_triggers(play)
    seat_bands(play)
    prompt(play)
    return play


def _fire_triggers(play: Play) -> None:
    """Run the triggers for each event in order, and for those that they report in their turn."""
    for event in play.events:
        for trigger in TRIGGERS:
            if isinstance(event, trigger.kind):
                trigger.rule(play, event)
