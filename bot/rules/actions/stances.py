"""What a figure does with its turn on its own: defend, aim, reload, or declare several actions."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.deed import Deed
from bot.rules.checks import check
from bot.rules.conditions import Condition
from bot.rules.effect import THROUGH_NEXT_TURN, UNTIL_NEXT_TURN, Modifier, Source
from bot.rules.effects import condition, drop, stance
from bot.rules.figure import Figure, Load
from bot.rules.hint import Hint
from bot.rules.hooks import Hook
from bot.rules.names import pick
from bot.rules.play import Play
from bot.rules.refusal import Refusal
from bot.rules.stats import MissingNumber
from bot.rules.turn import Action


class StanceFact(Enum):
    DEFENDS = auto()
    FULL_DEFENSE = auto()
    PARRY_STANDS = auto()
    AIMS = auto()
    DECLARES = auto()
    DECLARES_ONE = auto()
    RELOADING = auto()
    RELOADED = auto()


def defend(play: Play, figure: Figure, deed: Deed) -> None:
    before = play.stats(figure).total(Hook.PARRY)
    stance(play, figure, condition(Condition.DEFEND, UNTIL_NEXT_TURN))
    play.note(StanceFact.DEFENDS, figure, number=play.stats(figure).total(Hook.PARRY) - before)


def full_defense(play: Play, figure: Figure, deed: Deed) -> None:
    parry = play.stats(figure).parry
    if parry is None:
        raise MissingNumber(figure, "parry")
    plan = replace(deed.plan(play, figure, {"fighting": 0}), target=parry)
    verdicts = (StanceFact.PARRY_STANDS, StanceFact.FULL_DEFENSE)
    roll = check(play, figure, plan, "Full Defense", *verdicts)
    if roll.successes and roll.total > parry:
        guard = Modifier("Full Defense", Hook.PARRY, roll.total - parry, Source.FULL_DEFENSE)
        stance(play, figure, replace(guard, span=UNTIL_NEXT_TURN))


def aim(play: Play, figure: Figure, deed: Deed) -> None:
    stance(play, figure, condition(Condition.AIM, THROUGH_NEXT_TURN))
    play.note(StanceFact.AIMS, figure)


def declare(play: Play, figure: Figure, deed: Deed) -> None:
    most, example = play.book.max_actions, deed.example.plus(actions=2)
    if deed.actions is None:
        raise Refusal("Add actions: to say how many this turn.", example)
    if not 1 <= deed.actions <= most:
        raise Refusal(f"A turn holds 1 to {most} actions in {play.book.title}.", example)

    figure.turn = replace(figure.turn, declared=deed.actions)
    if penalty := figure.turn.penalty:
        play.note(StanceFact.DECLARES, figure, number=penalty, actions=deed.actions)
    else:
        play.note(StanceFact.DECLARES_ONE, figure)


def reload(play: Play, figure: Figure, deed: Deed) -> None:
    """One action's work on the weapon that is named, or else on the emptiest."""
    if figure.turn.times(Action.RELOAD) and figure.turn.declared == 1:
        cause = f"{figure.name} has already reloaded this turn, and declared only one action."
        raise Refusal(cause, Hint("action", what="declare", actions=2))
    # A figure that was only marked as Unloaded has one nameless gun to load.
    guns = figure.loads or {"weapon": Load(0, 1)}
    drop(figure, Condition.UNLOADED)
    nearest = min(guns, key=lambda gun: (guns[gun].shots, guns[gun].work))
    gun = pick("empty weapon", deed.weapon, list(guns)) if deed.weapon else nearest
    load = guns.pop(gun)
    if left := load.work - 1:
        figure.loads[gun] = replace(load, work=left)
    play.note(StanceFact.RELOADING if left else StanceFact.RELOADED, figure, number=left, gun=gun)
