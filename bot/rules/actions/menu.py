"""Every action: its rule in each edition, what it costs, and what it needs. One line adds one."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.rules.actions import (
    berserk,
    elements,
    grappling,
    heart,
    hindering,
    riding,
    stances,
    support,
    tactician,
)
from bot.rules.actions.deed import Action as A
from bot.rules.actions.deed import Deed
from bot.rules.effects import held_by
from bot.rules.figure import Figure
from bot.rules.hooks import Hook
from bot.rules.play import Play
from bot.rules.settings import Edition

EXPLORER, SWADE = Edition.EXPLORER, Edition.SWADE


class Cost(Enum):
    NOTHING = auto()
    """Open even to a figure that is Shaken or has spent its turn."""
    FREE = auto()
    """No action, but the figure must be fit for one."""
    ACTION = auto()
    TURN = auto()


class Need(NamedTuple):
    met: Callable[[Play, Figure], object]
    otherwise: str


@dataclass(frozen=True)
class Rule:
    action: A
    title: str
    do: Callable[[Play, Figure, Deed], None]
    options: tuple[str, ...] = ()
    only: Edition | None = None
    cost: Cost = Cost.ACTION
    need: Need | None = None
    forgoes: Hook | None = None
    """The movement that the figure gives up for the turn."""
    physical: bool = True
    for_groups: bool = False


def _suffering(condition: str, otherwise: str) -> Need:
    return Need(lambda play, figure: figure.effect(condition), otherwise)


def _able(hook: Hook, ability: str) -> Need:
    return Need(lambda play, figure: play.stats(figure).has(hook), f"does not have {ability}")


_HELD = Need(lambda play, figure: grappling.hold_on(figure), "is not held, Entangled or Bound")
_HOLDING = Need(held_by, "is not holding anyone")
_GRAPPLING = Need(
    lambda play, figure: held_by(play, figure, *grappling.GRAPPLES), "has nobody in a grapple"
)
_MOBILE = Need(lambda play, figure: not play.stats(figure).has(Hook.NO_MOVE), "cannot move")
_RAGING = _suffering(berserk.BERSERK, "is not Berserk")
_ROLLED = ("target", "trait", "mod")

R = Rule

RULES = (
    R(A.DEFEND, "Defend", stances.defend, (), EXPLORER, Cost.TURN, for_groups=True),
    R(
        A.DEFEND,
        "Defend",
        stances.defend,
        only=SWADE,
        cost=Cost.TURN,
        forgoes=Hook.NO_RUN,
        for_groups=True,
    ),
    R(
        A.FULL_DEFENSE,
        "Full Defense",
        stances.full_defense,
        ("mod",),
        EXPLORER,
        Cost.TURN,
        forgoes=Hook.NO_MOVE,
        for_groups=True,
    ),
    R(A.AIM, "Aiming", stances.aim, cost=Cost.TURN, forgoes=Hook.NO_MOVE, for_groups=True),
    R(A.SUPPORT, "Support", support.support, (*_ROLLED, "aids"), physical=False, for_groups=True),
    R(A.TEST, "Test of Wills", hindering.contest_wills, _ROLLED, EXPLORER, physical=False),
    R(A.TEST, "Test", hindering.skill_test, (*_ROLLED, "inflict"), SWADE, physical=False),
    R(A.TRICK, "Trick", hindering.trick, _ROLLED, EXPLORER, physical=False),
    R(A.GRAPPLE, "Grapple", grappling.seize, _ROLLED, EXPLORER),
    R(A.GRAPPLE, "Grapple", grappling.entangle, _ROLLED, SWADE),
    R(
        A.ESCAPE,
        "Escape",
        grappling.escape,
        ("trait", "mod"),
        need=_HELD,
        physical=False,
        for_groups=True,
    ),
    R(A.CRUSH, "Crush", grappling.crush_if_stronger, _ROLLED, EXPLORER, need=_GRAPPLING),
    R(A.CRUSH, "Crush", grappling.crush, ("target", "mod"), SWADE, need=_GRAPPLING),
    R(A.RELEASE, "Release", grappling.release, ("target",), cost=Cost.NOTHING, need=_HOLDING),
    R(
        A.DECLARE,
        "Declare",
        stances.declare,
        ("actions",),
        cost=Cost.FREE,
        physical=False,
        for_groups=True,
    ),
    R(A.MOUNT, "Mount", riding.mount, ("target",), cost=Cost.FREE, need=_MOBILE, for_groups=True),
    R(
        A.DISMOUNT,
        "Dismount",
        riding.dismount,
        cost=Cost.NOTHING,
        need=_suffering(riding.MOUNTED, "is not mounted"),
        for_groups=True,
    ),
    R(A.CALM, "Calming down", berserk.calm, ("mod",), EXPLORER, Cost.TURN, _RAGING, physical=False),
    R(A.CALM, "Calming down", berserk.calm, ("mod",), SWADE, Cost.NOTHING, _RAGING),
    R(
        A.RELOAD,
        "Reload",
        stances.reload,
        need=_suffering("Unloaded", "has nothing to reload"),
        for_groups=True,
    ),
    R(
        A.TACTICIAN,
        "Tactician",
        tactician.give_card,
        ("target", "card"),
        SWADE,
        Cost.NOTHING,
        _able(Hook.SPARE_CARDS, "the Tactician Edge"),
    ),
    R(A.RESUSCITATE, "Resuscitate", heart.resuscitate, ("target", "mod")),
    R(A.PUSH, "Push", elements.push, ("target",), need=_able(Hook.PUSH, "the Push ability")),
    R(
        A.WHIRLWIND,
        "Whirlwind",
        elements.whirlwind,
        ("target", "mod"),
        need=_able(Hook.WHIRLWIND, "the Whirlwind ability"),
        forgoes=Hook.NO_MOVE,
    ),
    R(A.DOUSE, "Douse", elements.douse, ("target", "gallons", "mod")),
    R(A.TORCH, "Torch", elements.torch, ("target", "mod")),
)

COUNTERPARTS = {
    A.FULL_DEFENSE: ("Defend takes its place.", "/action what:defend"),
    A.TRICK: ("A Test takes its place.", "/action what:test target:Orc trait:Athletics"),
    A.TACTICIAN: ("No Edge there deals spare cards.", "/gm settings edition:swade"),
}
"""Where to turn, in the edition that lacks an action."""
