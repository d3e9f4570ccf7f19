"""Every action: its rule in each edition, what it costs, and what it needs. One line adds one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from bot.rules.actions import (
    berserk,
    defend,
    grappling,
    knacks,
    monstrous,
    riding,
    shoving,
    support,
    tactician,
    tests_and_tricks,
    water_and_flame,
)
from bot.rules.actions.action_args import ActionArgs
from bot.rules.actions.aim import aim
from bot.rules.actions.multi_action import declare
from bot.rules.actions.reload import reload
from bot.rules.actions.resuscitate import resuscitate
from bot.rules.actions.withdraw import MOST_FOES, withdraw
from bot.rules.basics.hint import Hint
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import ATTRIBUTES
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.opposed import TESTS_OF_WILL
from bot.rules.state.effect import Tie
from bot.rules.state.figure import Figure
from bot.rules.state.turn import EDGE_ACTIONS, Cost
from bot.rules.state.turn import Action as A
from bot.rules.status.links import linked_to

EXPLORER, SWADE = Edition.EXPLORER, Edition.SWADE
RUN, MOVE = Hook.NO_RUN, Hook.NO_MOVE


class Need(NamedTuple):
    met: Callable[[View, Figure], object]
    otherwise: str


class Aim(NamedTuple):
    """Whom a list of targets should offer for an action."""

    suits: Callable[[View, Figure, Figure], object]
    friendly: bool = False
    optional: bool = False
    most: int = 1
    vehicles: bool = False


AT_FOE = Aim(lambda view, figure, other: other.standing and other is not figure)
AT_FRIEND = Aim(AT_FOE.suits, friendly=True)


@dataclass(frozen=True)
class Rule:
    action: A
    title: str
    do: Callable[[Play, Figure, ActionArgs], None]
    options: tuple[str, ...] = ()
    only: Edition | None = None
    cost: Cost = Cost.ACTION
    need: Need | None = None
    forgoes: Hook | None = None
    """The movement that the figure gives up for the turn."""
    physical: bool = True
    for_groups: bool = False
    fight_only: bool = False
    recorded: bool = True
    """False where `do` itself takes from the turn whatever is due."""
    limited: bool = False
    """Whether it shuts out every other limited action of the turn."""
    by_hand: bool = False
    """Whether its target must be within reach."""
    moves: bool = False
    """Whether it is closed to one who cannot move."""
    aim: Aim = AT_FOE
    traits: Callable[[Figure], Sequence[str]] | None = None
    """The traits to choose among, where the choice matters beyond the size of the die."""


def _suffering(condition: Condition, otherwise: str) -> Need:
    return Need(lambda view, figure: figure.has(condition), otherwise)


def _able(hook: Hook, ability: str) -> Need:
    return Need(lambda view, figure: view.stats(figure).has(hook), f"does not have {ability}")


_HELD = Need(lambda view, figure: grappling.hold_on(figure), "is not held, Entangled or Bound")
_HOLDING = Need(lambda view, figure: linked_to(view, figure, Tie.HELD_BY), "is not holding anyone")
_GRAPPLING = Need(grappling.grappled_by, "has nobody in a grapple")
_MOBILE = Need(lambda view, figure: not view.stats(figure).has(Hook.NO_MOVE), "cannot move")
_RAGING = _suffering(Condition.BERSERK, "is not Berserk")
_UNLOADED = Need(
    lambda view, figure: figure.loads or figure.has(Condition.UNLOADED), "has nothing to reload"
)
_MOUNTED = Need(
    lambda view, figure: figure.carried,
    "is not mounted",
)
_TACTICIAN = _able(Hook.SPARE_CARDS, "the Tactician Edge")
_WHIRLS = _able(Hook.WHIRLWIND, "the Whirlwind ability")
_ROLLED = ("target", "trait", "mod")

_AT_HELD = Aim(lambda view, figure, other: other in linked_to(view, figure, Tie.HELD_BY))
_AT_STRICKEN = Aim(
    lambda view, figure, other: other is not figure and other.has(Condition.HEART_ATTACK),
    friendly=True,
)
_AT_DOUSABLE = Aim(
    lambda view, figure, other: (
        other.has(Condition.BURNING) if other.sheet.vehicle else not other.dead
    ),
    friendly=True,
    vehicles=True,
)
_AT_EXTRAS = Aim(
    lambda view, figure, other: other.standing and other.side == figure.side and not other.wild,
    friendly=True,
)


def any_trait(figure: Figure) -> list[str]:
    return [*figure.body.skills, *ATTRIBUTES]


def _any_skill(figure: Figure) -> list[str]:
    return list(dict.fromkeys((*TESTS_OF_WILL, *figure.body.skills)))


_each = partial(Rule, for_groups=True)
_stance = partial(_each, cost=Cost.TURN, fight_only=True)
_mental = partial(Rule, physical=False)
_limited = partial(_mental, only=SWADE, limited=True)
_free = partial(_each, cost=Cost.FREE)
_by_hand = partial(Rule, by_hand=True)
_any_time = partial(Rule, cost=Cost.NOTHING)

RULES = (
    _stance(A.DEFEND, "Defend", defend.defend, only=EXPLORER),
    _stance(A.DEFEND, "Defend", defend.defend, only=SWADE, forgoes=RUN),
    _stance(A.FULL_DEFENSE, "Full Defense", defend.full_defense, ("mod",), EXPLORER, forgoes=MOVE),
    _stance(A.AIM, "Aim", aim, forgoes=MOVE),
    _free(
        A.DECLARE, "Declare", declare, ("actions",), physical=False, fight_only=True, recorded=False
    ),
    _each(A.RELOAD, "Reload", reload, ("weapon",), need=_UNLOADED),
    _each(
        A.SUPPORT,
        "Support",
        support.support,
        (*_ROLLED, "aids"),
        physical=False,
        aim=AT_FRIEND,
        traits=any_trait,
    ),
    _mental(
        A.TEST,
        tests_and_tricks.WILLS,
        tests_and_tricks.contest_wills,
        _ROLLED,
        EXPLORER,
        traits=lambda figure: TESTS_OF_WILL,
    ),
    _mental(
        A.TEST, "Test", tests_and_tricks.skill_test, (*_ROLLED, "inflict"), SWADE, traits=_any_skill
    ),
    _mental(
        A.TRICK,
        "Trick",
        tests_and_tricks.trick,
        _ROLLED,
        EXPLORER,
        traits=lambda figure: tuple(tests_and_tricks.TRICKS),
    ),
    _by_hand(A.GRAPPLE, "Grapple", grappling.seize, _ROLLED, EXPLORER),
    _by_hand(A.GRAPPLE, "Grapple", grappling.entangle, _ROLLED, SWADE),
    _each(A.ESCAPE, "Escape", grappling.escape, ("trait", "mod"), need=_HELD, physical=False),
    Rule(
        A.CRUSH,
        "Crush",
        grappling.crush_if_stronger,
        _ROLLED,
        EXPLORER,
        need=_GRAPPLING,
        aim=_AT_HELD,
    ),
    Rule(
        A.CRUSH, "Crush", grappling.crush, ("target", "mod"), SWADE, need=_GRAPPLING, aim=_AT_HELD
    ),
    _any_time(A.RELEASE, "Release", grappling.release, ("target",), need=_HOLDING, aim=_AT_HELD),
    _free(
        A.MOUNT,
        "Mount",
        riding.mount,
        ("target",),
        need=_MOBILE,
        aim=Aim(riding.is_likely_mount, friendly=True, optional=True),
    ),
    _any_time(
        A.WITHDRAW,
        "Withdraw",
        withdraw,
        ("target", "mod"),
        need=_MOBILE,
        fight_only=True,
        aim=AT_FOE._replace(most=MOST_FOES),
    ),
    _any_time(A.DISMOUNT, "Dismount", riding.dismount, need=_MOUNTED, for_groups=True, moves=True),
    _mental(A.CALM, "Calming down", berserk.calm, ("mod",), EXPLORER, Cost.TURN, _RAGING),
    _any_time(A.CALM, "Calming down", berserk.calm, ("mod",), SWADE, need=_RAGING),
    _any_time(
        A.TACTICIAN,
        "Tactician",
        tactician.give,
        ("target", "card"),
        SWADE,
        need=_TACTICIAN,
        aim=_AT_EXTRAS,
    ),
    _by_hand(A.RESUSCITATE, "Resuscitate", resuscitate, ("target", "mod"), aim=_AT_STRICKEN),
    _by_hand(A.PUSH, "Push", shoving.push, _ROLLED),
    Rule(A.DISARM, "Disarm", shoving.disarm, ("target", "weapon", "mod"), recorded=False),
    _limited(
        A.RABBLE_ROUSE,
        "Rabble-Rouser",
        tests_and_tricks.rouse_rabble,
        (*_ROLLED, "inflict"),
        need=_able(Hook.RABBLE_ROUSER, "the Rabble-Rouser Edge"),
        aim=AT_FOE._replace(most=tests_and_tricks.MOST_ROUSED),
        traits=lambda figure: TESTS_OF_WILL,
    ),
    _limited(
        A.WORK_THE_ROOM,
        "Work the Room",
        support.work_the_room,
        (*_ROLLED, "aids"),
        need=_able(Hook.WORK_THE_ROOM, "the Work the Room Edge"),
        aim=AT_FRIEND._replace(most=3),
    ),
    _limited(
        A.INSPIRE,
        "Inspire",
        support.inspire,
        ("target", "mod", "aids"),
        need=_able(Hook.INSPIRE, "the Inspire Edge"),
        aim=AT_FRIEND._replace(optional=True, most=support.MOST_INSPIRED),
    ),
    _mental(
        A.STUDY,
        "Jack-of-all-Trades",
        knacks.study,
        ("trait", "mod"),
        SWADE,
        need=_able(Hook.STUDIES, "the Jack-of-all-Trades Edge"),
        traits=knacks.untrained,
    ),
    Rule(
        A.RIG,
        "McGyver",
        knacks.rig,
        ("mod",),
        SWADE,
        Cost.TURN,
        _able(Hook.RIGS, "the McGyver Edge"),
    ),
    Rule(
        A.DRINK,
        "Liquid Courage",
        knacks.drink,
        only=SWADE,
        need=_able(Hook.DRINKS, "the Liquid Courage Edge"),
    ),
    Rule(
        A.STOMP,
        "Stomp",
        monstrous.stomp,
        ("target", "mod"),
        SWADE,
        need=_able(Hook.STOMPS, "the Gargantuan ability"),
        aim=AT_FOE._replace(most=monstrous.MOST_STOMPED),
    ),
    Rule(
        A.BURROW,
        "Burrow",
        monstrous.burst_up,
        ("target", "mod"),
        cost=Cost.FREE,
        need=_able(Hook.BURROWS, "the Burrow ability"),
    ),
    _by_hand(
        A.WHIRLWIND, "Whirlwind", grappling.whirl, ("target", "mod"), need=_WHIRLS, forgoes=MOVE
    ),
    _by_hand(
        A.DOUSE,
        "Douse",
        water_and_flame.douse,
        ("target", "gallons", "mod", "trait"),
        aim=_AT_DOUSABLE,
    ),
    _by_hand(A.TORCH, "Torch", water_and_flame.torch, ("target", "mod")),
)

_RULED = {rule.action for rule in RULES}.difference(EDGE_ACTIONS)
ACTIONS = tuple(action for action in A if action in _RULED)
"""What /action offers. Discord allows 25."""

COUNTERPARTS = {
    A.FULL_DEFENSE: ("Defend takes its place.", Hint("action", what="defend")),
    A.TRICK: (
        "A Test takes its place.",
        Hint("action", what="test", target="Orc", trait="Athletics"),
    ),
    A.RABBLE_ROUSE: ("Test one foe at a time.", Hint("action", what="test", target="Orc")),
    A.WORK_THE_ROOM: ("Help one ally at a time.", Hint("action", what="support", target="Ana")),
    A.INSPIRE: ("There the Edge helps troops' Spirit by itself.", Hint("rule", topic="Inspire")),
    A.STUDY: ("There the Edge counts by itself.", Hint("rule", topic="Jack-of-all-Trades")),
    A.RIG: ("There the Edge has no numbers.", Hint("trait", trait="Repair")),
    A.DRINK: (
        "An effect can stand in for it.",
        Hint("effect", name="Drunk", mod=1, on="vigor die"),
    ),
    A.STOMP: ("Attack, and Adjust adds its Size.", Hint("rule", topic="Gargantuan")),
    A.TACTICIAN: ("No Edge there deals spare cards.", Hint("gm settings", edition="swade")),
}
"""Where to turn, in the edition that lacks an action."""
