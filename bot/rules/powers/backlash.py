"""What a casting that goes wrong does to its caster, by edition, background and setting rule."""

from enum import Enum, auto

from bot.rules.basics.roll_plans import DamagePlan, TraitRoll
from bot.rules.basics.templates import Template
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.damage.fatigue import tire
from bot.rules.damage.resolve import deal_damage
from bot.rules.engine.play import Play
from bot.rules.field.areas import caught, lay
from bot.rules.field.measuring import on_map
from bot.rules.field.squares import base
from bot.rules.powers import maintaining
from bot.rules.powers.arcane_skills import MAGES_SKILL
from bot.rules.powers.points import points_left, spend
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.damage_steps import Blow
from bot.rules.state.effect import Modifier, Source
from bot.rules.state.figure import Figure
from bot.rules.status import effects

_PSIONICS, _WEIRD_SCIENCE = "psionics", "weird science"


class BacklashFact(Enum):
    A_ONE = auto()
    CRITICAL = auto()
    SHORTED = auto()
    MALFUNCTION = auto()
    BRAINBURN = auto()
    BRAINBURN_NEARBY = auto()
    FAILS_WITHOUT_POINTS = auto()
    DYNAMIC = auto()
    DISASTER = auto()
    WRONG_TARGET = auto()
    DRAINED = auto()
    SURGES = auto()


class Twist(Enum):
    """What Dynamic Backlash does to the casting itself."""

    NONE = auto()
    WHOLE_COST = auto()
    WORKS = auto()
    """With a raise, and at no cost."""


def backlash(play: Play, caster: Figure, roll: TraitRoll, cost: int, *, shorted: bool) -> Twist:
    """Apply whatever follows from this roll. Any failure of a shorted casting is critical."""
    settings, fatigues = play.table.settings, play.book.arcana.backlash_fatigues
    critical = roll.mishap or (shorted and not roll.successes)
    if critical and not roll.mishap:
        play.note(BacklashFact.SHORTED, caster)
    if settings.no_power_points and not roll.successes:
        play.note(BacklashFact.FAILS_WITHOUT_POINTS, caster)
        effects.shake(play, caster)
        maintaining.end(play, maintaining.cast_by(play, caster))
    if not fatigues:
        _by_background(play, caster, roll)
    if critical and fatigues and not settings.dynamic_backlash:
        play.note(BacklashFact.CRITICAL, caster)
        tire(play, caster, "backlash")
    if critical and (fatigues or settings.dynamic_backlash):
        maintaining.end(play, maintaining.cast_by(play, caster))
    return _dynamic(play, caster, cost) if critical and settings.dynamic_backlash else Twist.NONE


def _by_background(play: Play, caster: Figure, roll: TraitRoll) -> None:
    skill = roll.plan.trait
    if not (roll.lucky or roll.ones) or not caster.standing:
        return
    if skill == _WEIRD_SCIENCE:
        play.note(BacklashFact.MALFUNCTION, caster)
    elif skill in (MAGES_SKILL, _PSIONICS):
        play.note(BacklashFact.A_ONE, caster, skill=skill.title())
        effects.shake(play, caster)
    if skill == _PSIONICS and roll.mishap:
        _brainburn(play, caster)


def _brainburn(play: Play, caster: Figure) -> None:
    """Shake the allies within a Large template who fail a Spirit roll, if the map says who."""
    field = on_map(play.table, caster)
    if field is None:
        play.note(BacklashFact.BRAINBURN_NEARBY, caster)
        return
    play.note(BacklashFact.BRAINBURN, caster)
    for ally in caught(field, lay(Template.LARGE, caster, base(caster).centre), play.table.present):
        is_ally = ally is not caster and ally.side == caster.side and ally.standing
        plan = (
            plan_trait(play, ally, "spirit") if is_ally and play.stats(ally).die("spirit") else None
        )
        if plan and not check(play, ally, plan, "Backlash").successes:
            effects.shake(play, ally)


def _dynamic(play: Play, caster: Figure, cost: int) -> Twist:
    match play.throw(BacklashFact.DYNAMIC, caster, 6, 6):
        case 2:
            play.note(BacklashFact.DISASTER, caster)
        case 3:
            play.note(BacklashFact.WRONG_TARGET, caster)
        case 4 | 5:
            return Twist.WHOLE_COST
        case 6 | 7 | 8:
            effects.gain(play, caster, effects.condition(Condition.STUNNED))
            effects.gain(play, caster, Modifier("Backlash", Hook.CASTING, -2, Source.BACKLASH))
        case 9 | 10:
            deal_damage(play, caster, DamagePlan((6, 6), cost), Blow(kinds=("magic",)))
        case 11:
            tire(play, caster, "backlash")
        case _:
            play.note(BacklashFact.SURGES, caster)
            return Twist.WORKS
    return Twist.NONE


def drain_further(play: Play, caster: Figure) -> None:
    """Take the 1d6 points that one row of Dynamic Backlash adds to the whole cost."""
    if not play.table.settings.no_power_points:
        points, left = play.throw(BacklashFact.DRAINED, caster, 6), points_left(caster)
        spend(play, caster, points if left is None else min(points, left))


def wears_off(play: Play, figures: list[Figure]) -> None:
    """End the penalty that Dynamic Backlash leaves for the encounter."""
    for figure in figures:
        if figure.effects:
            effects.end(play, figure, lambda each: effects.is_from(each, Source.BACKLASH))
