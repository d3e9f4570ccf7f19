"""What a failed Fear check does, and the Fear table of each edition."""

from collections.abc import Callable
from enum import Enum, auto

from bot.rules.basics.roll_plans import Mod, TraitRoll, added, nonzero
from bot.rules.content.book import FearRow, Fright
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.damage.fatigue import refresh, tire
from bot.rules.damage.injury import add_injury
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Play
from bot.rules.hazards import heart_attack
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.effect import THROUGH_NEXT_TURN, ActiveCondition
from bot.rules.state.figure import Figure, Injury, Lasts
from bot.rules.state.poll import Fear
from bot.rules.status.effects import add_effect, condition, gain, shake

_NAUSEA = "Nausea"
"""The cause of Explorer's Fatigue from gore, which lasts for the encounter."""


class FearFact(Enum):
    FEARLESS = auto()
    SURGE = auto()
    FLEES = auto()
    COWERS = auto()
    MARKED = auto()
    PHOBIA = auto()


class Frightened(Event, frozen=True):
    """A roll on the Fear table."""

    who: Who
    face: int
    mods: tuple[Mod, ...]
    result: str


Consequence = Callable[[Play, Figure], None]


def _scarred(fact: FearFact, name: str) -> Consequence:
    def scar(play: Play, figure: Figure) -> None:
        add_injury(figure, Injury(name, Lasts.PERMANENT, hindrance=name, at=play.table.clock))
        play.note(fact, figure, hindrance=name)

    return scar


def _surge(play: Play, figure: Figure) -> None:
    add_effect(figure, ActiveCondition(Condition.SURGE, span=THROUGH_NEXT_TURN, once=True))
    play.note(FearFact.SURGE, figure, number=play.rules.amount(Condition.SURGE, Hook.ACTION))


def _panic(play: Play, figure: Figure) -> None:
    stats = play.stats(figure)
    if stats.has(Hook.NO_MOVE):
        play.note(FearFact.COWERS, figure)
    elif stats.has(Hook.NO_RUN):
        play.note(FearFact.FLEES, figure, number=stats.pace)
    else:
        die = stats.run_die
        play.throw(FearFact.FLEES, figure, die.sides, plus=stats.pace + die.bonus)
    shake(play, figure)


def _hesitate(play: Play, figure: Figure) -> None:
    if play.stats(figure).has(Hook.HESITANT):
        _panic(play, figure)
    else:
        gain(play, figure, condition(Condition.HESITANT))


_FRIGHTS: dict[Fright, Consequence] = {
    Fright.SURGE: _surge,
    Fright.SHAKEN: shake,
    Fright.PANIC: _panic,
    Fright.HESITATION: _hesitate,
    Fright.MINOR_PHOBIA: _scarred(FearFact.PHOBIA, "Minor Phobia"),
    Fright.MAJOR_PHOBIA: _scarred(FearFact.PHOBIA, "Major Phobia"),
    Fright.MARK: _scarred(FearFact.MARKED, "Mark of Fear"),
    Fright.PALPITATIONS: heart_attack.pounds,
}


def _suffer(play: Play, figure: Figure, row: FearRow) -> None:
    if row.heart_attack and not heart_attack.endures(play, figure):
        heart_attack.stops(play, figure)
        return
    for result in row.results:
        if isinstance(result, Fright):
            _FRIGHTS[result](play, figure)
        else:
            gain(play, figure, condition(result))


def _roll_table(play: Play, figure: Figure, roll: TraitRoll, mod: int) -> str:
    (face,) = play.faces(figure, "fear table", 20)
    mods = nonzero(
        [
            Mod("Fear", max(-mod, 0)),
            Mod("Critical failure", play.book.fear.after_a_critical * roll.critical),
            *play.stats(figure).mods(Hook.FEAR_TABLE),
        ]
    )
    total = max(face + added(mods), 1)
    row = [row for row in play.book.fear.table if row.first <= total][-1]
    play.tell(Frightened(play.who(figure), face, mods, row.name))
    _suffer(play, figure, row)
    return row.name


def _retch(play: Play, figure: Figure, roll: TraitRoll) -> bool:
    """Roll Vigor against Fatigue, and say whether the Fear table follows."""
    if not check(play, figure, plan_trait(play, figure, "vigor"), _NAUSEA).successes:
        tire(play, figure, _NAUSEA)
    return roll.ones > 0


def _sicken(play: Play, figure: Figure, roll: TraitRoll) -> bool:
    """Tire the figure, and say whether the Fear table follows."""
    tire(play, figure, "Fear")
    return roll.critical


def frighten(play: Play, figure: Figure, fear: Fear, roll: TraitRoll, mod: int) -> list[str]:
    """Apply a failed check, and name what came of it."""
    if fear is Fear.TERROR:
        if figure.wild:
            return [_roll_table(play, figure, roll, mod)]
        _panic(play, figure)
        return ["Panic"]

    levels = len(figure.fatigue)
    shake(play, figure)
    worse = (_retch if play.book.fear.gore_calls_for_vigor else _sicken)(play, figure, roll)
    outcome = ["Shaken", "Fatigue"] if len(figure.fatigue) > levels else ["Shaken"]
    if worse and figure.standing:
        outcome.append(_roll_table(play, figure, roll, mod))
    return outcome


def settle_stomachs(play: Play, figures: list[Figure]) -> None:
    for figure in figures:
        for level in figure.fatigue:
            if level.cause == _NAUSEA:
                refresh(play, figure, level)
