"""Running, the All-Out Move, and getting down and up."""

from enum import Enum, StrEnum, auto

from bot.rules import names
from bot.rules.acting import acts, fit_to_act, has_acted
from bot.rules.attack.intent import Edge
from bot.rules.checks import check, plan_trait
from bot.rules.dice import Mod
from bot.rules.effects import (
    condition,
    drop,
    put,
    stance,
    this_turn,
    until_next_turn,
    uses_the_turn,
)
from bot.rules.events import Event, Who
from bot.rules.figure import Figure
from bot.rules.hint import Hint
from bot.rules.hooks import Hook
from bot.rules.play import Move, Play
from bot.rules.refusal import Refusal
from bot.rules.sheet import Die

ALL_OUT = "All-Out Move"
RUNNING = "Running"


class Gait(StrEnum):
    RUN = "run"
    ALL_OUT = "all-out"
    STAND = "stand"
    PRONE = "prone"


class MoveFact(Enum):
    STANDS = auto()
    DROPS = auto()
    GOES_ALL_OUT = auto()
    MAY_CHARGE = auto()
    KEEPS_FOOTING = auto()
    FALLS = auto()
    UNHORSED = auto()


class Ran(Event, frozen=True):
    who: Who
    pace: int
    die: Die
    face: int
    all_out: bool
    mount: Who | None = None

    @property
    def inches(self) -> int:
        return self.pace * (2 if self.all_out else 1) + max(self.face + self.die.bonus, 0)


class Movement(Move, frozen=True):
    how: Gait
    who: str | None = None

    def apply(self, play: Play) -> None:
        figures = names.actors(play, self.who)
        causes = {figure.id: _barred(play, figure, self.how) for figure in figures}
        if all(causes.values()):
            _REQUIREMENTS[self.how](play, figures[0])
        for figure in figures:
            if cause := causes[figure.id]:
                play.tell(Skipped(play.who(figure), cause))
            else:
                _MOVES[self.how](play, figure)


class Skipped(Event, frozen=True):
    """One of a group could not join in."""

    who: Who
    cause: str


def _barred(play: Play, figure: Figure, gait: Gait) -> str | None:
    try:
        _REQUIREMENTS[gait](play, figure)
    except Refusal as refusal:
        return refusal.cause
    return None


def _mount(play: Play, figure: Figure) -> Figure | None:
    saddle = figure.effect("Mounted")
    return play.table.figure(saddle.other) if saddle else None


def _require_legs(play: Play, figure: Figure) -> None:
    if figure.down:
        raise Refusal(f"{figure.name} is {figure.down.health.value} and cannot move.")
    if held := play.stats(figure).source(Hook.NO_MOVE):
        raise Refusal(f"{held}: {figure.name} cannot move.")


def _require_speed(play: Play, figure: Figure) -> None:
    runner = _mount(play, figure) or figure
    _require_legs(play, figure)
    _require_legs(play, runner)
    for each in (figure, runner):
        if rule := play.stats(each).source(Hook.NO_RUN):
            raise Refusal(f"{rule}: {each.name} may only move at Pace.")
    if figure.effect("Prone"):
        raise Refusal(f"Prone: {figure.name} must stand up first.", Hint("move", how="stand"))
    if went_all_out(figure):
        raise Refusal(f"All-Out Move: it has taken the whole of {figure.name}'s turn.")


def _require_run(play: Play, figure: Figure) -> None:
    _require_speed(play, figure)
    if figure.effect(RUNNING):
        raise Refusal(f"Running: {figure.name} has already run this turn.")
    if figure.shaken and not play.book.shaken_may_run:
        raise Refusal(f"{figure.name} is Shaken, and can move only half Pace.", Hint("unshake"))


def require_all_out(play: Play, figure: Figure) -> None:
    if not play.table.settings.all_out_move:
        cause = "All-Out Move is switched off at this table, and Charge In with it."
        raise Refusal(cause, Hint("gm settings", all_out_move=True))
    _require_speed(play, figure)
    fit_to_act(play, [figure])
    if figure.effect(RUNNING) or has_acted(figure):
        raise Refusal(f"All-Out Move: it takes the whole turn, and {figure.name} has begun one.")


def _require_prone(play: Play, figure: Figure) -> None:
    _require_legs(play, figure)
    if not figure.effect("Prone"):
        raise Refusal(f"{figure.name} is not prone.")


def _require_upright(play: Play, figure: Figure) -> None:
    if figure.effect("Prone") or figure.down:
        raise Refusal(f"{figure.name} is already on the ground.")


def went_all_out(figure: Figure) -> bool:
    """Whether the turn of its All-Out Move is still going on."""
    return any(e.name == ALL_OUT and e.on == Hook.NO_ACTIONS for e in figure.effects)


def go_all_out(play: Play, figure: Figure) -> None:
    acts(play, figure, ALL_OUT)
    stance(play, figure, until_next_turn(ALL_OUT))
    uses_the_turn(play, figure, ALL_OUT)


def keep_footing(play: Play, figure: Figure, *, riding: bool) -> None:
    """The Agility roll that ends a charge, hit or miss."""
    plan = plan_trait(play, figure, "agility", mods=[Mod(Edge.CHARGE_IN.rule, -2)])
    fall = MoveFact.UNHORSED if riding else MoveFact.FALLS
    if not check(play, figure, plan, "", fall, MoveFact.KEEPS_FOOTING).successes:
        _go_prone(figure)


def _go_prone(figure: Figure) -> None:
    drop(figure, "Mounted")
    put(figure, condition("Prone"))


def _cover_ground(play: Play, figure: Figure, *, all_out: bool) -> None:
    mount = _mount(play, figure)
    stats = play.stats(mount or figure)
    (face,) = play.faces(figure, "run", stats.run_die.sides)
    carried = play.who(mount) if mount else None
    play.tell(Ran(play.who(figure), stats.pace, stats.run_die, face, all_out, carried))


def _run(play: Play, figure: Figure) -> None:
    stance(play, figure, this_turn(RUNNING))
    _cover_ground(play, figure, all_out=False)


def _all_out(play: Play, figure: Figure) -> None:
    go_all_out(play, figure)
    _cover_ground(play, figure, all_out=True)
    if figure.effect("Mounted") or play.stats(figure).has(Hook.CHARGE_IN):
        play.note(MoveFact.MAY_CHARGE, figure)


def _stand(play: Play, figure: Figure) -> None:
    drop(figure, "Prone")
    play.note(MoveFact.STANDS, figure)


def _lie_down(play: Play, figure: Figure) -> None:
    _go_prone(figure)
    play.note(MoveFact.DROPS, figure)


_REQUIREMENTS = {
    Gait.RUN: _require_run,
    Gait.ALL_OUT: require_all_out,
    Gait.STAND: _require_prone,
    Gait.PRONE: _require_upright,
}
_MOVES = {Gait.RUN: _run, Gait.ALL_OUT: _all_out, Gait.STAND: _stand, Gait.PRONE: _lie_down}
