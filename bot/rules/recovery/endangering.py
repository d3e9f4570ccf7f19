"""/gm hazard: putting figures in a hazard, playing out a stretch of it, and ending it."""

from bot.rules.basics.clock import DAY, ROUND
from bot.rules.basics.hint import Hint
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.content.hazards import Hazard
from bot.rules.damage.resolve import require_affordable, require_few
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Event, Groups, Who
from bot.rules.engine.figure_lookup import Ref, several
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.hazards import disease
from bot.rules.hazards.exposure import ordeal_of, put
from bot.rules.hazards.onset import SUDDEN, meet
from bot.rules.hazards.ordeals import Escaped, get_out
from bot.rules.hazards.poisoning import cure_poison
from bot.rules.hazards.terms import Terms, read_terms
from bot.rules.recovery import hunger
from bot.rules.recovery.passing_time import MAX_DAYS, party, pass_time
from bot.rules.recovery.schedule import Stretch
from bot.rules.recovery.tidings import tidings
from bot.rules.state.figure import Figure, ids
from bot.rules.state.ordeal import Ordeal
from bot.rules.status.action_economy import unsettled_hit
from bot.rules.status.effects import drop

_NEEDS = {Hazard(need.cause): need for need in hunger.NEEDS}
_MOST_DICE_EACH = 10


class Endangered(Event, frozen=True):
    terms: Terms
    figures: tuple[Who, ...]

    @property
    def subjects(self) -> Groups:
        return [self.figures]


class Danger(Value, frozen=True):
    """A hazard as the GM has typed it."""

    hazard: Hazard
    who: Ref | None = None
    amount: str | None = None
    situation: str | None = None
    mod: int = 0


def move_for(view: View, danger: Danger, seconds: int | None, *, end: bool) -> Move:
    """The move that the command comes to.

    Given no time, a slow hazard is played up to its next roll, unless a fight is under way.
    """
    if end:
        if seconds or danger != Danger(danger.hazard, danger.who):
            raise Refusal("To end a hazard, give only its kind and who.")
        return EndHazard(danger.hazard, danger.who)
    if danger.hazard in SUDDEN and seconds:
        cause = f"{danger.hazard.title()} takes no time. Move the clock afterwards."
        raise Refusal(cause, Hint("gm time", minutes=1))
    slow = danger.hazard not in SUDDEN and _terms(view, danger).period > ROUND
    waits = seconds is None and slow and not view.dealt
    return Endure(danger, seconds) if seconds or waits else Endanger(danger)


def _terms(view: View, danger: Danger) -> Terms:
    return read_terms(view, danger.hazard, danger.amount, danger.situation, danger.mod)


def _begin(play: Play, danger: Danger, *, at_once: bool) -> list[Figure]:
    terms, hazard = _terms(play, danger), danger.hazard
    named = several(play, danger.who) if danger.who else party(play)
    figures = [each for each in named if not each.dead]
    if not figures:
        raise Refusal("There is nobody alive here to face it.", Hint("fight join", name="Ana"))
    waiting = next((each for each in figures if each.waiting), None)
    if waiting and hazard in (Hazard.POISON, Hazard.DISEASE):
        raise unsettled_hit(waiting)
    if hazard in SUDDEN:
        require_few(len(figures))
    if terms.dice or hazard is Hazard.FALLING:
        require_affordable(len(figures) * (len(terms.dice) or _MOST_DICE_EACH))

    play.tell(Endangered(terms, play.roll_call(figures)))
    for figure in figures:
        if need := _NEEDS.get(hazard):
            play.stats(figure).needed_die("vigor")
            hunger.go_without(play, figure, [need])
            put(figure, Ordeal(hazard, None, terms.period, terms.mods))
        else:
            meet(play, figure, terms, at_once=at_once)
    if hazard not in SUDDEN and not all(each.hidden for each in figures):
        play.offer(Choice.END_HAZARD, EndHazard(hazard, ids(figures)))
    return figures


class Endanger(Move, frozen=True, tag="Endanger"):
    gm_only = True
    danger: Danger

    def apply(self, play: Play) -> None:
        _begin(play, self.danger, at_once=True)


class Endure(Move, frozen=True, tag="Endure"):
    """Let time pass in a hazard: so many seconds, or else until its next roll."""

    gm_only = private = True
    danger: Danger
    seconds: int | None = None

    def apply(self, play: Play) -> None:
        if not 0 <= (self.seconds or 0) <= MAX_DAYS * DAY:
            raise Refusal(f"One command moves the clock by up to {MAX_DAYS} days.")
        now = play.table.clock
        stretch = Stretch(now, resting=self.danger.hazard in _NEEDS)
        with tidings(play):
            figures = _begin(play, self.danger, at_once=False)
            dues = (self._next_roll(play, each, stretch) for each in figures)
            soonest = min((at for at in dues if at is not None), default=now)
            seconds = self.seconds or max(soonest - now, 0) or _terms(play, self.danger).period
            pass_time(play, seconds, stretch)

    def _next_roll(self, play: Play, figure: Figure, stretch: Stretch) -> int | None:
        if need := _NEEDS.get(self.danger.hazard):
            due = hunger.privation(need, play, figure, stretch)
            return due.at if due else None
        ordeal = ordeal_of(figure, self.danger.hazard)
        return ordeal.due if ordeal else None


class EndHazard(Move, frozen=True, tag="EndHazard"):
    """Take figures out of a hazard: those named, or else all who are in it."""

    gm_only = True
    hazard: Hazard
    who: Ref | None = None

    def apply(self, play: Play) -> None:
        if isinstance(self.who, str):
            named = several(play, self.who)
        else:
            named = [each for each in play.table.figures if not self.who or each.id in self.who]
        figures = [each for each in named if not each.dead and self._afflicts(each)]
        if not figures:
            whom = "Nobody named" if self.who else "Nobody"
            raise Refusal(f"{whom} is in that hazard now.", Hint("gm screen"))
        play.tell(Escaped(self.hazard, play.roll_call(figures)))
        for figure in figures:
            self._free(play, figure)

    def _afflicts(self, figure: Figure) -> bool:
        match self.hazard:
            case Hazard.POISON:
                return figure.has(Condition.POISONED)
            case Hazard.FIRE:
                return figure.has(Condition.BURNING)
            case Hazard.DISEASE:
                return disease.is_sick(figure)
            case Hazard.HUNGER | Hazard.THIRST:
                return hunger.lacks(figure, _NEEDS[self.hazard])
        return ordeal_of(figure, self.hazard) is not None

    def _free(self, play: Play, figure: Figure) -> None:
        match self.hazard:
            case Hazard.POISON:
                cure_poison(play, figure, figure.poisoning.venom.bane if figure.poisoning else None)
            case Hazard.FIRE:
                drop(figure, Condition.BURNING)
            case Hazard.DISEASE:
                disease.cure(play, figure)
            case Hazard.HUNGER | Hazard.THIRST:
                hunger.provide(play, figure, [_NEEDS[self.hazard]])
        if ordeal := ordeal_of(figure, self.hazard):
            get_out(play, figure, ordeal)
