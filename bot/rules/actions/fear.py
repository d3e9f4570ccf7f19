"""What a failed Fear check does, and the Fear table of each edition."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.actions import heart
from bot.rules.checks import check, plan_trait
from bot.rules.dice import Mod, TraitRoll, added, nonzero
from bot.rules.effects import condition, gain, put, shake, through_next_turn
from bot.rules.events import Event, Who
from bot.rules.figure import Figure, Injury, Lasts
from bot.rules.health import refresh, tire
from bot.rules.hooks import Hook
from bot.rules.injury import MAX_INJURIES
from bot.rules.play import Play
from bot.rules.poll import Fear
from bot.rules.settings import Edition

FEAR_TRAITS = {Edition.EXPLORER: "guts", Edition.SWADE: "spirit"}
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


def _suffers(name: str) -> Consequence:
    return lambda play, figure: gain(play, figure, condition(name))


def _scarred(fact: FearFact, name: str) -> Consequence:
    def scar(play: Play, figure: Figure) -> None:
        injury = Injury(name, Lasts.PERMANENT, hindrance=name, at=play.table.clock)
        figure.injuries = (*figure.injuries, injury)[-MAX_INJURIES:]
        play.note(fact, figure, name=name)

    return scar


def _surge(play: Play, figure: Figure) -> None:
    put(figure, replace(through_next_turn("Surge"), once=True))
    play.note(FearFact.SURGE, figure)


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
    already = play.stats(figure).has(Hook.HESITANT)
    (_panic if already else _suffers("Hesitant"))(play, figure)


def _heart_attack(survived: Consequence) -> Consequence:
    def strike(play: Play, figure: Figure) -> None:
        (survived if heart.endures(play, figure) else heart.stops)(play, figure)

    return strike


class Row(NamedTuple):
    first: int
    name: str
    consequences: tuple[Consequence, ...]


_STUN = _suffers("Stunned")
_MARK = _scarred(FearFact.MARKED, "Mark of Fear")
_MINOR_PHOBIA = _scarred(FearFact.PHOBIA, "Minor Phobia")
_MAJOR_PHOBIA = _scarred(FearFact.PHOBIA, "Major Phobia")

TABLES = {
    Edition.EXPLORER: (
        Row(1, "Surge", (_surge,)),
        Row(5, "Shaken", (shake,)),
        Row(9, "Panic", (_panic,)),
        Row(13, "Minor Phobia", (_MINOR_PHOBIA,)),
        Row(17, "Major Phobia", (_MAJOR_PHOBIA,)),
        Row(19, "Mark of Fear", (_MARK, shake)),
        Row(21, "Heart Attack", (_heart_attack(heart.pounds),)),
    ),
    Edition.SWADE: (
        Row(1, "Surge", (_surge,)),
        Row(4, "Distracted", (_suffers("Distracted"),)),
        Row(7, "Vulnerable", (_suffers("Vulnerable"),)),
        Row(10, "Shaken", (shake,)),
        Row(13, "Mark of Fear", (_MARK, _STUN)),
        Row(14, "Hesitant", (_hesitate,)),
        Row(16, "Panic", (_panic,)),
        Row(18, "Minor Phobia", (_MINOR_PHOBIA,)),
        Row(20, "Major Phobia", (_MAJOR_PHOBIA,)),
        Row(22, "Heart Attack", (_heart_attack(_STUN),)),
    ),
}
_AFTER_A_CRITICAL = {Edition.EXPLORER: 0, Edition.SWADE: 2}


def _roll_table(play: Play, figure: Figure, roll: TraitRoll, mod: int) -> str:
    edition = play.book.edition
    (face,) = play.faces(figure, "fear table", 20)
    mods = nonzero(
        [
            Mod("Fear", max(-mod, 0)),
            Mod("Critical failure", _AFTER_A_CRITICAL[edition] * roll.critical),
            *play.stats(figure).mods(Hook.FEAR_TABLE),
        ]
    )
    total = max(face + added(mods), 1)
    row = [row for row in TABLES[edition] if row.first <= total][-1]
    play.tell(Frightened(play.who(figure), face, mods, row.name))
    for consequence in row.consequences:
        consequence(play, figure)
    return row.name


def _retch(play: Play, figure: Figure, roll: TraitRoll) -> bool:
    if not check(play, figure, plan_trait(play, figure, "vigor"), _NAUSEA).successes:
        tire(play, figure, _NAUSEA)
    return roll.dice[0] == (1,)


def _sicken(play: Play, figure: Figure, roll: TraitRoll) -> bool:
    tire(play, figure, "Fear")
    return roll.critical


_GORE = {Edition.EXPLORER: _retch, Edition.SWADE: _sicken}
"""What gore does besides Shaking. Each says whether the Fear table follows."""


def frighten(play: Play, figure: Figure, fear: Fear, roll: TraitRoll, mod: int) -> list[str]:
    """Apply a failed check, and name what came of it."""
    if fear is Fear.TERROR:
        if figure.wild:
            return [_roll_table(play, figure, roll, mod)]
        _panic(play, figure)
        return ["Panic"]

    levels = len(figure.fatigue)
    shake(play, figure)
    worse = _GORE[play.book.edition](play, figure, roll)
    outcome = ["Shaken", "Fatigue"] if len(figure.fatigue) > levels else ["Shaken"]
    if worse and figure.standing:
        outcome.append(_roll_table(play, figure, roll, mod))
    return outcome


def settle_stomachs(play: Play, figures: list[Figure]) -> None:
    for figure in figures:
        for level in figure.fatigue:
            if level.cause == _NAUSEA:
                refresh(play, figure, level)
