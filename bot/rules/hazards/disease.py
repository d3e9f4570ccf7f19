"""A disease that has been caught: its course, its treatment and its cure."""

from enum import Enum, auto

from bot.rules.basics.clock import DAY, HOUR, ROUND
from bot.rules.basics.roll_plans import typed_mod
from bot.rules.content.hazards import Form, Hazard, hazard_behind
from bot.rules.damage.fatigue import refresh, tire
from bot.rules.damage.resolve import enqueue
from bot.rules.damage.wounds import take_wounds
from bot.rules.engine.left_out import leave_out
from bot.rules.engine.play import Play
from bot.rules.hazards.exposure import leave, put, rule_of, treat, withstand
from bot.rules.state.damage_steps import Blow, Wounding
from bot.rules.state.figure import FATIGUE_LIMIT, Fatigue, Figure, Timer
from bot.rules.state.ordeal import Ordeal

DOSE = 4 * HOUR


class DiseaseFact(Enum):
    CHRONIC = auto()
    LETHAL = auto()
    EXHAUSTING = auto()
    TIRING = auto()
    QUIET = auto()
    LAST_NIGHT = auto()
    DOSED = auto()
    DOSE_WEARS_OFF = auto()
    STOPPED = auto()


def _levels(figure: Figure) -> list[Fatigue]:
    return [each for each in figure.fatigue if hazard_behind(each.cause) is Hazard.DISEASE]


def _case(figure: Figure, form: Form) -> Ordeal | None:
    return next((each for each in figure.ordeals if each.key == (Hazard.DISEASE, form)), None)


def is_sick(figure: Figure) -> bool:
    return bool(_levels(figure)) or any(each.hazard is Hazard.DISEASE for each in figure.ordeals)


def is_lethally_sick(figure: Figure) -> bool:
    return _case(figure, Form.LETHAL) is not None


def catch(play: Play, figure: Figure, form: Form, period: int = 0) -> None:
    """Give the figure a chronic or a lethal disease, unless it has one already."""
    if _case(figure, form):
        return
    if form is Form.CHRONIC:
        put(figure, Ordeal(Hazard.DISEASE, form=form))
        play.note(DiseaseFact.CHRONIC, figure)
        return
    next_turn = play.dealt and period == ROUND
    put(
        figure,
        Ordeal(Hazard.DISEASE, play.table.clock + period * (not next_turn), period, (), form),
    )
    play.note(DiseaseFact.LETHAL, figure)
    tire(play, figure, Hazard.DISEASE)


def run_course(play: Play, figure: Figure, ordeal: Ordeal) -> None:
    """Roll against a lethal disease's next Wound, or let a dose wear off."""
    if ordeal.form is Form.TREATED:
        leave(play, figure, ordeal)
        if ordeal.period or any(each.hazard is Hazard.DISEASE for each in figure.ordeals):
            play.note(DiseaseFact.DOSE_WEARS_OFF, figure)
            tire(play, figure, Hazard.DISEASE, ordeal.period)
    elif not withstand(play, figure, Hazard.DISEASE).successes:
        blow = Blow(kinds=("disease",), id=play.table.new_id())
        enqueue(play, figure, *take_wounds(play, figure, Wounding(blow, 1)))


def night_begins(play: Play, figures: list[Figure]) -> None:
    """Roll for how each chronic disease is on this game night."""
    for figure in figures:
        if figure.dead or not _case(figure, Form.CHRONIC):
            continue
        if not play.stats(figure).die("vigor"):
            leave_out(play, figure, rule_of(play, Hazard.DISEASE).title, "vigor")
            continue
        verdicts = (DiseaseFact.EXHAUSTING, DiseaseFact.TIRING, DiseaseFact.QUIET)
        roll = withstand(play, figure, Hazard.DISEASE, (), *verdicts, tiring=False)
        wanted = max(FATIGUE_LIMIT - roll.successes, 0) + is_lethally_sick(figure)
        had = [each for each in _levels(figure) if not each.lasts]
        for level in had[wanted:]:
            refresh(play, figure, level)
        for _ in range(wanted - len(had)):
            tire(play, figure, Hazard.DISEASE)
        if roll.critical:
            play.note(DiseaseFact.LAST_NIGHT, figure)


def cure(play: Play, figure: Figure) -> None:
    figure.ordeals = tuple(each for each in figure.ordeals if each.hazard is not Hazard.DISEASE)
    for level in _levels(figure):
        refresh(play, figure, level)


def _heals(play: Play, healer: Figure, mod: int) -> bool:
    return treat(play, healer, "Treating disease", typed_mod(mod)) > 0


def stop_lethal(play: Play, healer: Figure, patient: Figure, mod: int) -> bool:
    """Roll Healing against a lethal disease, if the patient has one."""
    case = None if patient.dead else _case(patient, Form.LETHAL)
    if case and _heals(play, healer, mod):
        leave(play, patient, case)
        play.note(DiseaseFact.STOPPED, patient)
    return case is not None


def dose(play: Play, healer: Figure, patient: Figure, mod: int) -> bool:
    """Roll Healing to keep off a level of a disease's Fatigue, at most once a day."""
    now, levels = play.table.clock, _levels(patient)
    if not levels or now < patient.timers.get(Timer.DOSED, now - DAY) + DAY:
        return False
    patient.timers[Timer.DOSED] = now
    if _heals(play, healer, mod):
        level = levels[-1]
        left = max(level.at + level.lasts - now - DOSE, 0) if level.lasts else 0
        put(patient, Ordeal(Hazard.DISEASE, now + DOSE, left, form=Form.TREATED))
        play.note(DiseaseFact.DOSED, patient, number=DOSE // HOUR)
        refresh(play, patient, level)
    return True
