"""Losing powers against one's will: Disruption, and Defeat the Caster."""

from enum import Enum, auto

from bot.rules.basics.roll_plans import TraitPlan
from bot.rules.content.hooks import Hook
from bot.rules.damage.resolve import OutrightFact, Struck
from bot.rules.engine.events import Noted, Who
from bot.rules.engine.play import Play
from bot.rules.powers.maintaining import cast_by, end, maintained_by
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.figure import Figure
from bot.rules.status.effects import EffectFact


class DisruptionFact(Enum):
    DISRUPTED = auto()
    KEEPS_HOLD = auto()
    CASTER_DEFEATED = auto()


def defeat_casters(play: Play, figures: list[Figure]) -> None:
    for caster in figures if play.table.powers else ():
        if caster.fights_on or not cast_by(play, caster):
            continue
        if play.table.settings.defeat_the_caster:
            if play.stats(caster).has(Hook.WITCHCRAFT):
                play.note(DisruptionFact.CASTER_DEFEATED, caster)
                end(play, cast_by(play, caster))
        elif play.book.arcana.disruption and caster.down:
            end(play, maintained_by(play, caster))


def when_struck(play: Play, event: Struck) -> None:
    """A caster who is hurt while maintaining rolls the arcane skill against the damage."""
    if event.impact.shakes and (caster := _maintaining(play, event.who)):
        if event.blow.outright is not None:
            play.note(OutrightFact.NO_DISRUPTION, caster)
            return
        skill = maintained_by(play, caster)[0].skill
        _keep_hold(play, caster, plan_trait(play, caster, skill, target=event.blow.damage + 1))


def when_shaken(play: Play, event: Noted) -> None:
    """A caster who is Shaken without damage while maintaining rolls Smarts."""
    caster = _maintaining(play, event.who) if event.fact is EffectFact.SHAKEN else None
    if caster and play.stats(caster).die("smarts"):
        _keep_hold(play, caster, plan_trait(play, caster, "smarts"))


def _maintaining(play: Play, who: Who | None) -> Figure | None:
    """The figure, if it has powers that can be disrupted."""
    if not (who and play.table.powers and play.book.arcana.disruption):
        return None
    caster = play.table.figure(who.id)
    return caster if caster and caster.standing and maintained_by(play, caster) else None


def _keep_hold(play: Play, caster: Figure, plan: TraitPlan) -> None:
    verdicts = (DisruptionFact.DISRUPTED, DisruptionFact.KEEPS_HOLD)
    if not check(play, caster, plan, "Disruption", *verdicts).successes:
        end(play, maintained_by(play, caster))
