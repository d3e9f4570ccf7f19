"""Resisting a creature's Poison, Infection, Paralysis or Stun, and what a failure brings."""

from collections.abc import Callable
from enum import Enum, auto

from bot.rules.basics.clock import DAY, HOUR, ROUND
from bot.rules.basics.roll_plans import Mod
from bot.rules.basics.settings import Edition
from bot.rules.content.conditions import Condition
from bot.rules.content.hazards import Form
from bot.rules.content.hooks import Hook
from bot.rules.content.prose.defences import resistance_of
from bot.rules.damage.down import put_down
from bot.rules.damage.fatigue import tire
from bot.rules.damage.resolve import Struck, enqueue
from bot.rules.damage.toughness import Shield
from bot.rules.damage.wounds import take_wounds
from bot.rules.engine.play import Play
from bot.rules.hazards.exposure import hardiness
from bot.rules.hazards.poisoning import POISON, take_hold
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.damage_steps import Blow, Wounding
from bot.rules.state.effect import Ends, Span
from bot.rules.state.figure import FATIGUE_LIMIT, Figure, Health
from bot.rules.state.venom import Bane, Exposure, Venom
from bot.rules.status.effects import add_effect, condition, gain, lose_hold, shake

DISEASE = "disease"


class VenomFact(Enum):
    IMMUNE = auto()
    LEFT_TO_THE_TABLE = auto()
    SUCCUMBS = auto()
    RESISTS = auto()
    AS_ITS_TEXT = auto()
    PARALYZED = auto()
    REELING = auto()
    SLEEPS = auto()
    WILL_DIE = auto()
    INFECTED = auto()
    SICKENS = auto()


def resist_venoms(play: Play, figures: list[Figure]) -> None:
    """Roll Vigor for each hit that carried something, as soon as its Soak is settled."""
    for event in play.events:
        if isinstance(event, Struck) and event.blow.venoms:
            _expose(play, event)
    for figure in figures:
        while figure.exposures and not figure.waiting:
            exposure, figure.exposures = figure.exposures[0], figure.exposures[1:]
            if not _counts(figure, exposure):
                continue
            if play.table.settings.simple:
                play.note(VenomFact.LEFT_TO_THE_TABLE, figure, kind=exposure.venom.bane.kind)
            else:
                resist(play, figure, exposure.venom)


def _expose(play: Play, struck: Struck) -> None:
    figure, impact = play.table.figure(struck.who.id), struck.impact
    for venom in struck.blow.venoms:
        any_hit = venom.bane is Bane.STUN
        ignored = struck.defence.proof is Shield.INVULNERABLE and not struck.defence.can_be_shaken
        if figure and not (ignored or figure.sheet.vehicle) and (any_hit or impact.shakes):
            soakable = impact.wounds and not any_hit
            figure.exposures += (Exposure(venom, struck.blow.id if soakable else None),)


def _counts(figure: Figure, exposure: Exposure) -> bool:
    """Whether the hit got through, to a figure whose state it could still change."""
    lingers = exposure.venom.bane not in (Bane.STUN, Bane.PARALYSIS)
    poisonable = figure.wild and not figure.dead and lingers
    wounded = any(exposure.blow in wound.blows for wound in figure.wounds)
    return (figure.standing or poisonable) and (exposure.blow is None or wounded)


def resist(play: Play, figure: Figure, venom: Venom) -> None:
    if severity := succumbs(play, figure, venom):
        if venom.bane.is_poison and _stuns(play):
            gain(play, figure, condition(Condition.DISTRACTED))
        _RESULTS[venom.bane](play, figure, venom, severity)


def succumbs(play: Play, figure: Figure, venom: Venom) -> int:
    """Roll to resist, and return the severity of a failure, or else 0."""
    kind = venom.bane.kind
    if kind in resistance_of(figure.body).immune_to:
        play.note(VenomFact.IMMUNE, figure, kind=kind)
        return 0
    name = kind.title()
    mods = [Mod(name, venom.mod), hardiness(figure, kind)]
    hooks = [Hook.RESIST_SICKNESS] if kind in (POISON, DISEASE) else []
    mishap = venom.bane in (Bane.MILD, Bane.KNOCKOUT, Bane.LETHAL)
    plan = plan_trait(play, figure, "vigor", *hooks, mods=mods, mishap=mishap)
    roll = check(play, figure, plan, name, VenomFact.SUCCUMBS, VenomFact.RESISTS)
    if roll.successes:
        return 0
    return 2 if roll.critical and mishap and _stuns(play) else 1


def _stuns(play: Play) -> bool:
    """Whether the edition has Stunned and Distracted for these to bring."""
    return play.book.edition is Edition.SWADE


def _hold(
    play: Play, figure: Figure, venom: Venom, held: Condition, fact: Enum, *usual: int
) -> None:
    """Put on a condition for as long as the ability says, or else for `usual` dice of rounds."""
    seconds = venom.seconds or ROUND
    dice = venom.dice or usual
    faces = play.faces(figure, held, *dice)
    length, unit = sum(faces), _UNITS.get(seconds, "minute")
    thrown = " + ".join(f"d{sides} [{face}]" for sides, face in zip(dice, faces, strict=True))
    play.note(fact, figure, number=length, unit=unit if length == 1 else f"{unit}s", dice=thrown)
    earlier = old.span.when if (old := figure.condition(held)) else 0
    until = max(play.table.clock + length * seconds, earlier)
    add_effect(figure, condition(held, Span(Ends.CLOCK, until)))
    lose_hold(play, figure)


def _stun(play: Play, figure: Figure, venom: Venom, severity: int) -> None:
    if _stuns(play):
        gain(play, figure, condition(Condition.STUNNED))
    else:
        shake(play, figure)
        _hold(play, figure, venom, Condition.REELING, VenomFact.REELING, 6)


def _paralyze(play: Play, figure: Figure, venom: Venom, severity: int) -> None:
    if _stuns(play):
        gain(play, figure, condition(Condition.STUNNED))
    _hold(play, figure, venom, Condition.PARALYZED, VenomFact.PARALYZED, 6, 6)


def _as_its_text(play: Play, figure: Figure, venom: Venom, severity: int) -> None:
    play.note(VenomFact.AS_ITS_TEXT, figure)


def _weaken(play: Play, figure: Figure, venom: Venom, severity: int) -> None:
    for _ in range(min(severity, FATIGUE_LIMIT - len(figure.fatigue))):
        tire(play, figure, POISON)
    take_hold(figure, venom)


def _put_to_sleep(play: Play, figure: Figure, venom: Venom, severity: int) -> None:
    if figure.standing:
        faces = play.faces(figure, "poison", 6, 6)
        hours = sum(faces) * severity
        play.note(VenomFact.SLEEPS, figure, number=hours, faces=", ".join(map(str, faces)))
        put_down(play, figure, Health.UNCONSCIOUS, hours=hours)
        take_hold(figure, venom)


def _stiffen(play: Play, figure: Figure, venom: Venom, severity: int) -> None:
    if figure.standing:
        (_paralyze if venom.dice or not _stuns(play) else _stun)(play, figure, venom, severity)
        take_hold(figure, venom)


def _doom(play: Play, figure: Figure, venom: Venom, severity: int) -> None:
    if figure.standing and _stuns(play):
        gain(play, figure, condition(Condition.STUNNED))
    rounds = play.throw(VenomFact.WILL_DIE, figure, 6, 6)
    take_hold(figure, venom, play.table.clock + ROUND * rounds)
    _wound(play, figure, venom, severity)


def _wound(play: Play, figure: Figure, venom: Venom, severity: int) -> None:
    blow = Blow(kinds=(POISON,), id=play.table.new_id())
    enqueue(play, figure, *take_wounds(play, figure, Wounding(blow, severity)))


def _infect(play: Play, figure: Figure, venom: Venom, severity: int) -> None:
    play.note(VenomFact.INFECTED, figure)


def _sicken(play: Play, figure: Figure, venom: Venom, severity: int) -> None:
    """Tire the figure for 2d6 days. It does not catch again what it has."""
    dosed = any(each.form is Form.TREATED and each.period for each in figure.ordeals)
    if not dosed and all(level.cause != DISEASE for level in figure.fatigue):
        tire(play, figure, DISEASE, play.throw(VenomFact.SICKENS, figure, 6, 6) * DAY)


_UNITS = {ROUND: "round", HOUR: "hour"}
_RESULTS: dict[Bane, Callable[[Play, Figure, Venom, int], None]] = {
    Bane.STUN: _stun,
    Bane.PARALYSIS: _paralyze,
    Bane.POISON: _as_its_text,
    Bane.MILD: _weaken,
    Bane.KNOCKOUT: _put_to_sleep,
    Bane.PARALYZING: _stiffen,
    Bane.LETHAL: _doom,
    Bane.WOUNDING: _wound,
    Bane.INFECTION: _infect,
    Bane.DEBILITATING: _sicken,
}
"""Each is given a severity of 2 after a critical failure, and otherwise 1."""
