"""What each hazard does to a figure that meets it."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.clock import ROUND
from bot.rules.basics.roll_plans import DamagePlan, Mod, added
from bot.rules.basics.settings import Edition
from bot.rules.content.conditions import Condition
from bot.rules.content.hazards import Form, Hazard
from bot.rules.damage.fatigue import tire
from bot.rules.damage.resolve import deal_damage
from bot.rules.engine.play import Play
from bot.rules.hazards import disease
from bot.rules.hazards.exposure import immunity, ordeal_of, put, require_numbers, shelter, withstand
from bot.rules.hazards.falling import fall
from bot.rules.hazards.fire import ignite
from bot.rules.hazards.ordeals import undergo
from bot.rules.hazards.terms import Terms
from bot.rules.hazards.venom import resist, succumbs
from bot.rules.state.damage_steps import Blow
from bot.rules.state.figure import Figure
from bot.rules.state.ordeal import Ordeal, Stage
from bot.rules.state.venom import Bane, Venom
from bot.rules.status.effects import condition, gain, shake

_HOUSEHOLD = Mod("Shock", -2)


class OnsetFact(Enum):
    SAFE = auto()
    HOLDS_BREATH = auto()
    GRIPPED = auto()


def meet(play: Play, figure: Figure, terms: Terms, *, at_once: bool) -> None:
    """Expose a figure to a hazard. With `at_once`, one that counts in rounds is rolled now."""
    sudden = SUDDEN.get(terms.hazard)
    if cause := shelter(play, figure, terms.hazard, damage=bool(terms.dice)):
        play.note(OnsetFact.SAFE, figure, rule=cause)
    # A power may run out while the hazard lasts, so its bearer is put in it all the same.
    if sudden is None and not immunity(play, figure, terms.hazard):
        _enter(play, figure, terms, at_once=at_once and terms.period == ROUND)
    elif sudden and not cause:
        sudden(play, figure, terms)


def _enter(play: Play, figure: Figure, terms: Terms, *, at_once: bool) -> None:
    """Put a figure in a hazard, or change the terms of one that it is in and keep its count."""
    now, old = play.table.clock, ordeal_of(figure, terms.hazard)
    # Ask now, since the turns and the clock will not stop for a missing number.
    require_numbers(play, figure, terms.hazard)

    new = Ordeal(terms.hazard, now + terms.period, terms.period, terms.mods, terms.form)
    if old and old.stage is not Stage.ENDURING:
        stage = Stage.DYING if old.fatal else old.stage
        put(figure, replace(new, due=old.due, stage=stage))
    elif terms.form is not Form.USUAL and not (old and old.form is not Form.USUAL):
        vigor = play.stats(figure).needed_die("vigor")
        rounds = (2 + vigor.sides) // (2 if terms.form is Form.UNREADY else 1)
        put(figure, replace(new, due=now + (rounds + 1) * ROUND))
        play.note(OnsetFact.HOLDS_BREATH, figure, number=rounds)
    elif terms.form is not Form.USUAL:
        return
    else:
        due = min(now + terms.period, old.due) if old and old.due is not None else new.due
        put(figure, replace(new, due=now if at_once else due, rolls=old.rolls if old else 0))
        if at_once:
            undergo(play, figure, by_turns=True)


def _bruise(play: Play, figure: Figure, terms: Terms) -> None:
    if figure.standing and not withstand(play, figure, terms.hazard, terms.mods).successes:
        tire(play, figure, terms.hazard)


def _scorch(play: Play, figure: Figure, terms: Terms) -> None:
    deal_damage(play, figure, DamagePlan(terms.dice, mods=terms.mods), Blow(kinds=("fire",)))
    ignite(play, figure)
    if figure.has(Condition.BURNING):
        put(figure, Ordeal(Hazard.FIRE, play.table.clock + ROUND, ROUND))


def _shock(play: Play, figure: Figure, terms: Terms) -> None:
    if terms.dice:
        blow = Blow(ap=play.stats(figure).armor, kinds=("electricity",))
        deal_damage(play, figure, DamagePlan(terms.dice, mods=terms.mods), blow)
        return
    if figure.standing:
        roll = withstand(play, figure, terms.hazard, (_HOUSEHOLD, *terms.mods), tiring=False)
        if play.book.edition is Edition.SWADE:
            jolt = Condition.DISTRACTED if roll.successes else Condition.STUNNED
            gain(play, figure, condition(jolt))
        elif not roll.successes:
            shake(play, figure)
    if terms.form is Form.GRIPPED:
        next_turn = play.table.clock + (0 if play.dealt else ROUND)
        put(figure, Ordeal(terms.hazard, next_turn, ROUND, terms.mods))
        play.note(OnsetFact.GRIPPED, figure)


def _poison(play: Play, figure: Figure, terms: Terms) -> None:
    resist(play, figure, Venom(Bane(f"{terms.form} poison"), added(terms.mods)))


def _infect(play: Play, figure: Figure, terms: Terms) -> None:
    venom = Venom(Bane.DEBILITATING, added(terms.mods))
    if terms.form is Form.USUAL:
        resist(play, figure, venom)
    elif succumbs(play, figure, venom):
        disease.catch(play, figure, terms.form, terms.period)


SUDDEN: dict[Hazard, Callable[[Play, Figure, Terms], None]] = {
    Hazard.BRUISES: _bruise,
    Hazard.FALLING: fall,
    Hazard.FIRE: _scorch,
    Hazard.ELECTRICITY: _shock,
    Hazard.POISON: _poison,
    Hazard.DISEASE: _infect,
}
"""The hazards that strike once. A figure stays in any other until it is taken out."""
