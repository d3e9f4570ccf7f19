"""A party's maneuvers: when each is open, its roll, and what comes of it."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bot.rules.attack.pursuit import EVASION
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, TraitPlan, typed_mod
from bot.rules.chases import clashes
from bot.rules.chases.parties import Party, party_of, rivals, tell_of, the_chase
from bot.rules.chases.row import put
from bot.rules.chases.steering import mishap, plan_for, roll_for, speed_bonus
from bot.rules.content.hooks import Hook
from bot.rules.engine.figure_lookup import Ref, acting_figures, figure_in, several
from bot.rules.engine.narration import narrate
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.state.chase import ChaseTerms, Stance, Stand
from bot.rules.state.figure import ids
from bot.rules.state.turn import Action, Cost, Means
from bot.rules.status.action_economy import spend, unrolled_complication, unsettled_hit, why_not_act
from bot.rules.status.links import mount_of

MOST_CARDS = 2
AS_AN_ACTION = Mod("As an action", 2)
GRAPPLED = Mod("Boarded", -4)
FLEE_FROM, CLEAR_AT = 4, 6
"""The least gap from which a party may Flee, and that at which it has no penalty."""


class What(StrEnum):
    CHANGE_POSITION = "change position"
    DROP_BACK = "drop back"
    EVADE = "evade"
    HOLD_STEADY = "hold steady"
    FLEE = "flee"
    FORCE = "force"
    RAM = "ram"
    BOARD = "board"


class Rule(NamedTuple):
    action: Action
    cost: Cost
    options: tuple[str, ...] = ()
    """Those of the move's that it has a use for."""


RULES = {
    What.CHANGE_POSITION: Rule(Action.CHANGE_POSITION, Cost.FREE, ("action", "cards", "mod")),
    What.DROP_BACK: Rule(Action.CHANGE_POSITION, Cost.FREE, ("cards",)),
    What.EVADE: Rule(Action.EVADE, Cost.FREE, ("action",)),
    What.HOLD_STEADY: Rule(Action.HOLD_STEADY, Cost.FREE),
    What.FLEE: Rule(Action.FLEE, Cost.ACTION, ("mod",)),
    What.FORCE: Rule(Action.FORCE, Cost.ACTION, ("target", "mod")),
    What.RAM: Rule(Action.RAM, Cost.ACTION, ("target", "mod")),
    What.BOARD: Rule(Action.BOARD, Cost.ACTION, ("target", "mod")),
}
_CLASHES = {What.FORCE: clashes.force, What.RAM: clashes.ram, What.BOARD: clashes.board}


class ManeuverFact(Enum):
    MOVES = auto()
    DROPS_BACK = auto()
    BREAKS_FREE = auto()
    EVADES = auto()
    HOLDS_STEADY = auto()
    ESCAPES = auto()


class Maneuver(Move, frozen=True, tag="Maneuver"):
    what: What = What.CHANGE_POSITION
    who: Ref | None = None
    target: Ref | None = None
    action: bool = False
    """Whether one that could be free is taken as an action."""
    cards: int | None = None
    """The most to move: ahead, or if negative back. None leaves it to `usual_way`."""
    mod: int = 0
    note: str | None = None
    stamp: int | None = None

    def lapsed(self, view: View) -> bool:
        if self.stamp is None or view.table.chase is None or view.turn_over(self.stamp):
            return self.stamp is not None
        figure = figure_in(view, self.who)
        return figure is None or figure.turn.times(RULES[self.what].action) > 0

    def apply(self, play: Play) -> None:
        play.require_turn(self.stamp)
        chase, (party, foe, plan) = the_chase(play), self.planned(play)
        narrate(play, party.rollers[0], self.note)
        cost = Cost.ACTION if self.is_action else Cost.NOTHING
        for figure in party.rollers:
            means = Means(plan.trait if plan else "")
            spend(play, figure, RULES[self.what].action, cost, means=means)
        play.fight.acted |= not party.hidden

        if foe and plan:
            _CLASHES[self.what](play, party, foe, plan)
        elif plan and self.what is What.FLEE:
            _flee(play, chase, party, plan)
        elif plan:
            _change_position(play, chase, party, plan, self.cards or usual_way(play, party))
        elif self.what is What.DROP_BACK:
            party = put(play, chase, party, party.place - abs(self.cards or 1))
            tell_of(play, ManeuverFact.DROPS_BACK, party, number=party.place)
        elif self.what is What.EVADE:
            stance = Stance.SWERVING if self.action else Stance.EVADING
            _take_stand(play, chase, party, stance)
            tell_of(play, ManeuverFact.EVADES, party, number=EVASION[stance])
        else:
            _take_stand(play, chase, party, Stance.STEADY)
            tell_of(play, ManeuverFact.HOLDS_STEADY, party)

    @property
    def is_action(self) -> bool:
        return self.action or RULES[self.what].cost is Cost.ACTION

    def planned(self, view: View) -> tuple[Party, Party | None, TraitPlan | None]:
        """The party, its foe and its roll; or a refusal. It changes nothing."""
        self._require_options()
        party = _steered_by(view, self.who)
        if refusal := why_not(view, party, self.what, action=self.is_action):
            raise refusal
        if "mod" not in RULES[self.what].options:
            return party, None, None

        foe, mods = None, [typed_mod(self.mod)]
        if self.what is What.CHANGE_POSITION:
            mods += [speed_bonus(view, party), *[AS_AN_ACTION] * self.action]
            mods += [GRAPPLED] * _is_grappled(view, party)
        elif self.what is What.FLEE:
            gap = min(_lead(view, party), CLEAR_AT)
            mods.append(Mod(f"Gap {gap}", -2 * (CLEAR_AT - gap)))
        else:
            foe = _foe(view, party, self.what, self.target)
        hooks = [Hook.ACTION] * self.is_action
        against = foe.face if foe else None
        return party, foe, plan_for(view, party, *hooks, mods=mods, against=against)

    def _require_options(self) -> None:
        rule = RULES[self.what]
        for option in ("target", "action", "cards", "mod"):
            idle = option == "action" and rule.cost is Cost.ACTION
            if getattr(self, option) and not (option in rule.options or idle):
                raise Refusal(f"{self.what.title()} has no use for {option}:. Leave it out.")
        if self.cards is not None and not 1 <= abs(self.cards) <= MOST_CARDS:
            raise Refusal("A party moves 1 or 2 cards ahead, or -1 or -2 to go back.")


def _steered_by(view: View, who: Ref | None) -> Party:
    the_chase(view)
    first, *others = acting_figures(view, who, vehicles=True)
    party = party_of(view, first)
    if who is not None and not all(map(party.holds, others)):
        raise Refusal("Name one party: a vehicle, a hero, or a group that runs together.")
    leader = party.leader
    if leader and not view.actor.commands(leader):
        name = leader.name if view.actor.sees(leader) else "someone else"
        raise Refusal(f"{first.name} goes along with {name}, who makes the maneuvers.")
    return party


def why_not(view: View, party: Party, what: What, *, action: bool = False) -> Refusal | None:
    """What stops a party from making this maneuver now, whomever it is aimed at."""
    chase, leader, name = the_chase(view), party.leader, party.who(view).name
    if leader is None:
        return Refusal(f"Nobody is at the controls of {name}.")
    if action or RULES[what].cost is Cost.ACTION:
        refusals = [why_not_act(view, each) for each in party.rollers]
        if all(refusals):
            return refusals[0]
    if leader.id in chase.due:
        return unrolled_complication(leader)
    if hit := next((each for each in (leader, party.vehicle) if each and each.waiting), None):
        return unsettled_hit(hit)
    if cause := _held_back(view, party):
        return Refusal(f"{cause}: {leader.name} cannot maneuver this turn.")
    if party.face.id in chase.joined and what is not What.CHANGE_POSITION:
        return Refusal(f"{name} has been boarded, and may only Change Position to get free.")

    done = RULES[what].action
    if RULES[what].cost is Cost.FREE:
        taken = {each.action for f in party.people for each in (*f.turn.earlier, *f.turn.taken)}
        if done in taken:
            return Refusal(f"{done.title} is once a round, and {name} has had it.")
        if {Action.EVADE, Action.HOLD_STEADY} <= {done, *taken}:
            return Refusal(f"{name} cannot both Evade and Hold Steady in one round.")
    if what is What.FLEE and (gap := _lead(view, party)) < FLEE_FROM:
        return Refusal(f"Flee needs a gap of {FLEE_FROM} from the nearest foe, and it is {gap}.")
    if what in _CLASHES and not in_reach(view, party, what):
        quarry = "a foe's vehicle" if what is What.BOARD else "a foe"
        return Refusal(f"{what.title()} needs {quarry} on the same card as {name}.")
    return None


def _held_back(view: View, party: Party) -> str:
    """What keeps the leader from even a free maneuver. Being Shaken does not."""
    leader = party.rollers[0]
    movers = [leader, *filter(None, [None if party.vehicle else mount_of(view, leader)])]
    lost = Action.STUMBLE.title * leader.turn.doing(Action.STUMBLE)
    stopped = (view.stats(each).source(Hook.NO_MOVE) for each in movers)
    return lost or view.stats(leader).source(Hook.NO_ACTIONS) or next(filter(None, stopped), "")


def _lead(view: View, party: Party) -> int:
    return next((abs(each.place - party.place) for each in rivals(view, party)), CLEAR_AT)


def _is_grappled(view: View, party: Party) -> bool:
    boarder = view.table.figure(the_chase(view).joined.get(party.face.id))
    return boarder is not None and boarder.sheet.vehicle is not None


def in_reach(view: View, party: Party, what: What) -> list[Party]:
    """The foes on whom a Force, a Ram or a Board can be made."""
    near = (each for each in rivals(view, party) if each.place == party.place)
    return [each for each in near if what is not What.BOARD or each.face is each.vehicle]


def _foe(view: View, party: Party, what: What, target: Ref | None) -> Party:
    near = in_reach(view, party, what)
    named = several(view, target, vehicles=True) if target else []
    meant = [each for each in near if all(map(each.holds, named))]
    if len(meant) == 1:
        return meant[0]
    names = " or ".join(each.who(view).name for each in near[:5])
    hint = Hint("scene maneuver", what=what.value, target=near[0].face.name)
    raise Refusal(f"{what.title()} is for one foe on the same card: {names}.", hint)


def usual_way(view: View, party: Party) -> int:
    """Ahead as far as the roll allows; but a pursuer stops level with the foe that is ahead."""
    ahead = [each.place - party.place for each in rivals(view, party) if each.place > party.place]
    racing = the_chase(view).finish is not None
    return MOST_CARDS if racing else min((MOST_CARDS, *ahead))


def _change_position(
    play: Play, chase: ChaseTerms, party: Party, plan: TraitPlan, way: int
) -> None:
    roll = roll_for(play, party, plan, "Change Position")
    cards = min(roll.successes, MOST_CARDS)
    if cards and party.face.id in chase.joined:
        del chase.joined[party.face.id]
        tell_of(play, ManeuverFact.BREAKS_FREE, party)
        cards -= 1
    if cards := min(cards, abs(way)):
        party = put(play, chase, party, party.place + (cards if way > 0 else -cards))
        tell_of(play, ManeuverFact.MOVES, party, number=party.place)
    if roll.critical:
        mishap(play, party)


def _flee(play: Play, chase: ChaseTerms, party: Party, plan: TraitPlan) -> None:
    roll = roll_for(play, party, plan, "Flee")
    if roll.critical:
        mishap(play, party)
    if roll.successes:
        tell_of(play, ManeuverFact.ESCAPES, party)
        chase.fled += ids(party.pieces)
        for piece in party.pieces:
            piece.benched = True


def _take_stand(play: Play, chase: ChaseTerms, party: Party, stance: Stance) -> None:
    chase.stands |= dict.fromkeys(ids(party.pieces), Stand(stance, play.fight.round))
