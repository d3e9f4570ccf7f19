"""Noticing that only one side is left standing.

Only figures that the players can see count, so that neither the news nor its absence gives away
a hidden one.
"""

from enum import Enum, auto

from bot.rules.engine.choice import Choice
from bot.rules.engine.play import Offer, Play
from bot.rules.engine.view import View
from bot.rules.figures.start_and_end import EndFight
from bot.rules.state.figure import PARTY
from bot.rules.state.table import Table


class SideFact(Enum):
    FOES_DOWN = auto()
    PARTY_DOWN = auto()
    ONE_LEFT = auto()
    NONE_LEFT = auto()
    STILL_HIDDEN = auto()


def sides_standing(table: Table) -> set[str]:
    made = table.scene.stand_ins if table.scene else ()
    sides: set[str] = set()
    for each in table.figures:
        if each.side in sides or each.hidden or each.benched or each.sheet.vehicle:
            continue
        if each.fights_on and each.id not in made:
            sides.add(each.side)
    return sides


def notice_last_side(play: Play, before: Table) -> None:
    """Say so once when a move leaves a single side standing, and offer to end the fight.

    The offer is repeated under each later turn.
    """
    fight = play.table.fight
    if fight is None or before.fight is None or play.table.settings.simple:
        return
    left = sides_standing(play.table)
    if len(left) > 1:
        fight.decided = 0
        return
    if fight.decided and fight.stamp != before.fight.stamp:
        play.offers += ending_offers(play)
    if fight.decided or fight.ending or len(were := sides_standing(before)) < 2:
        return

    fight.decided = play.stamp
    if PARTY in were:
        play.note(SideFact.FOES_DOWN if PARTY in left else SideFact.PARTY_DOWN)
    else:
        play.note(SideFact.ONE_LEFT if left else SideFact.NONE_LEFT)
    if unseen := [f for f in play.table.present if f.hidden and f.fights_on and not f.unmet]:
        play.note(SideFact.STILL_HIDDEN, group=unseen, for_gm=True)
    play.offers += ending_offers(play)


def is_decided(table: Table) -> bool:
    """Whether to suggest ending the fight, which a scene that needs its cards puts off."""
    fight = table.fight
    if table.scene and table.scene.dealt and table.live_scene:
        return False
    return bool(fight and fight.decided) and not table.settings.simple


def ending_offers(view: View) -> list[Offer]:
    if not is_decided(view.table) or view.fight.ending:
        return []
    return [Offer(Choice.END_FIGHT, EndFight(view.fight.decided), lasting=True, for_gm=True)]
