"""Going down and getting up: being put out of the fight, knocked out or killed."""

from enum import Enum, auto

from bot.rules.basics.clock import HOUR
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.state.damage_steps import Blow
from bot.rules.state.effect import Source
from bot.rules.state.figure import FATIGUE_LIMIT, Down, Figure, Health
from bot.rules.status.effects import drop, is_from, lose_hold, remove
from bot.rules.status.links import let_go


class HealthFact(Enum):
    OUT_FOR_HOURS = auto()
    DEAD = auto()
    CHEATS_DEATH = auto()
    FAILS_TO_CHEAT_DEATH = auto()
    HITS_COME_TOO_LATE = auto()
    UP = auto()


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
    others = tuple(step for step in figure.queue if not isinstance(step, Blow))
    if others != figure.queue and finished(play, figure):
        figure.queue = others
        play.note(HealthFact.HITS_COME_TOO_LATE, figure)


def get_up(play: Play, figure: Figure) -> None:
    figure.down = None
    figure.fatigue = figure.fatigue[:FATIGUE_LIMIT]
    play.note(HealthFact.UP, figure)


def finished(view: View, figure: Figure) -> bool:
    """Whether the figure is so far out of the fight that more damage would change nothing."""
    out = figure.dead or not (figure.standing or figure.wild)
    return out and not view.stats(figure).has(Hook.FAST_REGENERATION)
