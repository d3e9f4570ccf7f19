"""Going down and getting up: Wounds healed, Fatigue, death."""

from collections.abc import Callable
from enum import Enum, auto

from bot.rules.effect import Source
from bot.rules.effects import drop, is_from, lose_hold, remove
from bot.rules.events import Event, Who
from bot.rules.figure import Down, Fatigue, Figure, Health, Wound
from bot.rules.hooks import Hook
from bot.rules.injury import lift_healed
from bot.rules.links import let_go
from bot.rules.play import Play
from bot.rules.steps import Blow
from bot.rules.table import HOUR

FATIGUE_LIMIT = 2


class HealthFact(Enum):
    OUT_FOR_HOURS = auto()
    DEAD = auto()
    CHEATS_DEATH = auto()
    FAILS_TO_CHEAT_DEATH = auto()
    UP = auto()
    FATIGUED = auto()
    EXHAUSTED = auto()
    COLLAPSED = auto()
    RESTED = auto()


class Healed(Event, frozen=True):
    who: Who
    wounds: int
    left: int


def put_down(
    play: Play,
    figure: Figure,
    health: Health,
    blow: Blow | None = None,
    *,
    hours: int | None = None,
    by_fatigue: bool = False,
) -> None:
    """Take a figure out of the fight, without telling. It wakes by itself only given `hours`."""
    now = play.table.clock
    wakes = None if hours is None else now + hours * HOUR
    figure.down = Down(health, blow, now, wakes, by_fatigue)
    figure.shaken = False
    drop(figure, *(id for id, rule in play.rules.conditions.items() if rule.ends_when_down))
    remove(figure, lambda effect: is_from(effect, Source.FULL_DEFENSE))
    figure.turn = figure.turn.ended()
    lose_hold(play, figure)
    let_go(play, figure)


def knock_out(
    play: Play, figure: Figure, blow: Blow | None, *dice: int, by_fatigue: bool = False
) -> None:
    hours = play.throw(HealthFact.OUT_FOR_HOURS, figure, *dice)
    put_down(play, figure, Health.UNCONSCIOUS, blow, hours=hours, by_fatigue=by_fatigue)


def kill(play: Play, figure: Figure, blow: Blow | None = None) -> None:
    if play.stats(figure).has(Hook.HARDER_TO_KILL):
        (face,) = play.faces(figure, "harder to kill", 6)
        lives = face % 2 == 0
        fact = HealthFact.CHEATS_DEATH if lives else HealthFact.FAILS_TO_CHEAT_DEATH
        play.note(fact, figure, number=face)
        if lives:
            put_down(play, figure, Health.INCAPACITATED, blow)
            return
    put_down(play, figure, Health.DEAD, blow)
    play.note(HealthFact.DEAD, figure)


def get_up(play: Play, figure: Figure) -> None:
    figure.down = None
    figure.fatigue = figure.fatigue[:FATIGUE_LIMIT]
    play.note(HealthFact.UP, figure)


def add_wounds(play: Play, figure: Figure, count: int, blow: Blow) -> bool:
    """Record as many as the figure can carry, and say whether there were more than that."""
    room = max(play.stats(figure).wound_limit - len(figure.wounds), 0)
    now = play.table.clock
    if room:
        figure.wounds += (Wound((blow.id,), now, blow.kinds),) * min(count, room)
    elif figure.wounds:
        *older, last = figure.wounds
        kinds = tuple(dict.fromkeys(last.kinds + blow.kinds))
        figure.wounds = (*older, Wound((*last.blows[-9:], blow.id), now, kinds))
    return count > room


def heal_wounds(
    play: Play, figure: Figure, count: int, eligible: Callable[[Wound], bool] = lambda wound: True
) -> int:
    """Heal the newest eligible Wounds, end their injuries, and say how many went."""
    places = [place for place, wound in enumerate(figure.wounds) if eligible(wound)][::-1][:count]
    if places:
        figure.wounds = tuple(w for place, w in enumerate(figure.wounds) if place not in places)
        play.tell(Healed(play.who(figure), len(places), len(figure.wounds)))
        lift_healed(play, figure)
    return len(places)


def tire(play: Play, figure: Figure, cause: str = "") -> None:
    """Add one level of Fatigue. The third Incapacitates, and the cause says for how long."""
    if figure.dead or len(figure.fatigue) > FATIGUE_LIMIT:
        return
    figure.fatigue += (Fatigue(cause, play.table.clock),)
    facts = (HealthFact.FATIGUED, HealthFact.EXHAUSTED, HealthFact.COLLAPSED)
    play.note(facts[len(figure.fatigue) - 1], figure, number=-play.stats(figure).fatigue_penalty)
    if len(figure.fatigue) > FATIGUE_LIMIT and figure.standing:
        put_down(play, figure, Health.INCAPACITATED, by_fatigue=True)


def refresh(play: Play, figure: Figure, level: Fatigue) -> None:
    """Lift one level of Fatigue. One who merely collapsed gets up; one knocked out sleeps on."""
    levels = list(figure.fatigue)
    levels.remove(level)
    figure.fatigue = tuple(levels)
    play.note(HealthFact.RESTED, figure, number=len(levels))
    if figure.down and figure.down.by_fatigue and figure.down.health is Health.INCAPACITATED:
        get_up(play, figure)
