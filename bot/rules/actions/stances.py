"""What a figure does with its turn on its own: defend, aim, reload, or declare several actions."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.deed import Deed
from bot.rules.checks import check
from bot.rules.effects import (
    UNLOADED,
    drop,
    put,
    stance,
    this_turn,
    through_next_turn,
    until_next_turn,
)
from bot.rules.figure import Figure
from bot.rules.hint import Hint
from bot.rules.hooks import Hook
from bot.rules.names import pick
from bot.rules.play import Play
from bot.rules.refusal import Refusal
from bot.rules.stats import MissingNumber

RELOAD = "Reload"
MULTI_ACTION = "Multi-action"
EACH_FURTHER_ACTION = -2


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
    stance(play, figure, until_next_turn("Defend"))
    play.note(StanceFact.DEFENDS, figure, number=play.stats(figure).total(Hook.PARRY) - before)


def full_defense(play: Play, figure: Figure, deed: Deed) -> None:
    parry = play.stats(figure).parry
    if parry is None:
        raise MissingNumber(figure, "parry")
    plan = replace(deed.plan(play, figure, {"fighting": 0}), target=parry)
    verdicts = (StanceFact.PARRY_STANDS, StanceFact.FULL_DEFENSE)
    roll = check(play, figure, plan, "Full Defense", *verdicts)
    if roll.successes and roll.total > parry:
        stance(play, figure, until_next_turn("Full Defense", roll.total - parry, Hook.PARRY))


def aim(play: Play, figure: Figure, deed: Deed) -> None:
    stance(play, figure, through_next_turn("Aim"))
    play.note(StanceFact.AIMS, figure)


def declare(play: Play, figure: Figure, deed: Deed) -> None:
    most, example = play.book.max_actions, deed.example.plus(actions=2)
    if deed.actions is None:
        raise Refusal("Add actions: to say how many this turn.", example)
    if not 1 <= deed.actions <= most:
        raise Refusal(f"A turn holds 1 to {most} actions in {play.book.title}.", example)

    penalty = EACH_FURTHER_ACTION * (deed.actions - 1)
    drop(figure, MULTI_ACTION)
    if penalty:
        stance(play, figure, this_turn(MULTI_ACTION, penalty, Hook.ACTION))
        play.note(StanceFact.DECLARES, figure, number=penalty, name=str(deed.actions))
    else:
        play.note(StanceFact.DECLARES_ONE, figure)


def reload(play: Play, figure: Figure, deed: Deed) -> None:
    """One action's work on the weapon that is named, or else the nearest to being loaded."""
    if figure.used.count(RELOAD) > 1 and not figure.effect(MULTI_ACTION):
        cause = f"{figure.name} has already reloaded this turn, and declared only one action."
        raise Refusal(cause, Hint("action", what="declare", actions=2))
    guns = {each.weapon or "weapon": each for each in figure.effects if each.name == UNLOADED}
    nearest = min(guns, key=lambda gun: guns[gun].amount)
    empty = guns[pick("empty weapon", deed.weapon, list(guns)) if deed.weapon else nearest]
    figure.effects = tuple(effect for effect in figure.effects if effect is not empty)
    left = empty.amount - 1
    if left > 0:
        put(figure, replace(empty, amount=left))
    fact = StanceFact.RELOADING if left > 0 else StanceFact.RELOADED
    play.note(fact, figure, number=left, name=empty.weapon or "weapon")
