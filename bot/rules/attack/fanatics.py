"""Fanatics: once an enemy Wild Card is hit, the GM may have a henchman take the hit."""

from enum import Enum, auto

from bot.rules.content.conditions import Condition
from bot.rules.engine.play import Play
from bot.rules.engine.tape import Retake, RetakeBy
from bot.rules.field.measuring import beside, on_map
from bot.rules.rolls.bennies import draws_on_pool
from bot.rules.state.figure import Figure

MOST_KINDS = 3


class FanaticFact(Enum):
    STEPS_IN = auto()


def fanatic_for(play: Play, master: Figure) -> Figure | None:
    """The henchman who takes this hit. Until the GM picks one, one of each kind is offered."""
    if not (master.wild and master.standing and draws_on_pool(master)):
        return None
    key, henchmen = play.key(master, "hit"), _henchmen(play, master)
    if chosen := next((each for each in henchmen if each.id == play.tape.shields.get(key)), None):
        return chosen
    kinds: dict[str, Figure] = {}
    for henchman in henchmen:
        kinds.setdefault(henchman.sheet.name, henchman)
    for henchman in list(kinds.values())[:MOST_KINDS]:
        who = play.who(henchman)
        play.retakes.append(
            Retake(key, play.who(master), "hit", victim=who, means=RetakeBy.FANATIC)
        )
    return None


def _henchmen(play: Play, master: Figure) -> list[Figure]:
    """The Extras of his side who are up and in sight; on a map, only those next to him."""
    able = [
        each
        for each in play.table.present
        if each.side == master.side and each.player is None and each.standing
        if not (each.wild or each.hidden or each.sheet.vehicle or each.has(Condition.SURRENDERED))
    ]
    field = on_map(play.table, master)
    return beside(field, master, able) if field else able
