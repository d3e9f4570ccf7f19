"""A poison that has taken hold: how it runs its course, and how a healer ends it."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.roll_plans import Mod, typed_mod
from bot.rules.content.conditions import Condition
from bot.rules.damage.down import get_up, kill
from bot.rules.damage.fatigue import refresh
from bot.rules.engine.play import Play
from bot.rules.hazards.exposure import treat
from bot.rules.state.figure import Figure, Health
from bot.rules.state.venom import Bane, Poisoning, Venom
from bot.rules.status.effects import add_effect, condition, drop

POISON = "poison"
"""The kind of damage, and the cause of its Fatigue."""


class PoisonFact(Enum):
    CURED = auto()
    TOO_LATE = auto()


def take_hold(figure: Figure, venom: Venom, dies: int | None = None) -> None:
    """Mark a figure as Poisoned. A second dose never puts off its death."""
    old = figure.poisoning
    if old is None or old.dies is None or (dies is not None and dies < old.dies):
        figure.poisoning = Poisoning(venom, dies)
    add_effect(figure, condition(Condition.POISONED))


def _clear(figure: Figure) -> None:
    figure.poisoning = None
    drop(figure, Condition.POISONED)


def is_drugged(figure: Figure) -> bool:
    """Whether it lies unconscious from a knockout poison, and from no blow."""
    down, poisoning = figure.down, figure.poisoning
    if down is None or poisoning is None or poisoning.venom.bane is not Bane.KNOCKOUT:
        return False
    return down.health is Health.UNCONSCIOUS and down.blow is None


def _has_worn_off(figure: Figure, poisoning: Poisoning) -> bool:
    match poisoning.venom.bane:
        case Bane.MILD:
            return all(level.cause != POISON for level in figure.fatigue)
        case Bane.KNOCKOUT:
            return not is_drugged(figure)
        case Bane.PARALYZING:
            return not (figure.has(Condition.STUNNED) or figure.has(Condition.PARALYZED))
    return False


def watch_poisons(play: Play, figures: list[Figure]) -> None:
    """Kill those whose time is up, and forget poisons that have worn off or been lifted."""
    for figure in figures:
        if (poisoning := figure.poisoning) is None:
            continue
        if figure.dead or not figure.has(Condition.POISONED) or _has_worn_off(figure, poisoning):
            _clear(figure)
        elif poisoning.dies is not None and play.table.clock >= poisoning.dies:
            _clear(figure)
            play.note(PoisonFact.TOO_LATE, figure)
            kill(play, figure)


def treat_poison(play: Play, healer: Figure, patient: Figure, mod: int) -> bool:
    """Roll Healing against a poison, if there is one that this healer has yet to try."""
    poisoning = patient.poisoning
    if poisoning is None or healer.id in poisoning.tried_by:
        return False
    patient.poisoning = replace(poisoning, tried_by=(*poisoning.tried_by, healer.id))
    mods = [Mod("Poison", poisoning.venom.mod), typed_mod(mod)]
    if treat(play, healer, "Treating poison", *mods):
        cure_poison(play, patient, poisoning.venom.bane)
    return True


def cure_poison(play: Play, figure: Figure, bane: Bane | None) -> None:
    _clear(figure)
    play.note(PoisonFact.CURED, figure)
    drop(figure, Condition.DISTRACTED)
    if bane in (Bane.PARALYZING, Bane.LETHAL):
        drop(figure, Condition.STUNNED, Condition.PARALYZED)
    if bane is Bane.KNOCKOUT:
        get_up(play, figure)
    for level in figure.fatigue:
        if level.cause == POISON:
            refresh(play, figure, level)
