"""A hazard that goes on: its rolls as turns or hours pass, a collapse, and a rescue."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.clock import HOUR, ROUND
from bot.rules.basics.roll_plans import Mod, typed_mod
from bot.rules.content.conditions import Condition
from bot.rules.content.hazards import Collapse, Form, Hazard
from bot.rules.damage.down import finished, kill, knock_out
from bot.rules.damage.fatigue import refresh, tire
from bot.rules.damage.injury import add_injury
from bot.rules.engine.events import Event, Groups, Who
from bot.rules.engine.left_out import leave_out
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.hazards import disease
from bot.rules.hazards.exposure import (
    has_collapsed,
    leave,
    put,
    require_numbers,
    rule_of,
    shelter,
    treat,
    withstand,
)
from bot.rules.hazards.fire import burn
from bot.rules.state.figure import Figure, Injury, Lasts
from bot.rules.state.ordeal import Ordeal, Stage


class OrdealFact(Enum):
    NO_HEADWAY = auto()
    SWIMS = auto()
    NO_AIR = auto()
    HOLDS_ON = auto()
    LETS_GO = auto()
    WILL_FREEZE = auto()
    CLINGS_ON = auto()
    HEAT_STROKE = auto()
    SUCCUMBS = auto()
    REVIVED = auto()


class Suffocating(Event, frozen=True):
    who: Who
    seconds: int
    revival: int


class Escaped(Event, frozen=True):
    hazard: Hazard
    figures: tuple[Who, ...]

    @property
    def subjects(self) -> Groups:
        return [self.figures]


def is_possible(ordeal: Ordeal) -> bool:
    """Whether play could have led to an ordeal that has come from outside."""
    if ordeal.hazard in (Hazard.BRUISES, Hazard.FALLING, Hazard.POISON) or ordeal.rolls < 0:
        return False
    if ordeal.form is Form.CHRONIC:
        return ordeal == Ordeal(Hazard.DISEASE, form=Form.CHRONIC)
    treated = ordeal.key == (Hazard.DISEASE, Form.TREATED) and ordeal.stage is Stage.ENDURING
    return ordeal.period >= (0 if treated else ROUND)


def next_due(figure: Figure) -> int | None:
    """When the first of a figure's ordeals has something to do. 0 is at once."""
    times = (0 if _outdated(figure, each) else each.due for each in figure.ordeals)
    return min((at for at in times if at is not None), default=None)


def _outdated(figure: Figure, ordeal: Ordeal) -> bool:
    """Whether another rule has killed the figure, got it up, or put out its fire."""
    stale = ordeal.stage is not Stage.ENDURING and not has_collapsed(figure)
    return stale or _is_over(figure, ordeal)


def _is_over(figure: Figure, ordeal: Ordeal) -> bool:
    """Whether it can do no more. An Extra that damage has felled is left to the Aftermath."""
    felled = figure.down is not None and not (figure.wild or figure.down.by_fatigue)
    put_out = ordeal.hazard is Hazard.FIRE and not figure.has(Condition.BURNING)
    return figure.dead or felled or put_out


def undergo(play: Play, figure: Figure, *, by_turns: bool = False) -> None:
    """Do what is due in each of a figure's ordeals. In a fight, fire has its own rule."""
    now = play.table.clock
    for ordeal in figure.ordeals:
        if _outdated(figure, ordeal):
            _reset(play, figure, ordeal)
        elif ordeal.due is not None and ordeal.due <= now:
            put(figure, ordeal := replace(ordeal, due=now + ordeal.period))
            if not (by_turns and ordeal.hazard is Hazard.FIRE):
                _bear(play, figure, ordeal)


def _reset(play: Play, figure: Figure, ordeal: Ordeal) -> None:
    if _is_over(figure, ordeal) or ordeal.stage is Stage.CARRIED_OUT:
        leave(play, figure, ordeal)
    else:
        put(figure, replace(ordeal, stage=Stage.ENDURING, due=play.table.clock + ordeal.period))


def _bear(play: Play, figure: Figure, ordeal: Ordeal) -> None:
    hazard = ordeal.hazard
    if ordeal.fatal:
        _succumb(play, figure, ordeal)
    elif finished(play, figure) and (hazard is Hazard.FIRE or ordeal.form is Form.LETHAL):
        leave(play, figure, ordeal)
    elif hazard is Hazard.FIRE:
        burn(play, [figure])
    elif hazard is Hazard.DISEASE:
        if ordeal.form is Form.TREATED or _can_roll(play, figure, hazard):
            disease.run_course(play, figure, ordeal)
    elif shelter(play, figure, hazard) or not _can_roll(play, figure, hazard):
        return
    elif ordeal.stage is Stage.COLLAPSED:
        put(figure, replace(ordeal, due=play.table.clock + HOUR))
        if not withstand(play, figure, hazard, ordeal.mods, tiring=False).successes:
            _succumb(play, figure, ordeal)
    else:
        if not has_collapsed(figure):
            _struggle(play, figure, ordeal)
        if has_collapsed(figure):
            _collapse(play, figure, ordeal)


def _can_roll(play: Play, figure: Figure, hazard: Hazard) -> bool:
    """Whether the figure has every number that the hazard needs. If not, the table is told."""
    try:
        require_numbers(play, figure, hazard)
    except MissingNumber as lack:
        leave_out(play, figure, rule_of(play, hazard).title, lack.number)
        return False
    return True


def _struggle(play: Play, figure: Figure, ordeal: Ordeal) -> None:
    hazard, rule = ordeal.hazard, rule_of(play, ordeal.hazard)
    if hazard is Hazard.DROWNING and (ordeal.form is not Form.USUAL or figure.down):
        play.note(OrdealFact.NO_AIR, figure)
        tire(play, figure, hazard)
        return

    put(figure, replace(ordeal, rolls=min(ordeal.rolls + 1, len(rule.worsens))))
    worse = rule.worsens[min(ordeal.rolls, len(rule.worsens) - 1)] if rule.worsens else 0
    mods = (Mod(rule.title, worse), *ordeal.mods)
    roll = withstand(play, figure, hazard, mods, *_VERDICTS.get(hazard, ()))
    if roll.successes and hazard is Hazard.ELECTRICITY:
        leave(play, figure, ordeal)
    elif roll.critical if rule.only_a_critical_tires else not roll.successes:
        tire(play, figure, hazard)


_VERDICTS = {
    Hazard.DROWNING: (OrdealFact.NO_HEADWAY, OrdealFact.SWIMS),
    Hazard.ELECTRICITY: (OrdealFact.HOLDS_ON, OrdealFact.LETS_GO),
}


def _collapse(play: Play, figure: Figure, ordeal: Ordeal) -> None:
    rule, now = rule_of(play, ordeal.hazard), play.table.clock
    put(figure, replace(ordeal, stage=Stage.COLLAPSED, due=None))
    match rule.collapse:
        case Collapse.SLEEPS:
            leave(play, figure, ordeal)
            if figure.down and figure.down.by_fatigue:
                knock_out(play, figure, None, 6, 6, by_fatigue=True)
        case Collapse.FREEZES:
            hours = play.throw(OrdealFact.WILL_FREEZE, figure, 6, 6)
            put(figure, replace(ordeal, stage=Stage.DYING, due=now + hours * HOUR))
        case Collapse.CLINGS_ON:
            play.note(OrdealFact.CLINGS_ON, figure)
            put(figure, replace(ordeal, stage=Stage.COLLAPSED, due=now + HOUR))
        case Collapse.SUFFOCATES:
            seconds = rule.lingers * play.stats(figure).needed_die("vigor").sides
            play.tell(Suffocating(play.who(figure), seconds, rule.revival))
            put(figure, replace(ordeal, stage=Stage.DYING, due=now + seconds))
        case Collapse.HEAT_STROKE:
            _heat_stroke(play, figure, ordeal)
        case Collapse.SICKENS:
            disease.catch(play, figure, Form.CHRONIC)


def _heat_stroke(play: Play, figure: Figure, ordeal: Ordeal) -> None:
    roll = withstand(play, figure, Hazard.HEAT, tiring=False)
    if roll.critical:
        _succumb(play, figure, ordeal)
    elif not roll.successes:
        for trait in rule_of(play, Hazard.HEAT).lowers:
            add_injury(figure, Injury("Heat Stroke", Lasts.PERMANENT, trait, at=play.table.clock))
            play.note(OrdealFact.HEAT_STROKE, figure, attribute=trait.title())


def _succumb(play: Play, figure: Figure, ordeal: Ordeal) -> None:
    leave(play, figure, ordeal)
    play.note(OrdealFact.SUCCUMBS, figure, hazard=ordeal.hazard)
    kill(play, figure)


def get_out(play: Play, figure: Figure, ordeal: Ordeal) -> None:
    """Take a figure out of a hazard. One who has stopped breathing has still to be revived."""
    rule = rule_of(play, ordeal.hazard)
    if _needs_reviving(play, figure, ordeal) and ordeal.due is not None:
        put(figure, replace(ordeal, stage=Stage.CARRIED_OUT))
        play.tell(Suffocating(play.who(figure), ordeal.due - play.table.clock, rule.revival))
    else:
        leave(play, figure, ordeal)


def has_stopped_breathing(view: View, figure: Figure) -> bool:
    return any(_needs_reviving(view, figure, each) for each in figure.ordeals)


def _needs_reviving(view: View, figure: Figure, ordeal: Ordeal) -> bool:
    suffocates = rule_of(view, ordeal.hazard).collapse is Collapse.SUFFOCATES
    return suffocates and ordeal.fatal and not _outdated(figure, ordeal)


def revive(play: Play, healer: Figure, patient: Figure, mod: int) -> bool:
    """Roll Healing for a patient who has stopped breathing, if this one has."""
    for ordeal in patient.ordeals:
        if _needs_reviving(play, patient, ordeal):
            rule = rule_of(play, ordeal.hazard)
            mods = [Mod(rule.title, rule.revival), typed_mod(mod)]
            if treat(play, healer, "Reviving", *mods):
                leave(play, patient, ordeal)
                play.note(OrdealFact.REVIVED, patient)
                refresh(play, patient, patient.fatigue[-1])
            return True
    return False


def turn_begins(play: Play, figures: list[Figure]) -> None:
    for figure in figures:
        if figure.ordeals and figure.standing:
            undergo(play, figure, by_turns=True)


def round_begins(play: Play, figures: list[Figure]) -> None:
    """Go on with the ordeals of those who are down, since they may have no turn."""
    for figure in figures:
        if figure.ordeals and figure.down:
            undergo(play, figure, by_turns=True)


def fight_ends(play: Play, figures: list[Figure]) -> None:
    """Take everyone out of the hazards that count in rounds, as a fight's fires go out."""
    out: dict[Hazard, list[Who]] = {}
    for figure in figures:
        for ordeal in figure.ordeals:
            if ordeal.period == ROUND and ordeal.hazard not in (Hazard.DISEASE, Hazard.FIRE):
                out.setdefault(ordeal.hazard, []).append(play.who(figure))
                get_out(play, figure, ordeal)
    for hazard, whos in out.items():
        play.tell(Escaped(hazard, tuple(whos)))
