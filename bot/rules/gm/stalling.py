"""Moves that wait until someone gives a figure's missing numbers, and when they expire."""

import hashlib

from bot.rules.basics.clock import ROUND
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import acting_figures
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure
from bot.rules.state.stall import Stall
from bot.rules.state.table import Table

MOST_STALLS = 20


def too_late(table: Table, clock: int, turn: int | None) -> str:
    """Why a move that was made at this time can no longer go ahead, or nothing."""
    if turn is not None and (table.fight is None or table.fight.stamp != turn):
        return "That turn is over."
    if not 0 <= table.clock - clock <= ROUND:
        return "A move waits only until the end of the next round."
    return ""


def open_stalls(table: Table) -> list[Stall]:
    stalls = table.fight.stalls if table.fight else ()
    return [stall for stall in stalls if not too_late(table, stall.clock, stall.turn)]


def movers(view: View, move: Move) -> list[Figure]:
    """The figures that make a move. There are none for one that is only done to figures."""
    if move.gm_only or not hasattr(move, "who"):
        return []
    try:
        return acting_figures(view, move.who)
    except Refusal:
        return []


def gist_of(view: View, move: Move) -> str:
    """Return a digest that is the same for two attempts at one move.

    It covers who does what, or else what is done to whom.
    """
    ids = [figure.id for figure in movers(view, move)]
    fields = ("trait", "what", "name") if ids else move.__struct_fields__
    words = [plain(str(getattr(move, field, ""))) for field in fields]
    return hashlib.blake2b(f"{type(move).__name__}{ids}{words}".encode(), digest_size=8).hexdigest()


def withdraw_repeated(play: Play, move: Move) -> None:
    """Drop a waiting move that is now being made again, so that it does not happen twice."""
    if (fight := play.table.fight) and fight.stalls:
        gist = gist_of(play, move)
        fight.stalls = tuple(stall for stall in fight.stalls if stall.gist != gist)


class ListStall(Move, frozen=True, tag="ListStall"):
    stall: Stall

    def apply(self, play: Play) -> None:
        fight, new = play.fight, self.stall
        others = (old for old in fight.stalls if old.gist != new.gist and old.ticket != new.ticket)
        fight.stalls = (*others, new)[-MOST_STALLS:]


class StrikeStall(Move, frozen=True, tag="StrikeStall"):
    private = True
    ticket: str

    def apply(self, play: Play) -> None:
        fight = play.fight
        fight.stalls = tuple(stall for stall in fight.stalls if stall.ticket != self.ticket)
