"""Banish, and sending home whoever it Incapacitates."""

from enum import Enum, auto

from bot.rules.damage.resolve import deal_outright
from bot.rules.engine.play import Play
from bot.rules.figures.leaving import take_out
from bot.rules.powers.charm_making import kinds_of
from bot.rules.state.damage_steps import Blow
from bot.rules.state.figure import Figure, ids
from bot.rules.state.working import Working
from bot.rules.status.effects import shake


class BanishFact(Enum):
    SENT_HOME = auto()


def banish(play: Play, caster: Figure, working: Working, target: Figure, level: int) -> None:
    if level > 1:
        deal_outright(play, target, level - 1, Blow(kinds=kinds_of(working.rule)))
    else:
        shake(play, target)
    if target.id not in play.table.banished:
        play.table.banished += (target.id,)


def send_home(play: Play, figures: list[Figure]) -> None:
    """Take the banished who are down out of play, once they have no Soak or roll left to make."""
    struck = [each for each in figures if each.id in play.table.banished]
    play.table.banished = ids(each for each in struck if each.queue)
    for figure in (each for each in struck if not (each.queue or each.standing)):
        play.note(BanishFact.SENT_HOME, figure)
        take_out(play, [figure])
