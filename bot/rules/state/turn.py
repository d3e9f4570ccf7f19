"""What a figure has done with its turn. Every action is recorded here, and nowhere else."""

from enum import Enum

from msgspec.structs import replace

from bot.rules.basics.memo import remembered
from bot.rules.basics.record import Value
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.state.effect import ActiveCondition, Effect, Modifier, Source

EACH_FURTHER_ACTION = -2
_MULTI_ACTION = "Multi-action"


class Action(Enum):
    """Everything that a figure can spend its turn on."""

    # What /action offers.
    DEFEND = "defend"
    FULL_DEFENSE = "full-defense"
    AIM = "aim"
    SUPPORT = "support"
    TEST = "test"
    TRICK = "trick"
    GRAPPLE = "grapple"
    ESCAPE = "escape"
    CRUSH = "crush"
    RELEASE = "release"
    DECLARE = "declare"
    MOUNT = "mount"
    DISMOUNT = "dismount"
    WITHDRAW = "withdraw"
    CALM = "calm"
    RELOAD = "reload"
    TACTICIAN = "tactician"
    RESUSCITATE = "resuscitate"
    PUSH = "push"
    DISARM = "disarm"
    INSPIRE = "inspire"
    RABBLE_ROUSE = "rabble-rouse"
    WORK_THE_ROOM = "work-the-room"
    WHIRLWIND = "whirlwind"
    DOUSE = "douse"
    TORCH = "torch"

    # What only /edge offers.
    STUDY = "jack-of-all-trades"
    RIG = "mcgyver"
    DRINK = "liquid-courage"
    STOMP = "stomp"
    BURROW = "burrow"

    # What has a command of its own.
    BREATH = "breath"
    ATTACK = "attack"
    WILD_ATTACK = "wild attack"
    READY = "ready"
    CAST = "cast"
    HEAL = "heal"
    RAM = "ram"
    RUN = "run"
    MOVE = "moving"
    ALL_OUT_MOVE = "all-out move"
    UNSHAKE = "unshake"
    RECOVER = "recover"
    TASK = "task"

    # A chase's maneuvers, and the mishap that costs a turn.
    CHANGE_POSITION = "change position"
    EVADE = "evade"
    HOLD_STEADY = "hold steady"
    FLEE = "flee"
    FORCE = "force"
    BOARD = "board"
    STUMBLE = "stumbling"

    # A unit's orders.
    FIRING = "firing"
    RELOADING = "reloading"
    FIGHTING = "fighting"
    INTIMIDATING = "intimidating"
    REFORMING = "changing formation"
    RALLYING = "rallying"

    @property
    def title(self) -> str:
        return _TITLES.get(self) or self.value.title()


_TITLES = {
    Action.FULL_DEFENSE: "Full Defense",
    Action.RIG: "McGyver",
    Action.CALM: "Calming down",
    Action.RECOVER: "Recovering from Shaken",
}


EDGE_ACTIONS = (
    Action.STUDY,
    Action.RIG,
    Action.DRINK,
    Action.RABBLE_ROUSE,
    Action.STOMP,
    Action.BURROW,
)
"""What /edge offers."""
DUTIES = (
    *(Action.REFORMING, Action.RALLYING, Action.RELOADING),
    *(Action.FIRING, Action.FIGHTING, Action.INTIMIDATING),
)
"""A unit's orders, each of which is its one action of a turn."""


_ATTACKS = {Action.ATTACK, Action.WILD_ATTACK}


class Cost(Enum):
    NOTHING = "nothing"
    """Open even to a figure that is Shaken or has spent its turn."""
    FREE = "free"
    """No action, but the figure must be fit for one."""
    ACTION = "action"
    TURN = "turn"


class Grip(Enum):
    MAIN = "main"
    OFF = "off"


class Means(Value, frozen=True):
    """The weapon or trait and the hand, which tell an action from another of its kind."""

    name: str = ""
    """The weapon or the trait."""
    hand: Grip | None = None
    paired: bool = False
    """Whether an Edge makes one action of this and an attack with the other hand."""
    limited: str = ""
    """The name of the limited action that it is, if it is one."""
    tentacles: int = 0
    """For a tentacle's action, how many such count as one."""


PLAIN = Means()


# Every entry of a turn is compared with these, and looking up an enum's member is slow.
_ORDINARY, _WHOLE_TURN, _RUN = Cost.ACTION, Cost.TURN, Action.RUN


class Taken(Value, frozen=True):
    action: Action
    cost: Cost = Cost.ACTION
    forgoes: Hook | None = None
    """The movement that it gives up for the turn."""
    means: Means = PLAIN
    one_of: int = 1
    """The number of actions that its penalty allowed for."""
    stamp: int = 0
    """Of the move that took it."""

    def repeats(self, other: "Taken") -> bool:
        """Whether it is the same thing done again. Loading is work that adds up."""
        alike = self.action is other.action or {self.action, other.action} == _ATTACKS
        same = (self.means.name, self.means.hand) == (other.means.name, other.means.hand)
        return alike and same and self.action is not Action.RELOAD

    @property
    def is_action(self) -> bool:
        return self.cost in (_ORDINARY, _WHOLE_TURN) or self.action in DUTIES

    @property
    def binds(self) -> bool:
        """Whether it limits or hinders the rest of the turn."""
        return self.forgoes is not None or self.cost is _WHOLE_TURN or self.action is _RUN


class Turn(Value, frozen=True, dict=True):
    """One figure's turn in this round, with whatever it has done out of turn.

    What rules ask of it again and again is cached, and so must not be changed.
    """

    declared: int = 1
    """The actions that it means to take."""
    taken: tuple[Taken, ...] = ()
    earlier: tuple[Taken, ...] = ()
    """What it took this round before its turn ended, which binds it no longer."""
    used: tuple[str, ...] = ()
    """The id of a feature with limited uses, for each use this round."""
    moved: float = 0
    """In inches, where its movement has been declared or is on a map."""
    further: int = 0
    """The inches that a run or an All-Out Move has added to its Pace."""

    def doing(self, action: Action) -> bool:
        """Whether the action is part of the turn that is still going on."""
        return any(each.action is action for each in self.taken)

    def times(self, *actions: Action) -> int:
        """How often it has taken these actions this round."""
        return len([each for each in (*self.earlier, *self.taken) if each.action in actions])

    @property
    def acted(self) -> bool:
        """Whether it has spent an action this round, and not only taken free ones."""
        return any(each.cost in (Cost.ACTION, Cost.TURN) for each in self.earlier + self.taken)

    @property
    def deeds(self) -> int:
        """How many actions and runs it has taken this round. Any one of them is a turn begun."""
        every = self.earlier + self.taken
        return sum(each.is_action or each.action is _RUN for each in every) if every else 0

    @remembered
    def actions(self) -> list[Taken]:
        """This turn's ordinary actions."""
        return [each for each in self.taken if each.cost is _ORDINARY]

    @remembered
    def separate(self) -> list[Taken]:
        """Its ordinary actions, with only the first of each set of tentacles' actions."""
        actions = self.actions
        lashes = [each for each in actions if each.means.tentacles]
        if not lashes:
            return actions
        firsts = lashes[:: lashes[0].means.tentacles]
        return [each for each in actions if not each.means.tentacles] + firsts

    @property
    def paired_hands(self) -> set[Grip | None]:
        return {each.means.hand for each in self.taken if each.means.paired}

    @property
    def counted(self) -> int:
        """How many actions it has taken, as the penalty counts them: a pair of hands is one."""
        return len(self.separate) - (len(self.paired_hands) > 1)

    @property
    def owed(self) -> int:
        """The number of actions that each one's penalty should allow for."""
        return max(self.counted, self.declared, *(each.one_of for each in self.actions))

    @property
    def late(self) -> bool:
        """Whether an action has been taken at less than the penalty that the turn has come to."""
        if len(self.taken) == 1 == self.declared:
            return False
        owed = self.owed
        return any(each.one_of < owed for each in self.actions)

    @remembered
    def has_action_left(self) -> bool:
        lashes = [each.means.tentacles for each in self.taken if each.means.tentacles]
        limb_left = len(self.paired_hands) == 1 or bool(lashes and len(lashes) % lashes[0])
        return not self.spent_on and (self.counted < self.owed or limb_left)

    @property
    def finished(self) -> bool:
        """Whether it has taken every action that it meant to this turn."""
        return bool(self.spent_on) or sum(each.is_action for each in self.taken) >= self.declared

    @remembered
    def binding(self) -> list[Taken]:
        """What it has done that limits or hinders the rest of the turn."""
        return [each for each in self.taken if each.binds]

    @property
    def spent_on(self) -> Action | None:
        """The action that takes this whole turn."""
        for each in self.binding:
            if each.cost is _WHOLE_TURN:
                return each.action
        return None

    @property
    def penalty(self) -> int:
        return EACH_FURTHER_ACTION * (self.declared - 1)

    @remembered
    def effects(self) -> list[Effect]:
        """What the turn so far does to the figure, as the tracker and its rolls count it."""
        effects = list(map(_effect_of, self.binding))
        if self.declared > 1:
            effects.append(Modifier(_MULTI_ACTION, Hook.ACTION, self.penalty, Source.TURN))
        return effects

    def declared_late(self, actions: int) -> "Turn":
        """The turn as one of so many actions, with those already taken accepted as part of it."""
        taken = tuple(replace(each, one_of=actions) for each in self.taken)
        return replace(self, declared=actions, taken=taken)

    def without(self, action: Action) -> "Turn":
        """The turn as if the action had not been taken."""
        taken = tuple(each for each in self.taken if each.action is not action)
        earlier = tuple(each for each in self.earlier if each.action is not action)
        return replace(self, taken=taken, earlier=earlier)

    def lifted(self, label: str) -> "Turn":
        """The turn once a person has taken off the effect that they know by this label."""
        kept = (each for each in self.taken if not each.binds or _effect_of(each).label != label)
        declared = 1 if label == _MULTI_ACTION else self.declared
        return replace(self, declared=declared, taken=tuple(kept))

    def ended(self) -> "Turn":
        if not self.taken and self.declared == 1:
            return self
        return replace(self, declared=1, taken=(), earlier=self.earlier + self.taken)

    def carried_over(self) -> "Turn":
        """What is left of it in a new round, for a figure whose turn is still to be finished."""
        binding = tuple(each for each in self.taken if each.binds)
        return Turn(self.declared, binding, further=self.further if binding else 0)


FRESH = Turn()


def _effect_of(taken: Taken) -> Effect:
    if taken.action is Action.RUN:
        return ActiveCondition(Condition.RUNNING)
    return Modifier(taken.action.title, taken.forgoes or "", 1, Source.TURN)
