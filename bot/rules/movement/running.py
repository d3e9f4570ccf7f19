"""Running, the All-Out Move, and getting down and up."""

from enum import Enum, StrEnum, auto
from functools import partial

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod
from bot.rules.basics.sheet import Die
from bot.rules.content.conditions import Condition
from bot.rules.content.features import AttackEdge, When
from bot.rules.content.hooks import Hook
from bot.rules.engine import figure_lookup
from bot.rules.engine.crews import vehicle_of
from bot.rules.engine.events import Event, Who
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.movement.pace import pace_of, pay_to_move, use_pace
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.effect import UNTIL_NEXT_TURN
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action, Cost
from bot.rules.status.action_economy import spend, why_not_act
from bot.rules.status.effects import add_effect, add_own_effect, bring_down, condition, drop
from bot.rules.status.links import mount_of

STANDING_UP = 2
"""The inches of movement that it costs."""


class Gait(StrEnum):
    RUN = "run"
    ALL_OUT = "all-out"
    STAND = "stand"
    PRONE = "prone"


class MovementFact(Enum):
    STANDS = auto()
    DROPS = auto()
    MAY_CHARGE = auto()
    KEEPS_FOOTING = auto()
    FALLS = auto()
    UNHORSED = auto()


class Exposed(Event, frozen=True):
    """The price of an All-Out Move."""

    who: Who
    parry: int
    to_be_shot: int


class Ran(Event, frozen=True):
    who: Who
    pace: int
    die: Die
    face: int
    all_out: Exposed | None
    penalty: int
    """To its actions, for a plain run."""
    mount: Who | None
    added: int
    """The inches that the running die came to."""

    @property
    def inches(self) -> int:
        return self.pace * (2 if self.all_out else 1) + self.added


class ChangeGait(Move, frozen=True, tag="Movement"):
    how: Gait
    who: Ref | None = None

    def apply(self, play: Play) -> None:
        figures = figure_lookup.acting_figures(play, self.who)
        refusals = [why_not_move(play, figure, self.how) for figure in figures]
        if refusals[0] and all(refusals):
            raise refusals[0]
        for figure, refusal in zip(figures, refusals, strict=True):
            if refusal:
                play.tell(Skipped(play.who(figure), refusal.cause))
            else:
                _MOVES[self.how](play, figure)


class Skipped(Event, frozen=True):
    """One of a group could not join in a move or an attack, for this `cause`."""

    who: Who
    cause: str


def why_not_move(view: View, figure: Figure, gait: Gait) -> Refusal | None:
    return _OBSTACLES[gait](view, figure)


def why_not_walk(view: View, figure: Figure) -> Refusal | None:
    vehicle = vehicle_of(view.table, figure)
    if vehicle and figure.standing and vehicle.craft.driver != figure.id:
        return Refusal(f"{figure.name} goes with the driver.", Hint("vehicle leave"))
    return why_not_stir(view, figure)


def why_not_stir(view: View, figure: Figure) -> Refusal | None:
    """Say what keeps a figure where it is, even from changing seats."""
    if figure.down:
        return Refusal(f"{figure.name} is {figure.down.health.value} and cannot move.")
    held = view.stats(figure).source(Hook.NO_MOVE)
    return Refusal(f"{held}: {figure.name} cannot move.") if held else None


def _cannot_hurry(view: View, figure: Figure) -> Refusal | None:
    if figure.has(Condition.ABOARD):
        return Refusal(f"{figure.name} is aboard a vehicle, whose speed is all that counts.")
    runner = mount_of(view, figure) or figure
    if refusal := why_not_walk(view, figure) or why_not_walk(view, runner):
        return refusal
    for each in (figure, runner):
        if rule := view.stats(each).source(Hook.NO_RUN):
            return Refusal(f"{rule}: {each.name} may only move at Pace.")
    if figure.has(Condition.PRONE):
        return Refusal(f"Prone: {figure.name} must stand up first.", Hint("move", how="stand"))
    if went_all_out(figure):
        return Refusal(f"All-Out Move: it has taken the whole of {figure.name}'s turn.")
    return None


def _cannot_run(view: View, figure: Figure) -> Refusal | None:
    if refusal := _cannot_hurry(view, figure):
        return refusal
    if figure.has(Condition.RUNNING):
        return Refusal(f"Running: {figure.name} has already run this turn.")
    if figure.shaken and not view.book.shaken_may_run:
        return Refusal(f"{figure.name} is Shaken, and can move only half Pace.", Hint("unshake"))
    return None


def _cannot_go_all_out(view: View, figure: Figure) -> Refusal | None:
    if not view.table.settings.all_out_move:
        cause = "All-Out Move is switched off at this table, and Charge In with it."
        return Refusal(cause, Hint("gm settings", all_out_move=True))
    if refusal := _cannot_hurry(view, figure) or why_not_act(view, figure):
        return refusal
    if figure.has(Condition.RUNNING) or figure.turn.acted:
        return Refusal(f"All-Out Move: it takes the whole turn, and {figure.name} has begun one.")
    return None


def _cannot_stand(view: View, figure: Figure) -> Refusal | None:
    upright = None if figure.has(Condition.PRONE) else Refusal(f"{figure.name} is not prone.")
    return why_not_walk(view, figure) or upright


def _cannot_lie_down(view: View, figure: Figure) -> Refusal | None:
    down = figure.has(Condition.PRONE) or figure.down
    return Refusal(f"{figure.name} is already on the ground.") if down else None


def went_all_out(figure: Figure) -> bool:
    """Whether the turn of its All-Out Move is still going on."""
    return figure.turn.doing(Action.ALL_OUT_MOVE)


def go_all_out(play: Play, figure: Figure) -> Exposed:
    spend(play, figure, Action.ALL_OUT_MOVE, Cost.TURN)
    add_own_effect(play, figure, condition(Condition.ALL_OUT_MOVE, UNTIL_NEXT_TURN))
    amount = partial(play.rules.amount, Condition.ALL_OUT_MOVE)
    return Exposed(play.who(figure), -amount(Hook.EXPOSED), amount(Hook.SHOT_AT))


def keep_footing(play: Play, figure: Figure, *, riding: bool) -> None:
    """Roll Agility at the end of a charge, hit or miss. A failure leaves the figure prone."""
    plan = plan_trait(play, figure, "agility", mods=[Mod("Charge In", -2)])
    fall = MovementFact.UNHORSED if riding else MovementFact.FALLS
    if not check(play, figure, plan, "", fall, MovementFact.KEEPS_FOOTING).successes:
        _go_prone(figure)


def _go_prone(figure: Figure) -> None:
    drop(figure, Condition.MOUNTED)
    add_effect(figure, condition(Condition.PRONE))


def _cover_ground(play: Play, figure: Figure, all_out: Exposed | None = None) -> None:
    mount = mount_of(play, figure)
    stats = play.stats(mount or figure)
    (face,) = play.faces(figure, "run", stats.run_die.sides)
    carried = play.who(mount) if mount else None
    penalty = play.rules.amount(Condition.RUNNING, Hook.ACTION)
    eased = (bonus for charm in figure.charms for bonus in charm.bonus)
    penalty += sum(each.amount for each in eased if When.RUNNING in each.needs)
    who, added = play.who(figure), stats.run_for(face)
    pace = stats.pace if figure.at is None else pace_of(play, figure)
    ran = Ran(who, pace, stats.run_die, face, all_out, penalty, carried, added)
    play.tell(ran)
    if play.table.fight:
        figure.turn = replace(figure.turn, further=ran.inches - pace)


def _run(play: Play, figure: Figure) -> None:
    pay_to_move(play, figure)
    spend(play, figure, Action.RUN, Cost.NOTHING)
    _cover_ground(play, figure)


def _all_out(play: Play, figure: Figure) -> None:
    _cover_ground(play, figure, go_all_out(play, figure))
    if figure.has(Condition.MOUNTED) or play.stats(figure).technique(AttackEdge.CHARGE_IN):
        play.note(MovementFact.MAY_CHARGE, figure)


def stand_up(play: Play, figure: Figure) -> None:
    drop(figure, Condition.PRONE)
    if figure.at is not None:
        use_pace(play, figure, STANDING_UP)
    play.note(MovementFact.STANDS, figure, number=STANDING_UP)


def _lie_down(play: Play, figure: Figure) -> None:
    _go_prone(figure)
    play.note(MovementFact.DROPS, figure)
    bring_down(play, figure)


_OBSTACLES = {
    Gait.RUN: _cannot_run,
    Gait.ALL_OUT: _cannot_go_all_out,
    Gait.STAND: _cannot_stand,
    Gait.PRONE: _cannot_lie_down,
}
_MOVES = {Gait.RUN: _run, Gait.ALL_OUT: _all_out, Gait.STAND: stand_up, Gait.PRONE: _lie_down}
